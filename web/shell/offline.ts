// The service worker's side in the page: whether the app is whole on this device, and updates.
import { language, languageChanged } from "./catalogs";
import { appAddress, redraw } from "./dom";
import { afterHold, holdRequests, RETRY_MS } from "./download";

type OfflineState = "checking" | "downloading" | "stalled" | "ready" | "insecure" | "forbidden";

/** A weak signal hangs where a lost one fails, so a download counts as stalled after this long. */
const PATIENCE_MS = 20_000;
const LONGEST_PAUSE_MS = 120_000;
const PROBE_MS = 5000;
const TAKEOVER_MS = 10_000;

let state: OfflineState = "checking";
let registration: ServiceWorkerRegistration | undefined;
let patience: number | undefined;
let started = false;
/** The language in which both games are on the device, which happens long before all of the app is. */
let gamesIn = "";
/** It differs from the page's own when a new worker has taken over with no reload. */
let workersBuild = BUILD;

const workerWaits = (): boolean => Boolean(registration?.waiting && registration.active);

export const offlineState = (): OfflineState => state;
export const hasBothGames = (): boolean => state === "ready" || gamesIn === language();
export const updateIsWaiting = (): boolean => workerWaits() || workersBuild !== BUILD;

function setState(next: OfflineState): void {
  // A retry is no news until it succeeds.
  if (next === state || (state === "stalled" && next === "downloading")) return;
  document.documentElement.dataset.offline = state = next;
  clearTimeout(patience);
  if (state === "downloading") awaitDownload();
  if (state === "stalled") void keepTrying();
  redraw.emit();
}

function awaitDownload(): void {
  patience = window.setTimeout(() => setState("stalled"), PATIENCE_MS);
}

/** Asks the host itself, past every cache. `navigator.onLine` is true on any Wi-Fi, even one that leads nowhere. */
function hostAnswers(): Promise<boolean> {
  // To a sandboxed frame its own host is foreign, and the answer opaque.
  const ask = () =>
    globalThis.fetch("sw.js", {
      method: "HEAD",
      mode: "no-cors",
      cache: "no-store",
      signal: AbortSignal.timeout(PROBE_MS),
    });
  return afterHold(ask).then(
    (response) => response.ok || response.type === "opaque",
    () => false,
  );
}

/** A signal can return with no `online` event. A host that answers and still fails is asked less and less often. */
async function keepTrying(): Promise<void> {
  let pause = RETRY_MS;
  while (state === "stalled") {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const answers = !document.hidden && (await hostAnswers());
    pause = answers ? Math.min(pause * 2, LONGEST_PAUSE_MS) : RETRY_MS;
    if (answers) tryAgain();
  }
}

function followWorker(this: ServiceWorker): void {
  if (this.state === "redundant" && !registration?.active) setState("stalled");
  // The old worker may be stopping for it just now, and a question would wake it.
  else if (this.state === "installed") redraw.emit();
  else look();
}

function look(): void {
  const coming = registration?.installing ?? registration?.waiting;
  coming?.addEventListener("statechange", followWorker);
  if (updateIsWaiting()) redraw.emit();
  // A new worker takes over only from one that is idle, and the old one cannot refill from a host that has moved on.
  if (coming && state === "stalled") return;
  // The worker answers with the state of its cache, which it refills if need be.
  if (registration?.active) void afterHold(async () => registration?.active?.postMessage(`${BUILD} ${language()}`));
  else setState("downloading");
}

/** Called whenever a screen has become usable, so that precaching never slows the way to one. */
export function prepareOffline(): void {
  if (started) return;
  started = true;
  awaitDownload();
  // The app is drawing, and must not be asked to draw again meanwhile.
  queueMicrotask(register);
}

function hear({ data }: MessageEvent<OfflineState | { gamesIn: string } | { build: string }>): void {
  if (typeof data === "string") return setState(data);
  if ("gamesIn" in data) document.documentElement.dataset.games = gamesIn = data.gamesIn;
  else if (data.build === workersBuild) return;
  else workersBuild = data.build;
  redraw.emit();
}

async function register(): Promise<void> {
  if (!isSecureContext) return setState("insecure");
  if (!("serviceWorker" in navigator)) return setState("forbidden");
  try {
    navigator.serviceWorker.onmessage = hear;
    registration = await navigator.serviceWorker.register("sw.js");
  } catch (error) {
    // A TypeError is a failed download. Anything else is the browser's refusal.
    return setState(error instanceof TypeError ? "stalled" : "forbidden");
  }
  registration?.addEventListener("updatefound", look);
  look();
}

/** Whether a reload would bring the app back, and not the browser's error page. */
export async function canReload(): Promise<boolean> {
  const isCached = hasBothGames() && (await caches.match(appAddress(), { ignoreVary: true }).catch(() => {}));
  return Boolean(isCached) || hostAnswers();
}

/** Whether the waiting worker takes over in time. It may still do so later, when a reload would cut into play. */
const takesOver = (): Promise<boolean> =>
  new Promise((answer) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => answer(true), { once: true });
    setTimeout(answer, TAKEOVER_MS, false);
    registration?.waiting?.postMessage("update");
  });

/** Only a player's own tap reloads a page, and only their own page. A build that waits takes over first. */
export async function reloadIfSafe(address?: string): Promise<void> {
  // A request that reaches the old worker as it stops wakes it, and it may then stay for minutes.
  if (workerWaits() && !(await holdRequests(takesOver()))) return;
  if (!(await canReload())) return redraw.emit();
  if (address) history.replaceState(null, "", address);
  location.reload();
}

export const update = (): void => void reloadIfSafe();

function tryAgain(): void {
  if (!started || document.hidden) return;
  if (registration?.active) registration.update().catch(() => {});
  void register();
}

document.documentElement.dataset.offline = state;
languageChanged.listen(() => registration && state !== "ready" && look());
for (const change of ["online", "offline"]) addEventListener(change, () => redraw.emit());
addEventListener("online", tryAgain);
document.addEventListener("visibilitychange", tryAgain);
