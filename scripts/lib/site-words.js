// The site's share of the catalogs: for each bundle and language, just the messages that it can say.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Resource, serialize } from "@fluent/syntax";
import { LANGUAGES, nodesIn, readCatalog, variablesOf } from "./catalogs.js";

/** @typedef {import("./catalogs.js").Message} Message */

const catalogs = new Map(LANGUAGES.map((language) => [language, readCatalog(language).catalog]));
const ids = [...(catalogs.get("en")?.keys() ?? [])];

/** How `say!` and `t!` name a message in the wasm: its id, then its variables. */
const KEY = /<<([a-z]+(?:-[a-z0-9]+)+)((?: \w+)*)>>/g;

/** A listing stores these, and the shell words them with no bundle. @param {string} id */
const isStored = (id) => id.startsWith("listing-");

/** Whole ids would be a large part of a catalog. @param {string} id */
const shortened = (id) => `m${ids.indexOf(id).toString(36)}`;

/** @param {string} problem */
function fail(problem) {
  console.error(problem);
  process.exitCode = 1;
}

/** @param {string} id @param {string} language @returns {Message[]} the message, or none after saying so */
function find(id, language) {
  const found = catalogs.get(language)?.get(id);
  if (!found) fail(`The catalog for ${language} has no message ${id}.`);
  return found ? [found.message] : [];
}

/** The same message under its short id, with its variables named by their places. @param {Message} message */
function minified(message) {
  const [copy, names] = [message.clone(), find(message.id.name, "en").flatMap(variablesOf)];
  copy.id.name = shortened(message.id.name);
  for (const { id } of nodesIn(copy, "VariableReference")) id.name = `v${names.indexOf(id.name)}`;
  return copy;
}

/** @param {Message[]} messages */
const fluent = (messages) => serialize(new Resource(messages), {});

/** Takes out the spaces that only lay a catalog out. @param {string} text */
const packed = (text) =>
  text
    .replace(/^([\w-]+) =\s+/gm, "$1=")
    .replace(/{ /g, "{")
    .replace(/ +}/g, "}")
    .replace(/\n +(\*?\[[\w.-]+\]) /g, "\n$1");

/**
 * Finds the messages that survive in a wasm file, and writes each one's short id over its key.
 * @param {string} wasm its bytes, as Latin-1
 */
export function shortenKeys(wasm) {
  /** @type {Set<string>} */
  const used = new Set();
  const rewritten = wasm.replace(KEY, (key, /** @type {string} */ id, /** @type {string} */ names) => {
    const wanted = find(id, "en").flatMap(variablesOf).join(" ");
    if (wanted !== names.trim()) fail(`${id} takes “${wanted}”, and is given “${names.trim()}”.`);
    if (!isStored(id)) used.add(id);
    return (isStored(id) ? id + names : shortened(id)).padEnd(key.length);
  });
  return { rewritten, used };
}

/**
 * A catalog in each language, as files. They end in .txt, since static hosts compress that and not .ftl.
 * @param {string} name of the bundle, or "shell"
 * @param {string} script its JavaScript and markup, which name messages by their whole ids
 * @param {Set<string>} inWasm
 * @returns {[string, string][]}
 */
export function catalogFiles(name, script, inWasm = new Set()) {
  const quoted = new Set(script.match(/(?<=["'`])[a-z]+(-[a-z0-9]+)+(?=["'`\\])/g));
  const whole = ids.filter((id) => (isStored(id) ? name === "shell" : quoted.has(id)));
  const short = ids.filter((id) => inWasm.has(id));
  return LANGUAGES.map((language) => {
    const messages = (/** @type {string[]} */ some) => some.flatMap((id) => find(id, language));
    const text = packed(fluent([...messages(whole), ...messages(short).map(minified)]));
    // The browser's parser passes over what it cannot read, without a word.
    const lost = whole.length + short.length - new FluentResource(text).body.length;
    if (lost) fail(`${lost} of the messages of ${name} cannot be read in ${language}.`);
    return [`${name}.${language}.txt`, text];
  });
}

/** One message in words, at build time. @param {string} id @param {string} language @param {Record<string, string>} values */
export function worded(id, language, values = {}) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(fluent(find(id, language))));
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? "", values);
}

/**
 * A text page in each language, as files.
 * @param {string} name @param {string} template with `{{id}}` for each message @param {Record<string, string>} values
 * @returns {[string, string][]}
 */
export function pageFiles(name, template, values) {
  return LANGUAGES.map((language) => [
    `${name}.${language}.html`,
    template.replace(/{{\s*([\w-]+)\s*}}/g, (_, id) => worded(id, language, values)),
  ]);
}

/** What the shell must know of each language before it has any catalog. */
export const languages = Object.fromEntries(
  LANGUAGES.map((code) => [
    code,
    {
      name: worded("language-name", code),
      locale: worded("language-locale", code),
      waiting: worded("shell-waiting", code),
    },
  ]),
);
