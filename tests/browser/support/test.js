import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { mosquitto, NO_MOSQUITTO } from "../../server/support/mosquitto.js";
import { buildWithRelay } from "./next-build.js";
import { embeddedRelay, serve } from "./host.js";
import { inGerman } from "./german.js";
import { unhurry } from "./pace.js";
import { spareTheWorker } from "./worker.js";

/** Every test runs under a sub-path, as most static hosts would serve the app. */
export const APP_PATH = "/games/chaos/";

export const test = base.extend({
  /** For `test.use`: `host.relay` is the embedded relay or, for "mosquitto", that broker beside a static host. */
  withRelay: [false, { option: true }],
  /** The test's own server, which it may stop or change. */
  host: async ({ withRelay }, use, info) => {
    info.skip(withRelay === "mosquitto" && Boolean(NO_MOSQUITTO), NO_MOSQUITTO);
    const host = await serve({ [APP_PATH]: "dist" }, withRelay === true ? await embeddedRelay() : undefined);
    if (withRelay === "mosquitto") {
      host.relay = await mosquitto();
      host.folders[APP_PATH] = buildWithRelay(info.outputPath("site"), host.relay.address);
    }
    await use(host);
    await Promise.all([host.stop(), host.relay?.stop()]);
  },
  baseURL: ({ host }, use) => use(`http://localhost:${host.port}${APP_PATH}`),
  /** For `test.use`: the app sees taps as fast as they really come. */
  realTiming: [false, { option: true }],
  /** For `test.use`, or `@offline` in one test's title: the service worker really runs. */
  realWorker: [false, { option: true }],
  /** Otherwise both have stand-ins, in the test's own context and in any that it opens. */
  standIns: [
    async ({ browser, context, realTiming, realWorker }, use, { tags }) => {
      const prepared = async (context) => {
        if (!realTiming) await unhurry(context);
        if (!realWorker && !tags.includes("@offline")) await spareTheWorker(context);
        return context;
      };
      const { newContext } = browser;
      await prepared(context);
      browser.newContext = (options) => newContext.call(browser, options).then(prepared);
      await use();
      browser.newContext = newContext;
    },
    { auto: true },
  ],
  /** A second device, with storage and a clock of its own. */
  otherPhone: async ({ browser, baseURL }, use) => {
    const context = await browser.newContext({ baseURL });
    await use(await context.newPage());
    await context.close();
  },
  /** Uncaught errors and policy violations. A test fails on any that it does not take out of this list. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

/** The way from a mission's page to its table. A pairing's page asks who keeps score. */
export const READY = /^(Get ready to play|I keep score)$/;

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const field = (scope, name) => scope.getByRole("textbox", { name, exact: typeof name === "string" });
export const dialog = (page) => page.getByRole("dialog");
export const link = (scope, name) => scope.getByRole("link", { name });
export const heading = (scope, name) => scope.getByRole("heading", { name });
/** What is on screen. Live regions repeat some of it. */
export const shown = (page) => page.locator(".view:not([hidden])");

export async function tap(scope, ...names) {
  for (const name of names) await button(scope, name).click();
}

/** Types into a field and commits it. */
export async function enter(scope, name, value) {
  await field(scope, name).fill(String(value));
  await field(scope, name).press("Enter");
}

export async function closePanel(page) {
  await tap(page.getByRole("dialog"), "Close");
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** Waits until storage holds every action so far. Reads wait their turn behind writes. */
export async function stored(page) {
  const [, records] = JSON.parse(await page.evaluate(() => chaosShell.readIndex("null").catch(() => "[{}, {}]")));
  const listings = Object.values(records).map((record) => JSON.parse(record));
  return listings.filter(({ draft }) => !draft).sort((one, other) => other.updatedAt - one.updatedAt);
}

/** Goes to an address as the app's own links do. */
export const go = (scope, href) =>
  scope.locator("body").evaluate((body, href) => {
    const link = body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
  }, href);

export async function precached(page) {
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

export async function reload(page) {
  await stored(page);
  await page.reload();
}

/** Waits for the whole build to be precached, then takes the network away. */
export async function goOffline(page, host) {
  await precached(page);
  await host.stop();
}

/** Checks the screen as it stands: light in English, then dark in German, since colour and language are independent. */
export async function expectAccessible(page) {
  await expectAccessibleIn(page, "light");
  await inGerman(page, () => expectAccessibleIn(page, "dark"));
}

/** WCAG 2.2 AA, 44 px targets, and no sideways scroll. */
export async function expectAccessibleIn(page, colorScheme) {
  await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  // Loading axe, and having it describe all that passes, would take three times as long as its checks.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? "// It is there already." : undefined;
  const axe = new AxeBuilder({ page, axeSource }).options({ resultTypes: ["violations"] });
  const { violations } = await axe.withTags(tags).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" | ")}`)).toEqual([]);
  const small = await page.evaluate(() =>
    [...document.querySelectorAll("button, a, input, select, textarea, summary")]
      .filter((target) => target.checkVisibility() && getComputedStyle(target).display !== "inline")
      .map((target) =>
        target.matches("[type=checkbox], [type=radio], [type=file]") ? target.closest("label") : target,
      )
      .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
      .map((target) => target.outerHTML.slice(0, 120)),
  );
  expect(small).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** Reads a QR code from a screenshot, with a decoder that is not the app's. */
export async function scan(code) {
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  const found = jsQR(new Uint8ClampedArray(data), width, height);
  expect(found, "a readable QR code").not.toBeNull();
  return found.data;
}

/** The text of the file that an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}
