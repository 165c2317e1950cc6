import { defineProgram } from "../../src/cli/program.ts";

/** Every command, fully defined, by its words: "parlour", "parlour life", "parlour life run" and so on. */
export async function commandTree() {
  const branch = (command, words) => [
    [words, command],
    ...command.commands.flatMap((child) => branch(child, `${words} ${child.name()}`)),
  ];
  return new Map(branch(await defineProgram(() => true), "parlour"));
}
