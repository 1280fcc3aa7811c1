// Splits a release's wasm into the app and the parts that `web/src/sections.rs` loads on demand, and optimises each.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
/** What Rust's wasm target uses. The splitter drops the section in which the compiler says so. */
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** @param {string} program @param {string[]} options */
const run = (program, ...options) => execFileSync(program, options, { stdio: "inherit" });

/** For its size after gzip, which is why repeats are left in, and similar functions lie side by side. @param {string} wasm */
export function optimise(wasm) {
  const passes = [
    "-Oz",
    "--one-caller-inline-max-function-size=30",
    "--skip-pass=merge-similar-functions",
    "--skip-pass=local-cse",
    "--reorder-functions-by-name",
    "--strip-producers",
  ];
  run("wasm-opt", wasm, ...FEATURES.map((name) => `--enable-${name}`), ...passes, "--output", wasm);
}

/** The folder then has app.js, its loader of parts, and each wasm file. */
export function splitApp() {
  const folder = join(TARGET, "split");
  const app = join(folder, "app.wasm");
  rmSync(folder, { recursive: true, force: true });
  run("wasm-split-cli", join(TARGET, "wasm32-unknown-unknown/release/app.wasm"), folder, "--out-name", "app");
  run("wasm-bindgen", app, "--out-dir", folder, "--target", "web", "--no-demangle", "--keep-lld-exports");
  renameSync(join(folder, "app_bg.wasm"), app);
  const files = readdirSync(folder).filter((name) => name.endsWith(".wasm"));
  files.forEach((name) => optimise(join(folder, name)));
  return { folder, files, parts: partsIn(readFileSync(join(folder, "__wasm_split.js"), "utf8"), files) };
}

/**
 * Each part's own file, and those that it shares with other parts, before each of which the loader names them.
 * @param {string} loader @param {string[]} files
 */
function partsIn(loader, files) {
  const shared = [...loader.matchAll(/\/\* ([\w, ]+) \*\/\nconst __chunk_\d+ = [^]*?"\.\/(\w+\.wasm)"/g)];
  const names = files.flatMap((file) => /^split_(\w+)\.wasm$/.exec(file)?.[1] ?? []);
  const sharedBy = (/** @type {string} */ part) =>
    shared.filter(([, users = ""]) => users.split(", ").includes(part)).map(([, , file = ""]) => file);
  return Object.fromEntries(names.map((part) => [part, [`split_${part}.wasm`, ...sharedBy(part)]]));
}
