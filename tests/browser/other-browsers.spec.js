// Chromium, made to behave as other browsers do.
import { PNG } from "pngjs";
import { importGames } from "./support/endings.js";
import { eventOf, namesOf } from "./support/events.js";
import { expect, tap, test } from "./support/test.js";
import { resize } from "./support/window.js";

test("a browser that darkens pages by itself leaves a code black on white", async ({ page, context }) => {
  await page.addInitScript(() => localStorage.setItem("chaos-companion.theme", "light"));
  await page.goto("#/organise");
  await expect(page.locator("meta[name=color-scheme]")).toHaveAttribute("content", "light dark");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const { data } = PNG.sync.read(await page.locator(".qr").screenshot());
  const share = (shade) => data.filter((value, at) => at % 4 === 0 && value === shade).length / (data.length / 4);
  expect(share(255)).toBeGreaterThan(0.5);
  expect(share(0)).toBeGreaterThan(0.2);
});

test("the big screen fills the display where only the prefixed call exists", async ({ page }) => {
  await page.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    for (const name of ["exitFullscreen", "fullscreenElement"]) delete Document.prototype[name];
  });
  await resize(page, { width: 1280, height: 720 });
  await importGames(page, [eventOf("wall", namesOf(4), { name: "Friday" })]);
  await page.goto("#/desk/screen?id=wall");
  for (const isFull of [true, false]) {
    await tap(page, "Full screen");
    await expect.poll(() => page.evaluate(() => Boolean(document.webkitFullscreenElement))).toBe(isFull);
  }
});
