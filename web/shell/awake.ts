// Keeps the screen on during a live game.
import { redraw } from "./dom";

let wanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;
let refused = false;

function setRefused(now: boolean): void {
  if (refused === now) return;
  refused = now;
  redraw.emit();
}

async function request(): Promise<WakeLockSentinel | undefined> {
  const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
  setRefused(!granted);
  return granted;
}

/** The browser drops the lock whenever the page hides, and may grant it only after a tap. */
function sync(): void {
  const shouldHold = wanted && !document.hidden;
  if (shouldHold && !lock) {
    const asked = (lock = request());
    const forget = () => void (lock === asked && (lock = undefined));
    void asked.then((granted) => (granted ? granted.addEventListener("release", forget) : forget()));
  } else if (!shouldHold && lock) {
    void lock.then((granted) => granted?.release());
    lock = undefined;
  }
}

export function keepAwake(on: boolean): void {
  wanted = on;
  sync();
}

export function wakeLockRefused(): boolean {
  return wanted && refused;
}

document.addEventListener("visibilitychange", sync);
addEventListener("click", sync);
