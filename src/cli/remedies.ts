import type { Problem, Remedy } from "../core/errors.ts";

/** What is not just the library's option with dashes. */
const FLAGS: Readonly<Record<string, string>> = { columns: "--column", rate: '"parlour beats rate"' };

/** The problem with its remedies added to the message, as flags. */
export function withFlags(problem: Problem): Problem {
  if (!problem.remedies?.length) return problem;
  return { ...problem, message: `${problem.message} Use ${problem.remedies.map(asFlag).join(", or ")}.` };
}

function asFlag({ option, values, when }: Remedy): string {
  const flag = FLAGS[option] ?? `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  // Each column has a flag of its own.
  const choices = values?.map((value) =>
    option === "columns" ? value.replaceAll(" ", ` ${flag} `) : /[^\w.-]/.test(value) ? JSON.stringify(value) : value,
  );
  return [flag, choices?.join(option === "columns" ? `, or ${flag} ` : "|"), when].filter(Boolean).join(" ");
}
