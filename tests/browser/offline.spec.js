import { readdirSync, readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expectTokens, fly, fromMenu, startMission } from "./support/games.js";
import { BUILD, NEXT_BUILD, nextBuild } from "./support/next-build.js";
import {
  APP_PATH,
  button,
  expect,
  go,
  goOffline,
  heading,
  link,
  precached,
  reload,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";

test.use({ realWorker: true });

const UPDATE = /A new version is ready/;

/** The builds that this page has loaded files from. */
const buildsInUse = (page) =>
  page.evaluate(() => [
    ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => /build-\w+/.exec(name) ?? [])),
  ]);
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Has the browser look for a new build, and gives the state in which its download ends. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state ?? "redundant";
  });

async function midGame(page) {
  await startMission(page);
  await fly(page, "Red 1", 2);
  await precached(page);
}

test("after one visit every screen opens with the server stopped", async ({ page, host }) => {
  await page.goto("");
  await goOffline(page, host);
  const screens = {
    mission: "New mission",
    council: "New game",
    fleet: /fleet/i,
    history: "History",
    organise: "Run an event",
    desk: /desk|event/i,
    "rules/mission": /mission|Chronological/i,
    "rules/setup": /set-up/i,
    "rules/council": /council|Breaking/i,
    about: /./,
    "mission/score": "Quick score",
    "event?game=mission&name=Friday+OP": /Friday OP/,
    "council/tv": "Waiting for the Houses",
    "council/correct": "Correct a council",
    chronicle: /chronicle/i,
    thresholds: /threshold/i,
    story: /story/i,
    me: "My code",
    scan: /scan/i,
  };
  for (const [visit, [route, title]] of Object.entries(screens).entries()) {
    await page.goto(`index.html?visit=${visit}#/${route}`);
    await expect(page.locator("#splash, #crash, #home").filter({ visible: true })).toHaveCount(0);
    await expect(shown(page).getByRole("heading", { level: 1 })).toHaveText(title);
  }
});

test("both games work offline in the phone's language before the rest has come", async ({ browser, baseURL, host }) => {
  const page = await (await browser.newContext({ baseURL, locale: "de-DE" })).newPage();
  host.unreachable = /desk|fleet|records|scanner|\.(en|fr|es)\.txt/;
  await page.goto("");
  await expect(page.locator("html")).toHaveAttribute("data-games", "de");
  await expect(page.locator("#offline")).toContainText("Beide Spiele");
  await host.stop();
  for (const [visit, route] of ["mission", "council", "rules/mission", "event?game=council&name=Rat"].entries()) {
    await page.goto(`index.html?visit=${visit}#/${route}`);
    await expect(page.locator("#screen").getByRole("heading", { level: 1 })).toBeVisible();
  }
  await page.context().close();
});

test("the app is installable, with icons of the sizes that it names", async ({ page, context }) => {
  await page.goto("");
  await precached(page);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const pictures = [
    ...JSON.parse(data).icons.filter(({ type }) => type === "image/png"),
    { src: await page.locator("[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" },
    { src: "preview.png", sizes: "1200x630" },
  ];
  for (const { src, sizes } of pictures) {
    const { width, height } = PNG.sync.read(readFileSync(`dist/${src}`));
    expect(`${width}x${height}`, src).toBe(sizes);
  }
  expect(pictures.map(({ purpose }) => purpose)).toContain("maskable");
});

test("a new build waits while a game is open, and the game opens whole in it", async ({
  page,
  host,
  context,
}, info) => {
  await midGame(page);
  await page.evaluate(() => (window.neverReloaded = true));
  host.folders[APP_PATH] = nextBuild(info.outputPath("next"));
  expect(await lookForUpdate(page)).toBe("installed");
  await fly(page, "Red 1", 3, 2);
  await stored(page);

  const other = await context.newPage();
  await other.goto("");
  await tap(other, UPDATE);
  await expect(button(other, UPDATE)).toBeHidden();
  await link(other, /Chronological Chaos/).click();
  await expectTokens(other, "Red 1", 3);
  expect(await buildsInUse(other)).toEqual([NEXT_BUILD]);

  await test.step("the first tab plays on in the old build, which the host no longer has", async () => {
    await fromMenu(page, "History");
    await expect(heading(page, "History")).toBeVisible();
    expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
    expect(await buildsInUse(page)).toEqual([BUILD()]);
  });

  await page.close();
  await reload(other);
  await expect.poll(() => cacheNames(other)).toEqual([expect.stringContaining(NEXT_BUILD)]);
});

test("a new build that nobody asks for comes at the next launch", async ({ page, host, context }, info) => {
  await midGame(page);
  host.folders[APP_PATH] = nextBuild(info.outputPath("next"));
  expect(await lookForUpdate(page)).toBe("installed");
  await stored(page);
  await page.close();
  await host.stop();
  await expect(async () => {
    const launched = await context.newPage();
    await launched.goto("#/mission");
    await expectTokens(launched, "Red 1", 2);
    const builds = await buildsInUse(launched);
    await launched.close();
    expect(builds).toEqual([NEXT_BUILD]);
  }).toPass({ timeout: 60_000 });
});

test("an update whose download breaks off leaves the old build whole", async ({ page, host }, info) => {
  await midGame(page);
  host.folders[APP_PATH] = nextBuild(info.outputPath("next"));
  host.breaksOff = /council\.wasm/;
  expect(await lookForUpdate(page)).toBe("redundant");
  await reload(page);
  await expectTokens(page, "Red 1", 2);
  await host.stop();
  await page.goto("#/council");
  await expect(heading(page, "New game")).toBeVisible();
  expect(await buildsInUse(page)).toEqual([BUILD()]);
});

test("a first download that breaks off says so, and is tried again with the connection", async ({ page, host }) => {
  host.breaksOff = /council\.wasm/;
  await page.goto("");
  await expect(page.locator("#offline")).toContainText("Not offline-ready");
  host.breaksOff = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await precached(page);
});

const emptyCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

test("an emptied cache is not called ready, and is refilled when the signal returns", async ({ page, host }) => {
  await page.goto("");
  await precached(page);
  host.unreachable = /./;
  await emptyCaches(page);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("#offline")).toContainText("Not offline-ready");
  host.unreachable = undefined;
  await goOffline(page, host);
  await page.goto("index.html#/council");
  await expect(heading(page, "New game")).toBeVisible();
});

test("a cache that lost one file is whole again before it is called ready", async ({ page, host }) => {
  await page.goto("");
  await precached(page);
  const remove = async (file) => (await caches.open((await caches.keys())[0])).delete(file);
  expect(await page.evaluate(remove, `${BUILD()}/split_council.wasm`)).toBe(true);
  await page.reload();
  await goOffline(page, host);
  expect(await page.evaluate(remove, `${BUILD()}/split_council.wasm`)).toBe(true);
});

test("an emptied cache whose build the host has replaced gives way to the new build", async ({ page, host }, info) => {
  await page.goto("");
  await precached(page);
  await emptyCaches(page);
  host.folders[APP_PATH] = nextBuild(info.outputPath("next"));
  await page.reload();
  await goOffline(page, host);
  await page.goto("index.html#/council");
  await expect(heading(page, "New game")).toBeVisible();
  expect(await buildsInUse(page)).toEqual([NEXT_BUILD]);
});

test("Reload leads out of a half-kept build that the host has replaced", async ({ page, host }, info) => {
  host.unreachable = /desk/;
  await page.goto("");
  await expect(page.locator("html")).toHaveAttribute("data-games", "en");
  await page.goto("about:blank");
  host.folders[APP_PATH] = nextBuild(info.outputPath("next"));
  host.unreachable = undefined;
  await page.goto("#/desk");
  await expect(button(page, "Reload")).toBeVisible();
  expect(await lookForUpdate(page)).toBe("installed");
  // The page asks for its missing files again and again. One of those tries must not wake the old worker as it stops.
  await page.evaluate(() => addEventListener("click", () => setInterval(() => chaosShell.downloadFiles("desk", ""))));
  await tap(page, "Reload");
  await expect(page.locator("#screen").getByRole("heading", { level: 1 })).toBeVisible();
  expect(await buildsInUse(page)).toEqual([NEXT_BUILD]);
});

test("a new build opens when asked for, though a download of the old one hangs", async ({ page, host }, info) => {
  host.hangs = new RegExp(`${BUILD()}/split_desk`);
  await page.goto("");
  // A file that the host no longer had would end the wait by itself.
  const wasAsked = (file) => host.requests.some((address) => address.endsWith(file));
  await expect.poll(() => readdirSync(`dist/${BUILD()}`).filter((file) => !wasAsked(file))).toEqual([]);
  await go(page, "#/desk");
  await link(page, "Stop waiting").click();
  host.folders[APP_PATH] = nextBuild(info.outputPath("next"));
  expect(await lookForUpdate(page)).toBe("installed");
  await Promise.all([page.waitForEvent("load"), tap(page, UPDATE)]);
  await precached(page);
  expect(await buildsInUse(page)).toEqual([NEXT_BUILD]);
  await expect(button(page, UPDATE)).toBeHidden();
});

test("an update that cannot take over holds nothing up for long, and reloads no game later", async ({
  page,
  host,
}, info) => {
  await midGame(page);
  host.folders[APP_PATH] = nextBuild(info.outputPath("next"));
  expect(await lookForUpdate(page)).toBe("installed");
  host.hangs = /slow/;
  await page.evaluate(() => void (window.slow = fetch("slow").catch(() => {})));
  await expect.poll(() => host.hanging).toHaveLength(1);
  await fromMenu(page, "Home");
  await tap(page, UPDATE);
  await link(page, "History").click();
  await expect(heading(page, "History")).toBeVisible({ timeout: 30_000 });

  host.hangs = undefined;
  await page.evaluate(() => void (navigator.serviceWorker.oncontrollerchange = () => (window.tookOver = true)));
  host.hanging[0].destroy();
  await page.waitForFunction(() => window.tookOver);
  await go(page, "#/mission");
  await fly(page, "Red 1", 3, 2);
  expect(await page.evaluate(() => "slow" in window)).toBe(true);
  await fromMenu(page, "Home");
  await Promise.all([page.waitForEvent("load"), tap(page, UPDATE)]);
  await link(page, /Chronological Chaos/).click();
  await expectTokens(page, "Red 1", 3);
  expect(await buildsInUse(page)).toEqual([NEXT_BUILD]);
});

test("a first visit that a new build overtakes is led to that build, with no signal too", async ({
  page,
  host,
}, info) => {
  host.hangs = new RegExp(`${BUILD()}/split_council`);
  await page.goto("");
  await expect.poll(() => host.hanging.length).toBeGreaterThan(0);
  host.folders[APP_PATH] = nextBuild(info.outputPath("next"));
  await lookForUpdate(page);
  await goOffline(page, host);
  await expect(button(page, UPDATE)).toBeVisible();
  await go(page, "#/council");
  await tap(page, "Reload");
  await expect(heading(page, "New game")).toBeVisible();
  expect(await buildsInUse(page)).toEqual([NEXT_BUILD]);
});

test("two copies under different paths of one host keep their own caches", async ({ page, host }, info) => {
  await midGame(page);
  host.folders["/games/other/"] = nextBuild(info.outputPath("next"));
  await page.goto("../other/");
  await precached(page);
  await page.reload();
  await goOffline(page, host);
  for (const [copy, build] of [
    [APP_PATH, BUILD()],
    ["/games/other/", NEXT_BUILD],
  ]) {
    await page.goto(`${copy}#/council`);
    await expect(heading(page, "New game")).toBeVisible();
    expect(await buildsInUse(page)).toEqual([build]);
  }
});
