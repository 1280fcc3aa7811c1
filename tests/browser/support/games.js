// The moves of both games, as a player makes them.
import { button, dialog, shown, tap } from "./test.js";

export * from "./council.js";
export * from "./mission.js";
export { dialog };
export const NOON = Date.parse("2030-01-04T12:00:00Z");

export const notice = (page) =>
  shown(page).locator("footer .notice, .lead .refusal, .lead:not(:has(.refusal)) .remark");
export const timer = (page) => shown(page).getByRole("timer").last();
export const undo = (page) => button(page, /^Undo:/);
export const redo = (page) => button(page, /^Redo:/);

/** Runs in the page. The app takes a leap of the time for a fault of the clock, unless the phone slept through it. */
function sleepThroughLeaps() {
  const { now } = Date;
  let last = now();
  Date.now = () => {
    if (now() !== last) document.dispatchEvent(new Event("freeze"));
    return (last = now());
  };
}

const sleepers = new WeakSet();

/** Lets the time pass until so many seconds after noon, and holds the device's clock there. Timers run on. */
export async function setTime(page, seconds) {
  await page.clock.setFixedTime(NOON + seconds * 1000);
  if (sleepers.has(page.context())) return;
  sleepers.add(page.context());
  await page.context().addInitScript(sleepThroughLeaps);
  await page.evaluate(sleepThroughLeaps);
}

export async function fromMenu(page, item) {
  await tap(page, "Menu");
  await dialog(page).locator(".tiles").getByText(item, { exact: true }).click();
}

/** Leaves a game that is under way. */
export async function startAnother(page) {
  await fromMenu(page, "New game");
  await tap(page, "Start another game");
}
