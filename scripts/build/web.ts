import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ENGINE_SOURCES, types } from "./bundles.ts";
import { elementScript } from "./element.ts";
import { runIfStale, type Step } from "./step.ts";
import { licencesText, notePackages } from "./web-licences.ts";

export const web: Step = {
  name: "web",
  inputs: [...ENGINE_SOURCES, "src/render", "src/web", "src/cli/problem-codes.ts", "scripts/api", "LICENSE"],
  output: "dist/web",
  async run() {
    const packages = await bundleApp(this.output);
    const { installationFiles } = await import("./web-icons.ts");
    await runIfStale(types);
    const { referenceFiles } = await import("../api/reference.ts");
    const files = {
      ...installationFiles(),
      ...referenceFiles(),
      "licences.txt": licencesText(packages),
      "parlour-life.js": await elementScript(),
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(this.output, name), content);
    await bundleServiceWorker(this.output);
  },
};

/** The solver imports a Node module on a path that a browser never takes. */
const EXPECTED_WARNING = /externalized for browser compatibility.*highs/;

/** Returns the folders of the packages that it took code from. */
async function bundleApp(folder: string): Promise<Set<string>> {
  const { build, createLogger } = await import("vite");
  const logger = createLogger("warn");
  const packages = new Set<string>();
  await build({
    configFile: false,
    root: "src/web",
    base: "./",
    customLogger: { ...logger, warn: (message) => !EXPECTED_WARNING.test(message) && logger.warn(message) },
    logLevel: "warn",
    plugins: [notePackages(packages)],
    worker: { format: "es", plugins: () => [notePackages(packages)] },
    build: {
      outDir: resolve(folder),
      emptyOutDir: true,
      // The first versions with CSS light-dark(), on which the themes rest.
      target: ["chrome123", "firefox120", "safari17.5"],
      // The Content-Security-Policy lets nothing be fetched from a data: address.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
    },
  });
  return packages;
}

/** Comes last, because the service worker lists every other file and must change whenever one of them does. */
async function bundleServiceWorker(folder: string): Promise<void> {
  const { build } = await import("rolldown");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll("\\", "/"))
    .sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(join(folder, file)));
  await build({
    input: "src/web/offline/service-worker.ts",
    transform: {
      define: { BUILD_FILES: JSON.stringify(files), BUILD_ID: JSON.stringify(hash.digest("hex").slice(0, 16)) },
    },
    output: { file: join(folder, "service-worker.js"), format: "iife", minify: true },
  });
}
