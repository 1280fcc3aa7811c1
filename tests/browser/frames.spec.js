import { mkdirSync, writeFileSync } from "node:fs";
import { expectTokens, fly } from "./support/games.js";
import { enter, expect, field, link, tap, test } from "./support/test.js";

/** Puts the link maker's own snippet on a page of another origin. */
async function embed(page, host, info, attributes) {
  await page.goto("#/organise");
  await enter(page, "Event name", "Friday OP");
  await expect(field(page, "HTML for a frame")).toHaveValue(/Friday/);
  const snippet = await field(page, "HTML for a frame").inputValue();
  const folder = (host.folders["/store/"] = info.outputPath("store"));
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/index.html`, `<!doctype html>${snippet.replace("<iframe", `<iframe ${attributes}`)}`);
  await page.goto(`http://127.0.0.1:${host.port}/store/`);
  return page.frameLocator("iframe");
}

const FRAMES = {
  "another origin's frame": ["", false],
  "a frame that is denied storage": ['sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"', true],
};

test.use({ viewport: { width: 420, height: 760 }, isMobile: false });

for (const [place, [attributes, isDenied]] of Object.entries(FRAMES)) {
  test(`a game in ${place} plays, and moves out to the full app`, async ({ page, context, host }, info) => {
    const frame = await embed(page, host, info, attributes);
    await tap(frame, "Start the game");
    await fly(frame, "Red 1", 2);
    await expect(frame.locator("#unsaved")).toBeVisible({ visible: isDenied });

    await link(frame, "Open the full app").click();
    const [full] = await Promise.all([context.waitForEvent("page"), link(frame, /in the full app/).click()]);
    await tap(full, "Play on here");
    await expectTokens(full, "Red 1", 2);
  });
}
