// The server as an organiser gets it: one file in the site's folder, far from any node_modules.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { dial, newRoom, topicIn } from "./support/client.js";
import { answers, freePort, listening } from "./support/programs.js";
import { buildShellSite } from "./support/shell-site.js";

const home = mkdtempSync(join(tmpdir(), "chaos companion "));
const [site, file] = [join(home, "site"), join(home, "site", "serve.mjs")];
after(() => rmSync(home, { recursive: true }));

function assertRefuses(message, [program, ...options], env = {}) {
  const { status, stderr } = spawnSync(program, options, { env: { ...process.env, ...env }, encoding: "utf8" });
  assert.match(stderr, message);
  assert.equal(stderr.trim().split("\n").length, 1);
  assert.ok(status > 0);
}

describe("serve.mjs", { timeout: 120_000 }, () => {
  let port, server;
  before(async () => {
    assert.equal(buildShellSite(site).stderr, "");
    port = await freePort();
    server = await listening(port, "node", [file], { PORT: port });
  });
  after(() => server.stop());
  const get = (path) => fetch(`http://127.0.0.1:${port}/${path}`);

  test("serves its own folder and a relay, and prints the address", async () => {
    assert.equal(await (await get("")).text(), readFileSync(join(site, "index.html"), "utf8"));
    assert.deepEqual(await (await get("relay.json")).json(), { relay: "mqtt" });
    const room = newRoom();
    const phone = await dial(`ws://127.0.0.1:${port}/mqtt`, room);
    phone.publish(topicIn(room, "all"), "hello");
    assert.equal(await phone.heard(), "hello");
    assert.ok(server.output.includes(`http://localhost:${port}/`));
  });

  test("stays on loopback", { skip: process.platform !== "linux" }, async () => {
    assert.equal(await answers(port, "127.0.0.2"), false);
  });

  test("serves nothing outside its folder, and outlives a broken address", async () => {
    writeFileSync(join(home, "private.txt"), "private");
    for (const path of ["..%2Fprivate.txt", "..%5Cprivate.txt", "%", "%00", "missing.js"]) {
      assert.equal((await get(path)).status, 404, path);
    }
  });

  test("is not among the files that a phone keeps", () => {
    assert.doesNotMatch(readFileSync(join(site, "sw.js"), "utf8"), /serve\.mjs|relay\.json/);
  });

  test("names a bad option, a bad port, a port in use and a missing site", () => {
    assertRefuses(/Unknown option --wifi/, ["node", file, "--wifi"]);
    for (const PORT of ["http", "65536", "-1", "80.5"])
      assertRefuses(/PORT must be a number/, ["node", file], { PORT });
    assertRefuses(new RegExp(`Port ${port} is in use`), ["node", file], { PORT: port });
    cpSync(file, join(home, "serve.mjs"));
    assertRefuses(/no index\.html/, ["node", join(home, "serve.mjs")]);
    for (const name of ["scripts", "Cargo.toml"]) cpSync(name, join(home, name), { recursive: true });
    assertRefuses(/Run scripts\/build --site/, [join(home, "scripts/serve")]);
  });
});

test("a RELAY_URL that cannot work is refused with its cause", () => {
  for (const [RELAY_URL, cause] of [
    ["relay.example.org", /WebSocket address/],
    ["mqtt://relay.example.org:1883", /WebSocket address/],
    ["https://relay.example.org/mqtt", /WebSocket address/],
    ["wss://", /WebSocket address/],
    ["wss://relay.example.org/#", /cannot hold a #/],
    ["wss://chaos:p@ss@relay.example.org/", /user and password/],
    ["wss://[::1]/", /needs a host/],
    ["wss://relay;script-src/", /needs a host/],
    ["ws://relay.example.org/", /must begin with wss:/],
  ]) {
    assertRefuses(cause, ["node", "scripts/lib/named-relay.js"], { RELAY_URL, SITE_URL: "https://example.org/" });
  }
});
