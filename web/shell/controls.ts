// Watches the controls on screen, to know since when each has been what it is and where it is.

export interface Point {
  x: number;
  y: number;
}

interface Sighting {
  job: string;
  words: string;
  box: DOMRect;
  /** When it appeared, or took on another meaning. */
  since: number;
  move?: { at: number; from: DOMRect };
}

/** A finger that lands sooner than this after a change was aimed before it. */
export const REACTION_MS = 350;
/** Yew pauses a draw that has taken 16 ms, so on a slow phone a tap's answer comes over several frames. */
const ANSWER_MS = 500;

/** A sheet's backdrop is its dialog, and a label stands for the field inside it. */
const CONTROLS = "a, button, summary, label, dialog, [role=button], :is(input, select, textarea):not(label *)";
const FOLDED_AWAY = "details:not([open]) > :not(summary)";
const CLOCK_DIGITS = /\d+:\d\d/g;

let sightings = new Map<Element, Sighting>();
let screensShown = 0;
let lastTap = -Infinity;
/** The page and whatever has scrolled in it, as the last survey found them. */
const scrollers = new Map<Element, { top: number; height: number } | undefined>([
  [document.documentElement, undefined],
]);
/** What has happened since the last survey. */
let pending: { redrawn?: boolean; tapped?: boolean } | undefined;

export const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;

export const repeats = (control: Element): boolean => control.classList.contains("repeats");

export const covers = (box: DOMRect, { x, y }: Point): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** Yew reuses elements, so "Destroy" may pass to another ship's sheet, and Undo to another screen. */
function jobOf(control: Element): string {
  const owner = control.parentElement?.closest("[aria-label]")?.getAttribute("aria-label");
  return [owner, control.getAttribute("href"), repeats(control) && screensShown].join();
}

const wordsOf = (control: Element): string =>
  (control.getAttribute("aria-label") ?? control.textContent ?? "").replace(CLOCK_DIGITS, "");

/** An open sheet hides the rest, which therefore appears anew when it closes. */
function withinReach(): Element[] {
  const sheet = document.querySelector("dialog[open]");
  const controls = sheet ? [sheet, ...sheet.querySelectorAll(CONTROLS)] : [...document.querySelectorAll(CONTROLS)];
  return controls.filter((control) => !control.closest(`[hidden], ${FOLDED_AWAY}`));
}

const isSameBox = (one: DOMRect, other: DOMRect): boolean =>
  one.x === other.x && one.y === other.y && one.width === other.width && one.height === other.height;

/** What shrinks or grows can scroll by itself, and that does not count. */
function hasPlayerScrolled(): boolean {
  let hasScrolled = false;
  for (const [scroller, before] of scrollers) {
    const { scrollTop: top, scrollHeight: height } = scroller;
    hasScrolled ||= height === before?.height && top !== before.top;
    if (scroller.isConnected) scrollers.set(scroller, { top, height });
    else scrollers.delete(scroller);
  }
  return hasScrolled;
}

function survey(): void {
  if (!pending) return;
  const [{ redrawn, tapped }, earlier, now] = [pending, sightings, performance.now()];
  pending = undefined;
  sightings = new Map();
  // The eye follows the player's own scrolling, even if a clock ticks in the same frame.
  const mayBePushed = (!hasPlayerScrolled() && redrawn) || tapped;
  const isAnswer = tapped || now - lastTap < ANSWER_MS;
  for (const control of withinReach()) {
    const box = control.getBoundingClientRect();
    if (!box.width) continue;
    const seen: Sighting = { job: jobOf(control), words: wordsOf(control), box, since: now };
    const before = earlier.get(control);
    sightings.set(control, seen);
    // Undo and the pledge cells are reworded by the player's own taps, and remain what they were.
    if (before?.job !== seen.job || (before.words !== seen.words && !(isAnswer && repeats(control)))) continue;
    seen.since = before.since;
    seen.move = before.move;
    if (!mayBePushed || isSameBox(before.box, box)) continue;
    // Nobody can have aimed at a place that it only passed through.
    seen.move = { at: now, from: before.move && now - before.move.at < REACTION_MS ? before.move.from : before.box };
  }
}

/** A message that is posted during a frame arrives once that is painted, so measuring delays no tap's answer. */
const painted = new MessageChannel();
painted.port1.onmessage = survey;

function surveySoon(cause: typeof pending): void {
  if (!pending) requestAnimationFrame(() => painted.port2.postMessage(0));
  pending = { ...pending, ...cause };
}

/** Says that the changes up to the next frame are a tap's doing. */
export function expectChange(): void {
  lastTap = performance.now();
  surveySoon({ tapped: true });
}

/** Says that this is another screen, however like the last it looks. */
export function noteNewScreen(): void {
  screensShown++;
  surveySoon({ redrawn: true });
}

/** Whether a control has stood at a point ever since a time, and had the meaning that it has now by another. */
export function hasStood(control: Element, point: Point, time: number, shownBy = time): boolean {
  survey();
  const seen = sightings.get(control);
  // Only a style can have shown it unnoticed, and it must not stay dead for that.
  if (!seen) return true;
  return seen.since <= shownBy && (!seen.move || seen.move.at <= time || covers(seen.move.from, point));
}

export function watchControls(): void {
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => surveySoon({ redrawn: true })).observe(document.body, everything);
  const onScroll = ({ target }: Event) => {
    if (target instanceof Element && !scrollers.has(target)) scrollers.set(target, undefined);
    surveySoon({});
  };
  addEventListener("scroll", onScroll, { capture: true });
  addEventListener("resize", () => surveySoon({}));
  surveySoon({ redrawn: true });
}
