import { chromium } from "@playwright/test";
import { launchOptions, PHONE } from "./support/chromium.js";
import { startMission } from "./support/games.js";
import { unhurry } from "./support/pace.js";
import { expect, heading, stored, test } from "./support/test.js";

/** The app's promise: an action this old has reached the disk. */
const SAFE_AFTER_MS = 200;
const KILLS = 5;

async function launch(profile, baseURL) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...PHONE, baseURL });
  await unhurry(context);
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find(({ type }) => type === "browser");
  const closed = new Promise((resolve) => context.on("close", resolve));
  // Playwright starts the browser as the leader of a process group, so this takes all of its processes.
  const kill = () => process.kill(-id, "SIGKILL") && closed;
  return { page: context.pages()[0], kill };
}

const round = async (page) => Number((await heading(page, /^Round/).textContent()).split(" ")[1]);

test("a browser that is killed in play keeps every action older than 200 ms @alone", async ({ baseURL }, info) => {
  const profile = info.outputPath("profile");
  let { page, kill } = await launch(profile, baseURL);
  try {
    await startMission(page);
    await stored(page);
    for (let kills = 0, seed = 7; kills < KILLS; kills++) {
      const [first, tapTimes] = [await round(page), []];
      await page.exposeFunction("tapped", (time) => tapTimes.push(time));
      await page.evaluate(() => {
        setInterval(() => {
          document.querySelector(".undo-row .primary").click();
          window.tapped(Date.now());
        }, 60);
      });
      await expect.poll(() => tapTimes.length).toBeGreaterThan(5);
      seed = (seed * 48_271) % 2_147_483_647;
      await new Promise((resolve) => setTimeout(resolve, seed % 700));
      const killedAt = Date.now();
      await kill();

      ({ page, kill } = await launch(profile, baseURL));
      await page.goto("#/mission");
      const old = tapTimes.filter((time) => time < killedAt - SAFE_AFTER_MS);
      expect(await round(page)).toBeGreaterThanOrEqual(first + old.length);
      // The summary and the log are written together, or not at all.
      expect(JSON.parse((await stored(page))[0].status)).toEqual(["listing-mission-round round", await round(page)]);
    }
  } finally {
    await page.context().close();
  }
});
