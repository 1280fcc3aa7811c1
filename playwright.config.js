import { defineConfig } from "@playwright/test";
import { PHONE, QUICK_BROWSER } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  // Only a guard against a hang. No test is about speed.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: { ...PHONE, ...QUICK_BROWSER, actionTimeout: 15_000, screenshot: "only-on-failure" },
});
