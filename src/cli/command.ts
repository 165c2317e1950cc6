import type { Command } from "commander";

/** A command as the help lists it. Its module loads only when it is named, which keeps start-up short. */
export interface LazyCommand {
  readonly name: string;
  readonly summary: string;
  load(): Promise<{ define(command: Command): void }>;
}

/** One engine's commands. */
export interface CommandGroup {
  readonly name: string;
  readonly summary: string;
  readonly examples: readonly string[];
  readonly commands: readonly LazyCommand[];
}

/** Ends a command's help with examples, each given as the words after `parlour`. */
export function addExamples(command: Command, ...examples: readonly string[]): Command {
  const heading = examples.length === 1 ? "Example" : "Examples";
  return command.addHelpText("after", `\n${heading}:\n${examples.map((words) => `  parlour ${words}`).join("\n")}`);
}
