import { readFileSync } from "node:fs";
import { unfold } from "./support/desk.js";
import { addCard, becomeOwner, pasteFleet } from "./support/fleets.js";
import { dialog, fly, shipAction } from "./support/games.js";
import { speak } from "./support/german.js";
import {
  button,
  closePanel,
  downloaded,
  enter,
  expect,
  expectAccessible,
  field,
  goOffline,
  heading,
  link,
  reload,
  scan,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";
import { resize } from "./support/window.js";

const list = (name) => readFileSync(`tests/lists/${name}`, "utf8");
const [UTOPIA, SETS, MAC, ANDROID, TYPED] = [
  "utopia",
  "utopia-sets",
  "space-dock-mac",
  "space-dock-android",
  "typed",
].map((name) => list(`${name}.txt`));
const DOUBTFUL =
  "USS Ash 20\nSubspace Vortex 5\n\nUSS Birch 20\nWorf\n\nUSS Cedar 20\nand it also has a Warp Jump on it somewhere";

const plate = (page) => page.locator(".plate");
const expectVerdict = (page, verdict) => expect(plate(page).getByRole("heading")).toHaveText(verdict);

async function check(page, text) {
  await page.goto("#/fleet");
  await pasteFleet(page, text);
  await expect(plate(page)).toBeVisible();
}

async function importFor(page, side, text) {
  await button(page, "Import a fleet").nth(side).click();
  await pasteFleet(page, text);
  await tap(page, ["Use for Red", "Use for Blue"][side]);
}

const choose = (page, buffer) =>
  shown(page).locator("[type=file]").setInputFiles({ name: "fleet", mimeType: "text/plain", buffer });

test("two pasted fleets are played to their Fleet Points without typing a number", async ({ page }) => {
  await page.goto("#/mission");
  await importFor(page, 0, UTOPIA);
  await importFor(page, 1, TYPED);
  await tap(page, "Start game");

  await page.getByRole("group", { name: "U.S.S. Excelsior" }).getByRole("button").first().click();
  await expect(button(dialog(page), /^Drop /).first()).toHaveText("Drop Antimatter Mines");
  await closePanel(page);
  await expect(page.getByRole("group", { name: "Raptor Class #2" }).getByRole("button").first()).toContainText("#2");
  await shipAction(page, "Raptor Class #2", "Destroy");
  await shipAction(page, "Constitution Class (Refit) #1", "Destroy");
  await tap(page, "IKS Koraga passes the Space Station");
  await fly(page, "U.S.S. Excelsior", 4);
  await tap(page, "End mission");

  await expect(heading(page, "Red wins")).toBeVisible();
  // Red: 130 − (34 + 27 + 14) + 40. Blue: 130 − (39 + 24 + a resource of 5) + 10.
  await expect(page.locator(".points b")).toHaveText(["95", "72"]);

  await test.step("a fleet for the rematch leaves that result alone", async () => {
    await tap(page, "Rematch");
    await importFor(page, 1, MAC);
    await tap(page, "Edit ships");
    await expect(field(page, "Name of Red ship 1")).toHaveValue("U.S.S. Excelsior");
    await expect(field(page, "Name of Blue ship 1")).toHaveValue("I.R.W. Haakona");
    const missions = (await stored(page)).filter(({ kind }) => kind === "mission");
    expect(missions.map(({ finished }) => finished)).toEqual([false, true]);
  });
});

test("an illegal fleet names its cards and their basis, and stays marked in play", async ({ page }) => {
  await check(page, ANDROID);
  await expectVerdict(page, "Illegal");
  await expect(page.locator(".findings > li")).toHaveText([
    /Thought Maker on Koranak.*enemy's maneuver.*Printed in the scenario/,
    /Nor Class.*oversized bases\.$/,
    /at least 3 ships.*Tournament format/,
  ]);
  await expect(page.getByText(/model-labelled: an AI picked the cards/)).toHaveCount(1);
  await expect(shown(page)).toContainText("upgrade slots and faction penalties are not checked");
  await tap(page, "Play it", /^Use for Blue/, "Start game");
  await expect(heading(page, /Blue.*Illegal fleet/)).toBeVisible();
});

test("questions are settled by corrections, which undo takes back and a reload keeps", async ({ page }) => {
  await check(page, DOUBTFUL);
  await expectVerdict(page, "Ask your organiser");
  await tap(page, "Xindi Weapon Zero, 6 SP");
  await expectVerdict(page, "Illegal");
  await tap(page, /^Undo: Subspace Vortex/, "Calindra, 5 SP", "Enter SP for Worf");
  await enter(dialog(page), "SP", "three");
  await expect(dialog(page).getByRole("alert")).toContainText("whole number");
  await enter(dialog(page), "SP", 3);
  await closePanel(page);

  await tap(page, /^Make it a card/);
  await expect(field(dialog(page), "Name")).toHaveValue("Warp Jump");
  await field(dialog(page), "SP").fill("5");
  await tap(dialog(page), "USS Cedar", "Add it");
  await expect(page.locator(".findings")).toContainText("Warp Jump on USS Cedar");
  await expect(plate(page)).toContainText("73 of 130 SP");
  await tap(page, /^Warp Jump/, "Remove it");
  await reload(page);
  await expectVerdict(page, "Meets the limits");
  await expect(plate(page)).toContainText("68 of 130 SP");
});

test("the reader's questions are answered in a tap each, and every line shows how it was read", async ({ page }) => {
  await check(
    page,
    "Friday list\n\nUSS Ash (40): Drex 4+1, Warp Jmup 5\nUSS Birch 30\nWorf 3\nData 4 5\n\nSee you at 7",
  );
  await expectVerdict(page, "Ask your organiser");
  await expect(shown(page).locator("ol.as-read > li")).toHaveText([
    /Friday list.*The fleet's name/,
    /USS Ash · Ship40 SP.*Drex · Card5 SP.*Warp Jmup · Card5 SP/,
    /USS Birch · Ship30 SP/,
    /Worf · Card3 SP/,
    /Data · Card\? SP/,
    /See you at 7.*Not counted/,
  ]);
  await tap(page, "It is Warp Jump");
  await expectVerdict(page, "Illegal");
  await tap(page, /^Undo: Warp Jmup renamed/, "It is another card", "5 SP", "It is only a remark");
  await expectVerdict(page, "Meets the limits");
  await expect(plate(page)).toContainText("88 of 130 SP");
});

test("the verdict says what was checked, with a typed list's reading and its doubled cards in view", async ({
  page,
}) => {
  await check(page, "USS Ash 20\nCaptain Ames 4\n\nUSS Birch 20\n\nUSS Cedar 20");
  await expect(plate(page)).toContainText(
    "Meets the limitsChecked against the scenario's SP limit and restricted cards.",
  );
  await expect(shown(page).getByText("USS Ash · Ship")).toBeInViewport();
  await check(page, "USS Ash 20\nCaptain Ames 4\nCaptain Bex 3\n\nUSS Ash 20\n\nTern Class 20\n\nTern Class 20");
  await expectVerdict(page, "Meets the limits");
  await expect(page.locator(".findings > li")).toHaveText([/Bex.*more than one captain/, /USS Ash.*more than once/]);
});

test("a correction moves the total and the verdict, and is not called the list's mistake", async ({ page }) => {
  await check(page, "USS Ash - 44 total\n- Kirk\n\nUSS Birch 42\n\nUSS Cedar 42\n\nTotal 128");
  await tap(page, "Add a card to USS Ash");
  await addCard(page, "Data", "");
  await closePanel(page);
  await expectVerdict(page, "Ask your organiser");
  await tap(page, "Enter SP for Data");
  await enter(dialog(page), "SP", 6);
  await closePanel(page);
  await expectVerdict(page, "Illegal");
  await expect(page.locator(".findings > li")).toHaveText([/costs 134 SP/]);
  await tap(page, /^Data/, "Remove it");
  await expectVerdict(page, "Meets the limits");
  await expect(page.locator(".findings")).toBeHidden();
});

test("a list for one side joins My fleets only when its player keeps it", async ({ page }) => {
  await page.goto("#/mission");
  await importFor(page, 1, UTOPIA);
  await button(page, "Import a fleet").first().click();
  await expect(heading(page, "Played on this device")).toBeVisible();
  await expect(heading(page, "My fleets")).toBeHidden();
  await pasteFleet(page, TYPED);
  await tap(page, "Keep it in My fleets", "My fleets");
  await expect(page.locator(".entry")).toHaveText([/^Tuesday Klingons/, /^U.S.S. Excelsior fleet/]);
});

test("a stated total that differs is pointed out", async ({ page }) => {
  await check(page, TYPED.replace("89", "98"));
  await expect(page.locator(".findings")).toContainText("total for the fleet is 9 SP more than its cards add up to");
  await tap(page, "The sum is right");
  await expect(page.locator(".findings")).toBeHidden();
});

test("an admiral's bonus and a Borg captain's Skill are asked for, and reach the table", async ({ page }) => {
  await check(page, SETS);
  await tap(page.getByRole("group", { name: /Drone Tokens/ }), "4");
  await tap(page, "+2", /^Skill 1 of Klingon/);
  await tap(dialog(page), "3");
  await tap(page, "Play it", /^Use for Red/, "Edit ships");
  await expect(field(page, "Sphere 4270 Captain Skill")).toHaveValue("4");
  await expect(field(page, "I.K.S. Gr'oth Captain Skill")).toHaveValue("9");
  await expect(field(page, "D7 Class Captain Skill")).toHaveValue("3");
});

test("the rules of the event that asks for a fleet decide the verdict", async ({ page }) => {
  await page.goto("#/event?game=mission&name=Friday+OP&format=enforce&allow=B-4");
  await link(page, "Check it").click();
  await pasteFleet(page, "USS Ash 20\nB-4 6\n\nUSS Birch 20");
  await expect(heading(page, "Checked for Friday OP")).toBeVisible();
  await expect(page.locator(".findings > li")).toHaveText([/Illegal.*at least 3 ships/, /B-4.*This event allows it/]);
  await tap(page, "My fleets");
  await expect(page.locator(".entry")).toContainText("Illegal · 2 ships");
  await tap(page, /^USS Ash fleet/, "Build sheet");
  await expect(page.locator(".stamp")).toHaveText("Illegal · 46 of 130 SP");
  await speak(page, "de");
  await expect(page.locator(".stamp")).toHaveText("Unzulässig · 46 von 130 SP");
  await expect(page.getByRole("table", { name: "Turnierrunden" })).toContainText("Gegner");
  await speak(page, "en");
  await page.goBack();
  await tap(page, "Back to the event", "Get ready to play", "Start game");
  await expect(heading(page, /Red.*Illegal fleet/)).toBeVisible();
  await page.goto("#/me");
  await expect(heading(page, "Checked for Friday OP")).toBeVisible();
  await expect(page.locator(".entry")).toContainText("Illegal · 2 ships");
});

test("files are read in UTF-16, and one with several squads asks which", async ({ page }) => {
  await page.goto("#/fleet");
  await choose(page, Buffer.from(`\ufeff${UTOPIA.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(plate(page)).toContainText("93 of 130 SP");
  await tap(page, "My fleets");
  const squad = list("xindi.spacedock");
  await choose(page, Buffer.from(`[${squad}, ${squad.replace("Xindi raid", "Second raid")}]`));
  await tap(page, /^Second raid/);
  await expect(plate(page)).toContainText("Second raid");
});

test("what cannot be read says why, and what was typed is kept", async ({ page }) => {
  const problem = shown(page).getByRole("alert");
  await page.goto("#/fleet");
  await pasteFleet(page, "https://example.org/index.html#eyJzaGlwcyI6W119");
  await expect(problem).toContainText("Traditional Export");
  await choose(page, Buffer.alloc(600_000, "a"));
  await expect(problem).toContainText("256 KB");
  await pasteFleet(page, "Milk and eggs");
  await expect(problem).toContainText("not a fleet list");
  await reload(page);
  await expect(field(page, "Fleet list or link")).toHaveValue("Milk and eggs");
  await page.goto("#/fleet?list=eNpzSy1K");
  await expect(problem).toContainText("cut off");
  await page.goto("#/fleet?id=elsewhere");
  await expect(problem).toContainText("not kept on this device");
  expect(await stored(page)).toEqual([]);
});

test("My fleets keeps a fleet once, exports it, and brings back a deleted one", async ({ page }) => {
  await check(page, UTOPIA);
  await check(page, UTOPIA);
  await tap(page, /^Rename/);
  await enter(dialog(page), "Fleet name", "<b>Blue</b> squadron");
  await closePanel(page);
  const saved = JSON.parse(await downloaded(page, () => tap(page, "Export")));
  expect([saved.kind, saved.log.length]).toEqual(["fleet", 1]);
  await tap(page, "Delete", /Tap to bring it back/);
  await reload(page);
  await expect(page.locator(".entry")).toHaveText([
    "<b>Blue</b> squadronMeets the limits · 3 ships · 93 SP · Your choice",
  ]);
});

test("two tabs hold two fleets, and follow each other on one", async ({ page, context }) => {
  await check(page, UTOPIA);
  const other = await context.newPage();
  await check(other, TYPED);
  await tap(other, /^Gorkon/, "Remove it");
  await stored(other);
  await other.goto(page.url());
  await tap(other, /^Feint/, "Remove it");
  await expect(plate(page)).toContainText("89 of 130 SP");
  await expect(plate(page)).toContainText("U.S.S. Excelsior fleet");
});

test("a fleet's QR code brings it to a side on another phone, offline @offline", async ({
  page,
  otherPhone: table,
  host,
}) => {
  await check(page, MAC);
  await tap(page, "Share");
  const address = await scan(page.getByRole("img", { name: "QR code of this fleet" }));
  await expect(field(page, "Link")).toHaveValue(address);
  expect(address.length).toBeLessThanOrEqual(400);

  await table.goto("#/mission");
  await tap(table, "Start game", "Red 1 passes the Space Station");
  await goOffline(table, host);
  await table.goto(address);
  await expect(plate(table)).toContainText("94 of 130 SP");
  await tap(table, "Play it", /^Use for Blue/);
  await expect(table.getByRole("group", { name: "I.R.W. Haakona" })).toBeVisible();
  await expect(button(table, /^Red 1 holds 1 token/)).toBeVisible();
});

test("the build sheet prints the phone's owner as Player, but not on another's list", async ({ page }) => {
  const player = page.locator(".blanks p").first();
  await becomeOwner(page, "Ada", TYPED);
  await tap(page, "Build sheet");
  await expect(player).toHaveText("PlayerAda");
  await page.goto("#/mission");
  await button(page, "Import a fleet").nth(1).click();
  await pasteFleet(page, UTOPIA);
  await tap(page, "Build sheet");
  await expect(player).toHaveText("Player");
});

test("the build sheet prints the verdict, the cards, a code and the Battle Rounds", async ({ page }) => {
  await check(page, ANDROID);
  await tap(page, "Build sheet");
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await tap(page, "Print");
  await expect(page).toHaveTitle("printed");
  await resize(page, { width: 720, height: 1000 });
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".stamp")).toHaveText("Illegal · 80 of 130 SP");
  await expect(page.getByRole("table", { name: "Koranak · 33 SP" })).toContainText("Thought Maker");
  const rounds = page.getByRole("table", { name: "Battle Rounds" });
  await expect(rounds.getByRole("columnheader")).toContainText(["Opponent", "Result", "Fleet Points"]);
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.goto(await scan(page.getByRole("img", { name: "QR code of this fleet" })));
  await expect(plate(page)).toContainText("80 of 130 SP");
});

test("every fleet screen is accessible at 320 px in both themes", async ({ page }) => {
  // Tall, because axe counts a button that is scrolled under the dock as too small.
  await resize(page, { width: 320, height: 2800 });
  for (const text of [SETS, ANDROID, DOUBTFUL]) {
    await check(page, text);
    await expectAccessible(page);
  }
  const panels = [
    /^Rename/,
    /^Subspace Vortex/,
    /^Skill \? of USS Ash/,
    /^Make it a card/,
    "Add a card to USS Birch",
    "See how each line was read",
    "Share",
    "Play it",
    "What is restricted?",
  ];
  for (const name of panels) {
    await tap(page, name);
    await expectAccessible(page);
    await closePanel(page);
  }
  await tap(page, "Build sheet");
  await expectAccessible(page);
  await page.goto("#/fleet");
  await pasteFleet(page, "hello");
  await expectAccessible(page);
  await tap(page, /^Build a fleet/);
  await expect(button(page, "Add it")).toBeVisible();
  await expectAccessible(page);
});

test("a ruling with a comma in it goes through the link maker whole", async ({ page }) => {
  const ruling = "Tractor Beam (Hirogen Hunting Vessel, 3 SP)";
  await page.goto("#/organise");
  await unfold(page);
  await enter(page, "Cards that are barred", `${ruling}, Worf`);
  const address = await field(page, "Link").inputValue();
  expect(new URLSearchParams(address.split("?")[1]).getAll("bar")).toEqual([ruling, "Worf"]);
  await enter(page, "Cards that are allowed", "Worf");
  await expect(shown(page).getByRole("alert")).toContainText("cannot be both allowed and barred");
});
