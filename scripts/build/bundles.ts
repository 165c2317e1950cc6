import { execFileSync } from "node:child_process";
import { realpathSync, rmSync, writeFileSync } from "node:fs";
import manifest from "../../package.json" with { type: "json" };
import { filesUnder, type Step } from "./step.ts";

const ENGINES = ["life", "bowling", "beats", "invaders", "asteroids"];

export const ENGINE_SOURCES: readonly string[] = ["core", "arcade", ...ENGINES].map((folder) => `src/${folder}`);

export function isDependency(id: string): boolean {
  return Object.keys(manifest.dependencies).some((name) => id === name || id.startsWith(`${name}/`));
}

/** Our modules do no work on import, so a chunk needs only those whose exports it uses. */
export const treeshake = { moduleSideEffects: false };

export const library: Step = {
  name: "library",
  inputs: ENGINE_SOURCES,
  output: "dist/lib",
  async run() {
    const { build } = await import("rolldown");
    const input = Object.fromEntries(ENGINES.map((engine) => [engine, `src/${engine}/checked.ts`]));
    await build({
      input: { ...input, "life-node": "src/life/checked-node.ts" },
      external: isDependency,
      platform: "neutral",
      treeshake,
      output: { dir: this.output },
    });
    // The element's script is a classic one, which tools would take for CommonJS if it were exported as it is.
    writeFileSync(`${this.output}/life-element.js`, 'import "../web/parlour-life.js";\n');
  },
};

export const types: Step = {
  name: "types",
  inputs: [...ENGINE_SOURCES, "src/web/life/element", "tsconfig.json", "tsconfig.types.json"],
  output: "dist/types",
  async run() {
    const compiler = "node_modules/typescript/bin/tsc";
    execFileSync(process.execPath, [compiler, "--project", "tsconfig.types.json"], { stdio: "inherit" });
    // The compiler declares private modules too, and those may name stripped members or packages that users lack.
    const entries = Object.values(manifest.exports).flatMap((target) =>
      typeof target === "object" ? target.types : [],
    );
    const listing = execFileSync(process.execPath, [compiler, "--ignoreConfig", "--listFilesOnly", ...entries]);
    const reached = new Set(
      String(listing)
        .trim()
        .split(/\r?\n/)
        .map((file) => realpathSync.native(file)),
    );
    for (const file of filesUnder(this.output)) if (!reached.has(realpathSync.native(file))) rmSync(file);
  },
};
