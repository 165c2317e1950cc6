import { ENGINE_SOURCES } from "./bundles.ts";
import type { Step } from "./step.ts";

export const web: Step = {
  name: "web",
  inputs: [...ENGINE_SOURCES, "src/render", "src/web"],
  output: "dist/web",
  async run() {
    const { build } = await import("vite");
    await build({
      root: "src/web",
      base: "./",
      logLevel: "warn",
      build: { outDir: "../../dist/web", emptyOutDir: true },
    });
  },
};
