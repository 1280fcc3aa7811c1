// The moves of an organiser at the desk.
import { dialog } from "./games.js";
import { button, closePanel, enter, expect, field, heading, shown, tap } from "./test.js";

export const PLAYERS = ["Ada", "Bo", "Cy", "Di", "Émile", "Fay", "Gus"];

/** For `test.use`. It is tall, because axe counts a button that is scrolled under the dock as too small. */
export const TALL = { viewport: { width: 360, height: 4000 } };

/** Opens all that is folded away, such as an event's settings and its link. */
export async function unfold(scope) {
  const folds = scope.locator("details.folded");
  await expect(folds.first()).toBeAttached();
  await folds.evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
}

/** Creates "Friday OP". `configure` may change the other settings first. */
export async function createEvent(page, players, configure) {
  await page.goto("#/desk");
  await enter(page, "Event name", "Friday OP");
  if (configure) await unfold(page).then(configure);
  await tap(page, "Open the desk");
  if (players.length) await addPlayers(page, players);
}

export async function addPlayers(page, players) {
  await tap(page, "Paste a list");
  await field(dialog(page), "Players").fill(players.join("\n"));
  await tap(dialog(page), `Add ${players.length} players`);
  await expect(dialog(page)).toBeHidden();
}

export const openTab = (page, name) => tap(page.getByRole("navigation", { name: "Desk" }), name);

export async function openPlayer(page, name) {
  await openTab(page, "Players");
  await playerRow(page, name).click();
}

export const playerRow = (page, name) => page.locator(".entrant-row", { has: page.getByText(name, { exact: true }) });
export const ticket = (page, table) => button(page, new RegExp(`^Table ${table} `, "i"));

/** The round on screen: each table's Red and Blue, and who has the bye. */
export const pairings = (page) =>
  shown(page).evaluate((view) => {
    const names = (ticket) => [...ticket.querySelectorAll(".name")].map((name) => name.textContent.trim());
    const tables = [...view.querySelectorAll(".ticket:not(.bye)")].map(names);
    return { tables, bye: view.querySelector(".bye .name")?.textContent.trim() };
  });

/** Pairs a round, and leaves it for the organiser to check. */
export async function draw(page, round) {
  await tap(page, `Pair round ${round}`);
  await expect(heading(page, `Battle Round ${round}`)).toBeVisible();
  return pairings(page);
}

/** Pairs a round and shows it to the room, with its clock not started. */
export async function pair(page, round) {
  await draw(page, round);
  await tap(page, "Show pairings");
  await expect(button(page, "Show pairings")).toBeHidden();
  return pairings(page);
}

/** Fills in the open result form. The winner comes first, in both lists. */
export async function fillResult(scope, players, points) {
  await tap(scope.getByRole("group", { name: "Winner" }), players[0]);
  for (const at of [0, 1]) await field(scope, `${players[at]}'s Fleet Points`).fill(String(points[at]));
}

export async function enterResult(page, table, players, points, confirm = "Confirm result") {
  await ticket(page, table).click();
  await fillResult(dialog(page), players, points);
  await tap(dialog(page), confirm);
  await expect(dialog(page)).toBeHidden();
}

/** The rows of the standings, as the text of their cells. */
export async function standings(page) {
  await openTab(page, "Standings");
  await expect(page.getByRole("table")).toBeVisible();
  return page
    .locator(".standings tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));
}

/** A name's cell without its tie-break, for events whose draw may leave players level. */
export const nameIn = (cell) => cell.replace(/ ((Won|Lost) head to head|Opponents' wins: \d+)$/, "");

export async function tableLink(page, table) {
  await tap(page, `Table ${table}'s code`);
  await unfold(dialog(page));
  const address = await field(dialog(page), "Link").inputValue();
  await closePanel(page);
  return address;
}

/** The card that a table's phone would show if Red won by 150 to 90, with any parameter changed or left out. */
export function cardOf(address, changes = {}) {
  const [app, query] = address.split("#/event?");
  const table = new URLSearchParams(query);
  const carried = ["name", "event", "round", "table", "red", "blue"].map((key) => [key, table.get(key)]);
  const card = { ...Object.fromEntries(carried), winner: "red", objective: 1, points: "150,90", ...changes };
  return `${app}#/result?${new URLSearchParams(Object.entries(card).filter(([, value]) => value !== undefined))}`;
}
