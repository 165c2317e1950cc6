// A zip, as Golly packs one: a pattern or several, with the rule files that they need.

import { limitError, ParlourError, type Problem } from "../../core/errors.ts";
import { decodeText, quote } from "../../core/text.ts";
import { PATTERN_LIMITS } from "./limits.ts";

export interface Unzipped {
  /** The path of the pattern that was chosen, and of all that could have been. */
  readonly entry: string;
  readonly entries: readonly string[];
  readonly bytes: Uint8Array;
  readonly ruleFiles: (name: string) => string | undefined;
  readonly warnings: readonly Problem[];
}

interface Entry {
  readonly name: string;
  readonly originalSize: number;
}

/** The kinds of file to look for a pattern in. A later kind counts only if there is none of an earlier one. */
const PATTERN_NAMES = [/\.(rle|mc|life?|cells|mcl|l|apg(code)?)(\.gz)?$/i, /\.png$/i, /\.txt$|(^|\/)[^./]+$/i];
const SCRIPT = /\.(lua|py|pl)$/i;
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;
const MOST_NAMED = 12;

export function isZip(bytes: Uint8Array): boolean {
  return (
    bytes[0] === 0x50 && bytes[1] === 0x4b && ((bytes[2] === 3 && bytes[3] === 4) || (bytes[2] === 5 && bytes[3] === 6))
  );
}

/** Takes out the pattern at the path `wanted`, or else the largest of those nearest the top. */
export async function unzipped(zip: Uint8Array, wanted: string | undefined): Promise<Unzipped> {
  const archive = new Archive(zip, await import("./deflate.ts"));
  const files = archive.list().filter(({ name }) => !HIDDEN.test(name));
  const patterns =
    PATTERN_NAMES.map((kind) => files.filter(({ name }) => kind.test(name))).find(({ length }) => length) ?? [];
  const depthOf = ({ name }: Entry): number => name.split("/").length;
  const entries = patterns
    .sort((a, b) => depthOf(a) - depthOf(b) || b.originalSize - a.originalSize)
    .map(({ name }) => name);
  const script = files.find(({ name }) => SCRIPT.test(name))?.name;
  const shortest = (path: string): string => (fileNamed(files, baseName(path)) === path ? baseName(path) : path);
  const remedies = [{ option: "entry", values: entries.slice(0, MOST_NAMED).map(shortest) }];
  if (entries.length === 0) {
    const only = script ? `, only the script ${quote(script)}, and Parlour runs no scripts` : "";
    throw new ParlourError("not-a-pattern", `This zip holds no pattern${only}.`);
  }
  const entry = wanted === undefined ? entries[0] : fileNamed(files, wanted);
  if (!entry) throw new ParlourError("unknown-entry", `This zip holds no ${quote(wanted ?? "")}.`, { remedies });

  const warnings: Problem[] = [];
  if (wanted === undefined && entries.length > 1) {
    warnings.push({
      code: "more-patterns",
      message: `This zip holds ${entries.length} patterns. Only ${entry} was read.`,
      remedies,
    });
  }
  if (script)
    warnings.push({ code: "script-ignored", message: `The script ${quote(script)} was not run. Parlour runs none.` });
  const ruleFiles = (name: string): string | undefined => {
    const path = fileNamed(files, `${name}.rule`);
    return path && decodeText(archive.take(path));
  };
  return { entry, entries, bytes: archive.take(entry), ruleFiles, warnings };
}

function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The file with a path, or else the first with that name in any folder and letter case. */
function fileNamed(files: readonly Entry[], wanted: string): string | undefined {
  const hasName = ({ name }: Entry): boolean => `/${name}`.toLowerCase().endsWith(`/${wanted.toLowerCase()}`);
  return (files.find(({ name }) => name === wanted) ?? files.find(hasName))?.name;
}

type Fflate = typeof import("./deflate.ts");

class Archive {
  readonly #zip: Uint8Array;
  readonly #fflate: Fflate;

  constructor(zip: Uint8Array, fflate: Fflate) {
    this.#zip = zip;
    this.#fflate = fflate;
  }

  list(): Entry[] {
    const entries: Entry[] = [];
    this.#unzip((entry) => {
      if (entries.push(entry) > PATTERN_LIMITS.zipEntries)
        throw limitError("The zip", PATTERN_LIMITS.zipEntries, "files");
      return false;
    });
    return entries;
  }

  take(path: string): Uint8Array {
    const content = this.#unzip(({ name, originalSize }) => {
      if (name === path && originalSize > PATTERN_LIMITS.bytes)
        throw limitError(`Unpacked, ${quote(path)}`, PATTERN_LIMITS.bytes, "bytes");
      return name === path;
    })[path];
    if (!content || !this.#listsChecksumOf(content)) throw damaged();
    return content;
  }

  #unzip(filter: (entry: Entry) => boolean): Record<string, Uint8Array> {
    try {
      return this.#fflate.unzipSync(this.#zip, { filter });
    } catch (error) {
      throw error instanceof ParlourError ? error : damaged();
    }
  }

  /** fflate neither checks nor tells a zip's checksums, and a flipped bit can make another pattern. A gzip ends with the same sum. */
  #listsChecksumOf(content: Uint8Array): boolean {
    const checksum = this.#fflate.gzipSync(content, { level: 0 }).subarray(-8, -4);
    return this.#zip.findLastIndex((_, at) => checksum.every((byte, index) => this.#zip[at + index] === byte)) >= 0;
  }
}

function damaged(): ParlourError {
  return new ParlourError(
    "bad-zip",
    "The zip is damaged, cut short, locked with a password or packed in an unusual way.",
  );
}
