import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "../failure.ts";
import { fileError } from "../files.ts";
import type { OutputFormat, OutputOptions } from "./options.ts";

/** What `-o` asks for. */
export interface Target {
  readonly path: string;
  readonly format: OutputFormat;
  readonly gzip: boolean;
  readonly size: number | undefined;
}

const ENDINGS: readonly (readonly [RegExp, OutputFormat])[] = [
  [/^-$|\.rle$/, "rle"],
  [/\.mc$/, "macrocell"],
  [/\.(cells|txt)$/, "plaintext"],
  [/106\.life?$/, "life-1.06"],
  [/\.life?$/, "life-1.05"],
  [/\.apg(code)?$/, "apgcode"],
  [/\.png$/, "png"],
  [/\.svg$/, "svg"],
  [/\.gif$/, "gif"],
  [/\.html?$/, "html"],
];

/** Checks all that it can before the run, so that a slip does not waste a long one. */
export function targetOf({ output: path, format: chosen, size }: OutputOptions): Target | undefined {
  if (path === undefined) {
    if (chosen || size)
      throw new UsageError(`--${chosen ? "format" : "size"} needs -o, with a file or - for standard output.`);
    return undefined;
  }
  const name = path.toLowerCase().replace(/\.gz$/, "");
  const format = chosen ?? ENDINGS.find(([ending]) => ending.test(name))?.[1];
  if (!format) {
    throw new UsageError(
      `Cannot tell a format from "${path}". End it in .rle, .mc, .cells, .lif, .png, .svg, .gif or .html, or give --format.`,
    );
  }
  const gzip = /\.gz$/i.test(path);
  if (gzip && (isPicture(format) || format === "html"))
    throw new UsageError("Only a pattern can be gzipped, not a picture or a page.");
  checkFolderOf(path);
  return { path, format, gzip, size };
}

export function isPicture(format: OutputFormat): format is "png" | "svg" | "gif" {
  return format === "png" || format === "svg" || format === "gif";
}

export function checkFolderOf(path: string): void {
  try {
    accessSync(dirname(path), constants.X_OK);
  } catch (error) {
    throw fileError(error, "write", path);
  }
}
