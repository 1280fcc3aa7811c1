// The clock here is stopped, and the tests move it: `runFor` lets time pass, and `setSystemTime` makes the device jump.
import { createEvent, pair } from "./support/desk.js";
import { expectLocks, fakeDevice, felt } from "./support/device.js";
import { breakingPoint, fly, fromMenu, NOON, startEvening, startMission, timer } from "./support/games.js";
import { enter, expect, expectAccessible, heading, link, READY, reload, stored, tap, test } from "./support/test.js";

const MINUTE = 60_000;
const bar = (page) => page.getByRole("navigation", { name: "Running clocks" });
const expectTones = (page, count) => expect.poll(async () => (await felt(page)).tones).toBe(count);

test.beforeEach(async ({ page }) => {
  await page.addInitScript(fakeDevice);
  await page.clock.install({ time: NOON - MINUTE });
  await page.clock.pauseAt(NOON);
});

/** Starting the sound takes the browser a moment of real time. */
async function pass(page, ms) {
  await page.waitForFunction(() => window.device.audio?.state === "running");
  await page.clock.fastForward(ms);
}

test("a mission's alarms sound with no tap after Start", async ({ page }) => {
  await page.goto("#/event?game=mission&minutes=10");
  await tap(page, READY, "Start game");
  await pass(page, 5 * MINUTE);
  await expectTones(page, 2);
  await pass(page, 5 * MINUTE);
  await expectTones(page, 8);
});

test("the desk's alarm sounds with no tap after Start clock, on its other tabs too", async ({ page }) => {
  await createEvent(page, ["Ada", "Bo"], () => enter(page, "Time limit in minutes", 4));
  await pair(page, 1);
  await tap(page, "Start clock");
  await page.goto("#/desk/standings");
  await expect(page.getByRole("navigation", { name: "Desk" })).toContainText("4:00");
  await pass(page, 4 * MINUTE);
  await expectTones(page, 6);
});

test("on the rules page the sand stays in sight and is heard, and a tap leads back", async ({ page }) => {
  await startEvening(page);
  await breakingPoint(page, "Forge");
  await expect(bar(page)).toBeHidden();
  await fromMenu(page, "Rules");
  await expect(link(bar(page), "Council 2:00")).toBeVisible();
  await expectLocks(page, 1);
  await pass(page, 90_000);
  await expectTones(page, 2);
  await page.mouse.wheel(0, 2000);
  await expect(link(bar(page), "Council 0:30")).toBeInViewport();

  await test.step("also after a reload, when no game's part is loaded", async () => {
    await reload(page);
    await expect(link(bar(page), "Council 0:30")).toBeVisible();
    await heading(page, /./).first().click();
    await pass(page, 30_000);
    await expectTones(page, 6);
  });
  await link(bar(page), "Council 0:00").click();
  await expect(heading(page, "Time is up")).toBeVisible();
});

test("the TV's window shows the time running out, and leaves the sound to the table's", async ({ page }) => {
  await startEvening(page);
  await breakingPoint(page, "Forge");
  await page.waitForFunction(() => window.device.audio?.state === "running");
  await page.goto("#/council/tv");
  await expect(timer(page)).toHaveText("2:00");
  await page.clock.fastForward(2 * MINUTE);
  await expect(timer(page)).toHaveText("0:00");
  expect(await felt(page)).toMatchObject({ tones: 0 });
});

test("two clocks share the bar, and a paused or deleted game's goes from it", async ({ page }) => {
  await startMission(page);
  await startEvening(page);
  await breakingPoint(page, "Veil");
  await page.goto("#/history");
  await expect(bar(page).getByRole("link")).toHaveText(["Mission 60:00", "Council 2:00"], { useInnerText: true });
  await tap(page, /^Delete Red/);
  await expect(bar(page).getByRole("link")).toHaveCount(1);
  await page.clock.resume();
  await expectAccessible(page);
  await page.goto("#/council");
  await tap(page, "Pause");
  await page.goto("#/");
  await expect(bar(page)).toBeHidden();
});

for (const [direction, leap] of [
  ["back an hour", -60 * MINUTE],
  ["forward 20 minutes", 20 * MINUTE],
]) {
  test(`a device's clock that is set ${direction} in view, and then put right, costs no time`, async ({ page }) => {
    await startMission(page);
    await page.clock.runFor(10_000);
    await page.clock.setSystemTime(NOON + 10_000 + leap);
    await page.clock.runFor(2000);
    await fly(page, "Red 1", 1);
    await expect(timer(page)).toHaveText("59:48");
    await stored(page);
    await page.clock.setSystemTime(NOON + 12_000);
    await page.clock.runFor(3000);
    await expect(timer(page)).toHaveText("59:45");
  });

  test(`nor does one that stays ${direction}, through a reload`, async ({ page }) => {
    await startMission(page);
    await page.clock.setSystemTime(NOON + leap);
    await page.clock.runFor(2000);
    await reload(page);
    await expect(timer(page)).toHaveText("59:58");
  });
}

test("a tap just after time is up lets the alarm finish", async ({ page }) => {
  await startEvening(page);
  await breakingPoint(page, "Forge");
  await pass(page, 2 * MINUTE);
  await expectTones(page, 6);
  const ends = await page.evaluate(() => {
    document.querySelector(".undo-row .primary").click();
    return window.device.audio.currentTime + 1;
  });
  await expect.poll(() => page.evaluate(() => window.device.audio.currentTime)).toBeGreaterThan(ends);
});

test("a clock that runs out stays out, though the device's time was set back under it", async ({ page }) => {
  await page.goto("#/event?game=mission&minutes=10");
  await tap(page, READY, "Start game");
  await expect(timer(page)).toHaveText("10:00");
  await page.clock.setSystemTime(NOON - 60 * MINUTE);
  await page.clock.runFor(2000);
  await page.clock.fastForward(11 * MINUTE);
  await tap(page, "Menu");
  await expect(timer(page)).toHaveText("0:00");
});

test("time that passes while the phone sleeps still counts", async ({ page }) => {
  await startMission(page);
  await page.evaluate(() => window.device.hide(true));
  await page.clock.setSystemTime(NOON + 20 * MINUTE);
  await page.evaluate(() => window.device.hide(false));
  await expect(timer(page)).toHaveText("40:00");
});

for (const [version, isTold] of [
  ["17_5", true],
  ["18_4", false],
]) {
  test(`a Home Screen app on iOS ${version} is ${isTold ? "" : "not "}told that its screen locks`, async ({ page }) => {
    await page.addInitScript((version) => {
      Object.defineProperty(navigator, "userAgent", { value: `(iPhone; CPU iPhone OS ${version} like Mac OS X)` });
      navigator.standalone = true;
    }, version);
    await startMission(page);
    await tap(page, "Menu");
    await expect(page.getByText("will not keep the screen on")).toHaveCount(isTold ? 1 : 0);
  });
}
