import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Runs the build's last step on an app with no wasm, which takes half a second. Its page, shell and server are real. */
export function buildShellSite(folder, env = {}) {
  mkdirSync(folder, { recursive: true });
  cpSync("index.html", join(folder, "index.html"));
  cpSync("web/static", folder, { recursive: true });
  writeFileSync(join(folder, "app.js"), "export default async () => {};");
  for (const name of ["app_bg.wasm", "scanner.js", "scanner_bg.wasm"]) writeFileSync(join(folder, name), "");
  return spawnSync(process.execPath, ["scripts/lib/finish-site.js"], {
    env: { ...process.env, RELAY_URL: "", SITE_URL: "", TRUNK_PROFILE: "debug", TRUNK_STAGING_DIR: folder, ...env },
    encoding: "utf8",
  });
}
