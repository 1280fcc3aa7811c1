// Drives WebKitGTK through its WebDriver, since Playwright can drive only a WebKit of its own.
import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { freePort } from "../../server/support/programs.js";
import { expect } from "./test.js";

export async function openWebKit(home) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    // A process group of its own, so that the display and the browser end with it.
    detached: true,
    stdio: "ignore",
    env: { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  };
  let session;
  const close = async () => {
    if (session) await call("DELETE", session).catch(() => {});
    process.kill(-driver.pid);
  };
  try {
    await expect(() => call("GET", "/status")).toPass({ timeout: 60_000 });
    const { sessionId } = await call("POST", "/session", { capabilities: {} });
    session = `/session/${sessionId}`;
  } catch (error) {
    await close();
    throw error;
  }
  const send = (path, body = {}) => call("POST", session + path, body);
  await send("/timeouts", { implicit: 30_000 });
  const run = (script, ...args) => send("/execute/sync", { script, args });
  /** Finds a button, and takes as long over it as a player would. This driver has no scripts to run before the app's. */
  const aimAt = async (name) => {
    const named = `button[starts-with(@aria-label, "${name}") or starts-with(., "${name}")]`;
    const target = await send("/element", { using: "xpath", value: `//*[@id="views"]/*[not(@hidden)]//${named}` });
    await run("return new Promise(requestAnimationFrame)");
    await pause(700);
    // The driver would scroll it only as far as the dock.
    await run("arguments[0].scrollIntoView({ block: 'center' })", target);
    return target;
  };
  return {
    close,
    open: (url) => send("/url", { url }),
    text: () => run("return document.body.innerText"),
    async tap(...names) {
      for (const name of names) await send(`/element/${Object.values(await aimAt(name))[0]}/click`);
    },
    async doubleClick(name) {
      const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", origin: await aimAt(name), x: 0, y: 0 }, ...click, ...click];
      await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async reload() {
      await run("return chaosShell.readIndex('null')");
      await send("/refresh");
    },
  };
}
