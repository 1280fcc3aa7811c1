import { breakingPoint, fly, HOUSES, startEvening, startMission, undo } from "../browser/support/games.js";
import { longMission } from "../browser/support/long-games.js";
import { openSave } from "../browser/support/storage.js";
import { button, stored, tap } from "../browser/support/test.js";
import { median, ms, percentile, report, reportRatio, slowed, slowDown, test, timeTap } from "./measure.js";

/** 120 taps on each page, six at a time. The pages take turns, one slowed at a time. */
async function tapTimes(turns) {
  const times = turns.map(() => []);
  while (times[0].length < 120) {
    for (const [index, targets] of turns.entries()) {
      await slowDown(targets[0].page(), 4);
      for (const target of targets) times[index].push(await timeTap(target));
      await slowDown(targets[0].page(), 1);
    }
  }
  return times;
}

const thenUndo = (targets) => [...targets, ...targets.map((target) => undo(target.page()))];
const ships = (phone) => ["Red 1", "Blue 2", "Red 1"].map((name) => phone.locator(`[aria-label="${name}"] .next`));
const pledges = (phone) =>
  [/^Ash pledges Clue/, /^Fen pledges Card/, /^Dune pledges Position/].map((name) => button(phone, name));

async function sit(phone) {
  await phone.goto(`#/event?game=council&threshold=9&chaos=6&houses=${HOUSES}`);
  await tap(phone, "Start the game", /^Veil/, "Pause");
}

const slowest = (times) => percentile(times, 0.95);
const inWords = (times) => `${ms(slowest(times))}, and ${ms(median(times))} at the median`;

function reportTaps(game, [baseline, own, other]) {
  report(`Tap to paint, ${game}`, inWords(own), "50 ms", slowest(own) <= 50);
  report("The baseline's button in the same turns", inWords(baseline));
  if (other) reportRatio(`The same against the other build's ${inWords(other)}`, slowest(own), slowest(other), 0.7);
}

test("tap to paint", async ({ page, browser, otherPhone, baseline, rival }) => {
  const phones = [page, ...(rival ? [await browser.newPage({ baseURL: rival.address })] : [])];
  const plain = await browser.newPage();
  for (const phone of [...phones, otherPhone, plain]) await slowDown(await slowed(phone), 1);
  await plain.goto(baseline);
  const oneButton = Array(6).fill(plain.getByRole("button"));
  for (const phone of phones) await startMission(phone);
  await openSave(otherPhone, longMission(2000));
  const [long, ...fresh] = await tapTimes([thenUndo(ships(otherPhone)), oneButton, ...phones.map(ships).map(thenUndo)]);
  await otherPhone.close();
  reportTaps("mission", fresh);
  reportRatio("Tap to paint at 2,000 actions", percentile(long, 0.95), percentile(fresh[1], 0.95), 1.25);

  for (const phone of phones) await sit(phone);
  reportTaps("council of six Houses", await tapTimes([oneButton, ...phones.map(pledges).map(thenUndo)]));
});

test("memory", async ({ page, context }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      window.memory ??= made.exports.memory;
      return made;
    };
  });
  const devtools = await context.newCDPSession(page);
  const megabytes = async () => {
    await stored(page);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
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
  await page.locator("[data-offline=ready]").waitFor({ state: "attached" });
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
