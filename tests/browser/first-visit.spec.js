// A first visit that loses its signal once the game is playable, and browsers that cannot run the app.
import { readFileSync } from "node:fs";
import {
  breakingPoint,
  expectTokens,
  fly,
  fromMenu,
  resolveCouncil,
  startEvening,
  startMission,
} from "./support/games.js";
import { CHECKED, speak } from "./support/german.js";
import { nextBuild } from "./support/next-build.js";
import { APP_PATH, button, expect, expectAccessible, heading, link, scan, shown, tap, test } from "./support/test.js";

test.use({ realWorker: true });

const warning = (page) => page.getByRole("complementary", { name: "Offline use" });

/** The game's own files arrive, and nothing after them. */
async function loseSignalAfter(start, page, host) {
  host.unreachable = /sw\.js/;
  await start(page);
  // The check of accessibility needs the German words too.
  for (const code of [CHECKED, "en"]) await speak(page, code);
  host.unreachable = /./;
}

/** These files are in the page, and nothing else is on its way. */
async function arrived(page, ...files) {
  await page.waitForFunction(
    (files) => files.every((file) => performance.getEntriesByType("resource").some(({ name }) => name.endsWith(file))),
    files,
  );
  await page.evaluate(() => Promise.all(window.downloads.values()).then(() => {}));
}

async function holdCouncil(page) {
  await breakingPoint(page, "Forge");
  await tap(page, "Review");
  await resolveCouncil(page);
}

test("with the signal lost, a mission says what is missing, finishes, and gives its card", async ({ page, host }) => {
  await loseSignalAfter(startMission, page, host);
  await expect(warning(page)).toContainText("A signal is needed for Rules, Hand over, History and the story.");
  await expectAccessible(page);
  await fly(page, "Red 1", 4);
  await tap(page, "End mission");
  await link(page, "Result card").click();
  expect(await scan(page.getByRole("img", { name: "Result card code" }))).toMatch(/#\/result\?.*winner=red/);
  await tap(page, "Hide this warning");
  await expect(warning(page)).toBeHidden();
});

test("with the signal lost, an evening says what is missing, holds a council and finishes", async ({ page, host }) => {
  await loseSignalAfter(startEvening, page, host);
  await expect(warning(page)).toContainText("Rules, Hand over, History, Correct a council and the chronicle.");
  await holdCouncil(page);
  await fromMenu(page, "Finish game");
  await expect(heading(page, /^Council 1: /)).toBeVisible();
});

test("an event's page says whether its game has arrived, and then leads into it with no signal", async ({
  page,
  host,
}) => {
  host.unreachable = /sw\.js|mission\.wasm/;
  await page.goto("#/event?game=mission&name=Friday+OP");
  await expect(warning(page)).toContainText("The game itself has yet to load");
  host.unreachable = /sw\.js/;
  await expect(warning(page)).toContainText("You can play the game.");
  host.unreachable = /./;
  await tap(page, "Get ready to play", "Start game");
  await fly(page, "Red 1", 1);
  await expect(warning(page)).toContainText("You can finish the game.");
});

for (const [item, title] of [
  ["Rules", /mission|Chronological/i],
  ["Hand over", "Hand over"],
  ["History", "History"],
]) {
  test(`${item} waits for the signal with a way back and no Reload, then opens by itself`, async ({ page, host }) => {
    await loseSignalAfter(startMission, page, host);
    await fly(page, "Red 1", 2);
    await fromMenu(page, item);
    await expect(heading(page, "Waiting for a signal")).toBeVisible();
    await expect(button(page, "Reload")).toBeHidden();
    await link(page, "Go back").click();
    await expectTokens(page, "Red 1", 2);

    await fromMenu(page, item);
    await expect(heading(page, "Waiting for a signal")).toBeVisible();
    host.unreachable = undefined;
    await expect(shown(page).getByRole("heading", { level: 1 })).toHaveText(title);
  });
}

test("the warning goes, and the app becomes offline-ready, with no online event", async ({ page, host }) => {
  await loseSignalAfter(startEvening, page, host);
  await expect(warning(page)).toBeVisible();
  host.unreachable = undefined;
  await expect(warning(page)).toBeHidden();
  await host.stop();
  await fromMenu(page, "History");
  await expect(heading(page, "History")).toBeVisible();
});

test("a download that never answers is begun again", async ({ page }) => {
  await page.clock.install();
  await page.route("**/split_mission.wasm", () => {}, { times: 1 });
  const asked = page.waitForRequest("**/split_mission.wasm");
  await page.goto("#/mission");
  await asked;
  await expect(async () => {
    await page.clock.runFor(12_000);
    await expect(button(page, "Start game")).toBeVisible({ timeout: 1000 });
  }).toPass();
});

for (const file of ["app.wasm", "app.en.txt", "split_mission.wasm", "mission.css"]) {
  test(`a login page in the place of ${file} is waited out`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.fulfill({ contentType: "text/html", body: "<h1>Log in</h1>" }));
    await page.goto("#/mission");
    await expect(heading(page, "Waiting for a signal")).toBeVisible();
    await page.unrouteAll();
    await expect(button(page, "Start game")).toBeVisible();
  });
}

test("a crash offers Reload only once that would bring the app back", async ({ page, host }) => {
  await loseSignalAfter(startMission, page, host);
  await fly(page, "Red 1", 1);
  await page.evaluate(() => chaosShell.crash("A fault."));
  await expect(page.getByText("Starting again needs a signal")).toBeVisible();
  await expect(button(page, "Reload")).toBeHidden();
  host.unreachable = undefined;
  await tap(page, "Reload");
  await expectTokens(page, "Red 1", 1);
});

test("a build that the host has replaced is not waited for", async ({ page, host }, info) => {
  await loseSignalAfter(startMission, page, host);
  host.folders[APP_PATH] = nextBuild(info.outputPath("next"));
  host.unreachable = undefined;
  await fromMenu(page, "History");
  await expect(shown(page).getByRole("alert")).toContainText("has been updated");
  await tap(page, "Reload");
  await expect(heading(page, "History")).toBeVisible();
});

test("with no service worker at all, the page holds the rules and the hand-over", async ({ page, host }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await startMission(page);
  await arrived(page, "page-mission-rules.en.txt", "split_records.wasm", "history.css");
  await host.stop();
  await fromMenu(page, "Hand over");
  await expect(page.getByRole("img", { name: "Hand-over code" })).toBeVisible();
});

test("with no service worker, an evening's page holds its corrections and its chronicle", async ({ page, host }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await startEvening(page);
  await holdCouncil(page);
  await arrived(page, "split_records.wasm", "council-aside.css", "reports.css");
  await host.stop();
  await fromMenu(page, "Correct a council");
  await expect(button(page, "Correct the record of council 1")).toBeVisible();
  await link(page, "Back to the game").click();
  await fromMenu(page, "The chronicle");
  await expect(heading(page, "The chronicle")).toBeVisible();
});

test("an old browser is told which it needs, and can still try", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto("#/mission");
  await expect(page.getByText("Safari 16.2 (iOS 16.2 on an iPhone or iPad), Chrome 111 or Firefox 121")).toBeVisible();
  await expect(button(page, "Start game")).toBeHidden();
  await expectAccessible(page);
  await tap(page, "Try it anyway", "Start game");
  await expectTokens(page, "Red 1", 0);
});

test("a browser that cannot even parse the shell is told so too", async ({ page, baseURL, faults }) => {
  const unparsable = readFileSync("dist/index.html", "utf8")
    .replace(/<meta http-equiv[^>]*>/, "")
    .replaceAll("=>", "=> =>");
  await page.route(baseURL, (route) => route.fulfill({ contentType: "text/html", body: unparsable }));
  await page.addInitScript(() => delete window.CSS);
  await page.goto("");
  await expect(page.getByText("It is too old")).toBeVisible();
  await expect(button(page, "Try it anyway")).toBeHidden();
  expect(faults.splice(0)).toEqual([expect.stringContaining("=>"), expect.stringContaining("=>")]);
});

test("a browser with WebAssembly switched off is not told to wait for a signal", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("#/mission");
  await expect(page.getByText("It has WebAssembly switched off")).toBeVisible();
  await tap(page, "Try it anyway");
  await expect(shown(page).getByRole("alert")).toContainText("This browser could not start the app");
});
