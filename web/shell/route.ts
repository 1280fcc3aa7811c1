// The address, and the history that Back walks through.
import { signal } from "./dom";

/** An open panel is history state, so that Back closes it and a reload keeps it. */
interface Place {
  panel?: string;
  /** Whether Back stays in the app. */
  inside?: boolean;
}

/**
 * Where Back leads in a frame. The browser's history is shared with the page around it there, so going back in
 * that can move the host's page and leave the app as it was.
 */
const trail: { state: Place; address: string }[] = [];

export const moved = signal<[]>();
const place = (): Place => history.state ?? {};

export const fragment = (): string => location.hash;
export const parameter = (name: string): string => new URLSearchParams(location.hash.split("?")[1]).get(name) ?? "";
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
  if (isFramed() && !replacing) trail.push({ state: place(), address: location.href });
  if (isFramed() || replacing) history.replaceState({ ...state, inside: place().inside }, "", address);
  else history.pushState({ ...state, inside: true }, "", address);
  moved.emit();
}

export const go = (address: string): void => enter({}, address, panel() !== "");
export const replace = (address: string): void => enter({}, address, true);
export const openPanel = (name: string): void => enter({ panel: name }, location.href, panel() !== "");

let leaving = false;

export function back(): void {
  if (isFramed()) {
    const { state, address } = trail.pop() ?? { state: {}, address: panel() ? location.href : "#/" };
    return enter(state, address, true);
  }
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
