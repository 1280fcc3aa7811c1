import { defineConfig } from "@playwright/test";
import { PHONE, QUICK_BROWSER } from "./tests/browser/support/chromium.js";

const LONGEST = /(whole-event|live-event|monkey)\.spec\.js/;

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test spends much of its time waiting for a frame or a finger, so it takes three to keep two cores busy.
  workers: 3,
  // These start first, so that none of them is left to run alone at the end.
  projects: [
    { name: "long", testMatch: LONGEST },
    { name: "short", testIgnore: LONGEST },
  ],
  reporter: "list",
  // Only a guard against a hang. No test is about speed.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: { ...PHONE, ...QUICK_BROWSER, actionTimeout: 15_000, screenshot: "only-on-failure" },
});
