/** Pairs neighbours who have not met, and goes back on a choice that leaves no way on. */
function neighbours([first, ...rest]) {
  if (!first) return [];
  for (const other of rest.filter(({ id }) => !first.met.includes(id))) {
    const tables = neighbours(rest.filter((player) => player !== other));
    if (tables) return [[first, other], ...tables];
  }
}

/** A saved event after six Swiss rounds, with seeded results. */
export function afterSixRounds(count) {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const players = Array.from({ length: count }, (_, id) => ({ id, wins: 0, points: 0, met: [] }));
  const log = [{ action: { enter: { names: players.map(({ id }) => `Player ${id + 1}`) } } }];
  for (let round = 1; round <= 6; round++) {
    const tables = neighbours(players.toSorted((one, other) => other.wins - one.wins || other.points - one.points));
    log.push({ action: { pair: { round } }, ruling: { tables: tables.map((table) => table.map(({ id }) => id)) } });
    for (const table of tables) {
      const [winner, loser] = below(2) ? table : table.toReversed();
      const outcome = { winner: winner.id, winnerPoints: 60 + below(110), loser: loser.id, loserPoints: below(90) };
      log.push({ action: { record: { round, outcome } } });
      winner.wins += 1;
      winner.points += outcome.winnerPoints;
      loser.points += outcome.loserPoints;
      winner.met.push(loser.id);
      loser.met.push(winner.id);
    }
  }
  const at = Date.now();
  const head = { format: "chaos-companion", version: 1, kind: "desk", id: "bench", createdAt: at };
  return JSON.stringify({ ...head, setup: { seed: 7 }, log: log.map((entry) => ({ at, ...entry })) });
}
