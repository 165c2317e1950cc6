import { mkdirSync, writeFileSync } from "node:fs";
import { ENGINE_SOURCES, treeshake } from "./bundles.ts";
import type { Step } from "./step.ts";
import { licencesText, packagesOf } from "./web-licences.ts";

export const ELEMENT_FILE = "dist/element/parlour-life.js";

/** One classic script in ASCII, so that it works from a file, under any page's encoding, and pasted into a page. */
export const element: Step = {
  name: "element",
  inputs: [...ENGINE_SOURCES, "src/render", "src/web/life", "LICENSE"],
  output: "dist/element",
  async run() {
    const { build } = await import("rolldown");
    const {
      output: [chunk],
    } = await build({
      input: "src/web/life/element/define.ts",
      platform: "browser",
      // The board's parts need signals, but not the Preact that comes with them.
      resolve: { alias: { "@preact/signals": "@preact/signals-core" } },
      treeshake,
      write: false,
      output: { format: "iife", minify: true, codeSplitting: false, comments: false },
    });
    const script = `${chunk.code}\n/*!\n${licencesText(new Set(packagesOf(chunk.moduleIds))).replaceAll("*/", "* /")}\n*/\n`;
    if (/<\/script|<!--/i.test(script)) throw new Error("The element's script would end a page's <script> early");
    const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    mkdirSync(this.output, { recursive: true });
    writeFileSync(ELEMENT_FILE, script.replace(/[\u0080-\uFFFF]/g, escaped));
  },
};
