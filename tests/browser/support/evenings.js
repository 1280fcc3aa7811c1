// Saved evenings, for tests that need more councils than are quick to play.
import { NOON } from "./games.js";
import { chooseSave } from "./storage.js";
import { expect, shown, tap } from "./test.js";

const SECTORS = {
  veil: ["influence", "luxury", "luxury", "position"],
  forge: ["material", "position", "card", "order"],
  accord: ["favor", "influence", "card", "card"],
  conflict: ["order", "order", "provision", "momentum"],
};

/** Each council is the points that each House gave. The sectors take turns. */
export function evening({ id, houses, threshold, councils, finished = true, event }) {
  let at = NOON;
  const log = [];
  const act = (action, ruling) => log.push({ at: (at += 3000), action, ruling });
  for (const [number, points] of councils.entries()) {
    const [sector, sources] = Object.entries(SECTORS)[number % 4];
    const contained = points.reduce((sum, given) => sum + given) >= threshold;
    act({ addChaos: { amount: 3 } });
    act({ readCompass: { sector } });
    points.forEach((given, house) => sources.slice(0, given).forEach((source) => act({ pledge: { house, source } })));
    act("close");
    for (const [house, given] of points.entries()) {
      if (contained && given) act({ chooseReward: { house, reward: (house + number) % 3 ? "momentum" : "influence" } });
    }
    act("resolve", { outcome: { sector, contained }, effects: [] });
  }
  if (finished) act("finish");
  const setup = { houses, threshold, chaos: 3, event: event && { name: event } };
  return { format: "chaos-companion", version: 1, kind: "council", id, createdAt: NOON, setup, log };
}

export async function importGames(page, games) {
  await chooseSave(page, JSON.stringify({ format: "chaos-companion", version: 1, kind: "archive", games }));
  await tap(page, /^Import \d+ save/);
  await expect(shown(page)).toContainText(/Imported \d+ save/, { timeout: 50_000 });
}
