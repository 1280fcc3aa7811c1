// A council round a tablet, and on a TV.
import { fakeDevice, felt } from "./support/device.js";
import { fingerOn, handsOn, spot } from "./support/finger.js";
import {
  breakingPoint,
  finishChores,
  fromMenu,
  HOUSES,
  pledge,
  setTime,
  startEvening,
  timer,
} from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { button, closePanel, expect, expectAccessible, heading, reload, tap, test } from "./support/test.js";
import { resize } from "./support/window.js";

const EIGHT = [...HOUSES, "Gorse", "Heath"];

test.use({ viewport: { width: 1024, height: 700 } });

const cell = (page, given) => button(page, new RegExp(`^${given.replace(" ", " pledges ")}`));
const expectPoints = (page, points) =>
  expect(page.locator(".containment").first()).toHaveAccessibleName(new RegExp(`: ${points} of`));

test("Houses that tap at the same instant each pledge once, and a palm or a swipe pledges nothing", async ({
  page,
}) => {
  await startEvening(page, 20, HOUSES);
  await breakingPoint(page, "Veil");
  const [finger, hands] = [await fingerOn(page), await handsOn(page)];
  const fingers = async (...cells) => {
    await finger.aim(cell(page, cells[0]));
    return Promise.all(cells.map(async (given, id) => ({ id, ...(await spot(cell(page, given))) })));
  };

  const all = await fingers("Ash Card", "Briar Luxury", "Cinder Clue", "Dune Position", "Ember Card", "Fen Influence");
  await hands([0, "touchStart", all], [60, "touchEnd", []]);
  await expectPoints(page, 7);

  const [ash, fen] = await fingers("Ash Card", "Fen Card");
  await hands([0, "touchStart", [ash]], [20, "touchStart", [ash, fen]], [50, "touchEnd", [ash]], [80, "touchEnd", []]);
  await expectPoints(page, 9);
  await expect(cell(page, "Ash Card")).toHaveAccessibleName(/2 given/);

  await test.step("a resting hand pledges nothing, and holds up nobody", async () => {
    const [resting, tapping] = await fingers("Briar Card", "Dune Card");
    await hands(
      [0, "touchStart", [resting]],
      [100, "touchStart", [resting, tapping]],
      [160, "touchEnd", [tapping]],
      [2000, "touchEnd", []],
    );
    await expect(cell(page, "Dune Card")).toHaveAccessibleName(/1 given/);
    await expectPoints(page, 10);
  });

  const [palm, swipe] = await fingers("Briar Card", "Ember Luxury");
  await hands([0, "touchStart", [{ ...palm, radiusX: 90, radiusY: 70 }]], [60, "touchEnd", []]);
  await hands(
    [0, "touchStart", [palm, swipe]],
    [40, "touchMove", [palm, swipe].map((point) => ({ ...point, x: point.x + 50 }))],
    [80, "touchEnd", []],
  );
  await cell(page, "Briar Position").press("Enter");
  await expectPoints(page, 11);

  await test.step("one seat corrects itself while the others pledge on", async () => {
    await page.evaluate(() => (window.isHurried = false));
    await tap(page, "More for Cinder", "Remove pledge");
    await pledge(page, "Ash Luxury");
    await tap(page, "Remove Cinder +2 Clue", "More for Cinder", "Special card", /^Cinder gives .* 3 points/);
    await reload(page);
    await expectPoints(page, 13);
  });
});

test("two to eight Houses sit clockwise, each facing its own edge, with the time and the need", async ({ page }) => {
  await setTime(page, 0);
  await startEvening(page, 3, EIGHT.slice(0, 2));
  for (let count = 2; count <= EIGHT.length; count++) {
    await breakingPoint(page, "Conflict");
    for (const [width, height] of [
      [700, 1024],
      [1024, 700],
    ]) {
      await resize(page, { width, height });
      await expect(page.locator(".seat-call")).toHaveText(Array(count).fill("2:00Need 3"));
      const seats = await page.locator(".house-seat").evaluateAll((seats) =>
        seats.map((seat) => {
          const [name, cells] = [".who", ".cells"].map((part) => seat.querySelector(part).getBoundingClientRect());
          const fromEdge = (box) => Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom);
          const [x, y] = [cells.x + (cells.width - innerWidth) / 2, cells.y + (cells.height - innerHeight) / 2];
          return { facesEdge: fromEdge(cells) > 0 && fromEdge(cells) < 20 && fromEdge(name) > 0, at: Math.atan2(y, x) };
        }),
      );
      expect(seats.filter(({ facesEdge }) => !facesEdge)).toEqual([]);
      const angles = seats.map(({ at }) => (at - seats[0].at + 2 * Math.PI) % (2 * Math.PI));
      expect(angles).toEqual(angles.toSorted((one, other) => one - other));
      await expectTidy(page);
    }
    if (count === EIGHT.length) break;
    await tap(page, /^Undo: Compass/, /^Undo: \+3/, /^Undo: \+3/);
    await fromMenu(page, "Houses and settings");
    await tap(page, "Add a House");
    await closePanel(page);
  }
  await setTime(page, 115);
  await expect(timer(page)).toHaveText("0:05");
  await expectAccessible(page);
  await tap(page, "More", "List");
  await reload(page);
  await tap(page, "More");
  await expect(button(page, "Seats")).toBeVisible();
  await expect(page.locator(".house-seat")).toHaveCount(0);
});

test.describe("with a mouse", () => {
  test.use({ hasTouch: false, isMobile: false, viewport: { width: 1280, height: 720 } });

  test("nothing is upside down, and a TV's window follows the game in silence", async ({ page, context }) => {
    // A new window is blank at first, and has no wake lock to stand in for.
    await context.addInitScript(`if (navigator.wakeLock) (${fakeDevice})()`);
    await setTime(page, 0);
    await startEvening(page, 3, EIGHT);
    const [tv] = await Promise.all([context.waitForEvent("page"), fromMenu(page, "Show on a TV")]);
    await closePanel(page);
    await resize(tv, { width: 1920, height: 1080 });
    const expectFit = async () => expect(await tv.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
    await expect(tv.getByRole("img", { name: "Chaos 0 of 6" })).toBeVisible();
    await tv.locator("main.tv").click();
    await breakingPoint(page, "Veil");
    await expect(page.locator(".house-seat, .far")).toHaveCount(0);
    await pledge(page, "Heath Clue");
    await expect(tv.locator(".need")).toHaveText("2 of 3Need 1");
    await expect(tv.locator(".tv-counts p")).toHaveText([
      /Influence/,
      /Luxury/,
      /Clue \+2/,
      /Position.*Resonance/,
      /Card.*Relic/,
    ]);
    await setTime(page, 111);
    await expect(timer(tv)).toHaveText("0:09");
    await expect.poll(async () => (await felt(page)).buzzes).toBe(1);
    expect(await felt(tv)).toEqual({ tones: 0, buzzes: 0 });
    await expect(tv.getByRole("button")).toHaveCount(0);
    await expectFit();
    await expectAccessible(tv);

    await tap(page, "Review");
    await expect(heading(tv, "The count")).toBeVisible();
    await tap(page, "Resolve");
    await expect(heading(tv, "Veil Severe")).toBeVisible();
    await expectFit();
    await finishChores(page);
    await expect(tv.locator(".tv-effects")).toContainText(/Breach, radius 3Insight 13Council 1/);
    await expectFit();
    await expectAccessible(tv);
  });
});
