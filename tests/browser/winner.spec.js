import { createEvent, enterResult, openPlayer, openTab, pair, pairings, standings, unfold } from "./support/desk.js";
import { importGames } from "./support/endings.js";
import { AWKWARD, eventOf } from "./support/events.js";
import { dialog } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { button, closePanel, enter, expect, field, heading, shown, tap, test } from "./support/test.js";

const rows = (page) => page.locator(".standings tbody tr");
const unfoldOne = (scope, title) => scope.locator("summary", { hasText: title }).click();

test("a new event's tie for first is rolled off, shows everywhere, and gives the order of prizes", async ({
  page,
  otherPhone,
}) => {
  const [one, other] = AWKWARD;
  await createEvent(page, [one, other, "Cy", "Di"]);
  for (const name of ["Cy", "Di"]) {
    await openPlayer(page, name);
    await unfoldOne(dialog(page), "Keep apart in round 1");
    await enter(dialog(page), "Group", "Lund");
    await closePanel(page);
  }
  const { tables } = await pair(page, 1);
  for (const [at, players] of tables.entries()) {
    const [guest, lund] = [one, other, "Cy", "Di"].filter((name) => players.includes(name));
    expect([one, other]).toContain(guest);
    await enterResult(page, at + 1, [guest, lund], [150, 40 + at]);
  }
  const rollOff = page.getByRole("group", { name: "Level at rank 1. Who won the roll-off?" });
  await expect(rollOff).toBeHidden();
  await tap(page, "Finish early");
  await expect(rollOff).toBeVisible();
  await expectTidy(page);
  await rollOff.getByRole("button").last().click();
  await expect(rows(page).first()).toContainText(/^1W.* By roll-off/);
  await expect(page.locator(".podium .medal-1")).toContainText("By roll-off");

  await unfoldOne(page, "Order for picking prizes");
  await page.getByLabel(`1 ${other}`).check();
  await expect(shown(page)).toContainText(`Next to pick: ${one}`);
  await expectTidy(page);
  await page.reload();
  await unfold(page);
  await expect(page.getByLabel(`1 ${other}`)).toBeChecked();

  await otherPhone.goto(await field(page, "Standings link").inputValue());
  await expect(rows(otherPhone).first()).toContainText(/^1W.* By roll-off/);
  await page.goto("#/desk/screen");
  await expect(page.locator(".wall-ranks tbody tr").first()).toContainText("By roll-off");
});

test("a final for the top 2 is an ordinary round, whose winner ranks first", async ({ page }) => {
  await createEvent(page, ["Ada", "Bo", "Cy", "Di"], async () => {
    await enter(page, "Number of rounds", 1);
    await tap(page, "Top 2");
  });
  const { tables } = await pair(page, 1);
  await enterResult(page, 1, tables[0], [150, 40]);
  await enterResult(page, 2, tables[1], [120, 30]);
  const [first, second] = tables.map(([winner]) => winner);
  await tap(page, "Pair: Final");
  await expect(heading(page, "Battle Round 2")).toBeVisible();
  expect((await pairings(page)).tables).toEqual([[first, second]]);
  await expect(button(page, "Swap players")).toBeHidden();
  await tap(page, "Show pairings");
  await enterResult(page, 1, [second, first], [100, 90]);
  await tap(page, "Finish event");
  expect((await standings(page)).slice(0, 2)).toEqual([
    ["1", `${second} Won the final`, "1–0", "120"],
    ["2", `${first} Finalist`, "1–0", "150"],
  ]);
  await openTab(page, "Round");
  await expect(page.locator(".console-title")).toContainText("Final");
});

test("a season counts each player's best events, and remembers how many", async ({ page }) => {
  const week = (id, names) => eventOf(id, names, { name: id, rounds: 1, finished: true, points: () => 100 });
  await importGames(page, [week("first", ["Ada", "Bo"]), week("second", ["Ada", "Cy"])]);
  await page.goto("#/desk/season");
  for (const name of [/^first/, /^second/]) await page.getByRole("checkbox", { name }).check();
  await unfoldOne(page, "Count only the best events");
  await enter(page, "Best results for each player", 1);
  await page.reload();
  await expect(rows(page).first()).toHaveText("1Ada 2 events1–0100");
  await expect(shown(page)).toContainText("Only each player's best event counts.");
});
