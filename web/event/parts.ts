// Filling in page.html. Whatever comes from a link goes in as text.
import type { wholeShell } from "../shell/main";

export const shell = (globalThis as unknown as { chaosShell: typeof wholeShell }).chaosShell;
export const root = (): HTMLElement => document.getElementById("event") as HTMLElement;

export const part = <T extends HTMLElement>(name: string): T => root().querySelector(`[data-part="${name}"]`) as T;

/** Shows a part only if it has something to say. Its words go into its slot, if it has one. */
export function say(name: string, words: string | null | undefined): HTMLElement {
  const whole = part(name);
  whole.hidden = !words;
  (whole.querySelector("[data-fill]") ?? whole).textContent = words ?? "";
  return whole;
}

/** The same for a sentence that has a name in it, which stands out wherever the language puts it. */
export function sayOf(name: string, named: string | null, sentence: (name: string) => string): void {
  const [before, after] = sentence("\n").split("\n");
  const bold = Object.assign(document.createElement("b"), { textContent: named, dir: "auto" });
  say(name, named).replaceChildren(before ?? "", bold, after ?? "");
}

export function list(name: string, lines: string[]): void {
  const item = (textContent: string) => Object.assign(document.createElement("li"), { textContent });
  part(name).replaceChildren(...lines.map(item));
}
