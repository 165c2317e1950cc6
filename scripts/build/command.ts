// The command is built for a quick start: as CommonJS, which spares Node its ES module loader, with commander inside,
// and with V8's bytecode for the paths on which start-up is most of the time.
import { execFileSync } from "node:child_process";
import { chmodSync, writeFileSync } from "node:fs";
import type { Plugin } from "rolldown";
import { ENGINE_SOURCES, isDependency, treeshake } from "./bundles.ts";
import type { Step } from "./step.ts";
import { licencesText, notePackages } from "./web-licences.ts";

/** Small packages that most runs load. Inside the bundle they cost no start-up time. */
const INSIDE = /^(?:@exodus\/bytes|@noble\/hashes|damerau-levenshtein|jsonc-parser|papaparse|valibot)\b/;

const LAZY_CHILD_PROCESS = "\0lazy-child-process";

/** commander loads `child_process`, and with it all of Node's networking, for a feature that we do not use. */
const lazyChildProcess: Plugin = {
  name: "lazy-child-process",
  resolveId(id, importer) {
    return id === "node:child_process" && importer?.includes("commander") ? LAZY_CHILD_PROCESS : null;
  },
  load(id) {
    return id === LAZY_CHILD_PROCESS ? 'exports.spawn = (...args) => require("child_process").spawn(...args);' : null;
  },
};

/** See `importModule` in src/cli/launch.ts. */
const importThroughLauncher: Plugin = {
  name: "import-through-launcher",
  renderChunk: (code) => code.replace(/\bimport\((?=")/g, "importModule("),
};

/** Each run adds the functions that it calls to the saved bytecode. */
const WARM_UPS = [
  "life run glider -g 100",
  "life run gosper-gun -g 1e9 --json",
  "life run 3o$o! --rule B2-a/S12:T8,8 -g 9",
  "life run 3o$o! --rule 345/2/4 -g 9",
  "life run 3o$o! --rule R2,C0,M1,S2..9,B3..4,NM -g 9",
];

export const command: Step = {
  name: "command",
  inputs: [...ENGINE_SOURCES, "src/render", "src/cli"],
  output: "dist/cli",
  async run() {
    const { build } = await import("rolldown");
    const output = { dir: this.output, format: "cjs", comments: false } as const;
    const packages = new Set<string>();
    const plugins = [lazyChildProcess, importThroughLauncher, notePackages(packages) as Plugin];
    const external = (id: string): boolean => isDependency(id) && !INSIDE.test(id);
    // jsonc-parser's main file loads its parts in a way that no bundler can follow.
    const resolve = { mainFields: ["module", "main"] };
    await build({ input: "src/cli/main.ts", external, resolve, platform: "node", plugins, treeshake, output });
    const thread = { "search-thread": "src/cli/life/search/thread.ts" };
    await build({
      input: thread,
      external,
      resolve,
      platform: "node",
      treeshake,
      output: { ...output, codeSplitting: false },
    });
    await build({ input: { parlour: "src/cli/launch.ts" }, platform: "node", output });
    writeFileSync(`${this.output}/package.json`, '{ "type": "commonjs" }\n');
    writeFileSync(`${this.output}/licences.txt`, licencesText(packages));
    chmodSync(`${this.output}/parlour.js`, 0o755);
    const env = { ...process.env, PARLOUR_SAVE_BYTECODE: "1" };
    for (const words of WARM_UPS)
      execFileSync(process.execPath, [`${this.output}/parlour.js`, ...words.split(" ")], { env });
  },
};
