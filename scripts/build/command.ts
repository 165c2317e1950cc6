// The command is built for a quick start: as CommonJS, which spares Node its ES module loader, with commander inside.
import { chmodSync, writeFileSync } from "node:fs";
import type { Plugin } from "rolldown";
import { ENGINE_SOURCES, isDependency, treeshake } from "./bundles.ts";
import type { Step } from "./step.ts";
import { licencesText, notePackages } from "./web-licences.ts";

/** Small packages that most runs load. Inside the bundle they cost no start-up time. */
const INSIDE = /^(?:@exodus\/bytes|@noble\/hashes|damerau-levenshtein|jsonc-parser|papaparse|valibot)\b/;

export const command: Step = {
  name: "command",
  inputs: [...ENGINE_SOURCES, "src/render", "src/cli"],
  output: "dist/cli",
  async run() {
    const { build } = await import("rolldown");
    const output = { dir: this.output, format: "cjs", comments: false } as const;
    const packages = new Set<string>();
    const plugins = [notePackages(packages) as Plugin];
    const external = (id: string): boolean => isDependency(id) && !INSIDE.test(id);
    // jsonc-parser's main file loads its parts in a way that no bundler can follow.
    const resolve = { mainFields: ["module", "main"] };
    await build({
      input: { parlour: "src/cli/main.ts" },
      external,
      resolve,
      platform: "node",
      plugins,
      treeshake,
      output,
    });
    const thread = { "search-thread": "src/cli/life/search/thread.ts" };
    await build({
      input: thread,
      external,
      resolve,
      platform: "node",
      treeshake,
      output: { ...output, codeSplitting: false },
    });
    writeFileSync(`${this.output}/package.json`, '{ "type": "commonjs" }\n');
    writeFileSync(`${this.output}/licences.txt`, licencesText(packages));
    chmodSync(`${this.output}/parlour.js`, 0o755);
  },
};
