// Times a job at a usual size and at a large one, to show what grows faster than its job.
import { precached, test } from "../../browser/support/test.js";
import { median, ms, report, rest, slowDown, slowed, timeTap } from "../measure.js";

const RUNS = 3;

/**
 * Runs in the page. It gives the time at which something that matches was painted.
 * @param {{selector: string, text?: string}} goal
 * @returns {Promise<number>}
 */
function watchFor({ selector, text = "" }) {
  const isThere = () => [...document.querySelectorAll(selector)].some((node) => node.textContent.includes(text));
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${selector} did not show`)), 30_000);
    const watcher = new MutationObserver(() => {
      if (!isThere()) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    watcher.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

/**
 * From the finger's lifting, or the choice of a file, until the goal is painted.
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} act
 * @param {Parameters<typeof watchFor>[0]} goal
 */
export async function timeUntil(page, act, goal) {
  await page.evaluate(`void (window.reached = (${watchFor})(${JSON.stringify(goal)}))`);
  await page.evaluate(() => {
    for (const type of ["pointerup", "change"])
      addEventListener(type, () => (window.begun ??= performance.now()), { capture: true, once: true });
    window.begun = undefined;
  });
  await slowDown(page, 4);
  await act();
  const time = await page.evaluate(async () => (await window.reached) - window.begun);
  await slowDown(page, 1);
  return time;
}

/** @param {import("@playwright/test").Locator} target @param {Parameters<typeof watchFor>[0]} goal */
export const timeTapUntil = (target, goal) => timeUntil(target.page(), () => timeTap(target), goal);

/**
 * A download changes nothing in the page, so a mark is left there when the file is handed over.
 * @param {import("@playwright/test").Locator} target
 */
export async function timeDownload(target) {
  await target.page().evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => {
      document.body.dataset.downloaded = "";
      return createObjectURL(file);
    };
  });
  return timeTapUntil(target, { selector: "[data-downloaded]" });
}

/**
 * Opens an address in a new tab. It gives the tab, and the time from the start of navigation until each goal is painted.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} address
 * @param {Parameters<typeof watchFor>[0][]} goals
 */
export async function timeStart(context, address, goals, { link = false } = {}) {
  await rest();
  const tab = await slowed(await context.newPage(), { link });
  await tab.addInitScript(`window.reached = Promise.all(${JSON.stringify(goals)}.map(${watchFor}))`);
  await tab.goto(address, { waitUntil: "commit" });
  const times = await tab.evaluate(() => window.reached);
  await slowDown(tab, 1);
  return [tab, ...times];
}

/**
 * Reports the median of each time that `run` names. The sizes take turns, each on a phone that has the app offline.
 * @param {string} things what the sizes count
 * @param {[number, number]} sizes
 * @param {object} job
 * @param {(page: import("@playwright/test").Page, size: number) => Promise<unknown>} [job.prepare]
 * @param {(context: import("@playwright/test").BrowserContext, size: number, turn: number) => Promise<Record<string, number>>} job.run
 */
export function compareSizes(things, sizes, { prepare, run }) {
  test(`sizes: ${things}`, async ({ browser, baseURL }) => {
    const phones = [];
    for (const size of sizes) {
      const context = await browser.newContext({ baseURL });
      const page = await context.newPage();
      await page.goto("");
      await precached(page);
      await prepare?.(page, size);
      phones.push({ size, context, runs: [] });
    }
    for (let turn = 0; turn < RUNS; turn++) {
      for (const { size, context, runs } of phones) runs.push(await run(context, size, turn));
    }
    const most = sizes[1] / sizes[0];
    for (const measure of Object.keys(phones[0].runs[0])) {
      const [usual, large] = phones.map(({ runs }) => median(runs.map((times) => times[measure])));
      const result = `${ms(usual)} and ${ms(large)}, ${(large / usual).toFixed(1)} ×`;
      report(`${measure}, ${sizes.join(" and ")} ${things}`, result, `${most.toFixed(1)} ×`, large <= usual * most);
    }
    for (const { context } of phones) await context.close();
  });
}
