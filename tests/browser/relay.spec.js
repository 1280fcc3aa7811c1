// How the shell finds the relay, and that the page's policy lets it through.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { greeting, newRoom, topicIn } from "../server/support/client.js";
import { buildShellSite } from "../server/support/shell-site.js";
import { expectTokens, fly, startMission } from "./support/games.js";
import { invite } from "./support/phones.js";
import { APP_PATH, button, expect, goOffline, tap, test } from "./support/test.js";

const relayAddress = (page) => page.evaluate(() => chaosShell.relayAddress());
const expectRelay = (page, address) => expect.poll(() => relayAddress(page)).toBe(address);
const invitationAddress = (page) => page.evaluate(() => chaosShell.invitationAddress());
const asked = (host) => host.requests.filter((path) => path.endsWith("relay.json"));

/** Whether a broker at the address accepts the page's CONNECT. */
function reaches(page, address) {
  const room = newRoom();
  return page.evaluate(
    ([address, bytes]) =>
      new Promise((resolve) => {
        const socket = Object.assign(new WebSocket(address, "mqtt"), { binaryType: "arraybuffer" });
        socket.onopen = () => socket.send(new Uint8Array(bytes));
        socket.onmessage = ({ data }) => resolve(new Uint8Array(data, 0, 4).join() === "32,2,0,0");
        socket.onerror = () => resolve(false);
      }),
    [address, [...greeting(room, [topicIn(room, "all")])]],
  );
}

test.describe("the site's own server", () => {
  test.use({ withRelay: true });
  const own = (host) => `ws://localhost:${host.port}${APP_PATH}mqtt`;

  test("is asked for its relay once, and only when that is wanted", async ({ page, host, baseURL }) => {
    await page.goto("index.html#/");
    await expect(button(page, "Menu")).toBeVisible();
    expect(asked(host)).toEqual([]);
    expect(await relayAddress(page)).toBeUndefined();
    await expectRelay(page, own(host));
    expect(await invitationAddress(page)).toBe(baseURL);
    expect([asked(host).length, host.relay.connections]).toEqual([1, 0]);
    expect(await reaches(page, own(host))).toBe(true);
  });

  test("is asked again until it answers", async ({ page, host }) => {
    host.unreachable = /relay\.json/;
    await page.goto("");
    await relayAddress(page);
    await expect.poll(() => asked(host)).not.toEqual([]);
    expect(await relayAddress(page)).toBeUndefined();
    host.unreachable = undefined;
    await expectRelay(page, own(host));
  });

  test("has its relay remembered for a start with no signal @offline", async ({ page, host }) => {
    await page.goto("");
    await expectRelay(page, own(host));
    await goOffline(page, host);
    await page.reload();
    expect(await relayAddress(page)).toBe(own(host));
  });

  test("gives the laptop's own page the Wi-Fi's address for invitations", async ({ page, host }) => {
    host.invitations = "http://192.168.1.23:8080/";
    await page.goto("");
    await expect.poll(() => invitationAddress(page)).toBe(host.invitations);
    const elsewhere = await page.request.get("relay.json", { headers: { host: "laptop.local:8080" } });
    expect(await elsewhere.json()).toEqual({ relay: "mqtt" });
  });
});

test("a static host has no relay, whether it serves relay.json, a 404 or a page", async ({ page, host }, info) => {
  const expectNone = async () => {
    await page.goto("");
    await expectRelay(page, "");
    await page.evaluate(() => localStorage.clear());
  };
  await expectNone();
  cpSync("dist", (host.folders[APP_PATH] = info.outputPath("site")), { recursive: true });
  rmSync(info.outputPath("site", "relay.json"));
  await expectNone();
  await page.route("**/relay.json", (route) => route.fulfill({ path: "dist/index.html" }));
  await expectNone();
});

test.describe("with Mosquitto", () => {
  test.use({ withRelay: "mosquitto" });

  test("two phones play through it, also after a restart", async ({ page, host, otherPhone }) => {
    await startMission(page);
    await otherPhone.goto(await invite(page));
    await tap(otherPhone, "Blue");
    await fly(otherPhone, "Blue 1", 1);
    await expectTokens(page, "Blue 1", 1);
    await host.relay.stop();
    await fly(otherPhone, "Blue 1", 2, 1);
    await host.relay.start();
    await expectTokens(page, "Blue 1", 2);
  });

  test("RELAY_URL gives the address, and the policy allows that broker alone", async ({ page, host, faults }, info) => {
    const site = (host.folders[APP_PATH] = info.outputPath("built"));
    const RELAY_URL = host.relay.address.replace("//", "//chaos:open-secret@");
    expect(buildShellSite(site, { RELAY_URL }).stderr).toBe("");
    const html = readFileSync(`${site}/index.html`, "utf8");
    expect(html).toContain(`connect-src 'self' ws://127.0.0.1:${host.relay.port};`);
    expect(html).not.toContain("open-secret");
    await page.goto("");
    await expectRelay(page, RELAY_URL);
    expect(await reaches(page, host.relay.address)).toBe(true);
    expect(await reaches(page, host.relay.address.replace("127.0.0.1", "localhost"))).toBe(false);
    await expect.poll(() => faults.splice(0)).toEqual([expect.stringContaining("connect-src")]);
  });
});
