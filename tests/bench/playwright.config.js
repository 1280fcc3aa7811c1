import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.js";
import { WHOLE_BROWSER } from "../browser/support/chromium.js";

export default defineConfig({
  ...tests,
  projects: undefined,
  testDir: ".",
  testMatch: "*.bench.js",
  outputDir: "../../test-results",
  use: { ...tests.use, ...WHOLE_BROWSER, realWorker: true },
  workers: 1,
  reporter: [["./report.js"]],
  timeout: 900_000,
  expect: { timeout: 60_000 },
});
