// Real touches. Each says when it happened, so a busy machine that delivers it late does not change what it means.
import { setTimeout as pause } from "node:timers/promises";
import { stored } from "./test.js";

const TOUCH_MS = 30;
/** Longer than the app takes any two taps to belong together. */
export const REST_MS = 600;

export const nextFrame = (page) =>
  page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));

/** Where a control is on the glass. `across` is a share of its width. */
export async function spot(target, across = 0.5) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width * across, y: y + height / 2 };
}

export async function fingerOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, time, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
  const hurry = (isHurried) => page.evaluate((isHurried) => (window.isHurried = isHurried), isHurried);
  const finger = {
    /** One tap that began at a time. Both halves go at once, or a delay would make it a long press. */
    touch: (point, time) => Promise.all([send("touchStart", time, point), send("touchEnd", time + TOUCH_MS)]),

    /** Looks at a control for as long as a player would, and gives its place. From here on, timing is real. */
    async aim(target, across) {
      await target.evaluate((node) => node.scrollIntoView({ block: "center" }));
      await stored(page);
      await nextFrame(page);
      await pause(REST_MS);
      await hurry(true);
      return spot(target, across);
    },

    /** Taps each point in turn, with a gap from each lift to the next touch. Then taps are unhurried again. */
    async drum(gap, points, start = Date.now()) {
      for (const [index, point] of points.entries()) {
        const time = start + index * (TOUCH_MS + gap);
        await pause(time + TOUCH_MS - Date.now());
        await finger.touch(point, time);
      }
      await nextFrame(page);
      await hurry(false);
    },

    async doubleTap(target, gap, across) {
      const point = await finger.aim(target, across);
      await finger.drum(gap, [point, { x: point.x + 3, y: point.y - 2 }]);
    },
  };
  return finger;
}

/** Plays steps of [milliseconds from now, event, fingers]. A lift names the fingers that leave the glass. */
export async function handsOn(page) {
  const devtools = await page.context().newCDPSession(page);
  return async (...steps) => {
    const start = Date.now();
    for (const [after, type, touchPoints] of steps) {
      await pause(start + after - Date.now());
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (start + after) / 1000 });
    }
    await nextFrame(page);
  };
}
