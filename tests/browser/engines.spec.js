// WebKit and Firefox, in a window of a phone's size, each with its own storage, service worker and sockets.
import { PHONE } from "./support/chromium.js";
import { ENGINES } from "./support/engines.js";
import { pledge } from "./support/games.js";
import { expectTotal, invite } from "./support/phones.js";
import { APP_PATH, expect, tap, test as base } from "./support/test.js";
import { lackedBy, openBrowser, startDriver } from "./support/webdriver.js";

const COUNCIL = "#/event?game=council&threshold=2&chaos=5&houses=Ash,Briar";

const test = base.extend({
  withRelay: true,
  baseURL: ({ host }, use) => use(`http://127.0.0.1:${host.port}${APP_PATH}`),
  engine: [undefined, { option: true }],
  phone: async ({ engine }, use, info) => {
    const lacked = lackedBy(engine);
    info.skip(lacked.length > 0 && !process.env.CI, `It needs ${lacked.join(" and ")}.`);
    const profile = info.outputPath("profile");
    const driver = await startDriver(engine, profile);
    try {
      const phone = await openBrowser(engine, driver, profile);
      await use(phone);
      if (info.errors.length) await info.attach("phone", { body: await phone.screenshot(), contentType: "image/png" });
    } finally {
      driver.stop();
    }
  },
});

for (const [name, engine] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    test.use({ engine });

    test("plays a mission to its story, through a reload", async ({ phone, baseURL }) => {
      await phone.open(`${baseURL}#/mission`);
      expect(await phone.run("return innerWidth")).toBe(PHONE.viewport.width);
      await phone.tap("Start game", "Red 1 passes the Space Station", "Red 1 passes the Derelict Ship");
      await phone.doubleClick("End round");
      await phone.reload();
      await phone.expectText(/Red 1\s+2\s/);
      await phone.expectText("Round 2");
      await phone.tap("Red 1 passes the Asteroid Field", "Red 1 passes the Debris", "End mission");
      await phone.expectText(/Red wins\s+Objective 1/);
      await phone.tap("Story and picture");
      await phone.expectText("Red 1 was first to hold all four tokens in round 2.");
    });

    test("plays a council, and finishes it after a restart with the server stopped", async ({
      phone,
      baseURL,
      host,
    }) => {
      await phone.open(baseURL + COUNCIL);
      await phone.tap("Start the game", "Site destroyed", "Veil", "Ash pledges Clue");
      await phone.expectOfflineReady();
      await host.stop();
      await phone.restart();

      await phone.open(`${baseURL}#/council`);
      await phone.expectText(/2 of 2\s+Contained/i);
      await phone.tap("Review", "Resolve");
      await phone.expectText(/Veil\s+contained/i);
      await phone.tap("Pay and reward", "Back to the game");
      await phone.expectText("Breach, radius 1");
      expect(await phone.run("return document.body.innerText")).not.toContain("closing this page loses the game");

      // No page has asked for the mission's part, so only the worker can have fetched it.
      await phone.open(`${baseURL}#/mission`);
      await phone.tap("Start game", "Blue 2 passes the Space Station");
      await phone.expectText(/Blue 2\s+1\s/);
    });

    test("joins a council that Chromium hosts, and keeps its seat through a reload", async ({ phone, page }) => {
      await page.goto(COUNCIL);
      await tap(page, "Start the game", "Site destroyed", /^Veil/);
      await phone.open(await invite(page));
      await phone.tap("Briar", "Clue");
      await expectTotal([page], 2);
      await phone.reload();
      await pledge(page, "Ash Clue");
      await phone.expectText(/4 of 2/);
      await phone.tap("Take back");
      await expectTotal([page], 2);
    });
  });
}
