import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Notes the folder of each package that has code in a bundle. Vite's own list leaves out the workers' bundles. */
export function notePackages(folders: Set<string>): Plugin {
  return {
    name: "note-packages",
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
      for (const folder of packagesOf(modules)) folders.add(folder);
    },
  };
}

/** The folder of the package that each module is in, if it is in one. */
export function packagesOf(modules: readonly string[]): string[] {
  return modules.flatMap((id) => /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/"))?.[0] ?? []);
}

/** Parlour's licence, then that of each package. */
export function licencesText(folders: ReadonlySet<string>): string {
  return [".", ...[...folders].sort()].map(licenceOf).join(`\n\n${"-".repeat(80)}\n\n`);
}

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}
