// Shows the home screen, a text page or a bundle, and loads each when it is first needed.
import { destination, path } from "./destination";
import { element, redraw } from "./dom";
import { showHome } from "./home";
import { prepareOffline } from "./offline";

declare const BUILD: string;

const loaded = new Map<string, Promise<void>>();
const ready = new Set<string>();
const crashed = new Map<string, string>();
let shownAddress: string | undefined;

/** The bundle that should draw now. Every other draws nothing. */
export function activeBundle(): string {
  return destination().bundle ?? "";
}

function stylesheet(name: string): Promise<unknown> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${BUILD}/${name}.css` });
  link.dataset.view = name;
  document.head.append(link);
  return new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject }));
}

async function download(file: string, begun?: Promise<Response>): Promise<Response> {
  const response = await (begun ?? fetch(`${BUILD}/${file}`));
  if (!response.ok) throw new Error(`${file} answered ${response.status}`);
  return response;
}

async function loadBundle(name: string): Promise<void> {
  const view = Object.assign(document.createElement("div"), { id: name, className: "view", hidden: true });
  element("views").append(view);
  const script = new URL(`${BUILD}/${name}.js`, location.href).href;
  const begun = globalThis.headStart?.bundle === name ? globalThis.headStart.wasm : undefined;
  const [glue, wasm] = await Promise.all([import(script), download(`${name}.wasm`, begun), stylesheet(name)]);
  await glue.default({ module_or_path: wasm });
}

async function loadPage(name: string): Promise<void> {
  const styled = loaded.get("pages") ?? stylesheet("pages").then(() => {});
  loaded.set("pages", styled);
  const [response] = await Promise.all([download(`${name}.html`), styled]);
  // The build's own text, never a user's.
  const view = Object.assign(document.createElement("div"), { id: name, className: "view", hidden: true });
  view.innerHTML = await response.text();
  element("views").append(view);
  viewReady(name);
}

/** A bundle calls this once it has something to show. Until then the splash stays. */
export function viewReady(name: string): void {
  if (ready.has(name)) return;
  ready.add(name);
  showView();
  void prepareOffline();
}

export function crash(name: string, cause: string): void {
  if (!crashed.has(name)) crashed.set(name, cause);
  showView();
}

// A trap, such as running out of memory, stops a bundle without passing its panic hook.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError)
    crash(activeBundle(), `The app stopped on a fault of its own: ${error}`);
});

export function showView(): void {
  const { bundle, page } = destination();
  const wanted = bundle ?? page;
  if (wanted && !loaded.has(wanted)) {
    const failed = () => crash(wanted, "This part of the app did not load. Check the connection, then reload.");
    loaded.set(wanted, (bundle ? loadBundle : loadPage)(wanted).catch(failed));
  }
  const shown = !wanted ? "home" : crashed.has(wanted) ? "crash" : ready.has(wanted) ? wanted : "splash";
  element("crash-cause").textContent = crashed.get(wanted ?? "") ?? "";
  document.documentElement.dataset.look = bundle ?? page?.split("-")[0] ?? "home";
  for (const view of document.querySelectorAll<HTMLElement>(".view")) view.hidden = view.id !== shown;
  // Bundles name their classes freely, so only one's styles apply at a time.
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[data-view]")) {
    link.media = link.dataset.view === (bundle ?? "pages") ? "all" : "not all";
  }
  if (shownAddress !== undefined && shownAddress !== shown + path()) arrive();
  shownAddress = shown + path();
  if (!wanted) showHome();
  redraw.emit();
}

/** For a new screen, does what a page load would do for scrolling, keyboards and screen readers. */
export function arrive(): void {
  const view = document.querySelector<HTMLElement>(".view:not([hidden])");
  scrollTo(0, 0);
  if (!view || document.querySelector("dialog[open]")) return;
  view.tabIndex = -1;
  view.focus({ preventScroll: true });
}
