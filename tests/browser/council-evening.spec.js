import { readFileSync } from "node:fs";
import {
  breakingPoint,
  dialog,
  expectChaos,
  finishChores,
  fromMenu,
  notice,
  pledge,
  resolveCouncil,
  setTime,
  startEvening,
  startMission,
  timer,
} from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { openSave } from "./support/storage.js";
import {
  button,
  closePanel,
  enter,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  reload,
  shown,
  tap,
  test,
} from "./support/test.js";
import { resize } from "./support/window.js";

const effects = (page) => page.locator(".effect");
const reward = (page, house, name) => button(page.getByRole("group", { name: `${house}'s reward` }), name);

async function expectSound(page) {
  await expectTidy(page);
  await expectAccessible(page);
}

async function expectAboveDock(page, part) {
  const [{ y, height }, dock] = [await part.boundingBox(), await shown(page).locator(".dock").boundingBox()];
  expect(y + height).toBeLessThanOrEqual(dock.y);
}

async function severe(page, sector, from) {
  await breakingPoint(page, sector, from);
  await tap(page, "Review");
  await resolveCouncil(page);
}

test("a whole evening on a phone, from the Houses to the chronicle", async ({ page }) => {
  test.slow();
  await setTime(page, 0);
  await test.step("set-up", async () => {
    await page.goto("#/council");
    await tap(page, "Remove House 4");
    await enter(page, "Name of House 1", "Ash");
    await enter(page, "Name of House 2", "ash");
    await expect(shown(page).getByRole("alert")).toContainText("Two Houses cannot both be called “ash”");
    await enter(page, "Name of House 2", "Briar");
    await enter(page, "Name of House 3", "Cinder");
    await expect(shown(page)).toContainText("3 Houses can give at most 12");
    await expect(link(page, "Help with the threshold")).toHaveAttribute("href", "#/thresholds?houses=3");
    await tap(page.getByRole("group", { name: /ours, not a rule/ }), "3 1 per House");
    await expect(field(page, "Containment threshold")).toHaveValue("3");
    await expectSound(page);
    await tap(page, "Start game");
  });

  await test.step("the review, in which a pledge is still in time", async () => {
    await breakingPoint(page, "Conflict");
    await pledge(page, "Ash Order", "Ash Order", "Briar Provision");
    await setTime(page, 79);
    await tap(page, "Review", "Sector or threshold", /^Forge Drops 1 pledge: Briar's Provision/);
    await expect(heading(page, "2 of 3 points")).toBeVisible();
    await expectSound(page);
    await tap(page, /^Correct the pledges of Cinder/, "Add Cinder +1 Material");
    await expect(button(page, "Remove Cinder +1 Material")).toBeVisible();
    await expectSound(page);
    await closePanel(page);
  });

  await test.step("the verdict and its chores, through a reload", async () => {
    await tap(page, "Resolve");
    await reload(page);
    await expect(shown(page)).toContainText(/Forge contained.*3 of 3 points, with 41 seconds left/);
    await expectSound(page);
    await tap(page, "Pay and reward");
    await reward(page, "Ash", "1 Momentum").click();
    await expectSound(page);
    await reload(page);
    await expect(reward(page, "Ash", "1 Momentum")).toHaveAttribute("aria-pressed", "true");
    await page.getByText("Does a House have nothing to pick?").click();
    await tap(page, "Briar", "Add 1 Chaos", "Add 1 Chaos", "Add 1 Chaos");
    await expectSound(page);
  });

  await test.step("a second council announces itself, and its sand waits", async () => {
    await expect(shown(page)).toContainText("another council meets at once");
    await setTime(page, 600);
    await tap(page, "Flip the hourglass");
    await expect(timer(page)).toHaveText("2:00");
    await tap(page, /^Veil/);
    await pledge(page, "Briar Clue", "Ash Luxury");
    await tap(page, "Review", "Resolve", "Pay and reward", "Correct a pledge");
    await tap(page, /^Correct the pledges of Ash/, "Remove Ash +1 Luxury");
    await closePanel(page);
    await tap(page, "Resolve");
    await expect(shown(page)).toContainText(/Veil Severe.*Containment failed: 2 of 3 points, 1 short/);
    await expectSound(page);
    await finishChores(page);
  });

  await test.step("effects, notes and turns", async () => {
    await expectChaos(page, 3);
    await tap(page, /^Council 1 Picked sites/);
    await enter(page, "Site picked by Ash", "The <b>mill</b>");
    await expectSound(page);
    await closePanel(page);
    await expect(effects(page)).toHaveText([/Council 2.*Breach, radius 3/, /Ash: The <b>mill<\/b>.*Ash and Cinder/]);
    await tap(page, "Whose turn is next?", "Briar's turn begins");
    await expect(notice(page)).toHaveText("It is Briar's turn.");
    await expect(button(page, "Cinder's turn begins")).toBeInViewport({ ratio: 1 });
    await expectSound(page);
    await tap(page, "Cinder's turn begins", "Cycle ends", "Ash's turn begins");
    await expect(effects(page)).toHaveText([/Breach/]);
    await expect(button(page, "Cycle ends")).toHaveCount(0);
  });

  await test.step("the end", async () => {
    await fromMenu(page, "Finish game");
    await expect(shown(page)).toContainText("2 councils met. Contained: 1. Severe: 1.");
    await expectSound(page);
    await link(page, "Read the chronicle").click();
    await expect(page).toHaveURL(/#\/chronicle\?id=/);
    await expect(shown(page)).toContainText(/Forge.*Momentum.*Veil/s);
  });
});

test("a council closes in three taps from its review, with paying, rewards and the board on one screen", async ({
  page,
}) => {
  await startEvening(page, 2);
  await breakingPoint(page, "Veil");
  await pledge(page, "Ash Clue", "Briar Card", "Cinder Luxury");
  await tap(page, "Review");
  await tap(page, "Resolve", "Pay and reward");
  for (const part of [
    page.getByText("1 Luxury", { exact: true }),
    reward(page, "Cinder", "1 Influence"),
    page.getByText(/^Mark a Breach/),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await tap(page, "Back to the game");
  await expectChaos(page, 3);
});

for (const [step, entries] of Object.entries({ paying: 9, "the board": 10 })) {
  test(`a released save that stopped at ${step} goes on from there`, async ({ page }) => {
    const game = JSON.parse(readFileSync("tests/saves/v2/council-steps.json", "utf8"));
    await openSave(page, JSON.stringify({ ...game, log: game.log.slice(0, entries) }));
    await reward(page, "Cedar", "1 Momentum").click();
    await tap(page, "Back to the game");
    await expect(effects(page)).toHaveText([/Picked sites are inactive/]);
  });
}

test("eight givers with long names stretch no button of the review, and leave the verdict's seal whole", async ({
  page,
}) => {
  const houses = ["North", "South", "East", "West", "Upper", "Lower", "Inner", "Outer"].map(
    (it) => `${it} Wolkenstein`,
  );
  await startEvening(page, 8, houses);
  await breakingPoint(page, "Veil");
  for (const house of houses) await tap(page, `${house} pledges Clue`, `${house} pledges Card`);
  await tap(page, "Review", "Sector or threshold");
  for (const part of [button(page, /^Veil/), field(page, "Containment threshold")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await closePanel(page);
  await resize(page, { width: 640, height: 360 });
  await tap(page, "Resolve");
  await expectAboveDock(page, page.locator(".decree"));
});

test("with eight givers, Undo tells like names apart, the board's list is in view, and each is offered a reward", async ({
  page,
}) => {
  const ends = ["North", "South", "East", "West", "Upper", "Lower", "Inner", "Outer"];
  const houses = ends.map((it) => `Wolkenstein-Rosenberg ${it}`);
  await startEvening(page, 8, houses);
  await breakingPoint(page, "Forge");
  for (const house of houses) await tap(page, `${house} pledges Order`);
  await expect(button(page, /^Undo:/)).toContainText("Outer");
  await tap(page, "Review", "Resolve", "Pay and reward");
  for (const size of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ]) {
    await resize(page, size);
    await expectAboveDock(page, page.locator(".chore-list"));
    await expectAboveDock(page, reward(page, houses[0], "1 Influence"));
  }
  await expect(page.locator(".due:has(.rewards) .house-chip")).toHaveText(houses);
});

test("a clock's bar takes its room from the dial, and not from the Chaos buttons", async ({ page }) => {
  await startMission(page);
  await startEvening(page);
  await expect(page.locator(".clocks a")).toBeVisible();
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [1024, 700],
  ]) {
    await resize(page, { width, height });
    await expectAboveDock(page, page.locator(".track-chaos"));
  }
});

test("nothing in the review moves when the sand runs out", async ({ page }) => {
  await setTime(page, 0);
  await startEvening(page);
  await breakingPoint(page, "Forge");
  await tap(page, "Review");
  await expect(heading(page, "0 of 4 points")).toBeVisible();
  const places = () =>
    shown(page)
      .getByRole("button")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await places();
  await setTime(page, 120);
  await expect(notice(page)).toContainText("Time is up");
  expect(await places()).toEqual(before);
  await tap(page, "Back to pledging");
  await expect(notice(page)).toHaveText("The sand has run out.");
});

test("a council between cycles ends an older effect, and the cycle's end is not counted again", async ({ page }) => {
  await startEvening(page);
  await severe(page, "Conflict", 0);
  await tap(page, "Cycle ends");
  await breakingPoint(page, "Accord", 3);
  await tap(page, "Review", "Resolve", "To the board");
  await page.getByLabel("This crisis fell between cycles").click();
  await tap(page, "Yes, another cycle has ended");
  await tap(page, "Back to the game", "Cycle ends");
  await tap(page, /^The one before the council/);
  await expect(notice(page)).toContainText("counted already");
  await expect(effects(page)).toHaveText([/No new Accords.*end of this cycle/]);
  await tap(page, "Cycle ends");
  await expect(effects(page)).toHaveCount(0);
});

test("two Breaches differ, and a House that joins later can leave and is in no record", async ({ page }) => {
  await startEvening(page);
  await severe(page, "Veil", 0);
  await severe(page, "Veil", 3);
  await tap(page, /^Council 1 Breach/);
  await enter(page, "Your note", "By the ford");
  await closePanel(page);
  await tap(page.getByRole("group", { name: "Checks at the Breach of council 2" }), "Seal passed");
  await expect(effects(page)).toHaveText([/^Council 2.*1 of 2/, /^Council 1.*0 of 2.*By the ford/]);

  await tap(page, /^Council 2 Breach/, "Correct how long it lasts", "No seal passed");
  await closePanel(page);
  await link(page, "Back to the game").click();
  await expect(effects(page)).toHaveText([/^Council 2.*0 of 2/, /^Council 1.*0 of 2/]);

  await fromMenu(page, "Houses and settings");
  await tap(page, "Add a House");
  await closePanel(page);
  await fromMenu(page, "Correct a council");
  await tap(page, "Correct the record of council 1");
  await expect(dialog(page).getByText(/^Add a pledge for/)).toHaveText([/Ash/, /Briar/, /Cinder/]);
  await closePanel(page);
  await link(page, "Back to the game").click();
  await fromMenu(page, "Houses and settings");
  await expect(button(dialog(page), /^Remove/)).toHaveCount(1);
  await tap(page, "Remove House 4");
  await expect(field(page, /^Name of House/)).toHaveCount(3);
});

test("correcting a past council's sector drops what would not count, and a second thought brings it back", async ({
  page,
}) => {
  await startEvening(page, 2);
  await breakingPoint(page, "Forge");
  await pledge(page, "Ash Order", "Briar Position");
  await tap(page, "Review");
  await resolveCouncil(page);
  await fromMenu(page, "Correct a council");
  await tap(page, "Correct the record of council 1", "Veil");
  await expect(dialog(page)).toContainText(/0 of 2 points: Veil Severe.*Drops Ash's Order and Briar's Position/);
  await tap(page, "Conflict");
  await expect(dialog(page)).toContainText(/1 of 2 points: Conflict Severe.*Drops Briar's Position/);
  await tap(page, "Forge");
  await expect(dialog(page).getByRole("status")).toHaveText("2 of 2 points: Forge contained");
});
