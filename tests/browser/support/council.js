// A council's moves, as the table makes them.
import { button, enter, expect, tap } from "./test.js";

export const HOUSES = ["Ash", "Briar", "Cinder", "Dune", "Ember", "Fen"];

export async function startEvening(page, threshold = 4, houses = HOUSES.slice(0, 3)) {
  await page.goto("#/council");
  await enter(page, "Containment threshold", threshold);
  const seats = page.getByRole("textbox", { name: /^Name of House/ });
  while ((await seats.count()) < houses.length) await tap(page, "Add a House");
  while ((await seats.count()) > houses.length)
    await button(page, /^Remove/)
      .last()
      .click();
  for (const [seat, name] of houses.entries()) await enter(page, `Name of House ${seat + 1}`, name);
  await tap(page, "Start game");
  await expectChaos(page, 0);
}

export const expectChaos = (page, level) =>
  expect(page.getByRole("img", { name: `Chaos ${level} of 6` })).toBeVisible();

/** Fills the track, from 0 or from 3, and reads the compass. */
export async function breakingPoint(page, sector, from = 0) {
  for (let chaos = from; chaos < 6; chaos += 3) await tap(page, "Add 3 Chaos");
  await tap(page, new RegExp(`^${sector}`));
}

/** Each pledge is a House and a source, such as "Ash Order". */
export async function pledge(page, ...pledges) {
  for (const given of pledges) await tap(page, new RegExp(`^${given.replace(" ", " pledges ")}`));
}

/** From the review, through the verdict and its chores, to the track or the council that follows at once. */
export async function resolveCouncil(page) {
  await tap(page, "Resolve");
  await finishChores(page);
}

/** The same, from the verdict or the chores. */
export async function finishChores(page) {
  const onward = page.locator(".mood .undo-row > .primary");
  for (let step; !/^(Back to the game|Flip the hourglass)$/.test(step);) {
    step = await onward.textContent();
    await onward.click();
    await expect(button(page, step)).toHaveCount(0);
  }
}
