// The architecture's rules live in the linter's settings, where a wrong pattern fails silently. So each is tried here.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "..");
const ENGINES = ["life", "bowling", "beats", "invaders", "asteroids"];
const PURE = [...ENGINES, "arcade", "core", "render"];
const FRONTS = ["render", "cli", "web"];
const DOM = ["window", "document", "navigator", "localStorage"];
const NODE = ["process", "Buffer"];
const AMBIENT = ["performance", "crypto", "fetch", "setTimeout", "setInterval"];

const each = (folders, codes, rule) => folders.flatMap((folder) => codes.map((code) => ({ folder, code, rule })));
const uses = (expressions) => expressions.map((expression) => `export const used = ${expression};`);
const imports = (paths) =>
  paths.flatMap((path) => [`export { a } from "../${path}";`, `export const lazy = import("../../${path}");`]);
const indexes = (folders) => imports(folders.map((folder) => `${folder}/index.ts`));
const above = (folder) => [...ENGINES, ...FRONTS].filter((other) => other !== folder);

const FORBIDDEN = [
  ...each(["life", "bowling", "beats", "core"], imports(["arcade/stage.ts"]), "noRestrictedImports"),
  ...[...ENGINES, "arcade", "core"].flatMap((folder) => each([folder], indexes(above(folder)), "noRestrictedImports")),
  ...each(FRONTS, imports(ENGINES.map((engine) => `${engine}/inner.ts`)), "noRestrictedImports"),
  ...each(["render", "cli"], indexes(["web"]), "noRestrictedImports"),
  ...each(["render", "web"], indexes(["cli"]), "noRestrictedImports"),
  ...each([...PURE, "web"], ['import "node:fs";'], "noNodejsModules"),
  ...each(PURE, uses(["Math.random()", "Date.now()", "new Date()"]), "plugin"),
  ...each(PURE, uses([...DOM, ...NODE, ...AMBIENT]), "noRestrictedGlobals"),
  ...each(PURE, ["console.log(1);"], "noConsole"),
  ...each(["cli"], uses(DOM), "noRestrictedGlobals"),
  ...each(["web"], uses(NODE), "noRestrictedGlobals"),
];

const ALLOWED = [
  ...each([...ENGINES, ...FRONTS], imports(["core/errors.ts"])),
  ...each(["invaders", "asteroids", ...FRONTS], imports(["arcade/stage.ts"])),
  ...each(FRONTS, indexes(ENGINES)),
  ...each(["cli", "web"], [...imports(["render/life/picture.ts"]), ...uses(["Date.now()"])]),
  ...each(PURE, uses(["new Date(0)"])),
];

const fileOf = (sample) => `src/${sample.folder}/sample${[...FORBIDDEN, ...ALLOWED].indexOf(sample)}.ts`;
let findings: string[];

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), "parlour-"));
  for (const name of ["biome.json", ".gitignore", "lint"]) {
    cpSync(join(ROOT, name), join(project, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(project, "node_modules"));
  for (const sample of [...FORBIDDEN, ...ALLOWED]) {
    const file = join(project, fileOf(sample));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, sample.code);
  }
  const args = ["lint", "--reporter=github", "--max-diagnostics=none", "src"];
  findings = spawnSync("node_modules/.bin/biome", args, { cwd: project, encoding: "utf8" }).stdout.split("\n");
  return () => rmSync(project, { recursive: true });
});

const findingsOn = (sample) => findings.filter((finding) => finding.includes(fileOf(sample)));

test("the linter refuses each forbidden import, clock and global", () => {
  const isRefused = (sample) =>
    findingsOn(sample).some((line) => line.startsWith("::error") && line.includes(sample.rule));
  expect(FORBIDDEN.filter((sample) => !isRefused(sample))).toEqual([]);
});

test("the linter lets data flow the intended way", () => {
  expect(ALLOWED.flatMap(findingsOn)).toEqual([]);
});
