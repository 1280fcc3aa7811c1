import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.js";

export default defineConfig(tests, {
  testDir: ".",
  testMatch: "draw.js",
  outputDir: "../../test-results",
  use: { deviceScaleFactor: 2 },
});
