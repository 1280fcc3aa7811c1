// What the mission's play screen gives back: the order of play, the race, a ship's sheet, and room for all of it.
import {
  dialog,
  fly,
  notice,
  shipAction,
  startAnother,
  startMission,
  startWith,
  timer,
  undo,
} from "./support/games.js";
import { speak } from "./support/german.js";
import { expectTidy } from "./support/layout.js";
import { button, closePanel, expect, expectAccessible, heading, reload, tap, test } from "./support/test.js";
import { resize } from "./support/window.js";

const RED = ["Lantern,7,44", "U.S.S. Vigil,5,40", "Kestrel,3,42"];
const BLUE = ["Tempest,8,50", "Harrow,5,39", "Nomad,4,38"];
const EVENT = { name: "Friday OP", round: 2, table: 5, initiative: "blue" };

const FOUR_A_SIDE = [
  [...RED, "U.S.S. Defiant,9,4"],
  [...BLUE, "I.S.S. Defiant,2,3"],
];

const movers = (page) => page.locator(".movers li");
const attackers = (page) => page.locator(".attackers li");
const overflow = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
const places = (page) => page.locator(".lane").evaluateAll((lanes) => lanes.map((it) => it.getBoundingClientRect().y));

/** The size of each text on screen, in pixels. */
const sizes = (scope) =>
  scope.evaluateAll((parts) =>
    parts
      .flatMap((part) => [part, ...part.querySelectorAll("*")])
      .filter((node) => node.checkVisibility({ opacityProperty: true }))
      .filter((node) => node.dataset.shown || [...node.childNodes].some((it) => it instanceof Text && it.data.trim()))
      .filter((node) => !node.matches(".panes"))
      .map((node) => parseFloat(getComputedStyle(node).fontSize)),
  );

test("four a side can be read across the mat, on each pane of a small phone", async ({ page }) => {
  await resize(page, { width: 360, height: 640 });
  await startWith(page, ...FOUR_A_SIDE, EVENT);
  await fly(page, "Lantern", 2);
  await expect(page.getByText("Friday OP")).toBeHidden();
  for (const [pane, names] of Object.entries({
    Tokens: ".name",
    Moves: ".movers strong",
    Fires: ".attackers strong",
  })) {
    await tap(page, pane);
    const named = await sizes(page.locator(names));
    expect(named.map((size) => size >= 18)).toEqual(Array(8).fill(true));
    expect((await sizes(page.locator(".play"))).filter((size) => size < 14).length).toBeLessThanOrEqual(12);
    expect(await overflow(page), pane).toBe(0);
  }
});

test("each tip shows until it has been used once", async ({ page }) => {
  await startMission(page);
  await expect(notice(page)).toContainText("Tap +");
  await tap(page, "Moves");
  await expect(notice(page)).not.toContainText("Tap +");
  await tap(page, "Tokens");
  await fly(page, "Red 1", 1);
  await expect(notice(page)).toContainText("Tap a name");
  await shipAction(page, "Blue 1", "Destroy");
  await startAnother(page);
  await tap(page, "Start game");
  await expect(page.locator(".standing")).toHaveText("The first ship to the Space Station takes the lead.");
});

test("both orders and the race keep up with the tokens, on a small phone at an event", async ({ page }) => {
  await resize(page, { width: 360, height: 640 });
  await startWith(page, RED, BLUE, EVENT);
  const before = await places(page);
  await fly(page, "Lantern", 3);
  await fly(page, "Kestrel", 1);
  await fly(page, "Tempest", 1);
  await tap(page, "Moves");
  await expect(movers(page)).toHaveText([
    "3Kestrel",
    "4Nomad",
    "5Vigiltied",
    "5Harrowtied, has Initiative",
    "7Lantern",
    "8Tempest",
  ]);
  await tap(page, "Fires");
  await expect(attackers(page)).toHaveText([
    "8Tempestcan fire at Kestrel",
    "7Lanternno enemy in its universe",
    "5Harrowcan fire at Vigil",
    "5Vigilcan fire at Harrow or Nomad",
    "4Nomadcan fire at Vigil",
    "3Kestrelcan fire at Tempest",
  ]);
  await expect(page.locator(".tally b")).toHaveText(["43", "14"]);
  await tap(page, "Tokens");
  await shipAction(page, "Tempest", "Captain disabled");
  await tap(page, "Moves");
  await expect(movers(page).first()).toHaveText("1Tempest");
  await tap(page, "Tokens");
  await expect(page.locator(".standing")).toHaveText(
    "Ada leads. If Lantern reaches the Debris, that round is the last.",
  );
  await tap(page, /^Nomad holds 0/, "Harrow passes the Debris");
  expect([await overflow(page), await places(page)]).toEqual([0, before]);
  await expectTidy(page);
  await fly(page, "Lantern", 4, 3);
  await expectAccessible(page);

  await reload(page);
  await shipAction(page, "Tempest", "Captain is back: Skill 8");
  await shipAction(page, "Tempest", "Drone spent");
  await tap(page, "Fires");
  await expect(attackers(page).first()).toContainText("7Tempest");
  await tap(page, "Tokens");
  await shipAction(page, "Kestrel", "Destroy");
  await tap(page, "Fires");
  await expect(attackers(page).first()).toContainText("no enemy");
  await expect(page.locator(".tally b")).toHaveText(["43", "56"]);
});

test("with no Initiative, Fires asks for it, and claims no order at equal Skill", async ({ page }) => {
  await startWith(page, RED, ["Tempest,7,50", "Harrow,5,39", "Nomad,4,38"]);
  await tap(page, "Fires");
  await expect(attackers(page).filter({ hasText: "tied" }).locator("i")).toHaveText(["7", "7", "5", "5"]);
  await tap(page.getByRole("group", { name: "Who has Initiative?" }), "Jörg");
  await expect(attackers(page).first()).toContainText("7Tempestcan fire");
  await expect(page.getByText("Who has Initiative?")).toHaveCount(0);
});

test("missing Skill is taken with no keyboard, and settles who leads", async ({ page }) => {
  await startMission(page);
  await fly(page, "Red 1", 1);
  await fly(page, "Blue 2", 1);
  await tap(page, /^Captain Skill would decide/, "Set Captain Skill");
  const picker = (ship) => dialog(page).getByRole("group", { name: `Captain Skill of ${ship}` });
  await tap(picker("Red 1"), "6");
  await closePanel(page);
  await tap(page, "Moves", "Enter the Skills");
  await tap(picker("Blue 2"), "10", "+1");
  await closePanel(page);
  await expect(attackers(page).locator("i")).toHaveText(["11", "6", "?", "?", "?", "?"]);
  await expect(page.locator(".standing")).toContainText("Blue leads.");
});

test("four a side and a mine fit a phone and a tablet, and the sheet leads with a ship's own mines", async ({
  page,
}) => {
  await startWith(page, ...FOUR_A_SIDE, { ...EVENT, "red-mine": "1,Cloaked Mines" });
  await tap(page, "Lantern");
  await expect(dialog(page).locator(".stack > *").first()).toHaveText("Drop Cloaked Mines");
  await tap(page, "Drop Cloaked Mines");
  await expect(page.locator(".name b")).toContainText([/^U.*Defiant/, /^I.*Defiant/, "Cloaked Mines"]);
  for (const [width, height] of [
    [360, 640],
    [1024, 700],
  ]) {
    await resize(page, { width, height });
    expect(await overflow(page)).toBe(0);
    await expect(button(page, /^Cloaked Mines holds/)).toBeInViewport({ ratio: 1 });
    await expectTidy(page);
  }
  for (const last of [movers(page).last(), attackers(page).last()]) await expect(last).toBeInViewport({ ratio: 1 });
  await expect(heading(page, "Round 1")).toHaveCount(1);
});

test("long names keep their numbers in Fires, and Undo still says what it undoes", async ({ page }) => {
  await resize(page, { width: 360, height: 640 });
  const name = "Jem'Hadar Attack Ship of the Second Division of the Dominion";
  await startWith(page, ["Lantern,9,44"], [`${name},3,30`, `${name},2,30`]);
  await fly(page, "Lantern", 1);
  await fly(page, `${name} 2`, 2);
  await undo(page).click();
  await expect(undo(page)).toContainText(/2 passes Station$/);
  expect(
    await undo(page)
      .locator("span")
      .evaluate((it) => it.scrollHeight - it.clientHeight),
  ).toBeLessThan(5);
  await tap(page, "Fires");
  await speak(page, "de");
  await expect(attackers(page).first().locator("small b")).toHaveText(/ 2$/);
});

test("twelve a side have a label each, and their reach leaves the clock in view", async ({ page }) => {
  await resize(page, { width: 640, height: 360 });
  const fleet = (name) => Array.from({ length: 12 }, (_, at) => `${name} ${at + 1},${at % 5},10`);
  await startWith(page, fleet("Federation Fighter Squadron"), fleet("Hideki Class Attack Squadron"));
  expect(new Set(await page.locator(".name b").allTextContents()).size).toBe(24);
  await tap(page, /^Hideki Class Attack Squadron 12 holds 0/);
  await expect(notice(page)).toContainText("can affect the 23 ships that share its column.");
  for (const part of [timer(page), button(page, "Menu")]) await expect(part).toBeInViewport({ ratio: 1 });
  await fly(page, "Hideki Class Attack Squadron 12", 1);
  await expect(page.locator(".standing")).toContainText("Jörg leads");
});

test("the board changes language where it stands, and its words fit the narrowest phone", async ({ page }) => {
  const players = { red: "Alexandria Montgomery", blue: "Alexandria Montague" };
  await startWith(page, ["Lantern,9,44", ",5,40"], ["Tempest,8,50", "Harrow,5,39"], players);
  for (const [ship, tokens] of Object.entries({ Lantern: 3, Tempest: 3, Harrow: 2 })) await fly(page, ship, tokens);
  await speak(page, "de");
  await expect(button(page, "Lantern passiert das Trümmerfeld")).toBeVisible();
  await expect(button(page, "Rot 2")).toBeVisible();
  const cut = () =>
    page
      .locator(".lead, .tally .player, .universes > :not(.round)")
      .evaluateAll((parts) =>
        parts
          .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)
          .map((it) => it.textContent),
      );
  for (const language of ["de", "fr", "es", "en"]) {
    await speak(page, language);
    for (const [width, height] of [
      [320, 568],
      [640, 360],
    ]) {
      await resize(page, { width, height });
      expect.soft(await cut(), `${language} at ${width} px`).toEqual([]);
    }
  }
});

test("a table that starts in the time for setting up sees its clock stand, and no text is selected", async ({
  page,
}) => {
  const ends = new Date(Date.now() + 65 * 60_000).toISOString();
  await page.goto(`#/event?game=mission&minutes=60&ends=${ends}`);
  await tap(page, "Get ready to play");
  await page.getByRole("heading", { name: "Players and fleets" }).dblclick();
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
  await tap(page, "Start game");
  await expect(notice(page)).toContainText(/The event's clock starts in 5 min/);
  await expect(timer(page)).toHaveText("60:00");
});
