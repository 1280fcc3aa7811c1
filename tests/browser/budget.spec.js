import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../../scripts/lib/catalogs.js";
import { APP_PATH, button, expect, heading, precached, tap, test } from "./support/test.js";

// These guard what the app weighs now. docs/performance.md has their targets, of which only both games' is met.
const BUDGET = { eventPage: 360_000, playable: 540_000, bothGames: 700_000, whole: 2_120_000 };
const NEVER_CACHED = ["preview.png", "icon-512.png", "icon-maskable.png", "relay.json", "serve.mjs"];

const fileOf = (path) => path.split("#")[0].split(APP_PATH)[1] || "index.html";
const weightOf = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0);
const partsIn = (files) => files.flatMap((file) => /split_(\w+)\.wasm/.exec(file)?.[1] ?? []);

/** The files of a visit in English, weighed as they would be in each language. */
function expectWithin(budget, files) {
  expect(files).toContainEqual(expect.stringContaining("app.en.txt"));
  for (const code of LANGUAGES) {
    expect(weightOf(files.map((file) => file.replace(".en.", `.${code}.`))), code).toBeLessThanOrEqual(budget);
  }
}

for (const game of ["mission", "council"]) {
  test(`an event's page and its ${game} load within their budgets, from this host alone`, async ({ page, baseURL }) => {
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const later = new RegExp(`/(split_|chunk_|${game}\\.)`);
    await page.route(later, (route) => released.then(() => route.continue()));
    await page.goto(`#/event?game=${game}&name=Friday+OP`);
    await expect(heading(page, "Friday OP")).toBeVisible();
    await expect.poll(() => partsIn(addresses)).toEqual([game]);
    expectWithin(BUDGET.eventPage, addresses.filter((address) => !later.test(address)).map(fileOf));

    await tap(page, /^(Get ready to play|Start the game)/);
    release();
    await expect(button(page, "Start game")).toBeVisible();
    expect(addresses.filter((address) => !address.startsWith(baseURL))).toEqual([]);
    expect(partsIn(addresses)).toEqual([game]);
    expectWithin(BUDGET.playable, addresses.map(fileOf));
  });
}

test("both games are offline-ready first, and they and the whole app keep their weight @offline", async ({
  page,
  host,
}) => {
  await page.goto("");
  await precached(page);
  const files = [...new Set(host.requests.map(fileOf))];
  // The worker asks for the page again once it has both games.
  const first = [...new Set(host.requests.slice(0, host.requests.lastIndexOf(APP_PATH)).map(fileOf))];
  expect(partsIn(first).sort()).toEqual(["council", "mission"]);
  expectWithin(BUDGET.bothGames, first);
  const all = readdirSync("dist", { recursive: true }).filter(
    (name) => name.includes(".") && !NEVER_CACHED.includes(name),
  );
  expect(files.toSorted()).toEqual(all.sort());
  expect(weightOf(files)).toBeLessThanOrEqual(BUDGET.whole);
});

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
