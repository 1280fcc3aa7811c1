import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.js";
import { WHOLE_BROWSER } from "../browser/support/chromium.js";

export default defineConfig(tests, {
  testDir: ".",
  testMatch: "draw.js",
  outputDir: "../../test-results",
  use: { ...WHOLE_BROWSER, deviceScaleFactor: 2 },
});
