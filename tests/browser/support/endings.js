// Saved missions, for the screens that come after play.
import { chooseSave } from "./storage.js";
import { expect, shown, tap } from "./test.js";

const MINUTE = 60_000;
export const EVENING = Date.parse("2024-03-01T19:00:00Z");

/** @param {string} text Ships such as "Lantern s7 c44 t2, Vigil x": Skill, cost, tokens and destroyed. */
export const ships = (text) =>
  text.split(", ").map((ship) => {
    const figure = (letter) =>
      ship
        .match(new RegExp(` ${letter}(\\d+)`))
        ?.slice(1)
        .map(Number)[0];
    const name = ship.replace(/( [sct]\d+| x)+$/, "");
    return { name, skill: figure("s"), cost: figure("c"), tokens: figure("t"), destroyed: ship.endsWith(" x") };
  });

export const pass = (side, ship, anomaly) => ({ action: { pass: { side, ship, anomaly } } });
export const destroy = (side, ship) => ({ action: { destroy: { side, ship } } });
export const END_ROUND = { action: "endRound" };

export const finish = (winner, fleetPoints, more = {}) => ({
  action: "finish",
  ruling: {
    ending: "fourTokens",
    score: { winner, objective: 1, fleetPoints, needs: [], reason: "1 ship with four tokens against 0.", ...more },
  },
});

/** A save whose entries come two minutes apart. */
export const mission = (id, setup, entries = [], createdAt = EVENING) => ({
  ...{ format: "chaos-companion", version: 2, kind: "mission", id, createdAt, setup },
  log: entries.map((entry, at) => ({ at: createdAt + (at + 1) * 2 * MINUTE, ...entry })),
});

export const SIDES = [
  { name: "Ada", ships: ships("Lantern s7 c46, Vigil s5 c42, Kestrel s3 c38") },
  { name: "Jörg", ships: ships("Tempest s8 c50, Harrow s6 c44, Nomad s4 c35") },
];

/** Jörg leads until Tempest is destroyed, and Ada wins in round 6. */
export const RACE = [
  [pass(1, 0, 1)],
  [pass(0, 0, 1), pass(1, 1, 1), pass(0, 1, 1), pass(1, 0, 2)],
  [pass(0, 0, 2), destroy(1, 2), pass(0, 2, 1)],
  [pass(1, 0, 3), pass(0, 1, 2), destroy(0, 2)],
  [pass(0, 0, 3), pass(1, 1, 2), destroy(1, 0)],
]
  .flatMap((round) => [...round, END_ROUND])
  .concat(pass(0, 0, 4), finish(0, [146, 62]));

export async function importGames(page, games) {
  await chooseSave(page, JSON.stringify({ format: "chaos-companion", version: 2, kind: "archive", games }));
  await tap(page, /^Import \d+ save/);
  await expect(shown(page)).toContainText(/Imported \d+ save/, { timeout: 50_000 });
  await expect(shown(page)).not.toContainText("could not be read");
}
