// A stranger's machine, as near as a temporary folder can be: nothing of the checkout is on its paths.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../..");
const HOME = mkdtempSync(join(tmpdir(), "parlour-"));

afterAll(() => rmSync(HOME, { recursive: true, force: true }));

const SET_BY_NPM_RUN = /^npm_(package|lifecycle|config_(\w*prefix|loglevel))|^NODE_(ENV|PATH)$/;

export const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !SET_BY_NPM_RUN.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
};

export function attempt(cwd: string, command: string, ...args: string[]) {
  return spawnSync(command, args, { cwd, env: ENV, encoding: "utf8", timeout: 550_000 });
}

/** The output of a command that must succeed. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = attempt(cwd, command, ...args);
  expect(status, `${command} ${args.join(" ")}\n${error ?? stdout + stderr}`).toBe(0);
  return stdout;
}

/** One of our development tools, which a stranger would have a copy of. */
export function tool(name: string): string {
  return join(ROOT, "node_modules/.bin", name);
}

/** The space in its name finds paths that are not quoted or not decoded. */
export function newFolder(name: string): string {
  const folder = join(HOME, `my ${name}`);
  mkdirSync(folder);
  return folder;
}

export function newProject(name: string): string {
  const project = newFolder(name);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  return project;
}

/** The URL of a new repository that holds the working tree, committed or not. */
export function gitUrl(): string {
  const repository = join(HOME, "repository");
  const filter = (path) => ![".git", "node_modules", "dist"].includes(relative(ROOT, path));
  cpSync(ROOT, repository, { recursive: true, filter });
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  const settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgSign=false"];
  run(repository, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "-m", "Copy");
  return `git+${pathToFileURL(repository)}`;
}
