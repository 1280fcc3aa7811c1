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

/** Runs in the page. For each function, the time of one call on a usual input and on one ten times its size. */
async function timeFunctions() {
  const rules = await import("/pkg/rules.js");
  await rules.default();
  const { act, checkFleet, createCouncil, createMission, inLanguage, openGame, replay, scoreMission } = rules;
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const played = (start, actions) => {
    const game = openGame(start);
    for (const action of actions) {
      const { ok, refusal } = game.act(action, 1000);
      if (!ok) throw new Error(refusal.message);
    }
    return game;
  };
  const ship = { side: 0, ship: 0 };
  const move = (index) => (index % 2 ? { type: "takeBack", ...ship } : { type: "pass", ...ship, anomaly: 1 });
  const council = (index) => [
    { type: "addChaos", amount: index ? 3 : 6 },
    { type: "readCompass", sector: "veil" },
    ...many(4, (house) => ({ type: "pledge", house, source: "clue" })),
    { type: "close" },
    { type: "resolve" },
  ];
  const sizes = [1, 10].map((size) => {
    // A side has at most 12 ships and a table 8 Houses, so the rest of the growth is in cards and in names.
    const [ships, cards, houses] = size === 1 ? [3, 3, 4] : [12, 9, 8];
    const fleet = { ships: many(ships, () => ({ skill: 5, cost: 10, cards: many(cards, (card) => `Card ${card}`) })) };
    const table = { threshold: 6, houses: many(houses, (house) => `${house}`.padEnd((40 * size) / houses, "a")) };
    const lines = (number) => [`U.S.S. Lantern ${number} (26)`, ...many(cards, () => "- Photon Torpedoes (3)"), ""];
    const games = {
      mission: played(createMission({}, 0), many(60 * size, move)),
      evening: played(createCouncil({ threshold: 6 }, 0), many(5 * size, council).flat()),
    };
    const undos = many(30 * size, () => ({ type: "undo" }));
    const undone = played(createMission({}, 0), [...many(30 * size + 2, move), ...undos]).save();
    const list = many(ships, (number) => lines("ABCDEFGHIJKL"[number]).join("\n")).join("\n");
    const calls = {
      "`createMission`, 24 and 240 cards": () => createMission({ sides: [fleet, fleet] }, 0),
      "`scoreMission`, the same": () => scoreMission({ sides: [fleet, fleet] }),
      "`createCouncil`, 40 and 400 letters": () => createCouncil(table, 0),
      "`checkFleet`, 12 and 120 cards": () => checkFleet(list),
      "`replay`, 30 and 300 actions all undone": () => replay(undone, 1000),
    };
    for (const [kind, game] of Object.entries(games)) {
      const saved = game.save();
      const next = kind === "mission" ? move(0) : { type: "destroySite" };
      const of = kind === "mission" ? "60 and 600 entries" : "5 and 50 councils";
      Object.assign(calls, {
        [`\`replay\`, ${of}`]: () => replay(saved, 1000),
        [`\`act\`, ${of}`]: () => act(saved, next, 1000),
        [`\`openGame\` and \`close\`, ${of}`]: () => openGame(saved).close(),
        [`\`inLanguage\` and its \`replay\`, ${of}`]: () => inLanguage("de").replay(saved, 1000),
        [`An open game's \`state\`, ${of}`]: () => game.state(1000),
        [`An open game's \`log\`, ${of}`]: () => game.log(),
        [`An open game's \`save\`, ${of}`]: () => game.save(),
      });
    }
    return calls;
  });
  // Calls are repeated for long enough to outlast the slowdown's own pauses.
  const timed = (call) => {
    call();
    const start = performance.now();
    let count = 0;
    for (; performance.now() - start < 60; count++) call();
    return (performance.now() - start) / count;
  };
  return Object.keys(sizes[0]).map((name) => [name, sizes.map((calls) => timed(calls[name]))]);
}

test("package functions", async ({ page, host }) => {
  host.folders["/pkg/"] = "pkg";
  await (await slowed(page)).goto("/pkg/package.json");
  const runs = [];
  while (runs.length < RUNS) runs.push(await page.evaluate(timeFunctions));
  for (const [at, [name]] of runs[0].entries()) {
    const [usual, tenfold] = [0, 1].map((size) => median(runs.map((run) => run[at][1][size])));
    const figures = `${usual.toFixed(2)}, ${tenfold.toFixed(2)} ms; ${(tenfold / usual).toFixed(1)} ×`;
    // Ten times, with room for scatter.
    report(name, figures, "12 ×", tenfold <= usual * 12);
  }
});
