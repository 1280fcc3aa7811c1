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
