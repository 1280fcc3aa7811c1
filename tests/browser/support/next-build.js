import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const BUILD = () => readdirSync("dist").find((name) => name.startsWith("build-"));
export const NEXT_BUILD = "build-next";

const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
const script = (page) => /<script>(.*)<\/script>/s.exec(page)[1];

/** Writes dist/ again under another stamp, as a later deployment would be. */
export function nextBuild(folder) {
  cpSync("dist", folder, { recursive: true });
  renameSync(join(folder, BUILD()), join(folder, NEXT_BUILD));
  const restamped = (name) => readFileSync(join("dist", name), "utf8").replaceAll(BUILD(), NEXT_BUILD);
  const old = readFileSync("dist/index.html", "utf8");
  const page = restamped("index.html").replace(integrity(script(old)), integrity(script(restamped("index.html"))));
  writeFileSync(join(folder, "index.html"), page);
  writeFileSync(join(folder, "sw.js"), restamped("sw.js").replace(integrity(old), integrity(page)));
  return folder;
}
