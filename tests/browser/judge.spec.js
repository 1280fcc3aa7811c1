// A judge's tools at the desk: extra time, notes, the rules, and the questions that the scenario leaves open.
import { createEvent, pair, PLAYERS, tableLink, TALL, ticket, unfold } from "./support/desk.js";
import { fromMenu, setTime, undo } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import {
  button,
  closePanel,
  dialog,
  enter,
  expect,
  expectAccessible,
  field,
  heading,
  READY,
  reload,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";

test.use({ ...TALL, timezoneId: "UTC" });

async function startRound(page) {
  await setTime(page, 0);
  await createEvent(page, PLAYERS.slice(0, 4));
  const { tables } = await pair(page, 1);
  await tap(page, "Start clock");
  return tables;
}

async function openTools(page, table) {
  await ticket(page, table).click();
  await dialog(page).getByText("Extra time and note").click();
}

async function roundLink(page) {
  await tap(page, "Round's code");
  await unfold(dialog(page));
  const address = await field(dialog(page), "Link for a chat").inputValue();
  await closePanel(page);
  return address;
}

test("one table gets extra time by any new code, and no older code takes it away", async ({ page, otherPhone }) => {
  const [, [player]] = await startRound(page);
  const older = await tableLink(page, 2);
  await openTools(page, 2);
  await tap(dialog(page), "+5 min");
  await expect(dialog(page)).toContainText("Table 2 must scan again");
  await expectAccessible(page);
  await expectTidy(page);
  await closePanel(page);
  await expect(ticket(page, 2)).toContainText(/\+5 min, until 1:05/);
  await expect(ticket(page, 1)).not.toContainText("min");
  expect(await tableLink(page, 1)).toContain("ends=2030-01-04T13:00Z");
  expect(await tableLink(page, 2)).toContain("ends=2030-01-04T13:05Z");

  await setTime(otherPhone, 0);
  await otherPhone.goto(await roundLink(page));
  await tap(otherPhone, player);
  const clock = otherPhone.locator(".facts");
  await expect(clock).toContainText(/:05/);
  await tap(otherPhone, READY);
  await otherPhone.goto(older);
  await expect(clock).toContainText(/:05/);

  await tap(page, "They have scanned");
  await expect(shown(page)).not.toContainText("Table 2 must scan again");
  await undo(page).click();
  await expect(shown(page)).toContainText("Table 2 must scan again for its new clock (no extra time).");
  await otherPhone.goto(await tableLink(page, 2));
  await expect(clock).toContainText(/:00/);
});

test("a note stays text and stays at the desk, and the room sees only the extra time", async ({ page }) => {
  const note = "<b>Warned</b> for slow play";
  await startRound(page);
  const links = [await tableLink(page, 1), await roundLink(page)];
  await openTools(page, 1);
  await enter(dialog(page), /^Note/, "x".repeat(501));
  await expect(dialog(page)).toContainText("500");
  await enter(dialog(page), /^Note/, note);
  await closePanel(page);
  await reload(page);
  await expect(ticket(page, 1)).toContainText(note);
  expect([await tableLink(page, 1), await roundLink(page)]).toEqual(links);

  await openTools(page, 1);
  await tap(dialog(page), "+1 min");
  await closePanel(page);
  await stored(page);
  for (const [address, words] of [
    ["#/desk/slips", "Scan with one phone"],
    ["#/desk/screen", "Table 1: +1 min"],
  ]) {
    await page.goto(address);
    await expect(shown(page)).toContainText(words);
    expect(await page.content()).not.toContain("Warned");
  }
});

test("the rules are one tap away, and Back finds the desk as it was", async ({ page }) => {
  await createEvent(page, [...PLAYERS, "Hal"]);
  await pair(page, 1);
  await page.getByRole("searchbox").fill("Ada");
  await tap(page, "Rules");
  await expect(heading(dialog(page), "Who wins")).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(page.getByRole("searchbox")).toHaveValue("Ada");
  await expect(page.locator(".ticket")).toHaveCount(1);
  await expectTidy(page);
});

test("players see the organiser's answers on the event's page and in their game", async ({ page, otherPhone }) => {
  const question = (name) => page.getByRole("group", { name });
  await createEvent(page, PLAYERS.slice(0, 2), async () => {
    await expect(button(question("Are anomalies obstacles?"), "No ruling")).toHaveAttribute("aria-pressed", "true");
    await tap(question("Are anomalies obstacles?"), "No");
  });
  await pair(page, 1);
  const answers = /Bumping across universes: ask the organiser.*Organiser's ruling: anomalies are not obstacles/;
  await otherPhone.goto(await tableLink(page, 1));
  await expect(shown(otherPhone)).toContainText(answers);
  await tap(otherPhone, READY);
  await fromMenu(otherPhone, "Settings");
  await expect(dialog(otherPhone)).toContainText(answers);
  await tap(page, "Rules");
  await expect(dialog(page)).toContainText(answers);
});
