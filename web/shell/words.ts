// Words messages, for the shell and for the app. docs/languages.md has the design.
import { FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Messages } from "../../target/messages";
import { fenced } from "./bidi";
import { known, language, wordsOf } from "./catalogs";

/** A `Message` of the rules crate, parsed. */
type Said = string | number | Said[] | { joint: string; items: Said[] };

const MOST_REMEMBERED = 2000;

/** For `Intl`. */
export const locale = (): string => wordsOf().messages.locales[0] ?? "en";

/** Our languages all write a small whole number alike, and `Intl` takes long to load its data for the first one. */
const inFigures = (value: number): string =>
  Number.isInteger(value) && value >= 0 && value < 1000 ? String(value) : value.toLocaleString(locale());

class Count extends FluentNumber {
  override toString = (): string => inFigures(this.value);
}

const asVariable = (value: string | number): FluentVariable =>
  // Fluent's own isolation would put marks round every value, also in text that has no need of them.
  typeof value === "string" ? fenced(value) : new Count(value);

function format(id: string, values: Record<string, string | number> = {}): string {
  const { messages, sources, files } = wordsOf();
  if (!messages.hasMessage(id)) messages.addResource(new FluentResource(sources.get(id) ?? ""));
  const pattern = messages.getMessage(id)?.value;
  // The shell draws once before its words have come.
  if (!pattern && files.has("shell.*.txt")) reportError(new Error(`There is no message ${id}`));
  const safe = Object.entries(values).map(([name, value]) => [name, asVariable(value)]);
  return pattern ? messages.formatPattern(pattern, Object.fromEntries(safe), []) : "";
}

export function t<Id extends keyof Messages>(id: Id, ...values: Messages[Id]): string {
  return format(id, values[0]);
}

function list(texts: string[], joint = "and"): string {
  const items = texts.map(fenced);
  if (items.length < 2 || (joint !== "and" && joint !== "or")) return items.join(joint);
  const type = joint === "or" ? "disjunction" : "conjunction";
  return new Intl.ListFormat(known[language()]?.locale, { type }).format(items);
}

function inWords(said: Said): string {
  if (typeof said !== "object") return typeof said === "number" ? inFigures(said) : said;
  if (!Array.isArray(said)) return list(said.items.map(inWords), said.joint);
  const [key, ...values] = said;
  const [id = "", ...names] = String(key).split(" ");
  const named = values.map((value, at) => [names[at], typeof value === "number" ? value : inWords(value)]);
  return format(id, Object.fromEntries(named));
}

/** Words a `Message`'s JSON. One from a damaged listing gives nothing. */
export function word(json: string): string {
  const { said, files } = wordsOf();
  const before = said.get(json);
  if (before !== undefined) return before;
  try {
    const words = inWords(JSON.parse(json));
    if (said.size > MOST_REMEMBERED) said.clear();
    if (files.has("shell.*.txt")) said.set(json, words);
    return words;
  } catch {
    return "";
  }
}

/** Fills in markup: `data-words` names an element's text, and `data-label` what screen readers call it. */
export function fillWords(root: ParentNode): void {
  for (const node of root.querySelectorAll<HTMLElement>("[data-words], [data-label]")) {
    const { words, label } = node.dataset;
    if (words) node.textContent = format(words);
    if (label) node.setAttribute("aria-label", format(label));
  }
}
