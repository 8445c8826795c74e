// Run these tests with scripts/test-browser, which sets DOSKA_BIN, DOSKA_CHROMIUM and DOSKA_FIREFOX.

import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "../../target/browser-tests",
  workers: 2,
  // Generous, for a busy machine. No test is about time.
  timeout: 300_000,
  expect: { timeout: 90_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    locale: "en-US",
    viewport: { width: 1440, height: 900 },
    actionTimeout: 90_000,
    screenshot: "only-on-failure",
  },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          executablePath: process.env.DOSKA_CHROMIUM,
          args: ["--disable-gpu", "--disable-quic"],
        },
      },
    },
    {
      name: "firefox",
      // These open no page.
      testIgnore: /(guards|load)\.spec/,
      // Playwright's BiDi driver is experimental. The report names a test that needed this "flaky".
      retries: 1,
      use: {
        browserName: "firefox",
        // The Firefox that schools install, driven by WebDriver BiDi. From 1.65 on, Playwright
        // sends a command that Firefox ESR 153 does not know.
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.DOSKA_FIREFOX },
      },
    },
  ],
});
