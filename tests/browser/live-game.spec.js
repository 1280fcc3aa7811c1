// The live game changes only when the player chooses that.
import { createEvent, pair, tableLink } from "./support/desk.js";
import {
  dialog,
  expectTokens,
  fly,
  fromMenu,
  notice,
  setTime,
  startAnother,
  startMission,
  timer,
} from "./support/games.js";
import { records, rewrite } from "./support/storage.js";
import { button, enter, expect, expectAccessible, field, heading, link, reload } from "./support/test.js";
import { READY, shown, stored, tap, test } from "./support/test.js";

const FRIDAY = "#/event?game=mission&name=Friday+OP&minutes=45";
const DAY = 86_400;
const games = (page) => page.locator(".reopen");

async function secondMission(page) {
  await startMission(page);
  await fly(page, "Red 1", 3);
  await startAnother(page);
  await tap(page, "Start game");
  await fly(page, "Blue 1", 1);
}

async function quickScore(page) {
  await page.goto("#/mission/score");
  await tap(page, "Red 1 ends with 2 tokens", "Score");
  await expect(heading(page, "Red wins")).toBeVisible();
}

test("a look at an old game changes neither it nor the live one, until the player plays on", async ({ page }) => {
  await secondMission(page);
  await fromMenu(page, "History");
  await expect(games(page)).toHaveText([/Live/, /^((?!Live).)*$/]);
  const before = [await records(page, "games"), await records(page, "slots")];
  await games(page).last().click();
  await expectTokens(page, "Red 1", 3);
  await tap(page, "End round");
  await expect(notice(page)).toContainText("You are only looking at this game");
  await expectAccessible(page);
  await reload(page);
  await expect(page.getByRole("link", { name: /^Mission \d/ })).toBeVisible();
  expect([await records(page, "games"), await records(page, "slots")]).toEqual(before);

  await tap(page, "Play on");
  await expect(page).toHaveURL(/#\/mission$/);
  await tap(page, "End round");
  await expect(heading(page, "Round 2")).toBeVisible();
  await reload(page);
  await expectTokens(page, "Red 1", 3);
});

test("a past event can be read on every tab while another is live", async ({ page }) => {
  await createEvent(page, ["Ada", "Bo"]);
  await fromMenu(page, "New event");
  await enter(page, "Event name", "Saturday");
  await reload(page);
  await expect(field(page, "Event name")).toHaveValue("Saturday");
  await tap(page, "Open the desk");
  await fromMenu(page, "History");
  await tap(page, /^Event.*Friday OP/, "Standings");
  await expect(page.getByRole("table")).toContainText("Ada");
  await page.goto("#/desk");
  await expect(heading(page, "Saturday")).toBeVisible();
});

test("a quick score never takes the mission's place, even where the first release put it there", async ({ page }) => {
  await quickScore(page);
  await fromMenu(page, "History");
  await games(page).click();
  await expect(heading(page, "Red wins")).toBeVisible();
  await rewrite(page, "slots", "mission", (await stored(page))[0].id);
  await startMission(page);
});

test("quick score opens on an empty board, and keeps its result through a reload or the card", async ({ page }) => {
  await quickScore(page);
  await link(page, "Result card").click();
  await tap(page, "Back");
  await reload(page);
  await expect(heading(page, "Red wins")).toBeVisible();
  await fromMenu(page, "Home");
  await link(page, "Score a finished game").click();
  await expectTokens(page, "Red 1", 0);
  expect(await stored(page)).toHaveLength(1);
});

test("a rematch outlasts the rules, Back and a reload, and joins History with its first action", async ({ page }) => {
  await page.goto("#/mission");
  await enter(page, "Red player", "Ada");
  await tap(page, "Start game");
  await fromMenu(page, "Finish now");
  await tap(page, "Rematch");
  await fromMenu(page, "Rules");
  await expect(heading(page, "New mission")).toBeHidden();
  await page.goBack();
  await expect(heading(page, "New mission")).toBeVisible();
  await reload(page);
  await expect(field(page, "Red player")).toHaveValue("Ada");
  expect(await stored(page)).toHaveLength(1);
  await tap(page, "Start game");
  expect(await stored(page)).toHaveLength(2);
});

test("a council's link in the making outlasts a reload, finished or not", async ({ page }) => {
  await page.goto("#/organise");
  await tap(page, "The council");
  await enter(page, "Event name", "House Night");
  await enter(page, /^Houses/, "Ash");
  await reload(page);
  await expect(field(page, "Event name")).toHaveValue("House Night");
  await expect(field(page, /^Houses/)).toHaveValue("Ash");
});

test("a hand-over link that is opened again leads to the game as it stands", async ({ page, otherPhone }) => {
  await startMission(page);
  await fromMenu(page, "Hand over");
  const address = await field(page, "Link").inputValue();
  await otherPhone.goto(address);
  await tap(otherPhone, "Play on here");
  await fly(otherPhone, "Red 1", 2);
  await otherPhone.goto(address);
  await expect(shown(otherPhone)).toContainText("has the game already");
  await tap(otherPhone, "Continue that game");
  await expectTokens(otherPhone, "Red 1", 2);
  expect(await stored(otherPhone)).toHaveLength(1);
});

test("last week's link offers a new game first, and the old one beside it", async ({ page }) => {
  await setTime(page, 0);
  await page.goto(FRIDAY);
  await tap(page, READY, "Start game");
  await fly(page, "Red 1", 2);
  await setTime(page, 7 * DAY);
  await page.goto(FRIDAY);
  await expect(button(page, "Return to this event's game")).toBeVisible();
  await expectAccessible(page);
  await tap(page, READY, "Start game");
  await expectTokens(page, "Red 1", 0);
  await expect(timer(page)).toHaveText("45:00");
});

test("New game keeps an event's settings until it is left, and the link leads to the last result", async ({ page }) => {
  await page.goto(FRIDAY);
  await tap(page, READY, "Start game");
  await fly(page, "Red 1", 1);
  await fromMenu(page, "Finish now");
  await fromMenu(page, "New game");
  await page.getByText(/^Table settings/).click();
  await expect(field(page, "Time limit in minutes")).toHaveValue("45");
  await tap(page, "Leave the event");
  await expect(field(page, "Time limit in minutes")).toHaveValue("60");
  await page.goto(FRIDAY);
  await tap(page, "See how it ended");
  await link(page, "Result card").click();
  await expect(shown(page)).toContainText("Friday OP");
});

test("a table's code, scanned again after Start clock, joins its game to that clock", async ({ page, otherPhone }) => {
  await Promise.all([setTime(page, 0), setTime(otherPhone, 0)]);
  await createEvent(page, ["Ada", "Bo"]);
  await pair(page, 1);
  await otherPhone.goto(await tableLink(page, 1));
  await tap(otherPhone, READY, "Start game");
  await fly(otherPhone, "Red 1", 1);
  await Promise.all([setTime(page, 600), setTime(otherPhone, 660)]);
  await tap(page, "Start clock");
  await otherPhone.goto(await tableLink(page, 1));
  await expect(heading(otherPhone, "Your game at this event")).toBeVisible();
  await expect(heading(otherPhone, "Another game is live")).toHaveCount(0);
  await tap(otherPhone, "Continue with the round's clock");
  await expectTokens(otherPhone, "Red 1", 1);
  await expect(timer(otherPhone)).toHaveText("59:00");
  expect(await stored(otherPhone)).toHaveLength(1);
});

test("a fleet that is played begins a new mission if the old one has been played in", async ({ page }) => {
  await startMission(page);
  await fly(page, "Red 1", 3);
  await page.goto("#/fleet");
  await field(page, "Fleet list or link").fill("U.S.S. Lantern (26)");
  await tap(page, "Check fleet", "Play it");
  await expect(dialog(page)).toContainText("waits in History");
  await tap(dialog(page), /^Use for Red/);
  await tap(page, "Start game");
  await expectTokens(page, "U.S.S. Lantern", 0);
});

test("a deleted fleet that is opened by its address says so, and can come back", async ({ page }) => {
  await page.goto("#/fleet");
  await field(page, "Fleet list or link").fill("U.S.S. Lantern (26)");
  await tap(page, "Check fleet");
  await expect(page).toHaveURL(/id=/);
  const address = page.url();
  await tap(page, "Delete");
  await page.goto(address);
  await tap(page, "Bring it back");
  await expect(page.getByText("This was deleted")).toBeHidden();
  expect(await stored(page)).toMatchObject([{ deleted: false }]);
});

test("Rematch in a game that is only looked at leaves the live one alone", async ({ page }) => {
  await startMission(page);
  await fromMenu(page, "Finish now");
  await tap(page, "Rematch", "Start game");
  await fly(page, "Blue 1", 1);
  await fromMenu(page, "History");
  await games(page).last().click();
  await tap(page, "Rematch");
  await expect(notice(page)).toContainText("You are only looking at this game");
  await page.goto("#/mission");
  await expectTokens(page, "Blue 1", 1);
});

test("a scored quick score arrives on another phone as its result", async ({ page, otherPhone }) => {
  await quickScore(page);
  await fromMenu(page, "Hand over");
  await otherPhone.goto(await field(page, "Link").inputValue());
  await tap(otherPhone, "Play on here");
  await expect(heading(otherPhone, "Red wins")).toBeVisible();
});
