import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.{ts,tsx}", "test/**/*.test.ts", "examples/**/*.test.ts"],
    // No test measures time, so the limit only has to catch a hang on a slow, busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
