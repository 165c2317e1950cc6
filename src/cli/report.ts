import { describeProblem, type Problem } from "../core/errors.ts";
import type { Plan } from "../core/sheet/plan.ts";
import { withFlags } from "./remedies.ts";

export const EXIT = { badInput: 1, badUsage: 2, interrupted: 130 } as const;

export interface Reading {
  readonly plan: Plan;
  readonly line: string;
}

/** A command's result, in both of its forms. Only the form that is wanted gets made. */
export interface Report {
  json(): object;
  text(): string;
  /** How the input was read: the plan, and the same in a line of words. */
  readonly reading?: Reading | undefined;
  readonly warnings?: readonly Problem[] | undefined;
  /** Warnings that were printed while the work went on, and so go only into the JSON. */
  readonly earlierWarnings?: readonly Problem[] | undefined;
  /** Faults in some records of the input. The rest is still reported, and the status is 1. */
  readonly problems?: readonly Problem[] | undefined;
}

export function report(options: { readonly json?: boolean | undefined }, result: Report): void {
  const { warnings = [], problems, reading } = result;
  if (options.json)
    printJson({
      ...result.json(),
      warnings: [...(result.earlierWarnings ?? []), ...warnings].map(withFlags),
      problems: problems?.map(withFlags),
      plan: reading?.plan,
    });
  else printText([result.text().trimEnd(), reading && printable(reading.line)].filter(Boolean).join("\n\n"));
  printProblems("warning", warnings);
  printProblems("error", problems ?? []);
  if (problems?.length) process.exitCode = EXIT.badInput;
}

/** Writes `bigint`s as decimal strings, since JSON readers round numbers past 2^53. */
export function printJson(document: object): void {
  const exact = (_key: string, value: unknown): unknown => (typeof value === "bigint" ? String(value) : value);
  // JSON allows the control codes from 127 to 159 as they are, but a terminal obeys them.
  const escaped = (code: string): string => `\\u00${code.charCodeAt(0).toString(16)}`;
  printText(JSON.stringify(document, exact, 2).replace(/[\x7F-\x9F]/g, escaped));
}

export function printText(text: string): void {
  if (text !== "") process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

export function printProblems(level: "error" | "warning", problems: readonly Problem[]): void {
  for (const problem of problems.map(withFlags)) {
    process.stderr.write(`${level}: ${printable(describeProblem(problem))}\n`);
  }
}

/** Text from a file must not be able to send commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}
