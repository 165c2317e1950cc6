import { limitError, ParlourError, type Problem } from "../../core/errors.ts";
import { badArgument } from "../arguments.ts";
import { MAX_BUILT_BYTES } from "../cells/builder.ts";
import { foldTree } from "../cells/cells.ts";
import { Pattern } from "../pattern.ts";
import { withinStates } from "./change-rule.ts";
import type { TextFormat } from "./detect.ts";
import { gzip } from "./gzip.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { Output } from "./output.ts";
import { LIFE } from "./reading.ts";
import { writeApgcode } from "./write-apgcode.ts";
import { writeMacrocell } from "./write-macrocell.ts";
import { writeLife105, writeLife106, writePlaintext } from "./write-plain.ts";
import { writeRle } from "./write-rle.ts";

/** The formats that can be written. */
export type WritableFormat = Exclude<TextFormat, "mcell">;

/** How `writePattern` packs a file. */
export interface WriteOptions {
  readonly gzip?: boolean | undefined;
}

type Detail = "states" | "position" | "generation" | "rule" | "comments" | "rule-file";

interface Writer {
  readonly title: string;
  readonly write: (output: Output, pattern: Pattern, warnings: Problem[]) => void;
  readonly holds: readonly Detail[];
  /** Unlimited where the file is a tree, as the pattern is. */
  readonly mostCells?: number;
}

const { writtenCells, listedCells } = PATTERN_LIMITS;
const ALL_BUT_RULE_FILE: readonly Detail[] = ["states", "position", "generation", "rule", "comments"];

const WRITERS: Readonly<Record<WritableFormat, Writer>> = {
  rle: { title: "RLE", write: writeRle, holds: [...ALL_BUT_RULE_FILE, "rule-file"], mostCells: writtenCells },
  macrocell: { title: "Macrocell", write: writeMacrocell, holds: ALL_BUT_RULE_FILE },
  plaintext: { title: "Plaintext", write: writePlaintext, holds: ["comments"], mostCells: writtenCells },
  "life-1.05": {
    title: "Life 1.05",
    write: writeLife105,
    holds: ["position", "rule", "comments"],
    mostCells: listedCells,
  },
  "life-1.06": { title: "Life 1.06", write: writeLife106, holds: ["position"], mostCells: listedCells },
  apgcode: { title: "An apgcode", write: writeApgcode, holds: ["states"], mostCells: listedCells },
};

/** A pattern as text, with a warning for each thing that the format cannot hold. */
export function formatPattern(
  pattern: Pattern,
  format: WritableFormat = "rle",
): { text: string; warnings: readonly Problem[] } {
  const { bytes, warnings } = written(pattern, format);
  return { text: new TextDecoder().decode(bytes), warnings };
}

/** As `formatPattern`, but as a file's bytes, gzipped on request. */
export async function writePattern(
  pattern: Pattern,
  format: WritableFormat = "rle",
  options: WriteOptions = {},
): Promise<{ bytes: Uint8Array; warnings: readonly Problem[] }> {
  const { bytes, warnings } = written(pattern, format);
  return { bytes: options.gzip ? await gzip(bytes) : bytes, warnings };
}

function written(pattern: Pattern, format: WritableFormat): { bytes: Uint8Array; warnings: Problem[] } {
  if (!Object.hasOwn(WRITERS, format))
    throw badArgument("The format", `one of ${Object.keys(WRITERS).join(", ")}`, format);
  const writer = WRITERS[format];
  checkSize(pattern, writer);
  const warnings = losses(pattern, writer);
  const output = new Output();
  if (writer.holds.includes("states")) writer.write(output, pattern, warnings);
  else {
    const cells = withinStates(pattern.cells, pattern.rule, { name: writer.title, states: 2 }, warnings);
    writer.write(output, Pattern.of(cells, pattern), warnings);
  }
  return { bytes: output.finish(), warnings };
}

/** A tree of a few nodes can stand for more cells than any list could hold, so they are counted before any is written. */
function checkSize({ cells, population }: Pattern, { mostCells }: Writer): void {
  if (mostCells === undefined) return;
  const mostLeaves = MAX_BUILT_BYTES / (2 * cells.store.leafLength);
  const refuse = (limit: number, unit: string): never => {
    const { code, message } = limitError("The pattern, in this format,", limit, unit);
    throw new ParlourError(code, `${message} Write it as a macrocell (.mc), which suits any size.`);
  };
  if (population > mostCells) refuse(mostCells, "cells");
  const leaves = foldTree(
    cells,
    () => 1,
    (nw, ne, sw, se) => nw + ne + sw + se,
  );
  if (leaves > mostLeaves) refuse(MAX_BUILT_BYTES / 2 ** 20, "MB of packed cells");
}

function losses(pattern: Pattern, { title, holds }: Writer): Problem[] {
  const { bounds, generation, rule, name, author, comments } = pattern;
  const present: readonly (readonly [Detail, unknown, string])[] = [
    ["position", bounds && (bounds.left || bounds.top), `the position (${bounds?.left}, ${bounds?.top})`],
    ["generation", generation, `the generation (${generation})`],
    ["rule", rule.name !== LIFE, `the rule (${rule.name})`],
    ["comments", name || author || comments.length, "a name, an author or comments"],
    ["rule-file", rule.source, "the rule's definition"],
  ];
  return present
    .filter(([detail, isPresent]) => isPresent && !holds.includes(detail))
    .map(([detail, , what]) => ({ code: `${detail}-lost`, message: `${title} cannot hold ${what}. RLE can.` }));
}
