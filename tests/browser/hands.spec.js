// Meant taps count, however hands really land on a play screen. Every touch here is real, with its real timing.
import { fingerOn, handsOn, spot } from "./support/finger.js";
import {
  breakingPoint,
  dialog,
  expectChaos,
  HOUSES,
  notice,
  pledge,
  setTime,
  startEvening,
  startMission,
  startWith,
  timer,
} from "./support/games.js";
import { button, expect, shown, tap, test as base } from "./support/test.js";
import { resize } from "./support/window.js";
import { clicksOn, dropsOn } from "./support/witness.js";

const test = base.extend({
  finger: async ({ page }, use) => use(await fingerOn(page)),
  hands: async ({ page }, use) => use(await handsOn(page)),
});

const SCREENS = { phone: { width: 360, height: 640 }, tablet: { width: 1024, height: 700 } };
const cell = (page, given) => button(page, new RegExp(`^${given.replace(" ", " pledges ")}`));
const moved = (point, x, y) => ({ ...point, x: point.x + x, y: point.y + y });
const expectGiven = (page, given, count) =>
  expect(cell(page, given)).toHaveAccessibleName(new RegExp(`${count} given`));

/** A finger's way from where it is, in four moves. */
const slide = (from, point, x, y, ...others) =>
  [1, 2, 3, 4].map((step) => [
    from + 20 * step,
    "touchMove",
    [moved(point, (x * step) / 4, (y * step) / 4), ...others],
  ]);

async function inCouncil(page, houses = HOUSES) {
  await startEvening(page, 20, houses);
  await breakingPoint(page, "Veil");
}

/** Each leads to its play screen, and gives three buttons of different players and a place that is no button. */
const GAMES = {
  council: async (page) => {
    await inCouncil(page);
    return [
      ["Briar Card", "Cinder Clue", "Ember Luxury"].map((given) => cell(page, given)),
      page.locator(".who").first(),
    ];
  },
  mission: async (page) => {
    await startMission(page);
    const cells = ["Red 1", "Red 3", "Blue 2"].map((ship) => button(page, `${ship} passes the Debris`));
    return [cells, page.locator(".tally.red")];
  },
};

/** Each gives the touches, and how many of the three buttons they mean. */
const MEANT = {
  "a hand rests off the buttons and shifts": ([one, two], hand) => [
    2,
    [0, "touchStart", [hand]],
    ...slide(0, hand, 0, 24),
    [200, "touchStart", [moved(hand, 0, 24), one]],
    [260, "touchEnd", [one]],
    [400, "touchStart", [moved(hand, 0, 24), two]],
    [460, "touchEnd", [two]],
    [600, "touchEnd", []],
  ],
  "three fingers land at once and wobble": (all) => [
    3,
    [0, "touchStart", all],
    [30, "touchMove", all.map((point) => moved(point, 1, 1))],
    [60, "touchMove", all],
    [90, "touchEnd", []],
  ],
  "a flat finger is 125 px wide": ([one]) => [
    1,
    [0, "touchStart", [{ ...one, radiusX: 62.5, radiusY: 62.5 }]],
    [60, "touchEnd", []],
  ],
  "two presses last 1.3 s": ([one, two]) => [2, [0, "touchStart", [one, two]], [1300, "touchEnd", []]],
  "one press lasts 2 s": ([one]) => [1, [0, "touchStart", [one]], [2000, "touchEnd", []]],
  "a finger slides 18 px sideways": ([one]) => [
    1,
    [0, "touchStart", [one]],
    ...slide(0, one, -18, 0),
    [120, "touchEnd", []],
  ],
  "a finger slides 30 px up": ([one]) => [1, [0, "touchStart", [one]], ...slide(0, one, 0, -30), [120, "touchEnd", []]],
};

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    for (const [game, leadUp] of Object.entries(GAMES)) {
      test(`the ${game} takes every meant tap, once`, async ({ page, finger, hands }) => {
        const [targets, rest] = await leadUp(page);
        const clicks = await clicksOn(page);
        for (const [name, touches] of Object.entries(MEANT)) {
          await finger.aim(targets[0]);
          const [hand, ...points] = await Promise.all(
            [rest, ...targets].map(async (it, id) => ({ id, ...(await spot(it)) })),
          );
          const names = await Promise.all(targets.map((target) => target.getAttribute("aria-label")));
          const [count, ...steps] = touches(points, hand);
          await hands(...steps);
          expect.soft((await clicks()).sort(), name).toEqual(names.slice(0, count).sort());
        }
      });
    }

    test("a pledge right after the compass counts", async ({ page, finger }) => {
      await inCouncil(page);
      const [ash, fen] = [await spot(cell(page, "Ash Influence")), await spot(cell(page, "Fen Influence"))];
      await tap(page, /^Undo: Compass/);
      const { x, y, width, height } = await button(page, /^Veil/).boundingBox();
      const isOnVeil = (point) => point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
      const [house, point] = isOnVeil(ash) ? ["Fen", fen] : ["Ash", ash];
      await finger.drum(200, [await finger.aim(button(page, /^Veil/)), point]);
      await expectGiven(page, `${house} Influence`, 1);

      await tap(page, /^Undo/, /^Undo: Compass/);
      const clicks = await clicksOn(page);
      await finger.drum(200, [await finger.aim(button(page, /^Veil/), 0.2), { x: x + width * 0.8, y: y + height / 2 }]);
      expect(await clicks(), "two players who reach for one sector pledge nothing").toHaveLength(1);
    });
  });
}

test("counters take every tap", async ({ page, finger }) => {
  await startEvening(page, 20);
  await finger.doubleTap(button(page, "Add 1 Chaos"), 300);
  await expectChaos(page, 2);
  await finger.doubleTap(button(page, "Remove 1 Chaos"), 100);
  await expectChaos(page, 0);
  await breakingPoint(page, "Veil");
  await tap(page, "More");
  await finger.doubleTap(button(page, /^\+ Chaos/), 300);
  await expect(button(page, "+ Chaos (2 waiting)")).toBeVisible();
  await finger.doubleTap(button(page, "− Chaos"), 100);
  await expect(button(page, "+ Chaos")).toBeVisible();

  await startMission(page);
  await tap(page, /^Clock/);
  await finger.doubleTap(button(dialog(page), "+5 min"), 300);
  await expect(timer(page)).toHaveText(/^69:/);
});

test("a tap that is dropped on purpose shows it", async ({ page, finger, hands }) => {
  await startMission(page);
  const [clicks, drops] = [await clicksOn(page), await dropsOn(page)];
  await finger.doubleTap(button(page, "End round"), 150);
  expect([await clicks(), await drops()]).toEqual([["End round"], ["End round"]]);

  const name = "Red 1 passes the Space Station";
  const point = await finger.aim(button(page, name));
  await hands([0, "touchStart", [{ ...point, radiusX: 90, radiusY: 90 }]], [60, "touchEnd", []]);
  await hands([0, "touchStart", [point]], ...slide(0, point, 60, 0), [120, "touchEnd", []]);
  await hands([0, "touchStart", [point]], [5200, "touchEnd", []]);
  expect([await clicks(), await drops()]).toEqual([[], [name, name, name]]);

  await page.goto("#/council");
  await finger.doubleTap(shown(page).locator("summary").first(), 150);
  expect(await drops()).toHaveLength(1);
});

const six = (side) => [1, 2, 3, 4, 5, 6].map((number) => `${side} Ship ${number},3,20`);

const CROWDS = {
  "eight Houses": async (page) => {
    await resize(page, { width: 320, height: 568 });
    await inCouncil(page, [...HOUSES, "Gorse", "Heath"]);
    return [cell(page, "Cinder Card"), page.locator(".sand-bar")];
  },
  "twelve ships": async (page) => {
    await startWith(page, six("Red"), six("Blue"));
    return [button(page, "Red Ship 5 passes the Space Station"), page.locator(".tally.red")];
  },
};

for (const [crowd, leadUp] of Object.entries(CROWDS)) {
  test(`${crowd} scroll, and a scroll is no tap, nor holds one up`, async ({ page, finger, hands }) => {
    const [target, rest] = await leadUp(page);
    const clicks = await clicksOn(page);
    const scrolled = () => page.evaluate(() => scrollY);
    for (const way of [-28, -90]) {
      const point = await finger.aim(target);
      const before = await scrolled();
      await hands([0, "touchStart", [point]], ...slide(0, point, 0, way), [400, "touchEnd", []]);
      expect(await scrolled()).toBeGreaterThan(before);
      expect(await clicks()).toEqual([]);
    }

    await finger.aim(target);
    const hand = { id: 0, ...(await spot(rest)) };
    await hands([0, "touchStart", [hand]], ...slide(0, hand, 0, -20));
    const point = { id: 1, ...(await spot(target)) };
    await hands([400, "touchStart", [moved(hand, 0, -20), point]], [460, "touchEnd", [point]], [600, "touchEnd", []]);
    expect(await clicks()).toHaveLength(1);
  });
}

test("a refusal stays while another House pledges, until there was time to read it", async ({
  page,
  finger,
  hands,
}) => {
  await setTime(page, 0);
  await inCouncil(page);
  await pledge(page, "Ash Position");
  const ash = { id: 0, ...(await finger.aim(cell(page, "Ash Position"))) };
  const fen = { id: 1, ...(await spot(cell(page, "Fen Card"))) };
  await hands([0, "touchStart", [ash, fen]], [60, "touchEnd", [ash]], [80, "touchEnd", []]);
  await expectGiven(page, "Fen Card", 1);
  await expect(notice(page)).toContainText("Position counts once");
  await setTime(page, 5);
  await pledge(page, "Fen Card");
  await expect(notice(page)).not.toContainText("Position counts once");

  await finger.drum(600, [ash, await spot(cell(page, "Ash Card"))]);
  await expectGiven(page, "Ash Card", 1);
  await expect(notice(page)).not.toContainText("Position counts once");
});
