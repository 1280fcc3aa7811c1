// The live games' running clocks: their one timer, their warnings, and the bar that shows them on other screens.
import { alarm, expectAlarms } from "./alarm";
import { keepAwakeForClocks } from "./awake";
import { announce, element, signal } from "./dom";
import { pref, remember } from "./prefs";
import type { Countdown } from "./storage/listing";
import { liveGames, liveGamesChanged } from "./storage/slots";
import { clockJumps, now, watchForJumps } from "./time";
import { t, word } from "./words";

const SECOND = 1000;
/** A clock that has run out stays in the bar for this long. */
const LINGERS_MS = 10 * 60 * SECOND;

/** When the event's next round starts, by the device's time. */
const STARTS = "round-starts";

/** The digits of a running clock have just changed. */
export const ticks = signal<[]>();

/** Each clock, and how many of its warnings lie behind it. */
let clocks = new Map<string, Countdown & { passed: number }>();
let timer = 0;
let tickAt = Infinity;
let onScreen = "";

const warningsPassed = ({ endsAt, warnings }: Countdown, time: number): number =>
  warnings.filter(({ left }) => endsAt - time <= left).length;

function soundWarnings(time: number): void {
  for (const [slot, clock] of clocks) {
    const [before, passed] = [clock.passed, warningsPassed(clock, time)];
    clock.passed = Math.max(before, passed);
    if (passed <= before) continue;
    // Only a clock that has run out sounds six tones.
    alarm(
      passed === clock.warnings.length && slot !== STARTS ? 6 : passed + 1,
      slot,
      Math.ceil((clock.endsAt - time) / SECOND),
    );
    announce(slot === STARTS ? t("shell-round-starts") : word(clock.warnings[passed - 1]?.words ?? ""));
  }
}

function drawBar(time: number): void {
  const links = [...element("clocks").querySelectorAll<HTMLElement>("[data-slot]")];
  for (const link of links) {
    const clock = link.dataset.slot === onScreen ? undefined : clocks.get(link.dataset.slot ?? "");
    const left = clock?.warnings.length ? Math.min(clock.endsAt - time, clock.mostLeft ?? Infinity) : -Infinity;
    const hidden = link.dataset.slot === STARTS ? left <= 0 : left < -LINGERS_MS;
    if (link.hidden !== hidden) link.hidden = hidden;
    if (hidden) continue;
    const seconds = Math.ceil(Math.max(0, left) / SECOND);
    link.classList.toggle("low", Boolean(clock?.passed));
    link.querySelector("b")?.replaceChildren(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  }
  element("clocks").toggleAttribute(
    "hidden",
    links.every(({ hidden }) => hidden),
  );
}

/** One wake-up a second, just as the digits change, and none without a running clock. */
function windUp(time: number): void {
  const waits = [...clocks.values()].filter(({ endsAt }) => endsAt > time).map(({ endsAt }) => endsAt - time - 1);
  const isRunning = waits.length > 0;
  // A tick that is due is left to come, or a clock could stay on its last second.
  if (time < tickAt) {
    clearTimeout(timer);
    tickAt = time + Math.min(...waits.map((wait) => (wait % SECOND) + 1));
    if (isRunning) timer = window.setTimeout(tick, tickAt - time);
  }
  watchForJumps(isRunning, clocks.size > 0);
  expectAlarms(isRunning);
  keepAwakeForClocks(isRunning);
  drawBar(time);
}

function tick(): void {
  const time = now();
  tickAt = Infinity;
  soundWarnings(time);
  ticks.emit();
  windUp(time);
}

function follow(): void {
  const time = now();
  // A tap in the very second of a warning must not swallow it.
  soundWarnings(time);
  const running = [...liveGames].flatMap(([slot, { clock }]) =>
    Array.isArray(clock?.warnings) ? [[slot, { ...clock, passed: warningsPassed(clock, time) }] as const] : [],
  );
  clocks = new Map(running);
  const endsAt = Number(pref(STARTS)) - clockJumps();
  if (endsAt > time) clocks.set(STARTS, { endsAt, warnings: [{ left: 0, words: "" }], passed: 0 });
  windUp(time);
}

/** Counts down to a round's start on every screen. A time that has passed ends that. */
export function countDownTo(starts: number): void {
  remember(STARTS, String(starts));
  follow();
}

/** The slot whose clock the screen shows by itself, or nothing. */
export function showClockOf(slot: string): void {
  onScreen = slot;
  drawBar(now());
}

liveGamesChanged.listen(follow);
// Timers sleep in a hidden page.
document.addEventListener("visibilitychange", () => clocks.size && tick());
