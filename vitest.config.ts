import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BROWSER_TESTS = "test/browser/**/*.test.ts";

// No test measures time, so the limits only have to catch a hang on a slow, busy machine.
const patience = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  test: {
    // Vitest keeps a core for itself, which on two would leave the tests only one.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      {
        test: {
          ...patience,
          name: "node",
          include: ["src/**/*.test.{ts,tsx}", "test/**/*.test.ts", "examples/**/*.test.ts"],
          exclude: [BROWSER_TESTS, "test/other-browsers/**", "**/node_modules/**"],
        },
      },
      {
        test: {
          ...patience,
          name: "browser",
          include: [BROWSER_TESTS],
          globalSetup: "test/support/browser-setup.ts",
        },
      },
    ],
  },
});
