// Downloads a bundle or a text page into the document. A load that failed can be tried again.
import { languageChanged, need, wordsOf } from "./catalogs";
import { destination } from "./destination";
import { element } from "./dom";
import { fetchBuilt, importBuilt } from "./download";
import { ownWords } from "./language-menu";

declare const BUILD: string;

interface Glue {
  default(options: { module_or_path: Response }): Promise<unknown>;
}

const stylesheets = new Map<string, Promise<unknown>>();

/** A bundle may adjust the shared styles, so only one's apply at a time. */
export function applyStyles(): void {
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[data-view]")) {
    link.media = link.dataset.view === (destination().bundle ?? "pages") ? "all" : "not all";
  }
}

function stylesheet(name: string): Promise<unknown> {
  const known = stylesheets.get(name);
  if (known) return known;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${BUILD}/${name}.css` });
  const loading = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  loading.catch(() => {
    link.remove();
    stylesheets.delete(name);
  });
  stylesheets.set(name, loading);
  link.dataset.view = name;
  document.head.append(link);
  applyStyles();
  return loading;
}

/** A file and what goes with it. The file's failure comes first, since only a fetch tells why it failed. */
async function download<T, U>(file: Promise<T>, others: Promise<U>): Promise<[T, U]> {
  others.catch(() => {});
  return [await file, await others];
}

function viewOf(name: string): HTMLElement {
  const view = () => Object.assign(document.createElement("div"), { id: name, className: "view", hidden: true });
  return document.getElementById(name) ?? element("views").appendChild(view());
}

export async function loadBundle(name: string): Promise<Glue> {
  const others = Promise.all([importBuilt<Glue>(name), stylesheet(name), need(`${name}.*.txt`), ownWords]);
  const [wasm, [glue]] = await download(fetchBuilt(`${name}.wasm`), others);
  viewOf(name);
  await glue.default({ module_or_path: wasm });
  return glue;
}

export async function loadPage(name: string): Promise<void> {
  const file = `${name}.*.html`;
  await download(need(file), Promise.all([stylesheet("pages"), ownWords]));
  // The build's own text, never a user's.
  const fill = () => (viewOf(name).innerHTML = wordsOf().files.get(file) ?? "");
  fill();
  languageChanged.listen(fill);
}
