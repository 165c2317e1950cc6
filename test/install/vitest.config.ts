import { defineConfig } from "vitest/config";

// Apart from `npm test`, because installing needs the registry and takes a while.
export default defineConfig({
  test: {
    include: ["test/install/*.check.ts"],
    globalSetup: "test/support/browser-setup.ts",
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
