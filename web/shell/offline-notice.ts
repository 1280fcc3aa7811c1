// Warns a table that has lost its signal before the whole app was on the device.
import { destination } from "./destination";
import { element, redraw, write } from "./dom";
import { offlineState } from "./offline";
import { list, t } from "./words";

interface Views {
  /** Whether a bundle is on screen. Home has a sign of its own, and so has a screen that waits. */
  isUsable: boolean;
  loaded: ReadonlyMap<string, unknown>;
  /** Whether some download has failed. */
  isWaiting: boolean;
}

let dismissed = false;

/** What a game leads to in other bundles, by the names that its screens use. */
const SIDE_TRIPS = [
  ["shell-trip-hand-over", "lobby"],
  ["common-history", "lobby"],
  ["shell-trip-story", "chronicle", "mission"],
  ["shell-trip-corrections", "annex", "council"],
  ["shell-trip-chronicle", "chronicle", "council"],
] as const;

function whatNeedsASignal(loaded: Views["loaded"]): string {
  const { bundle, isGame, next } = destination();
  const game = isGame ? bundle : next;
  if (!game) return t("shell-others-need-signal");
  if (!loaded.has(game)) return t("shell-game-needs-signal");
  const trips = [["common-rules", `${game}-rules`] as const, ...SIDE_TRIPS];
  const missing = trips.filter(([, part, only = game]) => only === game && !loaded.has(part)).map(([name]) => t(name));
  const can = t(isGame ? "shell-can-finish" : "shell-can-play");
  return missing.length ? `${can} ${t("shell-parts-need-signal", { parts: list(missing) })}` : can;
}

export function showOfflineNotice({ isUsable, loaded, isWaiting }: Views): void {
  const state = offlineState();
  const mayLackFiles = state !== "ready" && (state !== "checking" || isWaiting);
  const lacksSignal = state === "stalled" || isWaiting || !navigator.onLine;
  const isShown = isUsable && mayLackFiles && lacksSignal && !dismissed;
  if (state === "ready") dismissed = false;
  document.documentElement.dataset.offline = state;
  element("not-offline").hidden = !isShown;
  write("not-loaded", isShown ? whatNeedsASignal(loaded) : "");
}

element("hide-not-offline").onclick = () => {
  dismissed = true;
  redraw.emit();
};
for (const change of ["online", "offline"]) addEventListener(change, () => redraw.emit());
