import { expectLocks, fakeDevice, felt, spoken } from "./support/device.js";
import { breakingPoint, fly, fromMenu, setTime, startEvening, startMission, timer } from "./support/games.js";
import { closePanel, expect, heading, reload, tap, test } from "./support/test.js";

test.beforeEach(async ({ page }) => {
  await page.addInitScript(fakeDevice);
  await setTime(page, 0);
});

test("the screen stays awake in a live game, after returning to it, and in the rematch", async ({ page }) => {
  await startMission(page);
  await expectLocks(page, 1);
  await page.evaluate(() => window.device.hide(true));
  await expectLocks(page, 0);
  await page.evaluate(() => window.device.hide(false));
  await expectLocks(page, 1);
  await fromMenu(page, "Finish now");
  await expectLocks(page, 0);
  await tap(page, "Rematch", "Start game");
  await expectLocks(page, 1);

  await test.step("and in the other game, when its part is loaded already", async () => {
    await startEvening(page);
    await expectLocks(page, 1);
    for (const route of ["#/mission", "#/council"]) {
      await page.goto(route);
      await tap(page, "Menu");
      await expectLocks(page, 1);
    }
  });
});

test("a browser that will not keep the screen on is named in the menu", async ({ page }) => {
  await page.addInitScript(() => (navigator.wakeLock.request = () => Promise.reject(new Error("Refused"))));
  await startMission(page);
  await tap(page, "Menu");
  await expect(page.getByRole("dialog")).toContainText("will not keep the screen on");
});

test("each warning is seen, heard, felt and spoken once, and the seconds between are silent", async ({ page }) => {
  await startEvening(page);
  await breakingPoint(page, "Forge");
  await spoken(page);
  const warnings = [
    [90, "Last 30", "30 seconds left."],
    [110, "Last 10", "10 seconds left."],
    [120, "Time is up", "Time is up."],
  ];
  for (const [count, [seconds, seen, said]] of warnings.entries()) {
    const before = await felt(page);
    await setTime(page, seconds - 1);
    await expect(timer(page)).toHaveText(`0:${String(121 - seconds).padStart(2, "0")}`);
    await setTime(page, seconds);
    await expect(heading(page, seen)).toBeVisible();
    expect(await spoken(page)).toEqual([said]);
    expect((await felt(page)).buzzes).toBe(count + 1);
    expect((await felt(page)).tones).toBeGreaterThan(before.tones);
  }
});

test("mute is remembered, and leaves the alarm on screen", async ({ page }) => {
  await startEvening(page);
  await tap(page, "Menu");
  await page.getByLabel("Mute alarms").check();
  await closePanel(page);
  await reload(page);
  await breakingPoint(page, "Forge");
  await setTime(page, 120);
  await expect(heading(page, "Time is up")).toBeVisible();
  expect(await felt(page)).toEqual({ tones: 0, buzzes: 0 });
});

test("screen readers hear tokens and refusals", async ({ page }) => {
  await startMission(page);
  await spoken(page);
  await fly(page, "Red 1", 1);
  await tap(page, "Blue 1 passes the Debris");
  expect(await spoken(page)).toEqual(["Red 1 passes Station", expect.stringMatching(/^Too early: Blue 1/)]);
});

test("face to face turns the council's clock to the opposite seat, and the mission has no such switch", async ({
  page,
}) => {
  const isTurned = (target) =>
    target.evaluate((node) => {
      let turned = false;
      for (; node; node = node.parentElement) turned ||= getComputedStyle(node).rotate === "180deg";
      return turned;
    });
  await startMission(page);
  await tap(page, "Menu");
  await expect(page.getByLabel("Mute alarms")).toBeVisible();
  await expect(page.getByLabel("Face to face")).toHaveCount(0);
  await closePanel(page);
  await startEvening(page);
  await tap(page, "Menu");
  await page.getByLabel("Face to face").check();
  await closePanel(page);
  await breakingPoint(page, "Veil");
  expect(await isTurned(timer(page))).toBe(true);
});

test("quick taps do not zoom, and pinching does", async ({ page }) => {
  await startMission(page);
  await expect(page.locator(".cell.next").first()).toHaveCSS("touch-action", "pan-x pan-y");
  await expect(page.locator("[name=viewport]")).not.toHaveAttribute("content", /user-scalable|maximum-scale/);
});

test("timers run only with a running clock", async ({ page }) => {
  await page.addInitScript(() => {
    const [set, clear] = [window.setTimeout, window.clearTimeout];
    const waiting = (window.waiting = new Set());
    window.setTimeout = (work, delay) => {
      const id = set(() => waiting.delete(id) && work(), delay);
      return waiting.add(id) && id;
    };
    window.clearTimeout = (id) => waiting.delete(id) && clear(id);
  });
  const expectTimers = (count) => expect.poll(() => page.evaluate(() => window.waiting.size)).toBe(count);
  await startEvening(page);
  await expectTimers(0);
  await breakingPoint(page, "Forge");
  await expectTimers(1);
  await tap(page, "Pause");
  await expectTimers(0);
});
