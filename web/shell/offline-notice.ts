// Warns a table that has lost its signal before the whole app was on the device.
import { destination } from "./destination";
import { element, redraw } from "./dom";
import { offlineState } from "./offline";

interface Views {
  /** Whether a bundle is on screen. Home has a sign of its own, and so has a screen that waits. */
  isUsable: boolean;
  loaded: ReadonlyMap<string, unknown>;
  /** Whether some download has failed. */
  isWaiting: boolean;
}

let dismissed = false;

/** What each game leads to in other bundles, besides its rules, by the names that its screens use. */
const SIDE_TRIPS: Record<string, Record<string, string>> = {
  mission: { "Hand over": "lobby", History: "lobby", "the story": "chronicle" },
  council: { "Hand over": "lobby", History: "lobby", "Correct a council": "annex", "the chronicle": "chronicle" },
};

function whatNeedsASignal(loaded: Views["loaded"]): string {
  const { bundle, isGame, next } = destination();
  const game = isGame ? bundle : next;
  if (!game) return "Other screens need a signal.";
  if (!loaded.has(game)) return "The game itself has yet to load, and needs a signal.";
  const parts = { Rules: `${game}-rules`, ...SIDE_TRIPS[game] };
  const missing = Object.entries(parts).flatMap(([name, part]) => (loaded.has(part) ? [] : [name]));
  const rest = missing.length ? ` A signal is needed for ${new Intl.ListFormat("en-GB").format(missing)}.` : "";
  return `You can ${isGame ? "finish" : "play"} the game.${rest}`;
}

export function showOfflineNotice({ isUsable, loaded, isWaiting }: Views): void {
  const state = offlineState();
  const mayLackFiles = state !== "ready" && (state !== "checking" || isWaiting);
  const lacksSignal = state === "stalled" || isWaiting || !navigator.onLine;
  const isShown = isUsable && mayLackFiles && lacksSignal && !dismissed;
  if (state === "ready") dismissed = false;
  document.documentElement.dataset.offline = state;
  element("not-offline").hidden = !isShown;
  // Written again, it would be read out again.
  const text = isShown ? whatNeedsASignal(loaded) : "";
  if (element("not-loaded").textContent !== text) element("not-loaded").textContent = text;
}

element("hide-not-offline").onclick = () => {
  dismissed = true;
  redraw.emit();
};
for (const change of ["online", "offline"]) addEventListener(change, () => redraw.emit());
