// Writes what web/src/kit/shell.rs expects of the shell as TypeScript, so that tsc holds the two together.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** @type {Record<string, string>} */
const TYPES = {
  "()": "unknown",
  "&str": "string",
  String: "string",
  "Option<String>": "string | undefined",
  "Vec<String>": "string[]",
  bool: "boolean",
  usize: "number",
  f64: "number",
  JsValue: "unknown",
  "js_sys::Promise": "Promise<unknown>",
  "&web_sys::Blob": "Blob",
  "&web_sys::HtmlInputElement": "HTMLInputElement",
};

/** @param {string} rust */
function typeOf(rust) {
  const type = TYPES[rust.trim()];
  if (!type) throw new Error(`scripts/lib/bridge-types.js does not know the type ${rust}`);
  return type;
}

const source = readFileSync("web/src/kit/shell.rs", "utf8");
const DECLARATION = /(#\[wasm_bindgen\([^\]]*\]\s*)?(?:pub\S* )?(async )?fn (\w+)\(([^;{]*?)\)(?: -> ([^;{(]+))?;/g;

/** @type {string[]} */
const functions = [];
for (const [, attribute = "", isAsync, rustName, given = "", result = "()"] of source.matchAll(DECLARATION)) {
  const name = /js_name = (\w+)/.exec(attribute)?.[1] ?? rustName;
  const returned = isAsync ? `Promise<${typeOf(result)}>` : typeOf(result);
  // A listener is the one value that Rust hands over untyped.
  const parameters = [...given.matchAll(/(\w+): ([^,]+)/g)].map(
    ([, own, type = ""]) => `${own}: ${own === "listener" ? "() => void" : typeOf(type)}`,
  );
  functions.push(`{ ${name}: (${parameters}) => ${returned} }`);
}

mkdirSync("target", { recursive: true });
writeFileSync(
  "target/bridge.ts",
  `import type { chaosShell } from "../web/shell/main";
type DeclaredInRust = ${functions.join(" &\n")};
type Holds<Declared, Real extends Declared> = Real;
export type Functions = Holds<DeclaredInRust, typeof chaosShell>;
export type NoneUnused = Holds<keyof DeclaredInRust, keyof typeof chaosShell>;
`,
);
