// Shows the home screen, a text page or a bundle, and loads each when it is first needed.
import { noteNewScreen } from "./controls";
import { destination, path } from "./destination";
import { element, redraw, write } from "./dom";
import { Replaced, RETRY_MS } from "./download";
import { applyStyles, loadBundle, loadPage } from "./loading";
import { canReload, offlineState, prepareOffline } from "./offline";
import { showOfflineNotice } from "./offline-notice";
import { t } from "./words";

const begun = new Set<string>();
/** What has arrived, with a bundle's exports. */
const loaded = new Map<string, unknown>();
/** What failed to download, and is being tried again. */
const waiting = new Set<string>();
const ready = new Set<string>();
/** What has stopped for good, and how to say why. */
const crashed = new Map<string, () => string>();
let shownAddress: string | undefined;
let reloadCheck: number | undefined;

/** The bundle that should draw now. Every other draws nothing. */
export function activeBundle(): string {
  return destination().bundle ?? "";
}

function load(name: string, loader: (name: string) => Promise<unknown>): void {
  if (begun.has(name)) return;
  begun.add(name);
  const arrived = (exports: unknown) => {
    loaded.set(name, exports);
    waiting.delete(name);
    if (loader === loadPage) viewReady(name);
    else showView();
    if (name === destination().next) void prepareOffline();
  };
  loader(name).then(arrived, (error) => failed(name, error));
}

/** A bundle's own functions, once it has loaded. Asking loads it, and its arrival redraws. */
export function exportsOf(name: string): unknown {
  load(name, loadBundle);
  return loaded.get(name);
}

function failed(name: string, error: unknown): void {
  if (error instanceof Replaced) return stop(name, () => t("shell-crash-replaced"));
  if (
    [globalThis.WebAssembly?.CompileError, EvalError, RangeError, ReferenceError].some(
      (is) => is && error instanceof is,
    )
  ) {
    return stop(name, () => t("shell-crash-browser", { error: String(error) }));
  }
  setTimeout(() => {
    begun.delete(name);
    loadWhatIsNeeded();
    if (!begun.has(name)) waiting.delete(name);
  }, RETRY_MS);
  if (waiting.has(name)) return;
  waiting.add(name);
  showView();
}

function loadWhatIsNeeded(): void {
  const { bundle, page, next, isGame } = destination();
  if (page) load(page, loadPage);
  if (bundle) load(bundle, loadBundle);
  // The game loads while the player reads.
  if (next && bundle && ready.has(bundle)) load(next, loadBundle);
  // Where no worker will ever keep the app, the page holds what a game's menu leads to.
  const hasNoWorker = offlineState() === "insecure" || offlineState() === "forbidden";
  if (hasNoWorker && isGame && bundle && ready.has(bundle)) {
    load(`${bundle}-rules`, loadPage);
    load("lobby", loadBundle);
    load("chronicle", loadBundle);
    if (bundle === "council") load("annex", loadBundle);
  }
}

redraw.listen(() => {
  const { bundle, page } = destination();
  write("crash-cause", crashed.get(bundle ?? page ?? "")?.() ?? "");
  loadWhatIsNeeded();
  showOfflineNotice({ isUsable: ready.has(activeBundle()), loaded, isWaiting: waiting.size > 0 });
});

/** A bundle calls this once it has something to show. Until then the splash stays. */
export function viewReady(name: string): void {
  if (ready.has(name)) return;
  ready.add(name);
  showView();
  // Precaching would share the signal with the game that is on its way.
  const { next } = destination();
  if (!next || loaded.has(next)) void prepareOffline();
}

function stop(name: string, cause: () => string): void {
  if (!crashed.has(name)) crashed.set(name, cause);
  showView();
}

export function crash(name: string, error: string): void {
  stop(name, () => t("shell-crash-fault", { error }));
}

// A trap, such as running out of memory, stops a bundle without passing its panic hook.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) crash(activeBundle(), String(error));
});

/** The crash screen offers Reload only while that would bring the app back. */
async function offerReload(): Promise<void> {
  if (element("crash").hidden) return;
  const isSafe = await canReload();
  element("reload").hidden = !isSafe;
  element("no-reload").hidden = isSafe;
  clearTimeout(reloadCheck);
  reloadCheck = window.setTimeout(offerReload, RETRY_MS);
}

function viewFor(wanted: string | undefined): string {
  if (!wanted) return "home";
  if (crashed.has(wanted)) return "crash";
  if (ready.has(wanted)) return wanted;
  return waiting.has(wanted) ? "waiting" : "splash";
}

export function showView(): void {
  const { bundle, page, look } = destination();
  const wanted = bundle ?? page;
  const shown = viewFor(wanted);
  document.documentElement.dataset.look = look;
  for (const view of document.querySelectorAll<HTMLElement>(".view")) view.hidden = view.id !== shown;
  applyStyles();
  if (shownAddress !== undefined && shownAddress !== shown + path()) arrive();
  shownAddress = shown + path();
  if (!wanted) void prepareOffline();
  void offerReload();
  redraw.emit();
}

/** For a new screen, does what a page load would do for scrolling, keyboards and screen readers. */
export function arrive(): void {
  const view = document.querySelector<HTMLElement>(".view:not([hidden])");
  noteNewScreen();
  scrollTo(0, 0);
  if (!view || document.querySelector("dialog[open]")) return;
  view.tabIndex = -1;
  view.focus({ preventScroll: true });
}
