// Desk events at any size and stage, as saves to import.
import { NOON } from "./games.js";

const FIRST = ["Ada", "Bo", "Cy", "Dilys", "Émile", "Fay", "Gus", "Hana", "Ivo", "Jörg", "Kit", "Lena", "Mo"];
const LAST = ["Quill", "Marsh", "Okoro", "Lund", "Nguyễn", "Voss", "Castellano", "Li", "Whitaker", "Abara"];

/** 60 characters each: words, the widest letter with no gap, right to left, and markup. */
export const AWKWARD = [
  "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff of the Nort",
  "W".repeat(60),
  "عبد الرحمن بن محمد بن عبد الله الحضرمي الإشبيلي التونسي 1234",
  "<img src=x onerror=alert(1)> & =1+1 <b>and some more</b> too",
];

export const namesOf = (count) =>
  Array.from({ length: count }, (_, at) => `${FIRST[at % FIRST.length]} ${LAST[(at * 3) % LAST.length]}`);

/** Neighbours meet, each round one place further on. The earlier name wins, unless `open` tables are still playing. */
function roundOf(count, number, { open, points }) {
  const order = Array.from({ length: count }, (_, at) => (at + number) % count);
  const tables = Array.from({ length: count >> 1 }, (_, table) => {
    const players = order.slice(table * 2, table * 2 + 2);
    const [winner, loser] = players.toSorted((a, b) => a - b);
    const outcome = { winner, winnerPoints: points(winner), loser, loserPoints: points(loser) >> 1 };
    return table < open ? { players } : { players, outcome };
  });
  return count % 2 ? { tables, shown: true, bye: order.at(-1) } : { tables, shown: true };
}

export function eventOf(id, names, { name = "Friday OP", rounds = 0, open = 0, finished = false, ...more } = {}) {
  const { points = (player) => 190 - player, plan } = more;
  const setup = {
    plan: { event: { name, id }, ...plan },
    players: names.map((name) => ({ name })),
    rounds: Array.from({ length: rounds }, (_, at) =>
      roundOf(names.length, at, { open: at === rounds - 1 ? open : 0, points }),
    ),
    finished,
  };
  return { format: "chaos-companion", version: 2, kind: "desk", id, createdAt: NOON, setup, log: [] };
}
