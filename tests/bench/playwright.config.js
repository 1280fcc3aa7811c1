import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.js";

export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.bench.js",
  outputDir: "../../test-results",
  workers: 1,
  reporter: [["./report.js"]],
  timeout: 600_000,
  expect: { timeout: 60_000 },
});
