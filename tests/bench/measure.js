import { setTimeout as pause } from "node:timers/promises";
import { serve } from "../browser/support/host.js";
import { test as base } from "../browser/support/test.js";

export const test = base.extend({
  /** The address of the build that `AGAINST` names, if any. */
  // eslint-disable-next-line no-empty-pattern
  rival: async ({}, use) => {
    const host = process.env.AGAINST && (await serve({ "/": process.env.AGAINST }));
    await use(host && Object.assign(host, { address: `http://localhost:${host.port}/` }));
    await host?.stop();
  },
  /** The address of the one-button page. */
  // eslint-disable-next-line no-empty-pattern
  baseline: async ({}, use) => {
    // Under a build's name, its files get the same long cache life as the app's.
    const host = await serve({ "/build-baseline/": "target/baseline" });
    await use(`http://localhost:${host.port}/build-baseline/`);
    await host.stop();
  },
});

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const sessions = new WeakMap();
export const RUNS = 7;
/** A start's time scatters more than the others. */
export const STARTS = 11;

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);
export const ms = (time) => `${Math.round(time)} ms`;

export function report(measure, result, target = "", isMet = undefined) {
  const met = { true: "yes", false: "**no**" }[isMet] ?? "";
  test.info().annotations.push({ type: "figure", description: `| ${[measure, result, target, met].join(" | ")} |` });
}

export function reportRatio(measure, time, base, most) {
  report(measure, `${ms(time)}, ${(time / base).toFixed(2)} ×`, `${most} ×`, time <= base * most);
}

/** Runs in the page. It notes when the first button is on screen, and how long each tap takes to reach it. */
function stopwatch() {
  const afterPaint = (work) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => work(performance.now());
      port2.postMessage(0);
    });
  window.shown = (selector) =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        watcher.disconnect();
        afterPaint(resolve);
      });
      watcher.observe(document, { childList: true, subtree: true, attributeFilter: ["hidden"] });
    });
  window.playable = window.shown(".view:not([hidden]) .dock .primary, body > .primary");
  let lifted;
  const time = () => (window.lastTap = new Promise(afterPaint).then((painted) => painted - lifted));
  addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), { capture: true });
  addEventListener("click", time, { capture: true });
}

/** A slowed page spins a core, so one that waits its turn is let go with a rate of 1. */
export const slowDown = (page, rate) => sessions.get(page).send("Emulation.setCPUThrottlingRate", { rate });

/** Slows a page's processor four times, and its connection too if asked. */
export async function slowed(page, { link = false } = {}) {
  await page.addInitScript(stopwatch);
  const devtools = await page.context().newCDPSession(page);
  sessions.set(page, devtools);
  await slowDown(page, 4);
  if (link) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
  }
  return page;
}

/** A page that has just closed keeps the machine busy, and would slow whichever start came next. */
export const rest = () => pause(1500);

/** From the start of navigation until the first button is painted. */
export async function timeToPlay(page, address) {
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(() => window.playable);
}

/**
 * From the lifting of a finger until the frame after it. The touch is raw and has pauses around it, because
 * Playwright's own tap runs checks in the slowed page, and they would be timed too.
 */
export async function timeTap(target) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const touch = (type, ...touchPoints) => sessions.get(page).send("Input.dispatchTouchEvent", { type, touchPoints });
  await page.evaluate(() => (window.lastTap = undefined));
  await pause(50);
  await touch("touchStart", { x: x + width / 2, y: y + height / 2 });
  await pause(80);
  await touch("touchEnd");
  await pause(150);
  return (await page.waitForFunction(() => window.lastTap)).jsonValue();
}

/** The median start of each page, in a new tab each time. The pages take turns, so that drift hits them alike. */
export async function warmStarts(...starts) {
  const times = starts.map(() => []);
  for (let run = 0; run < STARTS; run++) {
    for (const [index, [context, address]] of starts.entries()) {
      await rest();
      const tab = await slowed(await context.newPage());
      times[index].push(await timeToPlay(tab, address));
      await tab.close();
    }
  }
  return times.map(median);
}
