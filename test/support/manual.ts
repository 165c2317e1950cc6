// Reads the pages of the manual: their fenced examples and their links.
import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

const FENCED = /^( *)```(\w*).*\n([\s\S]*?)^\1```$/gm;

export function blocksOf(page: string) {
  return Array.from(page.matchAll(FENCED), ({ 1: indent, 2: language, 3: code, index }) => ({
    language,
    code: code.replace(new RegExp(`^${indent}`, "gm"), ""),
    line: page.slice(0, index).split("\n").length,
  }));
}

/** The relative links and images of a page that lead to no file, or to no heading. */
export function brokenLinks(file: string): string[] {
  const prose = proseOf(file).replace(/`[^`\n]*`/g, "");
  const links = prose.matchAll(/(?:\]\(|^\[[^\]]+\]: |\b(?:src|href)=")([^\s)"]+)/gm);
  return Array.from(links, ([, link]) => link).filter((link) => !/^[a-z]+:/.test(link) && !leadsSomewhere(link, file));
}

function leadsSomewhere(link: string, from: string): boolean {
  const [path, anchor] = decodeURI(link).split("#");
  const target = path ? resolve(dirname(from), path) : from;
  return existsSync(target) && (!anchor || !target.endsWith(".md") || anchorsOf(target).includes(anchor));
}

function anchorsOf(file: string): string[] {
  return Array.from(proseOf(file).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function proseOf(file: string): string {
  return readFileSync(file, "utf8").replace(FENCED, "");
}
