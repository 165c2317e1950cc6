import { ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { quote } from "../../core/text.ts";
import { parsePattern } from "../formats/read.ts";
import { LIFE } from "../formats/reading.ts";
import type { Pattern } from "../pattern.ts";
import { type BundledPattern, CATALOGUE } from "./catalogue.ts";

/** The patterns that `bundledPattern` knows. */
export function listBundledPatterns(): readonly BundledPattern[] {
  return CATALOGUE.map(([name, title, kind, credit, description]) => ({ name, title, kind, credit, description }));
}

/** A classic pattern by its name, such as `gosper-gun`, or its title. Its top-left corner is at (0, 0). */
export function bundledPattern(name: string): Pattern {
  const wanted = keyOf(name);
  const entry = CATALOGUE.find(([known, title]) => keyOf(known) === wanted || keyOf(title) === wanted);
  if (!entry) {
    const hint = didYouMean(
      name,
      CATALOGUE.map(([known]) => known),
    );
    throw new ParlourError("unknown-pattern", `No bundled pattern is called ${quote(name)}.${hint}`);
  }
  const [, title, , author, description, cells, rule = LIFE] = entry;
  const { pattern } = parsePattern(`x = 0, y = 0, rule = ${rule}\n${cells}!`);
  return pattern.with({ name: title, author, comments: [`${description}.`] });
}

function keyOf(name: string): string {
  return name.toLowerCase().replace(/[\s_'’-]/g, "");
}
