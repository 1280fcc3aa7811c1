// Drives WebKitGTK through its WebDriver, since Playwright can drive only a WebKit of its own.
import { spawn } from "node:child_process";
import { serve } from "../../../scripts/lib/static-server.js";
import { expect } from "./test.js";

async function freePort() {
  const probe = await serve({});
  await probe.stop();
  return probe.port;
}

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
  const find = async (value) => `/element/${Object.values(await send("/element", { using: "xpath", value }))[0]}`;
  const run = (script) => send("/execute/sync", { script, args: [] });
  return {
    close,
    open: (url) => send("/url", { url }),
    text: () => run("return document.body.innerText"),
    async tap(...names) {
      for (const name of names) {
        const target = await find(`//button[starts-with(@aria-label, "${name}") or starts-with(., "${name}")]`);
        await send(`${target}/click`);
      }
    },
    async reload() {
      await run("return chaosShell.listGames()");
      await send("/refresh");
    },
  };
}
