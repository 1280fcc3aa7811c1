import { test } from "../browser/support/test.js";
import { median, ms, report, RUNS, slowed } from "./measure.js";

/** Runs in the page. The time of one action on a game this long: held open, and through `act`. */
async function timeActions(entries) {
  const { default: init, act, createMission, openGame } = await import("/pkg/rules.js");
  await init();
  const ship = { side: 0, ship: 0 };
  const move = (index) => (index % 2 ? { type: "takeBack", ...ship } : { type: "pass", ...ship, anomaly: 1 });
  const play = (game, count) => {
    for (let index = 0; index < count; index++) {
      if (!game.act(move(index), 1000).ok) throw new Error("An action was refused.");
    }
  };
  const timed = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const batch = 100;
  const long = openGame(createMission({}, 0));
  play(long, entries - batch);
  const saved = long.save();
  long.close();
  // One batch takes a few milliseconds, which the slowdown's own pauses would drown.
  const batches = Array.from({ length: 10 }, () => {
    const game = openGame(saved);
    const time = timed(() => play(game, batch));
    game.close();
    return time;
  });
  const open = batches.reduce((sum, time) => sum + time) / (batches.length * batch);
  return { open, replayed: timed(() => act(saved, move(0), 1000)) };
}

test("package actions", async ({ page, host }) => {
  host.folders["/pkg/"] = "pkg";
  await (await slowed(page)).goto("/pkg/package.json");
  const [short, long] = [[], []];
  await page.evaluate(timeActions, 2000);
  while (short.length < RUNS) {
    short.push(await page.evaluate(timeActions, 200));
    long.push(await page.evaluate(timeActions, 20_000));
  }
  const medians = (way) => [short, long].map((runs) => median(runs.map((run) => run[way])));
  const [early, late] = medians("open");
  const figures = `${early.toFixed(2)}, ${late.toFixed(2)} ms; ${(late / early).toFixed(2)} ×`;
  report("An action in an open game of 200, 20,000 entries", figures, "1.25 ×", late <= early * 1.25);
  report("The package's `act` on a save of 200, 20,000 entries", medians("replayed").map(ms).join(", "));
});
