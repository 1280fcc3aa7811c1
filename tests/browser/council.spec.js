import {
  breakingPoint,
  dialog,
  expectChaos,
  finishChores,
  fromMenu,
  HOUSES,
  notice,
  pledge,
  redo,
  resolveCouncil,
  setTime,
  startAnother,
  startEvening,
  timer,
  undo,
} from "./support/games.js";
import {
  button,
  closePanel,
  enter,
  expect,
  field,
  goOffline,
  heading,
  reload,
  shown,
  tap,
  test,
} from "./support/test.js";

const effects = (page) => page.locator(".effect");
const MOMENTS = /^(Cycle ends|Production step done|Whose turn is next\?|\w+'s turn begins)$/;

/** Each outcome: what is pledged against a threshold of 2, what lingers, and the taps that end it. */
const OUTCOMES = [
  {
    name: "Forge contained",
    pledges: ["Ash Order", "Briar Material"],
    lingers: [/Picked sites are inactive.*next turn begins.*Ash, Briar and Cinder/],
    ends: ["Whose turn is next?", "Briar's turn begins", "Cinder's turn begins", "Cycle ends", "Ash's turn begins"],
  },
  {
    name: "Forge Severe",
    pledges: ["Ash Position"],
    lingers: [/Structures down.*end of the next cycle/, /Lost production.*next Production step/],
    ends: ["Production step done", "Cycle ends", "Cycle ends"],
  },
  {
    name: "Accord contained",
    pledges: ["Ash Favor", "Ash Luxury"],
    lingers: [/Accords cost more.*end of the next cycle.*1 more Influence/],
    ends: ["Cycle ends", "Cycle ends"],
  },
  {
    name: "Accord Severe",
    pledges: [],
    lingers: [/No new Accords.*Starts with the next cycle/],
    ends: ["Cycle ends", "Cycle ends"],
  },
  { name: "Conflict contained", pledges: ["Briar Provision", "Cinder Momentum"], lingers: [], ends: [] },
  {
    name: "Conflict Severe",
    pledges: ["Cinder Card"],
    lingers: [/Open War.*end of the next cycle.*Med Flag 2/],
    ends: ["Cycle ends", "Cycle ends"],
  },
  {
    name: "Veil contained",
    pledges: ["Cinder Clue"],
    lingers: [/radius 1.*Insight 11.*no wound/],
    ends: ["Seal failed", "Seal passed"],
  },
  {
    name: "Veil Severe",
    pledges: ["Ash Influence"],
    lingers: [/radius 3.*Insight 13.*1 wound/],
    ends: ["Seal passed", "Seal failed", "Seal passed"],
  },
];

test("an evening goes through all eight outcomes, with the server stopped @offline", async ({ page, host }) => {
  await setTime(page, 0);
  await startEvening(page, 2);
  await goOffline(page, host);
  await tap(page, "Site destroyed", "Site destroyed", "Site destroyed");
  for (const { name, pledges, lingers, ends } of OUTCOMES) {
    await test.step(name, async () => {
      await breakingPoint(page, name.split(" ")[0], 3);
      await pledge(page, ...pledges);
      await tap(page, "Review", "Resolve");
      await expect(heading(page, name)).toBeVisible();
      if (pledges.length) await tap(page, /^Pay/);
      const contributors = new Set(pledges.map((given) => given.split(" ")[0])).size;
      await expect(page.getByRole("group", { name: /reward$/ })).toHaveCount(/contained/.test(name) ? contributors : 0);
      await finishChores(page);
      await reload(page);
      await expectChaos(page, 3);
      await expect(effects(page)).toHaveText(lingers);
      await expect(shown(page).locator(".dock button:not(.undo)")).toHaveCount(
        Number(/Forge|Accord|Conflict S/.test(name)),
      );
      await tap(page, ...ends);
      await expect(effects(page)).toHaveCount(0);
      await expect(button(page, MOMENTS)).toHaveCount(0);
    });
  }
  await fromMenu(page, "Finish game");
  await expect(shown(page).locator(".councils h3")).toContainText(OUTCOMES.map(({ name }) => name));
  await expect(shown(page)).toContainText("8 councils met. Contained: 4. Severe: 4.");
});

test("the caps refuse a pledge and say why, and one particular pledge can be removed", async ({ page }) => {
  await setTime(page, 0);
  await startEvening(page, 12);
  await breakingPoint(page, "Veil");
  await expect(button(page, /^Ash pledges/)).toHaveCount(5);
  await expect(page.locator(".conditions")).toContainText(/Resonance.*Discovery or Relic/);
  await pledge(page, "Ash Position", "Ash Position");
  await expect(notice(page)).toContainText("Position counts once for each House");
  await pledge(page, "Ash Clue", "Ash Clue");
  await expect(notice(page)).toContainText("Ash has room for 1 more point. A Clue is worth 2.");
  await expect(page.locator(".need")).toHaveText("3 of 12Need 9");
  await tap(page, "More", "Remove pledge", "Remove Ash +1 Position");
  await pledge(page, "Ash Clue");
  await tap(page, "More", "Special card", "Briar gives a special card worth 3 points");
  await expect(page.locator(".need")).toHaveText("7 of 12Need 5");
});

test("when the sand runs out nothing resolves, and a pledge spoken in time is entered late", async ({ page }) => {
  await setTime(page, 0);
  await startEvening(page, 2);
  await breakingPoint(page, "Forge");
  await pledge(page, "Ash Order");
  await setTime(page, 120);
  await expect(heading(page, "Time is up")).toBeVisible();
  await pledge(page, "Briar Order");
  await expect(notice(page)).toContainText("Pledging has stopped");
  await tap(page, "Review");
  await expect(heading(page, "1 of 2 points")).toBeVisible();
  await tap(page, /^Correct the pledges of Briar/, "Add Briar +1 Order");
  await expect(button(page, "Remove Briar +1 Order (entered late)")).toBeVisible();
  await closePanel(page);
  await tap(page, "Resolve");
  await expect(shown(page)).toContainText(/Forge contained.*2 of 2 points, as the sand ran out/);
});

test("undo and redo never refill the hourglass, and a pause is logged", async ({ page }) => {
  await setTime(page, 0);
  await startEvening(page);
  await tap(page, "Add 3 Chaos", "Add 3 Chaos");
  await setTime(page, 20);
  await undo(page).click();
  await expectChaos(page, 3);
  await setTime(page, 30);
  await redo(page).click();
  await expect(timer(page)).toHaveText("1:30");

  await tap(page, /^Accord/, "Pause");
  await setTime(page, 500);
  await tap(page, "Resume", "Review");
  await resolveCouncil(page);
  await reload(page);
  await setTime(page, 510);
  await tap(page, /^Undo: Resolved/, /^Undo: On to the board/, /^Undo: Verdict/, /^Undo: Council closed/);
  await expect(timer(page)).toHaveText("1:20");
  await fromMenu(page, "Log");
  await expect(dialog(page)).toContainText("Clock paused, 1:30 left");
});

test("a Severe Breach says which Insight it needs, and when a wound is marked", async ({ page }) => {
  await startEvening(page);
  await breakingPoint(page, "Veil");
  await tap(page, "Review");
  await resolveCouncil(page);
  await expect(page.getByText("Insight 13", { exact: true })).toBeVisible();
  await tap(page, "Seal passed", "Seal failed");
  await expect(notice(page)).toHaveText("Seal failed. Mark 1 wound.");
  await expect(effects(page)).toContainText("Until sealed: 1 of 2");
});

test("the threshold is asked for, checked, and remembered with the Houses", async ({ page }) => {
  await page.goto("#/council");
  await expect(field(page, "Containment threshold")).toHaveValue("");
  await tap(page, "Start game");
  await expect(notice(page)).toContainText("threshold");
  await enter(page, "Containment threshold", 0);
  await expect(shown(page).getByRole("alert")).toContainText(/threshold.*0/);
  await startEvening(page, 13);
  await breakingPoint(page, "Forge");
  await expect(notice(page)).toContainText(/out of reach/i);
  await startAnother(page);
  await expect(field(page, "Containment threshold")).toHaveValue("13");
  await expect(field(page, "Name of House 2")).toHaveValue("Briar");
});

test("six Houses fit 360 × 640 without scrolling, in every sector", async ({ page }) => {
  await setTime(page, 0);
  await startEvening(page, 9, HOUSES);
  await breakingPoint(page, "Forge");
  for (const sector of ["Accord", "Conflict", "Veil", "Forge"]) {
    await tap(page, "More", "Compass", new RegExp(`^${sector}`));
    await expect(button(page, /^Fen pledges Card/)).toBeInViewport({ ratio: 1 });
    const scrolls = (box) => box.scrollHeight > box.clientHeight;
    expect([await page.locator("html").evaluate(scrolls), await page.getByRole("main").evaluate(scrolls)]).toEqual([
      false,
      false,
    ]);
  }
});
