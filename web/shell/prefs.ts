// Small things about this device. Losing one costs nothing, so they can use localStorage, which games cannot.
import { redraw } from "./dom";

const PREFIX = "chaos-companion.";
const unstored = new Map<string, string>();
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function pref(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/** Stores a value that no screen shows. */
export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function setPref(key: string, value: string): void {
  remember(key, value);
  applyTheme();
  redraw.emit();
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = pref("theme") || (systemIsDark.matches ? "dark" : "light");
}

systemIsDark.addEventListener("change", applyTheme);
