import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/other-browsers/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 45_000, interval: 100 } },
  },
});
