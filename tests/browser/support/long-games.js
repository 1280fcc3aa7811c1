/** A saved mission of so many actions, in round 1 plus a third of them, with no ship holding a token. */
export function longMission(actions, now = Date.now()) {
  const log = Array.from({ length: actions }, (_, index) => {
    const turn = Math.floor(index / 3);
    const ship = { side: turn % 2, ship: (turn * turn) % 3 };
    const action = ["endRound", { pass: { ...ship, anomaly: 1 } }, { takeBack: ship }][index % 3];
    return { at: now - (actions - index) * 37 + ((index * index) % 31), action };
  });
  const head = { format: "chaos-companion", version: 1, kind: "mission", id: `long-${actions}` };
  return JSON.stringify({ ...head, createdAt: now - actions * 38, setup: {}, log });
}

/** A saved evening of six Houses, in which Chaos has gone from 3 to 4 and back, so many changes in all. */
export function longEvening(changes, now = Date.now()) {
  const log = Array.from({ length: changes }, (_, index) => ({
    at: now - (changes - index) * 37,
    action: { [index % 2 ? "removeChaos" : "addChaos"]: { amount: 1 } },
  }));
  const setup = { houses: ["Ash", "Briar", "Cinder", "Dune", "Ember", "Fen"], threshold: 9, chaos: 3 };
  const head = { format: "chaos-companion", version: 1, kind: "council", id: `long-${changes}` };
  return JSON.stringify({ ...head, createdAt: now - changes * 38, setup, log });
}
