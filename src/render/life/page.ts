// A pattern for a web page, as the <parlour-life> element.

import { formatPattern, type Pattern } from "../../life/index.ts";
import { type Markup, markup } from "../markup.ts";

/** The name of the element's script, among the app's files. */
export const ELEMENT_SCRIPT = "parlour-life.js";

/** Up to here RLE is about as short as a macrocell, or shorter. */
const MOST_CELLS_AS_RLE = 20_000;
/** RLE cannot hold cells much further apart than this. */
const WIDEST_AS_RLE = 2n ** 40n;

/** A macrocell file with the rule's definition after it. */
export function macrocellText(pattern: Pattern): string {
  return formatPattern(pattern, "macrocell").text + (pattern.rule.source ?? "");
}

/** The pattern as short text that needs nothing else to be opened. */
export function portableText(pattern: Pattern): string {
  const { left = 0n, top = 0n, right = 0n, bottom = 0n } = pattern.bounds ?? {};
  const isSmall = pattern.population <= MOST_CELLS_AS_RLE && right - left + bottom - top < WIDEST_AS_RLE;
  return isSmall ? formatPattern(pattern, "rle").text : macrocellText(pattern);
}

function elementOf(text: string): Markup {
  return markup`<parlour-life>\n${text.trimEnd()}\n</parlour-life>`;
}

/** HTML to paste into a page that has the element's script beside it. */
export function snippetOf(text: string): string {
  return String(markup`<script src="${ELEMENT_SCRIPT}" defer></script>\n${elementOf(text)}\n`);
}

/** A page that needs no other file. `script` is the element's, which the build has made safe to put inside one. */
export function standalonePage(title: string, text: string, script: string): string {
  const head = markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>
body { margin: 0; }
main { display: flex; flex-direction: column; height: 100dvh; }
h1 { margin: 0.5rem 0.75rem; font: 600 1.125rem system-ui, sans-serif; }
parlour-life { flex: 1; height: auto; border-inline: 0; border-radius: 0; }
</style>
<main>
<h1>${title}</h1>
${elementOf(text)}
</main>`;
  return `${head}\n<script>${script}</script>\n</html>\n`;
}
