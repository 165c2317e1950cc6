import { CommanderError } from "commander";
import { ParlourError, type Problem } from "../core/errors.ts";
import { withFlags } from "./remedies.ts";
import { EXIT, printJson, printProblems } from "./report.ts";

/** A combination of options that makes no sense, found after parsing. */
export class UsageError extends Error {}

let hasFileToWrite = false;

/** From now on a closed pipe does not end the command: what it prints is lost, but its file still gets written. */
export function outliveClosedPipes(): void {
  hasFileToWrite = true;
}

/** `parlour … | head` is no failure. */
export function handleClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE" && hasFileToWrite) return;
      if (error.code === "EPIPE") process.exit();
      if (stream === process.stdout) process.stderr.write(`error: Cannot write the output: ${error.message}\n`);
      process.exit(EXIT.badInput);
    });
  }
}

/** Turns whatever a command threw into a message and an exit status. */
export function reportFailure(error: unknown, args: readonly string[]): void {
  const commanderHasPrinted = error instanceof CommanderError;
  if (commanderHasPrinted && error.exitCode === 0) return;

  const problem = problemOf(error);
  if (!commanderHasPrinted) printProblems("error", [problem]);
  if (args.includes("--json")) printJson({ problems: [withFlags(problem)] });
  if (process.env.PARLOUR_DEBUG) console.error(error);
  process.exitCode = problem.code === "bad-usage" ? EXIT.badUsage : EXIT.badInput;
}

function problemOf(error: unknown): Problem {
  if (error instanceof ParlourError) return error.toProblem();
  if (error instanceof CommanderError && error.code === "commander.help") {
    return { code: "bad-usage", message: "Name a command. --help lists them." };
  }
  if (error instanceof CommanderError || error instanceof UsageError) {
    return { code: "bad-usage", message: error.message.replace(/^error: /, "") };
  }
  const cause = error instanceof Error ? error.message : String(error);
  return {
    code: "internal-error",
    message: `Parlour failed (${cause}). This is a bug; set PARLOUR_DEBUG=1 for the details to report.`,
  };
}
