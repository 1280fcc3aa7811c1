// The engines beside Chromium. Playwright drives only its own builds of them, so these go through WebDriver.
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import { PHONE } from "./chromium.js";

const { width, height } = PHONE.viewport;
const WEBKIT_WINDOW = fileURLToPath(new URL("webkit-window.js", import.meta.url));

/**
 * @typedef {object} Engine
 * @property {string[]} programs all that it needs on PATH
 * @property {(port: number) => string[]} driver the command that starts its WebDriver
 * @property {(profile: string, paths: string[]) => object} capabilities `paths` are those of its programs
 * @property {(granted: {webSocketUrl: string}, window: string) => Promise<void>} [narrow]
 */

/** @type {Record<string, Engine>} */
export const ENGINES = {
  WebKit: {
    programs: ["gjs", "WebKitWebDriver", "xvfb-run"],
    driver: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`],
    capabilities: (profile, [binary]) => ({
      "webkitgtk:browserOptions": { binary, args: ["--module", WEBKIT_WINDOW, profile, `${width}`, `${height}`] },
    }),
  },
  Firefox: {
    programs: ["firefox-esr", "geckodriver"],
    driver: (port) => ["geckodriver", "--host=127.0.0.1", `--port=${port}`, "--websocket-port=0"],
    capabilities: (profile, [binary]) => ({
      webSocketUrl: true,
      "moz:firefoxOptions": {
        binary,
        args: ["--headless", "--profile", profile],
        // The browser talks to the tests' own server and to nothing else.
        prefs: { "network.dns.disabled": true },
      },
    }),
    // Its window is at least 500 px wide, and only WebDriver BiDi can narrow the page inside.
    async narrow({ webSocketUrl }, context) {
      const socket = new WebSocket(webSocketUrl);
      await once(socket, "open");
      const params = { context, viewport: PHONE.viewport };
      socket.send(JSON.stringify({ id: 1, method: "browsingContext.setViewport", params }));
      await once(socket, "message");
      socket.close();
    },
  },
};
