// Trunk's post-build step. It moves the app's files into a folder named by their content so that builds never mix,
// inlines the script so that one round trip paints, and gives the service worker its list of files.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { relay } from "./named-relay.js";
import { catalogFiles, idsIn, languages, pageFiles } from "./site-words.js";
import { optimise, splitApp } from "./split-app.js";

/** The oldest browsers that work. `web/shell/too-old.ts` tests for the features that set them. */
const OLDEST = { safari: "16.2", chrome: "111", firefox: "121" };
const TARGET = Object.entries(OLDEST).map(([name, version]) => name + version);
/** What the service worker keeps first, with the page, the icons and these parts' styles. */
const BOTH_GAMES = ["app", "mission", "council", "page-mission-rules", "page-mission-setup", "page-council-rules"];
/** Each part, and the earlier ones whose catalogs it loads too, so that the site holds most messages once. */
const WORDS_OF = {
  app: ["shell"],
  mission: [],
  council: [],
  opponent: ["mission"],
  houses: ["council"],
  fleet: ["mission"],
  desk: ["mission", "council", "fleet"],
  room: ["mission", "council", "fleet", "desk"],
  records: ["mission", "council", "fleet", "desk"],
};
/** Only link previews and a phone's installer fetch these. */
const LARGE_PICTURES = ["preview.png", "icon-512.png", "icon-maskable.png"];
/** @type {import("esbuild").BuildOptions} */
const ONE_FILE_FOR_NODE = {
  platform: "node",
  format: "esm",
  target: "node20",
  // The CommonJS packages within it require Node's own modules.
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
};
const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";
const template = readFileSync(join(site, "index.html"), "utf8");
/** `trunk serve` adds a script that reloads the page, which the policy would stop and the service worker outlast. */
const isServed = template.includes("__TRUNK_ADDRESS__");

/** @type {Map<string, string | Buffer>} */
const files = new Map();
/** What each part and each text page needs, with `*` for the language. @type {Record<string, string[]>} */
const parts = {};
const add = (/** @type {[string, string][]} */ more) => more.forEach((file) => files.set(...file));

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {Record<string, unknown>} constants */
const defined = (constants) =>
  Object.fromEntries(Object.entries(constants).map(([name, is]) => [name, JSON.stringify(is)]));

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

/** @param {string} build */
function scripts(build) {
  const define = defined({ BUILD: build, LANGUAGES: languages, LANGUAGE_CODES: Object.keys(languages), PARTS: parts });
  return {
    headStart: bundled("web/shell/head-start.ts", {
      define: { ...define, APP_BYTES: String(files.get("app.wasm")?.length) },
    }),
    main: bundled("web/shell/main.ts", {
      // The code that wasm-bindgen and the splitter write looks for files beside itself, and would fetch them impatiently.
      define: {
        ...define,
        "import.meta.url": "document.baseURI",
        fetch: "fetchWasm",
        "WebAssembly.instantiateStreaming": "instantiateWasm",
      },
      inject: ["web/shell/wasm.ts"],
      alias: { app: resolve(app.folder, "app.js") },
      nodePaths: ["web"],
      logOverride: { "duplicate-object-key": "silent" },
      loader: { ".html": "text" },
    }),
    tooOld: bundled("web/shell/too-old.ts", { define, target: "es5" }),
  };
}

/** @param {string} build */
function page(build) {
  const { headStart, main, tooOld } = scripts(build);
  const style = bundled("web/styles/base.css");
  const hashes = (/** @type {(string | Buffer)[]} */ texts) => texts.map((text) => `'${integrity(text)}'`).join(" ");
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes([headStart, main, tooOld])}`,
    `style-src ${hashes([style, ...styles.map((name) => files.get(name) ?? "")])}`,
    `connect-src 'self' ${relay.origin}`.trim(),
    ...["img", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return template
    .replace(/<link rel="(module)?preload"[^>]*>/g, "")
    .replace(/\n\s+/g, "\n")
    .replace("%SITE_URL%", process.env.SITE_URL?.replace(/\/?$/, "/") ?? "")
    .replace(
      "<!-- policy -->",
      isServed ? "" : `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    )
    .replace("<!-- head start -->", () => `<script>${headStart}</script>`)
    .replace("<!-- icons -->", () => readFileSync("web/shell/icons.svg", "utf8").replace(/\n\s*/g, ""))
    .replace("<!-- style -->", () => `<style>${style}</style>`)
    .replace("<!-- script -->", () => `<script>${main}</script><script>${tooOld}</script>`);
}

const styles = readdirSync("web/styles").filter((name) => name.endsWith(".css") && name !== "base.css");
add(styles.map((name) => [name, bundled(join("web/styles", name))]));

for (const name of readdirSync("web/pages").map((file) => file.replace(".html", ""))) {
  add(pageFiles(`page-${name}`, readFileSync(`web/pages/${name}.html`, "utf8"), OLDEST));
  parts[`page-${name}`] = [`page-${name}.*.txt`];
}

// The scanner runs in a worker, and is the one wasm that is built apart.
if (isRelease) optimise(join(site, "scanner_bg.wasm"));
files.set("scanner.wasm", readFileSync(join(site, "scanner_bg.wasm")));
files.set("scanner.js", bundled(join(site, "scanner.js"), { format: "esm" }));
files.set("scanner-worker.js", bundled("web/scanner/worker.ts", { format: "esm" }));

// A debug build is not split.
/** @type {{ folder: string, files: string[], parts: Record<string, string[]> }} */
const app = isRelease ? splitApp() : { folder: site, files: [], parts: {} };
if (!isRelease) files.set("app.wasm", readFileSync(join(site, "app_bg.wasm")));
for (const name of app.files) files.set(name, readFileSync(join(app.folder, name)));

/** The messages in each part's own catalog. @type {Record<string, string[]>} */
const said = { shell: idsIn(scripts("").main + template) };
add(catalogFiles("shell", said.shell ?? []));
for (const [part, borrowed] of Object.entries(WORDS_OF)) {
  const wasm = part === "app" ? ["app.wasm"] : app.parts[part];
  if (!wasm) continue;
  const known = new Set(["shell", "app", ...borrowed].flatMap((other) => said[other] ?? []));
  const ids = idsIn(wasm.map((name) => files.get(name)?.toString("latin1")).join()).filter((id) => !known.has(id));
  add(catalogFiles(part, (said[part] = ids)));
  parts[part] = [...borrowed.map((other) => `${other}.*.txt`), ...wasm, `${part}.*.txt`];
}
const wordless = Object.keys(app.parts).filter((part) => !(part in WORDS_OF));
if (wordless.length) throw new Error(`Add ${wordless} to WORDS_OF in scripts/lib/finish-site.js.`);

const generated = ["index.html", "app.js", "app_bg.wasm", "scanner.js", "scanner_bg.wasm"];
const statics = readdirSync(site).filter((name) => !generated.includes(name));
const everything = [...files.values(), page(""), ...statics.map((name) => readFileSync(join(site, name)))];
const build = `build-${createHash("sha256").update(everything.map(integrity).join()).digest("hex").slice(0, 12)}`;
const html = page(build);

generated.forEach((name) => rmSync(join(site, name)));
mkdirSync(join(site, build));
files.forEach((content, name) => writeFileSync(join(site, build, name), content));
writeFileSync(join(site, "index.html"), html);

// No phone caches these two.
writeFileSync(join(site, "relay.json"), JSON.stringify({ relay: relay.address }));
writeFileSync(join(site, "serve.mjs"), bundled("server/main.js", ONE_FILE_FOR_NODE));

const outside = ["index.html", ...statics.filter((name) => !LARGE_PICTURES.includes(name))];
const inBuild = (/** @type {string[]} */ names) => names.map((name) => `${build}/${name}`);
const all = [...outside, ...inBuild([...files.keys()])].map((name) => [
  name,
  integrity(readFileSync(join(site, name))),
]);
const first = [
  ...BOTH_GAMES.flatMap((part) => parts[part] ?? []),
  "event.css",
  "mission.css",
  "council.css",
  "pages.css",
];
const define = defined({ BUILD: build, FILES: Object.fromEntries(all), FIRST: inBuild(first) });
if (!isServed) writeFileSync(join(site, "sw.js"), bundled("web/worker/sw.ts", { define }));
