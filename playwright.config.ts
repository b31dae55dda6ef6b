import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/programs.js";

// Chromium heeds only the last such list, so this one repeats what the tests need of Playwright's.
const DISABLED_FEATURES = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  // The address bar's own pages, which nobody sees, take most of a second of CPU for each profile.
  "PreloadTopChromeWebUI",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 390, height: 844 },
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        `--disable-features=${DISABLED_FEATURES.join(",")}`,
        // A made-up host on loopback stands in for a home network's plain HTTP. No other name resolves.
        "--no-proxy-server",
        "--host-resolver-rules=MAP arcade.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
      ],
    },
  },
});
