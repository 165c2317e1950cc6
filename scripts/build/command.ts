// The command is built for a quick start: as CommonJS, which spares Node its ES module loader, and with commander inside.
import { chmodSync, copyFileSync, writeFileSync } from "node:fs";
import type { Plugin } from "rolldown";
import { ENGINE_SOURCES, isDependency, treeshake } from "./bundles.ts";
import type { Step } from "./step.ts";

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

export const command: Step = {
  name: "command",
  inputs: [...ENGINE_SOURCES, "src/render", "src/cli"],
  output: "dist/cli",
  async run() {
    const { build } = await import("rolldown");
    await build({
      input: { parlour: "src/cli/main.ts" },
      external: isDependency,
      platform: "node",
      plugins: [lazyChildProcess],
      treeshake,
      output: { dir: this.output, format: "cjs", comments: false },
    });
    writeFileSync(`${this.output}/package.json`, '{ "type": "commonjs" }\n');
    copyFileSync("node_modules/commander/LICENSE", `${this.output}/commander-licence.txt`);
    chmodSync(`${this.output}/parlour.js`, 0o755);
  },
};
