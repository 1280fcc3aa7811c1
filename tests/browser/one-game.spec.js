// One game a table, with no network, and the event that Home remembers.
import { becomeOwner } from "./support/fleets.js";
import { fly, setTime } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import {
  button,
  dialog,
  enter,
  expect,
  expectAccessible,
  go,
  heading,
  link,
  reload,
  scan,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";

const round = (number, table) => `#/round?v=1&name=Friday+OP&event=k3&round=${number}&minutes=60&t=1,${table}&check=ok`;
const card = (rest) => `#/result?${rest}&objective=2&points=70,112`;
const record = (page) => page.locator(".own-record dd");

test("opponents are asked who keeps score, and the other gets the game by scanning its card", async ({
  page,
  otherPhone,
}) => {
  await otherPhone.goto(round(1, "Ada,Bo"));
  await tap(otherPhone, "Bo", "My opponent keeps score");
  await expect(link(dialog(otherPhone), "Scan the result card")).toBeVisible();
  await expectAccessible(otherPhone);

  await page.goto(round(1, "Ada,Bo"));
  await tap(page, "Ada", "I keep score", "Start game");
  await fly(page, "Blue 1", 4);
  await tap(page, /^End /);
  await link(page, "Result card").click();
  await expect(shown(page)).toContainText("Show this at the desk");
  const address = await scan(page.getByRole("img", { name: "Result card code" }));

  for (let scans = 0; scans < 2; scans++) {
    await go(otherPhone, "#/");
    await otherPhone.goto(address);
    await expect(shown(otherPhone)).toContainText("This game is in your record");
    await reload(otherPhone);
  }
  await expect(heading(otherPhone, "Bo wins")).toBeVisible();
  await expectAccessible(otherPhone);
  await link(otherPhone, "History").click();
  await expect(record(otherPhone)).toHaveText(["1", "0", "0"]);
  await tap(otherPhone, /^Mission.*Ada v Bo/);
  await expect(heading(otherPhone, "Bo wins")).toBeVisible();
  expect([await stored(page), await stored(otherPhone)].map((games) => games.length)).toEqual([1, 1]);
  await otherPhone.goto(round(1, "Ada,Bo"));
  await expect(button(otherPhone, "See how it ended")).toBeVisible();
});

test("an earlier round's unfinished game is not in the way of the next", async ({ page }) => {
  await page.goto(round(1, "Ada,Bo"));
  await tap(page, "Bo", "I keep score", "Start game");
  await stored(page);
  await page.goto(round(2, "Cy,Bo"));
  await expect(button(page, "I keep score")).toBeVisible();
  await expect(heading(page, "Another game is live")).toBeHidden();
});

test("a stranger's card stores nothing unasked, a corrected one replaces its result, and the live game stays", async ({
  page,
}) => {
  await page.goto("#/mission");
  await tap(page, "Start game");
  await page.goto(card("red=Red&blue=Blue&winner=red&of=0a"));
  await expect(heading(page, /^Did you play/)).toBeVisible();
  await expectAccessible(page);
  expect(await stored(page)).toHaveLength(1);
  await enter(page, "Your name", "Bo");
  await tap(page, "Blue");
  await expect(shown(page)).toContainText("This game is in your record");
  await page.goto(card("red=Red&blue=Bo&winner=blue&of=0a"));
  await expect(shown(page)).toContainText(/This game is in your record.*Bo wins/);
  await link(page, "History").click();
  await expect(record(page)).toHaveText(["1", "0", "112"]);
  await page.goto("#/");
  await expect(page.locator("#mission-status")).toContainText("Continue");
});

test("a player who tapped the wrong side on a card takes the other, and their record follows", async ({ page }) => {
  await page.goto(card("red=Red&blue=Blue&winner=blue&of=0a"));
  await enter(page, "Your name", "Bo");
  await tap(page, "Red", /^I am not .?Red/, "Blue");
  await link(page, "History").click();
  await expect(record(page)).toHaveText(["1", "0", "112"]);
});

test("a long word in an event's name shrinks, and is not broken", async ({ page }) => {
  await page.goto("#/event?game=mission&name=Norddeutsche+Frühjahrsmeisterschaft+der+Sternenflotte");
  await expect(page.locator("h1 name-room")).toHaveAttribute(
    "data-shown",
    /Frühjahrsmeisterschaft\s+der\s+Sternenflotte/,
  );
});

test("the copy from an event's card counts for the fleet that its player flies there", async ({ page }) => {
  await becomeOwner(page, "Bo", "IKS Elm 30");
  await page.goto(card("name=Friday+OP&event=k3&round=1&table=1&red=Ada&blue=Bo&winner=blue&of=0a"));
  await expect(shown(page)).toContainText("This game is in your record");
  await link(page, "History").click();
  await expect(page.locator(".own-record")).toContainText("IKS Elm fleet");
});

test("Home shows the next event until it is over or taken off", async ({ page }) => {
  await setTime(page, 0);
  for (const [name, date] of [
    ["Spring League", "01-04T18:30"],
    ["Winter Open", "01-20"],
  ]) {
    await page.goto(`#/event?game=mission&name=${name}&date=2030-${date}`);
    await expect(heading(page, name)).toBeVisible();
  }
  await page.goto("#/");
  await expectAccessible(page);
  await expectTidy(page);
  await link(page, /Your event · Fri.*Spring League/).click();
  await expect(heading(page, "Spring League")).toBeVisible();
  await setTime(page, 2 * 24 * 3600);
  await page.goto("#/");
  await expect(link(page, /Winter Open/)).toBeVisible();
  await tap(page, "Take this event off Home");
  await reload(page);
  await expect(link(page, "Run an event")).toBeVisible();
  await expect(link(page, /Your event/)).toBeHidden();
});
