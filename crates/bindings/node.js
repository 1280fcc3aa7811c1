// Node's fetch cannot read files, so there the package loads its own wasm, and init() has nothing left to do.
import { readFileSync } from "node:fs";
import { initSync } from "./rules.js";

initSync({ module: readFileSync(new URL("rules_bg.wasm", import.meta.url)) });

export * from "./rules.js";
export { default } from "./rules.js";
