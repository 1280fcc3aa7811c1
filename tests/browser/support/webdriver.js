// A player's moves in any browser that has a WebDriver.
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { answers, freePort } from "../../server/support/programs.js";
import { REST_MS } from "./finger.js";
import { stampLater } from "./pace.js";
import { expect } from "./test.js";

/** @typedef {import("./engines.js").Engine} Engine */

const OFTEN = { intervals: [50] };

/** @param {string} program */
const pathOf = (program) => spawnSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).stdout.trim();

/** @param {Engine} engine */
export const lackedBy = ({ programs }) => programs.filter((program) => !pathOf(program));

/** @param {Engine} engine @param {string} home */
export async function startDriver({ driver }, home) {
  const port = await freePort();
  const [program, ...options] = driver(port);
  mkdirSync(home, { recursive: true });
  const { pid } = spawn(program, options, {
    // A process group of its own, so that the display and the browser end with it.
    detached: true,
    stdio: "ignore",
    env: { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home },
  });
  return {
    ready: () => expect.poll(() => answers(port), OFTEN).toBe(true),
    stop: () => process.kill(-pid),
    /** @param {string} method @param {string} path @param {object} [body] */
    async call(method, path, body) {
      const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
      const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
      return value;
    },
  };
}

/** @param {Engine} engine @param {Awaited<ReturnType<typeof startDriver>>} driver @param {string} profile */
export async function openBrowser(engine, { ready, call }, profile) {
  const capabilities = { alwaysMatch: engine.capabilities(profile, engine.programs.map(pathOf)) };
  let session;
  const send = (path, body = {}) => call("POST", session + path, body);
  const run = (script, ...args) => send("/execute/sync", { script, args });
  const stored = () => run("return chaosShell.readIndex('null')");
  const unhurry = () => run(`(${stampLater})()`);

  async function start() {
    const granted = await call("POST", "/session", { capabilities });
    session = `/session/${granted.sessionId}`;
    await engine.narrow?.(granted.capabilities, await call("GET", `${session}/window`));
    await send("/timeouts", { implicit: 30_000 });
  }

  /** Finds a button or a link by how its name begins. No screen may be wider than the phone. */
  async function aimAt(name) {
    const named = `*[self::button or self::a][starts-with(@aria-label, "${name}") or starts-with(., "${name}")]`;
    const target = await send("/element", { using: "xpath", value: `//*[@id="views"]/*[not(@hidden)]//${named}` });
    // The driver would scroll it only as far as the dock.
    await run("arguments[0].scrollIntoView({ block: 'center' }); return new Promise(requestAnimationFrame)", target);
    const spare = await run(
      "const { clientWidth, scrollWidth } = document.documentElement; return clientWidth - scrollWidth",
    );
    expect(spare, `the room to the right, at ${name}`).toBe(0);
    return target;
  }

  await ready();
  await start();
  return {
    run,
    open: (url) => send("/url", { url }).then(unhurry),
    reload: () =>
      stored()
        .then(() => send("/refresh"))
        .then(unhurry),
    /** Ends the browser's processes, and starts it on the same profile. */
    restart: () =>
      stored()
        .then(() => call("DELETE", session))
        .then(start),
    screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
    expectText: (text) => expect.poll(() => run("return document.body.innerText"), OFTEN).toMatch(text),
    expectOfflineReady: () =>
      expect
        .poll(() => run("return navigator.serviceWorker.controller && document.documentElement.dataset.offline"), OFTEN)
        .toBe("ready"),
    async tap(...names) {
      for (const name of names) await send(`/element/${Object.values(await aimAt(name))[0]}/click`);
    },
    /** With its real timing, after a look at the button. */
    async doubleClick(name) {
      const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", origin: await aimAt(name), x: 0, y: 0 }, ...click, ...click];
      await pause(REST_MS);
      await run("window.isHurried = true");
      await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      await run("window.isHurried = false");
    },
  };
}
