// Which screen an address means, and the history that Back walks through.
import { signal } from "./dom";

/** The wasm bundle behind each route. */
const BUNDLES: Record<string, string> = {
  "/mission": "mission",
  "/mission/score": "mission",
  "/council": "council",
  "/fleet": "fleet",
  "/history": "lobby",
  "/send": "lobby",
  "/handover": "lobby",
  "/result": "lobby",
  "/organise": "lobby",
  "/desk": "desk",
  "/desk/players": "desk",
  "/desk/standings": "desk",
  "/desk/slips": "desk",
  "/desk/screen": "desk",
};

/** Routes that are plain text, and their files. */
const PAGES: Record<string, string> = {
  "/rules/mission": "mission-rules",
  "/rules/setup": "mission-setup",
  "/rules/council": "council-rules",
  "/about": "about",
};

export interface Destination {
  bundle?: string;
  page?: string;
}

/** An open panel is history state, so that Back closes it and a reload keeps it. */
interface Place {
  panel?: string;
  /** Whether Back stays in the app. */
  inside?: boolean;
}

export const moved = signal<[]>();
const place = (): Place => history.state ?? {};

export function path(): string {
  return (location.hash.slice(1).split(/[?&#]/)[0] ?? "").replace(/\/+$/, "").toLowerCase();
}

export function destination(): Destination {
  // A game's own bundle opens its event links, so that a player downloads one bundle, not two.
  const eventGame = /[?&;]game=council\b/i.test(location.hash) ? "council" : "mission";
  const known = (table: Record<string, string>) => (Object.hasOwn(table, path()) ? table[path()] : undefined);
  return { bundle: path() === "/event" ? eventGame : known(BUNDLES), page: known(PAGES) };
}

export const fragment = (): string => location.hash;
export const panel = (): string => place().panel ?? "";
export const isFramed = (): boolean => window.top !== window;
/** The app's own address, to which a fragment is added. */
export const appAddress = (): string => location.origin + location.pathname.replace(/index\.html$/, "");

/** A field commits when it loses focus, which it would not do if it were simply removed. */
function leaveField(): void {
  if (document.activeElement?.matches("input, textarea")) (document.activeElement as HTMLElement).blur();
}

function enter(state: Place, address: string, replacing: boolean): void {
  leaveField();
  if (replacing) history.replaceState({ ...state, inside: place().inside }, "", address);
  else history.pushState({ ...state, inside: true }, "", address);
  moved.emit();
}

export const go = (address: string): void => enter({}, address, panel() !== "");
export const replace = (address: string): void => enter({}, address, true);
export const openPanel = (name: string): void => enter({ panel: name }, location.href, panel() !== "");

let leaving = false;

export function back(): void {
  if (leaving) return;
  if (!place().inside) return replace("#/");
  // Going back takes a moment, and a second tap within it would go back twice.
  leaving = true;
  history.back();
}

export function closePanel(): void {
  if (panel()) back();
}

addEventListener("popstate", () => {
  leaving = false;
  leaveField();
  moved.emit();
});

addEventListener("click", (event) => {
  const link = (event.target as Element).closest?.('a[href^="#/"]:not([target])');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.hasAttribute("data-back")) back();
  else go(link.getAttribute("href") ?? "");
});
