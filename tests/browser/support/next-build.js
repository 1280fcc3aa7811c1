import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const BUILD = () => readdirSync("dist").find((name) => name.startsWith("build-"));
export const NEXT_BUILD = "build-next";

const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
const restamped = (text) => text.replaceAll(BUILD(), NEXT_BUILD);
const pageAndWorker = () => ["index.html", "sw.js"].map((name) => readFileSync(join("dist", name), "utf8"));

/** Writes dist/ again under another stamp, as a later deployment would be. */
export function nextBuild(folder) {
  cpSync("dist", folder, { recursive: true });
  renameSync(join(folder, BUILD()), join(folder, NEXT_BUILD));
  const [old, worker] = pageAndWorker();
  let page = restamped(old);
  for (const [, script] of old.matchAll(/<script>(.*?)<\/script>/gs)) {
    page = page.replace(integrity(script), integrity(restamped(script)));
  }
  writeFileSync(join(folder, "index.html"), page);
  writeFileSync(join(folder, "sw.js"), restamped(worker).replace(integrity(old), integrity(page)));
  return folder;
}

/** Writes dist/ again as a build with this RELAY_URL would be. */
export function buildWithRelay(folder, address) {
  cpSync("dist", folder, { recursive: true });
  const [old, worker] = pageAndWorker();
  const page = old.replace("connect-src 'self'", `$& ${new URL(address).origin}`);
  writeFileSync(join(folder, "index.html"), page);
  writeFileSync(join(folder, "sw.js"), worker.replace(integrity(old), integrity(page)));
  writeFileSync(join(folder, "relay.json"), JSON.stringify({ relay: address }));
  return folder;
}
