import { type Command, InvalidArgumentError, Option } from "commander";
import { ParlourError, parseGenerations } from "../../life/index.ts";
import { limitedNumber, wholeNumber } from "../options.ts";

export interface PatternOptions {
  readonly rule?: string;
  readonly rulesDir?: string;
  readonly entry?: string;
  readonly literalB0?: boolean;
  readonly maxMemory?: number;
}

export interface OutputOptions {
  readonly output?: string;
  readonly format?: OutputFormat;
  readonly size?: number;
}

export const OUTPUT_FORMATS = [
  "rle",
  "macrocell",
  "plaintext",
  "life-1.05",
  "life-1.06",
  "apgcode",
  "png",
  "svg",
  "gif",
  "html",
] as const;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** The argument and the options of every command that opens a pattern. */
export function takingPattern(command: Command): Command {
  return command
    .argument(
      "<pattern>",
      "a file, - for standard input, a name such as gosper-gun or beehive, an apgcode, or a soup such as soup:parlour76",
    )
    .option("-r, --rule <rule>", "use this rule, or this .rule file, in place of the pattern's own")
    .option("--rules-dir <folder>", "look here for .rule files, before looking beside the pattern")
    .option("--entry <file>", "which pattern of a zip to open")
    .option("--literal-b0", "under Larger than Life with B0, take the cells for true states, as Golly 3.3 did")
    .option("--max-memory <mb>", "the most memory that the engine may use, in megabytes", wholeNumber(1));
}

export function givingOutput(command: Command, what: string): Command {
  return command
    .option("-o, --output <file>", `save ${what}; - is standard output`)
    .addOption(
      new Option("--format <format>", "the format of -o, if its extension does not say").choices(OUTPUT_FORMATS),
    )
    .option(
      "--size <pixels>",
      "the longest side of a picture (default: 1024, or 512 for a GIF)",
      limitedNumber(16, 4096, "pixels a side"),
    );
}

export function generationsOption(description: string): Option {
  return new Option("-g, --generations <n>", `${description}: 1000, 1,000, 1e12 or 2^64`)
    .argParser(generationCount(0n))
    .default(0n, "0");
}

/** A number that is malformed is bad usage. One that is past the limit is bad input, as in a file. */
export function generationCount(least: bigint): (text: string) => bigint {
  return (text) => {
    try {
      const count = parseGenerations(text);
      if (count >= least) return count;
    } catch (error) {
      if (!(error instanceof ParlourError) || error.code === "limit-exceeded") throw error;
    }
    throw new InvalidArgumentError(`Give a whole number of ${least} or more, such as 1000, 1,000, 1e12 or 2^64.`);
  };
}
