import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { APP_PATH, button, expect, heading, tap, test } from "./support/test.js";

const BUDGET = 240_000;
const EVENT_BUDGET = 125_000;
const ENTRANCES = {
  "#/mission": ["mission", "Start game"],
  "#/council": ["council", "Start game"],
};

const fileOf = (address) => new URL(address).pathname.slice(APP_PATH.length) || "index.html";
const weight = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0);

// The worker precaches the rest only once the game is playable.
test.use({ serviceWorkers: "block" });

for (const [route, [bundle, start]] of Object.entries(ENTRANCES)) {
  test(`${route} is playable within 240 KB, from its own bundle and this host alone`, async ({ page, baseURL }) => {
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));
    await page.goto(route);
    await expect(button(page, start)).toBeVisible();
    expect(addresses.filter((address) => !address.startsWith(baseURL))).toEqual([]);
    const files = addresses.map(fileOf);
    expect(files.filter((file) => file.endsWith(".wasm"))).toEqual([expect.stringContaining(bundle)]);
    expect(weight(files)).toBeLessThanOrEqual(BUDGET);
  });
}

for (const game of ["mission", "council"]) {
  test(`an event's page works within 125 KB, and then asks for the ${game} alone`, async ({ page }) => {
    const files = [];
    page.on("request", (request) => files.push(fileOf(request.url())));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(`**/${game}.wasm`, (route) => released.then(() => route.continue()));
    await page.goto(`#/event?game=${game}&name=Friday+OP`);
    await expect(heading(page, "Friday OP")).toBeVisible();
    await expect
      .poll(() => files.filter((file) => file.endsWith(".wasm")))
      .toEqual([expect.stringContaining("event"), expect.stringContaining(game)]);
    expect(weight(files.filter((file) => !file.includes(game)))).toBeLessThanOrEqual(EVENT_BUDGET);

    await tap(page, /^(Get ready to play|Start the game)/);
    release();
    await expect(button(page, "Start game")).toBeVisible();
  });
}

test("something useful is painted before the wasm arrives, and nothing shifts after", async ({ page }) => {
  let release;
  const painted = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => painted.then(() => route.continue()));
  await page.goto("#/mission", { waitUntil: "commit" });
  await expect(page.getByText("Fly across the anomalies in this order")).toBeVisible();
  release();
  await expect(button(page, "Start game")).toBeVisible();
  const shifts = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
  expect(shifts).toEqual([]);
});
