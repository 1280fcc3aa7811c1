import { mkdirSync, writeFileSync } from "node:fs";
import { serve } from "../../scripts/lib/static-server.js";
import { expectTokens, fly } from "./support/games.js";
import { enter, expect, field, link, tap, test } from "./support/test.js";

/** The test's browser blocks third-party storage, so a frame has it under `localhost` and not under another name. */
const FRAMES = {
  "another origin's frame": { site: "localhost", attributes: "", isDenied: false },
  "a frame that is denied storage": { site: "127.0.0.1", attributes: "", isDenied: true },
  "a sandboxed frame": {
    site: "localhost",
    attributes: 'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"',
    isDenied: true,
  },
};

test.use({ viewport: { width: 420, height: 760 }, isMobile: false });

for (const [place, { site, attributes, isDenied }] of Object.entries(FRAMES)) {
  test(`the link maker's snippet plays in ${place}, and leads to the full app`, async ({ page, context }, info) => {
    await page.goto("#/organise");
    await enter(page, "Event name", "Friday OP");
    await expect(field(page, "HTML for a frame")).toHaveValue(/Friday/);
    const snippet = (await field(page, "HTML for a frame").inputValue()).replace("<iframe", `<iframe ${attributes}`);
    mkdirSync(info.outputPath("store"));
    writeFileSync(info.outputPath("store/index.html"), `<!doctype html>${snippet}`);
    const store = await serve({ "/": info.outputPath("store") });
    await page.goto(`http://${site}:${store.port}/`).finally(store.stop);

    const frame = page.frameLocator("iframe");
    await tap(frame, "Start the game");
    await fly(frame, "Red 1", 2);
    await expect(frame.locator("#unsaved")).toBeVisible({ visible: isDenied });

    await link(frame, "Open the full app").click();
    const [full] = await Promise.all([context.waitForEvent("page"), link(frame, /in the full app/).click()]);
    await tap(full, "Play on here");
    await expectTokens(full, "Red 1", 2);
  });
}
