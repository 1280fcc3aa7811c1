// The words that this page holds, in each language that it has been asked for, and which language it speaks.
import { FluentBundle } from "@fluent/bundle";
import { redraw, signal } from "./dom";
import { downloadText, type Outcome, outcomeOf } from "./download";
import { LANGUAGE_KEY, preferredLanguage } from "./language";
import { remember } from "./prefs";

declare const LANGUAGES: Record<string, { name: string; locale: string; waiting: string }>;

export const known = LANGUAGES;
/** The language has changed, or one that was wanted for print has arrived. */
export const languageChanged = signal<[]>();

interface Words {
  messages: FluentBundle;
  /** Each message as its catalog has it. It is parsed when it is first said, since a screen says few of them. */
  sources: Map<string, string>;
  /** The text of each file that has arrived. */
  files: Map<string, string>;
  /** Messages that were worded before, since a screen says most of its words again at each draw. */
  said: Map<string, string>;
}

const held = new Map<string, Words>();
/** The files that the page needs in whatever language it speaks, with `*` for the language. */
const needed = new Set<string>();
let spoken = preferredLanguage();
let wanted = spoken;
let borrowed = "";

export const language = (): string => borrowed || spoken;

export function wordsOf(code = language()): Words {
  const words = held.get(code) ?? {
    messages: new FluentBundle(regional(code), { useIsolating: false }),
    sources: new Map(),
    files: new Map(),
    said: new Map(),
  };
  held.set(code, words);
  return words;
}

/** Dates and numbers follow the browser's region, if it has one for the language. */
function regional(code: string): string {
  // A region is two letters or, as in es-419, three digits. A script may come before it.
  const withRegion = new RegExp(`^${code}(?:-[a-z]{4})?-([a-z]{2}|\\d{3})\\b`, "i");
  const region = navigator.languages.map((tag) => withRegion.exec(tag)?.[1]).find(Boolean);
  return region ? `${code}-${region.toUpperCase()}` : (known[code]?.locale ?? code);
}

async function download(file: string, code: string): Promise<void> {
  const [text, { sources, files }] = [await downloadText(file.replace("*", code)), wordsOf(code)];
  const messages = file.startsWith("page-") || files.has(file) ? [] : text.split(/\n(?=[\w-]+=)/);
  for (const source of messages) sources.set(source.slice(0, source.indexOf("=")), source);
  files.set(file, text);
}

const isWhole = (code: string): boolean => [...needed].every((file) => wordsOf(code).files.has(file));

/** More may come to be needed while it waits. */
async function complete(code: string): Promise<void> {
  while (!isWhole(code)) await Promise.all([...needed].map((file) => download(file, code)));
}

/** Loads a catalog or a text page, now and at each change of language. */
export async function need(file: string): Promise<void> {
  while (!wordsOf(spoken).files.has(file)) await download(file, spoken);
  needed.add(file);
}

/** Changes the language once all its words are here, and so never to half of one. */
async function speak(code: string): Promise<void> {
  await complete((wanted = code)).catch((error: unknown) => {
    if (wanted === code) throw error;
  });
  if (wanted !== code) return;
  spoken = code;
  languageChanged.emit();
  redraw.emit();
}

export const setLanguage = (code: string): Promise<Outcome> =>
  outcomeOf(speak(code).then(() => remember("language", spoken)));

/** Every language's code and name, as JSON. */
export const languages = (): string => JSON.stringify(Object.entries(known).map(([code, { name }]) => [code, name]));

/** Until it is called with nothing, messages are worded in this language, if that is here. If not, it is fetched. */
export function borrowLanguage(code: string): void {
  const isKnown = Object.hasOwn(known, code);
  borrowed = isKnown && isWhole(code) ? code : "";
  if (!isKnown || borrowed) return;
  const arrived = () => [languageChanged, redraw].forEach(({ emit }) => emit());
  complete(code).then(arrived, () => {});
}

// A TV's window follows the table's.
addEventListener("storage", ({ key }) => key === LANGUAGE_KEY && speak(preferredLanguage()).catch(() => {}));
