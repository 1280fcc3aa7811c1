// One tap does one thing: a tap reaches only the control that the finger was aimed at, and a double tap counts once.
import { controlOf, covers, expectChange, hasStood, type Point, REACTION_MS, repeats, watchControls } from "./controls";

interface Tap extends Point {
  control: Element;
  box: DOMRect;
  /** When the finger came down. */
  down: number;
}

/** A finger, or a palm, that is on the glass. */
interface Contact {
  /** What it landed on, if that is a button for many hands. */
  tap?: Tap;
  /** Another was down at the same time. */
  hasCompany: boolean;
  hasStrayed: boolean;
}

const DOUBLE_TAP_MS = 500;
const WOBBLE_PX = 32;
/** An event that claims to be older than this is on some other clock, and would make every control look new. */
const OLDEST_EVENT_MS = 10_000;
/** Longer than this, a touch is a hand at rest; and wider than this, a palm. */
const RESTING_MS = 1000;
const PALM_PX = 120;
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

const contacts = new Map<number, Contact>();
/** The touch that lifted last has been dealt with, so any click that the browser makes of it is one too many. */
let isAnswered = false;
/** A lone touch that has just lifted, and that need not wait for the browser to make a click of it. */
let plain: Tap | undefined;
let scrolled = -Infinity;
let landed: number | undefined;
/** The tap that is on its way to becoming a click. */
let press: { tap: Tap; wasStray: boolean; leavesField: boolean } | undefined;
/** The last tap that was let through, and when it reached the app. */
let last: (Tap & { done: number }) | undefined;

/** In a field, a second tap selects a word. */
const takesTwo = (control: Element): boolean =>
  repeats(control) || control.matches(TYPED_IN) || (control.matches("label") && !!control.querySelector(TYPED_IN));

function isStray(tap: Tap): boolean {
  let aimed = tap.down - REACTION_MS;
  if (last && tap.down - last.done < DOUBLE_TAP_MS) {
    const isSame = tap.control === last.control;
    if (isSame && !takesTwo(tap.control)) return true;
    if (Math.hypot(tap.x - last.x, tap.y - last.y) <= WOBBLE_PX) {
      if (!isSame && covers(last.box, tap)) return true;
      // Both halves of a double tap were aimed before the first.
      aimed = Math.min(aimed, last.down);
    }
  }
  return !hasStood(tap.control, tap, aimed);
}

/** Keyboards, screen readers and scripts press no button, so their events count no clicks. */
const isByHand = (event: MouseEvent): boolean => event.isTrusted && event.detail > 0;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function timeOf({ timeStamp }: PointerEvent): number {
  const now = performance.now();
  return now - timeStamp < OLDEST_EVENT_MS ? timeStamp : now;
}

const tapOn = (control: Element, { clientX: x, clientY: y }: MouseEvent, down: number): Tap => ({
  control,
  box: control.getBoundingClientRect(),
  x,
  y,
  down,
});

function letThrough(tap: Tap): void {
  last = { ...tap, done: performance.now() };
  expectChange();
}

function onPointerDown(event: PointerEvent): void {
  landed = timeOf(event);
  isAnswered = false;
  if (event.pointerType !== "touch") return;
  if (event.isPrimary) contacts.clear();
  for (const other of contacts.values()) other.hasCompany = true;
  const control = controlOf(event.target);
  const tap = control?.matches(".many-hands button") ? tapOn(control, event, landed) : undefined;
  contacts.set(event.pointerId, { tap, hasCompany: !event.isPrimary, hasStrayed: false });
  onPointerMove(event);
}

function onPointerMove({ pointerId, clientX, clientY, width, height }: PointerEvent): void {
  const contact = contacts.get(pointerId);
  if (!contact?.tap) return;
  const moved = Math.hypot(clientX - contact.tap.x, clientY - contact.tap.y);
  contact.hasStrayed ||= moved > WOBBLE_PX || Math.max(width, height) > PALM_PX;
}

/** Browsers make no click of touches that overlap, so this does. A touch that scrolls is cancelled, and never lifts. */
function onPointerUp(event: PointerEvent): void {
  const { tap, hasCompany, hasStrayed } = contacts.get(event.pointerId) ?? {};
  contacts.delete(event.pointerId);
  plain = undefined;
  if (!tap) return;
  const isBrief = timeOf(event) - tap.down <= RESTING_MS;
  if (hasCompany || hasStrayed) answer(tap, isBrief && !hasStrayed);
  // Only the browser knows whether a touch was meant to stop a scroll.
  else if (isBrief && tap.down - scrolled > REACTION_MS) plain = tap;
}

/** The browser's own click comes after a mouse move, a press and a focus, which are a quarter of a tap's time. */
function onTouchEnd(event: TouchEvent): void {
  if (!plain || !event.cancelable) return;
  event.preventDefault();
  answer(plain, true);
  plain = undefined;
}

function answer(tap: Tap, counts: boolean): void {
  isAnswered = true;
  if (!counts || isStray(tap)) return;
  letThrough(tap);
  (tap.control as HTMLElement).click();
}

/** A touch sends this too, as it lifts. It is what moves the focus, so a stray tap has to stop here. */
function onMouseDown(event: MouseEvent): void {
  const [control, down] = [controlOf(event.target), landed];
  press = landed = undefined;
  if (!control || down === undefined || !isByHand(event) || event.button !== 0) return;
  const tap = tapOn(control, event, down);
  press = { tap, wasStray: isAnswered || isStray(tap), leavesField: !!document.activeElement?.matches(TYPED_IN) };
  if (press.wasStray) swallow(event);
}

function onClick(event: MouseEvent): void {
  if (!press || !isByHand(event)) return;
  const { tap, wasStray, leavesField } = press;
  // A label passes its click on to its field, and that one finds no press.
  press = undefined;
  // The screen can change under a held mouse button. A change that comes of leaving a field is the tap's own.
  if (wasStray || controlOf(event.target) !== tap.control || (!leavesField && isStray(tap))) {
    return swallow(event);
  }
  letThrough(tap);
}

// These come first of all listeners, as long as this module is the shell's first import.
addEventListener("pointerdown", onPointerDown, { capture: true });
addEventListener("pointermove", onPointerMove, { capture: true });
addEventListener("pointerup", onPointerUp, { capture: true });
addEventListener("touchend", onTouchEnd, { capture: true });
addEventListener("scroll", () => (scrolled = performance.now()), { capture: true });
addEventListener("mousedown", onMouseDown, { capture: true });
addEventListener("click", onClick, { capture: true });
watchControls();
