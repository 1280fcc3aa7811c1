// The desk's scanner when a code is not the plain case, and the links that the desk hands out.
import { readFileSync } from "node:fs";
import { cardOf, createEvent, enterResult, pair, playerRow, tableLink, TALL, unfold } from "./support/desk.js";
import { fromMenu, setTime, undo } from "./support/games.js";
import {
  button,
  closePanel,
  dialog,
  enter,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  READY,
  scan,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";

test.use(TALL);

const BO = readFileSync("tests/lists/player-link.txt", "utf8").trim();
const FOUR = ["Ada Quill", "Bo Marsh", "Cy Reed", "Di Stone"];
const named = (name) => BO.replace(/name=[^&]*/, `name=${encodeURIComponent(name)}`);
const paste = (page, text) => enter(dialog(page), "Link from a code", text);
const alert = (page) => dialog(page).getByRole("alert").last();

test("check-in knows a player again, asks about a like name, and rules by the event", async ({ page }) => {
  await createEvent(page, FOUR, () => enter(page, "Cards that are barred", "Photon Torpedoes"));
  await tap(page, "Scan");
  await paste(page, named("bo MARSH"));
  await expect(dialog(page).locator(".arrival")).toContainText(/On the listBo MarshIllegal.*Photon Torpedoes/);
  await expectAccessible(page);
  await tap(page, "Check in Bo Marsh");
  await expect(dialog(page)).toContainText(/Bo Marsh is checked in.*1 of 4 checked in/);

  await paste(page, named("Ada"));
  await tap(page, "This is Ada Quill");
  await paste(page, named("Ada"));
  await expect(dialog(page).getByRole("status")).toHaveText("Ada Quill has already checked in.");
  await tap(page, "Next");

  await paste(page, BO);
  await dialog(page).getByText("This is somebody else").click();
  await tap(page, "Add as Bo Marsh (2)");
  await paste(page, `#/fleet?${BO.match(/list=[^&]*/)}`);
  await expect(heading(page, "Whose fleet is this?")).toBeVisible();
  await tap(page, "This is Cy Reed");
  await expect(dialog(page)).toContainText("4 of 5 checked in.");
  await paste(page, BO.slice(0, 60));
  await expect(alert(page)).toContainText("This player's code cannot be read. The link was cut off");
  await closePanel(page);
  await expect(playerRow(page, "Cy Reed")).toContainText("Illegal");

  await stored(page);
  await page.goto(named("<b>Ed</b>"));
  await link(page, "Check them in at the desk").click();
  await tap(page, "Add and check in <b>Ed</b>");
  await expect(playerRow(page, "<b>Ed</b>")).toBeVisible();
  await undo(page).click();
  await expect(playerRow(page, "<b>Ed</b>")).toBeHidden();
});

test("a code that two players could show asks who it is before it offers either", async ({ page }) => {
  await createEvent(page, ["Sam", "Sam (2)"]);
  await tap(page, "Scan");
  await paste(page, named("sam"));
  await expect(dialog(page)).toContainText(/Ask who they are\.Check in SamThis is Sam \(2\)/);
  await expect(button(page, "Check in Sam")).not.toHaveClass(/primary/);
});

test("games begun at the event's page count, and the organiser settles any doubt", async ({ page }) => {
  await createEvent(page, FOUR);
  await fromMenu(page, "Event page");
  await unfold(page);
  await expectAccessible(page);
  const address = await scan(page.getByRole("img", { name: "Event link code" }));
  await expect(field(page, "Link")).toHaveValue(address);
  await page.goto("#/desk");
  const [[red, blue], [third, fourth]] = (await pair(page, 1)).tables;
  const card = (red, blue) => cardOf(address, { round: undefined, table: undefined, red, blue });

  await tap(page, "Paste a result");
  await paste(page, address);
  await expect(alert(page)).toContainText("This is an event's or a table's code");
  await paste(page, card(blue, red));
  await expect(dialog(page).locator(".claim")).toContainText(`Battle Round 1 · Table 1${blue}150Won${red}90Lost`);
  await expect(alert(page)).toContainText(/Was this their round 1 game\?.*could be from a friendly game/);
  await tap(page, "Confirm result");

  await paste(page, card(fourth.split(" ")[0], "Blue"));
  await expect(alert(page)).toContainText("who is not in this event. Which game was it?");
  await expect(button(page, "Confirm result")).toBeHidden();
  await expectAccessible(page);
  await tap(dialog(page), `${fourth} beat ${third} Round 1, table 2`, "Confirm result", "Pair round 2");
  await expect(heading(page, "Round 2")).toBeVisible();
  await tap(page, "Show pairings");

  await tap(page, "Paste a result");
  await paste(page, card(blue, red));
  await expect(alert(page)).toContainText(
    `out of date: it is from round 1, and this is round 2. This result is already counted: ${blue} beat ${red}`,
  );
});

test("a slip and the round's link lead to one game, and say what they do to its clock", async ({
  page,
  otherPhone,
}) => {
  await setTime(page, 0);
  await setTime(otherPhone, 0);
  await createEvent(page, FOUR, () => enter(page, "Note to players", "李".repeat(500)));
  const [[red], second] = (await pair(page, 1)).tables;
  await tap(page, "Start clock", "Table 1's code");
  await expect(dialog(page)).toContainText("The code has no room for the note.");
  await otherPhone.goto(await scan(page.getByRole("img", { name: "QR code for table 1" })));
  await tap(otherPhone, READY, "Start game");
  await closePanel(page);

  await tap(page, "Round's code");
  await expectAccessible(page);
  await expect(field(page, "Link for a chat")).toBeHidden();
  await unfold(dialog(page));
  const address = await field(page, "Link for a chat").inputValue();
  expect(await scan(dialog(page).getByRole("img", { name: "QR code for everyone" }))).toBe(address);
  await otherPhone.goto(address);
  await tap(otherPhone, red, "Return to this event's game");
  expect(await stored(otherPhone)).toHaveLength(1);
  await closePanel(page);

  await enterResult(page, 2, second, [150, 90]);
  await setTime(page, 3700);
  expect(await tableLink(page, 1)).toContain("ends=2030-01-04T13:00Z");
  await fromMenu(page, "Table slips");
  await expect(shown(page)).toContainText("Time has been called, so a code begins no game.");
});
