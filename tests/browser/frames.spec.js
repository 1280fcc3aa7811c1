import { mkdirSync, writeFileSync } from "node:fs";
import { serve } from "./support/host.js";
import { unfold } from "./support/desk.js";
import { WHOLE_BROWSER } from "./support/chromium.js";
import { dialog, expectTokens, fly, fromMenu } from "./support/games.js";
import { closePanel, enter, expect, field, go, heading, link, tap, test } from "./support/test.js";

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

test.use({ ...WHOLE_BROWSER, viewport: { width: 420, height: 760 }, isMobile: false });

/** Opens a shop's page that holds the link maker's snippet. */
async function embed(page, info, { site = "localhost", attributes = "" } = {}) {
  await page.goto("#/organise");
  await unfold(page);
  await enter(page, "Event name", "Friday OP");
  await expect(field(page, "HTML for a frame")).toHaveValue(/Friday/);
  const snippet = (await field(page, "HTML for a frame").inputValue()).replace("<iframe", `<iframe ${attributes}`);
  mkdirSync(info.outputPath("store"));
  writeFileSync(info.outputPath("store/index.html"), `<!doctype html><a href="#prizes">Prizes</a>${snippet}`);
  const store = await serve({ "/": info.outputPath("store") });
  await page.goto(`http://${site}:${store.port}/`).finally(store.stop);
  return page.frameLocator("iframe");
}

for (const [place, { site, attributes, isDenied }] of Object.entries(FRAMES)) {
  test(`the link maker's snippet plays in ${place}, and leads to the full app`, async ({ page, context }, info) => {
    const frame = await embed(page, info, { site, attributes });
    await tap(frame, "Get ready to play", "Start game");
    await fly(frame, "Red 1", 2);
    await expect(frame.locator("#unsaved")).toBeVisible({ visible: isDenied });

    await link(frame, "Open the full app").click();
    const [full] = await Promise.all([context.waitForEvent("page"), link(frame, /in the full app/).click()]);
    // A frame that shares the app's storage has no need of a copy.
    await tap(full, isDenied ? "Play on here" : "Continue that game");
    await expectTokens(full, "Red 1", 2);
  });
}

test("Close and Back work after a click on the host page's anchor, and leave that page alone", async ({
  page,
}, info) => {
  const frame = await embed(page, info);
  await tap(frame, "Get ready to play", "Start game", "Menu");
  await link(page, "Prizes").click();
  await closePanel(frame);
  await fromMenu(frame, "Rules");
  await link(frame, /^Back$/).click();
  await expectTokens(frame, "Red 1", 0);
  await expect(dialog(frame)).toBeHidden();
  expect(page.url()).toContain("#prizes");
});

test("the snippet allows sharing, and a refused Share says what to do instead", async ({ page }, info) => {
  await page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException("No", window.refusal))));
  const frame = await embed(page, info);
  await expect(page.locator("iframe")).toHaveAttribute("allow", /web-share/);
  await tap(frame, "Get ready to play", "Start game");
  await fromMenu(frame, "Hand over");
  const refuseWith = (name) => frame.locator("html").evaluate((_, name) => (window.refusal = name), name);
  await refuseWith("NotAllowedError");
  await tap(frame, "Share");
  await expect(frame.getByText("would not share from here. Copy it instead")).toBeVisible();
  await refuseWith("AbortError");
  await tap(frame, "Share");
  await expect(frame.getByText("would not share")).toBeHidden();
});

test("in a frame that forbids tabs, files and printing, each button says so", async ({ page }, info) => {
  const frame = await embed(page, info, { attributes: 'sandbox="allow-scripts allow-same-origin"' });
  await tap(frame, "Get ready to play", "Start game");
  await link(frame, "Open the full app").click();
  await link(frame, /in the full app/).click();
  await expect(field(frame, "Paste this into your browser")).toHaveValue(/#\/handover\?/);
  await closePanel(frame);
  await tap(frame, "Export as a file");
  await expect(heading(frame, "Did no file arrive?")).toBeVisible();
  await closePanel(frame);
  await go(frame, "#/organise");
  await tap(frame, "Print the card");
  await expect(heading(frame, "Did nothing print?")).toBeVisible();
});
