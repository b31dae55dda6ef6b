import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { alias } from "./aliases.config.ts";
import { serverTexts } from "./scripts/lib/server-texts.js";
import { textFiles } from "./scripts/vite/text-files.ts";

export default defineConfig({
  resolve: { alias },
  plugins: [serverTexts, textFiles(fileURLToPath(new URL("src/locales", import.meta.url)))],
  test: {
    include: ["{bench,packages,src}/**/*.test.ts"],
    globalSetup: ["scripts/testing/build-kernel.ts"],
    setupFiles: ["scripts/testing/seed-properties.ts"],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
