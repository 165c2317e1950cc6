import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BROWSER_TESTS = "test/browser/**/*.test.ts";
/** Each view's main job, which `npm test` has time for. `npm run test:app` runs the rest. */
const MAIN_JOBS = "test/browser/{front,life,bowling,beats,invaders-play,asteroids,offline,storage}.test.ts";
/** These replace modules or globals, so each needs a process of its own. The rest share theirs, which is far quicker. */
const ISOLATED_TESTS = [
  "examples/**/*.test.ts",
  "src/cli/progress.test.ts",
  "src/invaders/replay/old-games.test.ts",
  "src/web/kit/storage/documents.test.ts",
];

// No test measures time, so the limits only have to catch a hang on a slow, busy machine.
const patience = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } };
const inChromium = { ...patience, globalSetup: "test/support/browser-setup.ts" };

export default defineConfig({
  test: {
    // Vitest keeps a core for itself, which on two would leave the tests only one.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      {
        test: {
          ...patience,
          name: "node",
          include: ["src/**/*.test.{ts,tsx}", "test/**/*.test.ts"],
          exclude: [...ISOLATED_TESTS, BROWSER_TESTS, "test/other-browsers/**", "**/node_modules/**"],
          isolate: false,
          restoreMocks: true,
        },
      },
      { test: { ...patience, name: "isolated", include: ISOLATED_TESTS } },
      { test: { ...inChromium, name: "browser", include: [MAIN_JOBS] } },
      { test: { ...inChromium, name: "app", include: [BROWSER_TESTS], exclude: [MAIN_JOBS] } },
    ],
  },
});
