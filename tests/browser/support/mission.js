// A mission's moves, as a player makes them.
import { button, dialog, expect, heading, tap } from "./test.js";

export const ANOMALIES = ["Space Station", "Derelict Ship", "Asteroid Field", "Debris"];

export async function startMission(page) {
  await page.goto("#/mission");
  await tap(page, "Start game");
  await expect(heading(page, "Round 1")).toBeVisible();
}

/** Flies a ship through the anomalies, from the count that it holds to the one it should. */
export async function fly(page, ship, to, from = 0) {
  await tap(page, ...ANOMALIES.slice(from, to).map((anomaly) => `${ship} passes the ${anomaly}`));
}

export const expectTokens = (page, ship, count) =>
  expect(button(page, new RegExp(`^${ship} holds ${count} token`))).toBeVisible();

/** The tokens of all ships and mines together. */
export const expectTokensInAll = (page, count) =>
  expect
    .poll(async () => (await page.locator(".cell.here").allTextContents()).reduce((sum, held) => sum + Number(held), 0))
    .toBe(count);

export async function shipAction(page, ship, action) {
  await page.getByRole("group", { name: ship, exact: true }).getByRole("button").first().click();
  await tap(dialog(page), action);
  await expect(dialog(page)).toBeHidden();
}

/** Starts a game from a link that names each side's ships, as "name,Skill,SP". */
export async function startWith(page, red, blue, more = {}) {
  const query = new URLSearchParams({ red: "Ada", blue: "Jörg", ...more });
  for (const ship of red) query.append("red-ship", ship);
  for (const ship of blue) query.append("blue-ship", ship);
  await page.goto(`#/event?game=mission&${query}`);
  await tap(page, "Get ready to play", "Start game");
  await expect(heading(page, "Round 1")).toBeVisible();
}
