// Trunk's post-build step. It shrinks the bundles, moves them into a folder named by their content so that builds never mix,
// inlines the shell so that one round trip paints, and gives the service worker its list of files.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { catalogFiles, languages, pageFiles, shortenKeys } from "./site-words.js";

/** The oldest browsers that work. `web/shell/too-old.ts` tests for the features that set them. */
const OLDEST = { safari: "16.2", chrome: "111", firefox: "121" };
const TARGET = Object.entries(OLDEST).map(([name, version]) => name + version);
/** @type {import("esbuild").BuildOptions} */
const MODULE = { format: "esm", nodePaths: ["web"], loader: { ".html": "text" } };
const site = process.env.TRUNK_STAGING_DIR ?? "dist";

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {string} entry @param {import("esbuild").BuildOptions} options */
function bundled(entry, options = {}) {
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: TARGET,
    ...options,
    write: false,
  });
  return built.outputFiles.map((file) => file.text.trim()).join("");
}

/**
 * wasm-bindgen names each import by a word and a hash, which gzip cannot shrink. A count of the same length tells
 * them apart as well, and saves about 4 KB a bundle. One renumberer serves a wasm file and its script alike.
 */
function importRenumberer() {
  /** @type {string[]} */
  const seen = [];
  /** @param {string} name */
  const renamed = (name) => {
    if (!seen.includes(name)) seen.push(name);
    return String(seen.filter(({ length }) => length === name.length).indexOf(name)).padStart(name.length, "_");
  };
  return (/** @type {string} */ text) => text.replace(/__wbg_\w+?_[0-9a-f]{16}/g, renamed);
}

/** Optimises a release's wasm for its size after gzip, which is why similar functions are kept, side by side. */
function optimise(/** @type {string} */ wasm) {
  const passes =
    "-Oz -ocimfs 30 --skip-pass=merge-similar-functions --low-memory-unused -Oz --reorder-functions-by-name";
  const stripping = "--strip-producers --strip-target-features --zero-filled-memory";
  execFileSync("wasm-opt", [wasm, ...`${passes} ${stripping}`.split(" "), "--output", wasm]);
}

/** Takes what Trunk built out of the site, and returns it with the styles, words and pages that belong beside it. */
function takeBuildFiles() {
  /** @type {Map<string, string | Buffer>} */
  const files = new Map([["pages.css", bundled("web/pages/style.css")]]);
  const add = (/** @type {[string, string][]} */ more) => more.forEach((file) => files.set(...file));
  for (const page of readdirSync("web/pages").filter((name) => name.endsWith(".html"))) {
    add(pageFiles(page.replace(".html", ""), readFileSync(join("web/pages", page), "utf8"), OLDEST));
  }
  const guest = bundled("web/guest/guest.ts", MODULE);
  add([["guest.js", guest], ...catalogFiles("guest", guest)]);
  for (const wasm of readdirSync(site).filter((name) => name.endsWith("_bg.wasm"))) {
    const name = wasm.replace("_bg.wasm", "");
    const glue = bundled(join(site, `${name}.js`), MODULE);
    if (process.env.TRUNK_PROFILE === "release") optimise(join(site, wasm));
    const renumbered = importRenumberer();
    const { rewritten, used } = shortenKeys(readFileSync(join(site, wasm), "latin1"));
    files.set(`${name}.wasm`, Buffer.from(renumbered(rewritten), "latin1"));
    files.set(`${name}.js`, renumbered(glue));
    // The scanner draws nothing. It runs in a worker, which needs a script of its own.
    if (name === "scanner") files.set("scanner-worker.js", bundled("web/scanner/worker.ts", { format: "esm" }));
    else add([[`${name}.css`, bundled(`web/${name}/style.css`)], ...catalogFiles(name, glue, used)]);
    rmSync(join(site, wasm));
    rmSync(join(site, `${name}.js`));
  }
  return files;
}

/** @param {string} template @param {string} build */
function page(template, build) {
  const constants = { BUILD: build, LANGUAGES: languages, LANGUAGE_CODES: Object.keys(languages) };
  const options = {
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  };
  const headStart = bundled("web/shell/head-start.ts", options);
  const script = bundled("web/shell/main.ts", options);
  const tooOld = bundled("web/shell/too-old.ts", { ...options, target: "es5" });
  const scripts = [headStart, script, tooOld].map((text) => `'${integrity(text)}'`);
  const style = bundled("web/styles/base.css");
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${scripts.join(" ")}`,
    `style-src 'self' '${integrity(style)}'`,
    ...["connect", "img", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return template
    .replace(/<link rel="(module)?preload"[^>]*>/g, "")
    .replace(/\n\s+/g, "\n")
    .replace("%SITE_URL%", process.env.SITE_URL?.replace(/\/?$/, "/") ?? "")
    .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`)
    .replace("<!-- head start -->", () => `<script>${headStart}</script>`)
    .replace("<!-- icons -->", () => readFileSync("web/shell/icons.svg", "utf8").replace(/\n\s*/g, ""))
    .replace("<!-- style -->", () => `<style>${style}</style>`)
    .replace("<!-- script -->", () => `<script>${script}</script><script>${tooOld}</script>`);
}

const files = takeBuildFiles();
const template = readFileSync(join(site, "index.html"), "utf8");
const shell = page(template, "");
catalogFiles("shell", shell).forEach((file) => files.set(...file));
const statics = readdirSync(site).filter((name) => name !== "index.html");
const everything = [...files.values(), shell, ...statics.map((name) => readFileSync(join(site, name)))];
const build = `build-${createHash("sha256").update(everything.map(integrity).join()).digest("hex").slice(0, 12)}`;

mkdirSync(join(site, build));
files.forEach((content, name) => writeFileSync(join(site, build, name), content));
writeFileSync(join(site, "index.html"), page(template, build));

// Only link previews fetch the large picture.
const precached = ["index.html", ...statics, ...[...files.keys()].map((name) => `${build}/${name}`)]
  .filter((name) => name !== "preview.png")
  .map((name) => [name, integrity(readFileSync(join(site, name)))]);
const define = { BUILD: JSON.stringify(build), FILES: JSON.stringify(Object.fromEntries(precached)) };
writeFileSync(join(site, "sw.js"), bundled("web/worker/sw.ts", { define }));
