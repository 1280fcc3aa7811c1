import { breakingPoint, fly, HOUSES, startEvening, startMission, undo } from "../browser/support/games.js";
import { longMission } from "../browser/support/long-games.js";
import { openSave } from "../browser/support/storage.js";
import { button, stored, tap, test } from "../browser/support/test.js";
import { ms, percentile, report, reportRatio, slowed, timeTap } from "./measure.js";

/** The 95th percentile of 120 taps: each target in turn, then as many undos. */
async function tapTime(page, targets) {
  const times = [];
  while (times.length < 120) {
    for (const target of [...targets, ...targets.map(() => undo(page))]) times.push(await timeTap(target));
  }
  return percentile(times, 0.95);
}

test("tap to paint", async ({ page, otherPhone }) => {
  const ships = (phone) => ["Red 1", "Blue 2", "Red 1"].map((name) => phone.locator(`[aria-label="${name}"] .next`));
  await startMission(await slowed(page));
  const fresh = await tapTime(page, ships(page));
  report("Tap to paint, mission", ms(fresh), "50 ms", fresh <= 50);

  await startEvening(page, 9, HOUSES);
  await breakingPoint(page, "Veil");
  await tap(page, "Pause");
  const pledges = [/^Ash pledges Clue/, /^Fen pledges Card/, /^Dune pledges Position/];
  const council = await tapTime(
    page,
    pledges.map((name) => button(page, name)),
  );
  report("Tap to paint, council of six Houses", ms(council), "50 ms", council <= 50);
  await page.close();

  await openSave(await slowed(otherPhone), longMission(2000));
  reportRatio("Tap to paint at 2,000 actions", await tapTime(otherPhone, ships(otherPhone)), fresh, 1.25);
});

test("memory", async ({ page, context }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    window.memories = [];
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      window.memories.push(made.instance.exports.memory);
      return made;
    };
  });
  const devtools = await context.newCDPSession(page);
  const megabytes = async () => {
    await stored(page);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => window.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
    return (usedSize + wasm) / 1e6;
  };
  await startEvening(page);
  await page.goto("#/mission");
  const used = {};
  for (let game = 1; game <= 50; game++) {
    await tap(page, "Start game");
    await fly(page, "Red 1", 4);
    await tap(page, "End mission", "Rematch");
    if (game % 10 === 0) used[game] = await megabytes();
  }
  const figures = Object.values(used).map((size) => size.toFixed(1));
  const isFlat = used[50] <= 32 && used[50] <= used[10] * 1.1;
  report("Heap and wasm memory after 10, 20 … 50 games", `${figures.join(", ")} MB`, "32 MB, flat within 10%", isFlat);
});

test("idle", async ({ page }) => {
  const inTenSeconds = () =>
    page.evaluate(async () => {
      const { setTimeout } = window;
      const counts = { timers: 0, updates: 0 };
      window.setTimeout = (...given) => ++counts.timers && setTimeout(...given);
      const watcher = new MutationObserver(() => counts.updates++);
      watcher.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      await new Promise((resolve) => setTimeout(resolve, 10_000));
      window.setTimeout = setTimeout;
      watcher.disconnect();
      return counts;
    });
  await startEvening(page);
  await page.locator("#offline.ready").waitFor({ state: "attached" });
  for (const [clock, most] of [
    ["no clock", 0],
    ["a running clock", 10],
  ]) {
    if (most) await breakingPoint(page, "Forge");
    await stored(page);
    const { timers, updates } = await inTenSeconds();
    report(
      `Idle for 10 s with ${clock}`,
      `${timers} timers, ${updates} updates`,
      most,
      Math.max(timers, updates) <= most,
    );
  }
});
