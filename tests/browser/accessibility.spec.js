import {
  ANOMALIES,
  breakingPoint,
  dialog,
  expectChaos,
  finishChores,
  fly,
  fromMenu,
  HOUSES,
  pledge,
  setTime,
  shipAction,
  startEvening,
  startMission,
} from "./support/games.js";
import { inBothLanguages } from "./support/german.js";
import { clashes, smallPrint } from "./support/layout.js";
import {
  button,
  closePanel,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  shown,
  tap,
  test,
} from "./support/test.js";
import { resize } from "./support/window.js";

async function checkSheet(page, check, opening) {
  await opening;
  await expect(dialog(page)).toBeVisible();
  await check();
  await closePanel(page);
}

async function checkPage(page, check, route) {
  await page.goto(`#/${route}`);
  await expect(page.locator("#splash")).toBeHidden();
  await expect(shown(page).getByRole("heading", { level: 1 })).toBeVisible();
  await check();
}

/** Each tour visits every screen and panel of a part of the app, and calls `check` on it. */
const TOURS = {
  async "the mission"(page, check) {
    const inPanel = (opening) => checkSheet(page, check, opening);
    await page.goto("#/mission");
    await expect(heading(page, "New mission")).toBeVisible();
    await page.getByText("Name them").first().click();
    await check();
    await inPanel(tap(page, "Edit ships"));
    await tap(page, "Start game");
    await fly(page, "Red 1", 2);
    await fly(page, "Blue 1", 2);
    await shipAction(page, "Red 1", "Drop Mines");
    await shipAction(page, "Blue 3", "Destroy");
    await tap(page, /^Red 1 holds/, "Red 2 passes the Debris");
    await check();
    await tap(page, "Fires");
    await check();
    for (const name of ["Menu", /^Clock/, /would decide/, "Enter the Skills"]) await inPanel(tap(page, name));
    await tap(page, "Tokens");
    await inPanel(tap(page, "Red 1"));
    for (const item of ["Log", "Settings", "New game"]) await inPanel(fromMenu(page, item));
    await fromMenu(page, "Finish now");
    await expect(dialog(page)).toBeHidden();
    await check();
    await checkPage(page, check, "story");
    await page.goto("#/mission/score");
    await expect(heading(page, "Quick score")).toBeVisible();
    await check();
  },
  async "the council"(page, check) {
    await page.goto("#/council");
    await expect(heading(page, "New game")).toBeVisible();
    await check();
    await startEvening(page, 3, HOUSES);
    await tap(page, "Add 3 Chaos", "Add 3 Chaos");
    await check();
    await tap(page, /^Veil/);
    await pledge(page, "Ash Clue", "Briar Position", "Briar Position");
    await setTime(page, 112);
    await expect(heading(page, "Last 10 seconds")).toBeVisible();
    await check();
    for (const name of ["More", "Remove pledge"]) await tap(page, name).then(check);
    await tap(page, "Review");
    await check();
    for (const name of [/^Correct the pledges of Briar/, "Sector or threshold"])
      await checkSheet(page, check, tap(page, name));
    for (const name of ["Resolve", "Pay and reward"]) await tap(page, name).then(check);
    await finishChores(page);
    await breakingPoint(page, "Forge", 3);
    await tap(page, "Review", "Resolve");
    await check();
    await finishChores(page);
    await tap(page, "Add 2 Chaos");
    await check();
    for (const route of ["council/correct", "chronicle"]) await checkPage(page, check, route);
  },
  async "the rest"(page, check) {
    await startMission(page);
    const routes = [
      "",
      "history",
      "send?game=mission",
      "organise",
      "event?game=council&name=House+Night&threshold=9&note=Bring+dice",
      "event?game=mission&minutes=soon",
      "result?name=Friday+OP&red=Wolves&blue=Owls&winner=blue&objective=2&points=40,95",
      "round?v=1&name=Friday+OP&event=k3&round=1&minutes=60&t=1,Ada+Quill,Bo+Marsh&bye=Cy&check=ok",
      "me",
      "scan",
      "about",
      "rules/mission",
      "rules/setup",
      "rules/council",
    ];
    for (const route of routes) await checkPage(page, check, route);
  },
};

test.beforeEach(({ page }) => setTime(page, 0));

for (const [part, tour] of Object.entries(TOURS)) {
  test(`${part} meets WCAG 2.2 AA in both themes, in English and German, with 44 px targets and no small print at 320 px`, async ({
    page,
  }) => {
    // Tall, because axe counts a button that is scrolled under the dock as too small.
    await resize(page, { width: 320, height: 2200 });
    await tour(page, async () => {
      await expectAccessible(page);
      expect.soft(await smallPrint(page)).toEqual([]);
    });
  });

  for (const [layout, viewport, fontSize] of [
    ["with 200% text", { width: 360, height: 640 }, 32],
    ["in landscape", { width: 640, height: 360 }, 16],
  ]) {
    test(`${part} can be used ${layout}, in English and German`, async ({ page, context }) => {
      await resize(page, viewport);
      const devtools = await context.newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      const check = async () => {
        await expect(page.locator("html")).toHaveCSS("font-size", `${fontSize}px`);
        const place = `${new URL(page.url()).hash} ${await page.locator("h1:visible").first().textContent()}`;
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), place).toBe(viewport.width);
        expect.soft(await clashes(page), place).toEqual([]);
        expect.soft(await smallPrint(page), place).toEqual([]);
      };
      await tour(page, () => inBothLanguages(page, check));
    });
  }
}

test("reduced motion stops every animation", async ({ page }) => {
  await startEvening(page);
  await breakingPoint(page, "Forge");
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await setTime(page, 115);
  await expect.poll(animations).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animations).toBe(0);
});

/** Tabs to each target in turn and presses Enter. */
async function press(page, ...targets) {
  for (const target of targets) {
    await expect(target).toBeVisible();
    for (let tabs = 0; !(await target.evaluate((node) => node === document.activeElement)); tabs++) {
      expect(tabs, `Tab reaches ${target}`).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
}

test("a whole mission can be played by keyboard", async ({ page }) => {
  await page.goto("");
  await press(page, link(page, /Chronological Chaos/), button(page, "Start game"), button(page, "Blue 1"));
  await page.keyboard.press("Escape");
  await expect(button(page, "Blue 1")).toBeFocused();
  await press(page, button(page, "Blue 1"), button(page, "Destroy"));
  await expect(dialog(page)).toBeHidden();
  await press(page, ...ANOMALIES.map((anomaly) => button(page, `Red 2 passes the ${anomaly}`)));
  await press(page, button(page, "End mission"));
  await expect(heading(page, "Red wins")).toBeVisible();
});

test("a whole council can be played by keyboard", async ({ page }) => {
  await page.goto("");
  await press(page, link(page, /Breaking Point/), field(page, "Containment threshold"));
  await page.keyboard.type("2\n");
  const names = ["Start game", "Add 3 Chaos", "Add 3 Chaos", /^Veil/, /^House 2 pledges Clue/, "Review"];
  const chores = ["Resolve", "Pay and reward", "1 Momentum", "Back to the game"];
  await press(page, ...[...names, ...chores, "Seal passed"].map((name) => button(page, name)));
  await expectChaos(page, 3);
  await expect(shown(page)).toContainText("The Breach is closed");
});
