// A council on four phones, each 150 ms there and back from the relay.
import { setTimeout as pause } from "node:timers/promises";
import { HOUSES } from "../browser/support/games.js";
import { longEvening } from "../browser/support/long-games.js";
import { invite, joinAs } from "../browser/support/phones.js";
import { openSave } from "../browser/support/storage.js";
import { APP_PATH, button, expect, precached, tap } from "../browser/support/test.js";
import { median, ms, percentile, report, slowDown, slowed, test, timeTap } from "./measure.js";
import { delayingProxy } from "./proxy.js";

test.use({ withRelay: true });

const NAMES = ["host", ...HOUSES.slice(0, 3)];

/** Runs in the page. All pages are on one machine, so their times compare. */
function noteTimes() {
  const now = () => performance.timeOrigin + performance.now();
  const text = (selector) => document.querySelector(selector)?.textContent;
  window.seen = { total: [], sand: {} };
  addEventListener("pointerup", () => (window.seen.lifted = now()), { capture: true });
  let total;
  new MutationObserver(() => {
    window.seen.sand[text(".digits")] ??= now();
    if (total !== (total = text(".so-far"))) requestAnimationFrame(() => window.seen.total.push(now()));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

async function table(browser, host, begin) {
  const proxy = await delayingProxy(host.port, 150);
  const phones = [];
  for (const userAgent of NAMES) {
    const page = await browser.newPage({ userAgent, baseURL: `http://localhost:${proxy.port}${APP_PATH}` });
    await slowDown(await slowed(page), 1);
    await page.addInitScript(noteTimes);
    await page.goto("");
    await precached(page);
    phones.push(page);
  }
  await begin(phones[0]);
  const address = await invite(phones[0]);
  for (const seat of [1, 2, 3]) await joinAs(phones[seat], address, NAMES[seat]);
  return { proxy, phones, stop: () => Promise.all([...phones.map((phone) => phone.close()), proxy.stop()]) };
}

const sit = async (page) => {
  await page.goto(`#/event?game=council&threshold=9&chaos=6&houses=${HOUSES}`);
  await tap(page, "Start the game", /^Veil/, "Pause");
};
const seen = (phone) => phone.evaluate(() => window.seen);
const own = (phone) => button(phone.getByRole("group", { name: "Your pledges" }), /^Influence/);
const totals = (proxy) => NAMES.map((name) => ({ up: proxy.total(name, "up"), down: proxy.total(name, "down") }));

/** The least of several, since a beat may fall within any one. */
async function bytesOfAPledge({ proxy, phones: [, ash] }) {
  const costs = [];
  for (let run = 0; run < 7; run++) {
    const before = totals(proxy);
    await own(ash).click();
    await pause(600);
    const spent = ({ up, down }, at) => up.bytes + down.bytes - before[at].up.bytes - before[at].down.bytes;
    costs.push(totals(proxy).map(spent));
    await tap(ash, /^Take back/);
    await pause(600);
  }
  return Math.max(...NAMES.map((_, at) => Math.min(...costs.map((cost) => cost[at]))));
}

test("live pledges", async ({ browser, host, page }) => {
  const live = await table(browser, host, sit);
  const [, ash] = live.phones;
  const others = live.phones.filter((phone) => phone !== ash);
  await slowDown(await slowed(page), 1);
  await sit(page);
  const [here, alone, elsewhere] = [[], [], []];
  for (let run = 0; run < 40; run++) {
    await slowDown(ash, 4);
    here.push(await timeTap(own(ash)));
    await pause(500);
    await slowDown(ash, 1);
    const { lifted } = await seen(ash);
    for (const phone of others) elsewhere.push((await seen(phone)).total.at(-1) - lifted);
    await tap(ash, /^Take back/);
    await slowDown(page, 4);
    alone.push(await timeTap(button(page, /^Ash pledges Influence/)));
    await slowDown(page, 1);
    await tap(page, /^Undo/);
    await pause(300);
  }
  const [joined, offline, far] = [here, alone, elsewhere].map((times) => percentile(times, 0.95));
  report("A pledge on its own phone", `${ms(joined)}, against ${ms(offline)} offline`, "as fast", joined <= offline);
  report("A pledge on every other phone", ms(far), "450 ms", Math.min(...elsewhere) > 0 && far <= 450);
  const bytes = await bytesOfAPledge(live);
  report("A pledge's bytes, on the phone that has most", bytes, 600, bytes <= 600);

  const before = totals(live.proxy);
  await pause(30_000);
  const sent = totals(live.proxy).map(({ up }, at) => [
    up.messages - before[at].up.messages,
    up.bytes - before[at].up.bytes,
  ]);
  const [messages, size] = [
    Math.max(...sent.map(([count]) => count)),
    Math.max(...sent.map(([count, bytes]) => bytes / count)),
  ];
  report(
    "Sent by a phone in 30 idle seconds",
    `${messages} messages of up to ${Math.round(size)} bytes`,
    6,
    messages <= 6,
  );
  await live.stop();
});

test("live pledges in a long game", async ({ browser, host }) => {
  const live = await table(browser, host, async (page) => {
    await openSave(page, longEvening(2000));
    await tap(page, "Add 3 Chaos", /^Veil/, "Pause");
  });
  const bytes = await bytesOfAPledge(live);
  report("A pledge's bytes after 2,000 entries", bytes, 600, bytes <= 600);
  await live.stop();
});

test("live signal and sand", async ({ browser, host }) => {
  const { proxy, phones, stop } = await table(browser, host, sit);
  const [hosts, ash] = phones;
  for (const [outage, words] of [
    ["cut", "its sockets were closed"],
    ["stall", "its sockets hung"],
  ]) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      proxy[outage]("Ash");
      await tap(hosts, run % 2 ? /^Undo/ : /^Fen pledges Card/);
      await pause(10_000 + run * 900);
      await expect(ash.locator(".touch-line")).toHaveText("Out of touch");
      const returned = Date.now();
      proxy.letBack("Ash");
      await expect(ash.locator(".touch-line")).toHaveText("In touch");
      times.push((await seen(ash)).total.at(-1) - returned);
    }
    await tap(hosts, /^Undo/);
    const worst = Math.max(...times);
    report(`In step again, after ${words}`, `${ms(median(times))}, at worst ${ms(worst)}`, "2 s", worst <= 2000);
  }

  await tap(hosts, "Resume");
  await pause(20_000);
  const sands = (await Promise.all(phones.map(seen))).map(({ sand }) => sand);
  const spread = (digits) =>
    Math.max(...sands.map((sand) => sand[digits])) - Math.min(...sands.map((sand) => sand[digits]));
  const worst = Math.max(...Object.keys(sands[0]).slice(-17, -2).map(spread));
  report("Between the first and the last phone to show a second of sand", ms(worst), "200 ms", worst <= 200);
  await stop();
});
