// What covers the app's screen before it has loaded, while a section loads, and after a crash.
import { noteNewScreen } from "./controls";
import { element, redraw, write } from "./dom";
import { RETRY_MS } from "./download";
import { exportAll } from "./export";
import { takeEarlyTap, writeFirstWords } from "./first-words";
import { canReload, prepareOffline, reloadIfSafe } from "./offline";
import { isOnlyInMemory } from "./prefs";
import { t } from "./words";

let shown = { cover: "", style: "" };
/** Why the app has stopped for good. */
let crashCause: (() => string) | undefined;
let showsFirstWords = false;
let reloadCheck: number | undefined;

/** A section may adjust the shared styles, so only one's apply at a time. */
function applyStyles(): void {
  for (const sheet of document.querySelectorAll<HTMLStyleElement>("style[data-section]")) {
    sheet.media = sheet.dataset.section === shown.style ? "all" : "not all";
  }
}

export function addStyles(section: string, textContent: string): void {
  if (document.querySelector(`style[data-section="${section}"]`)) return;
  const sheet = Object.assign(document.createElement("style"), { textContent, media: "not all" });
  sheet.dataset.section = section;
  document.head.append(sheet);
  applyStyles();
}

/** The crash screen offers Reload only while that would bring the app back, and lose nothing. */
async function offerReload(): Promise<void> {
  if (element("crash").hidden) return;
  const wouldLose = isOnlyInMemory("unsaved.");
  write("crash-cause", crashCause?.() ?? t("shell-crash-replaced"));
  write("crash-games", wouldLose ? t("shell-crash-unsaved") : t("shell-crash-safe"));
  const isSafe = await canReload();
  for (const id of ["reload", "reload-home"]) element(id).hidden = !isSafe || wouldLose;
  element("no-reload").hidden = isSafe;
  element("crash-back").hidden = Boolean(crashCause);
  clearTimeout(reloadCheck);
  reloadCheck = window.setTimeout(offerReload, RETRY_MS);
}

function viewToShow(): string {
  if (crashCause || shown.cover === "replaced") return "crash";
  return shown.cover === "splash" && showsFirstWords ? "first-words" : shown.cover || "screen";
}

function draw(): void {
  // They last until the first screen, or until the address is another's.
  showsFirstWords &&= shown.cover !== "" && writeFirstWords();
  if (!shown.cover) dropFirstWords();
  const view = viewToShow();
  for (const each of document.querySelectorAll<HTMLElement>(".view")) each.hidden = each.id !== view;
  applyStyles();
  // Reload brings the same build back from the cache, unless the page knows of the one that waits.
  if (view === "crash") prepareOffline();
  void offerReload();
}

export function showBeforeApp(cover: string): void {
  shown = { ...shown, cover };
  draw();
}

/** The start is slow enough to need something to read. The style is that of the screen to come. */
export function showMeanwhile(style: string): void {
  if (!document.body.classList.contains("prompt")) return;
  document.body.classList.remove("prompt");
  showsFirstWords = Boolean(document.querySelector('style[data-section="event"]'));
  shown.style ||= style;
  draw();
}

function dropFirstWords(): void {
  document.body.classList.remove("prompt");
  document.getElementById("first-words")?.remove();
  // A tap that the first screen had no use for must not begin a game later.
  takeEarlyTap();
}

/** The cover is "splash", "waiting", "replaced" or nothing. */
export function show(cover: string, style: string, look: string): void {
  document.body.classList.remove("appless");
  if (document.documentElement.dataset.look !== look) document.documentElement.dataset.look = look;
  if (cover === shown.cover && style === shown.style) return;
  shown = { cover, style };
  draw();
}

function stop(cause: () => string): void {
  crashCause ??= cause;
  // Its clocks would stand still, and an open sheet would leave the crash screen dead.
  for (const id of ["banners", "screen"]) element(id).replaceChildren();
  draw();
}

export const crash = (error: string): void => stop(() => t("shell-crash-fault", { error }));
export const crashInBrowser = (error: unknown): void => stop(() => t("shell-crash-browser", { error: String(error) }));

/** For a new screen, does what a page load would do for scrolling, keyboards and screen readers. */
export function arrive(): void {
  const view = document.querySelector<HTMLElement>(".view:not([hidden])");
  noteNewScreen();
  scrollTo(0, 0);
  if (!view || document.querySelector("dialog[open]")) return;
  view.tabIndex = -1;
  view.focus({ preventScroll: true });
}

// Closing a sheet goes back, which would scroll the screen that it has just led to.
history.scrollRestoration = "manual";
// A trap, such as running out of memory, stops the app without passing its panic hook.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(String(error)));
addEventListener("hashchange", () => showsFirstWords && draw());
redraw.listen(offerReload);
element("reload").onclick = () => reloadIfSafe();
element("reload-home").onclick = () => reloadIfSafe("#/");
for (const button of document.querySelectorAll<HTMLElement>("[data-export]")) button.onclick = exportAll;
