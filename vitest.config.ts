import { defineConfig } from "vitest/config";
import { alias } from "./aliases.config.ts";

export default defineConfig({
  resolve: { alias },
  test: {
    include: ["{packages,src}/**/*.test.ts"],
    globalSetup: ["scripts/testing/build-kernel.ts"],
    setupFiles: ["scripts/testing/seed-properties.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
