import { defineProgram } from "../../src/cli/program.ts";

/** Every command, fully defined, by its words: "parlour", "parlour life", "parlour life run" and so on. */
export async function commandTree() {
  const branch = (command, words) => [
    [words, command],
    ...command.commands.flatMap((child) => branch(child, `${words} ${child.name()}`)),
  ];
  return new Map(branch(await defineProgram(() => true), "parlour"));
}

function terms({ argChoices, defaultValue, mandatory }) {
  const fallback = typeof defaultValue === "object" ? JSON.stringify(defaultValue) : defaultValue;
  return [argChoices?.join("|"), fallback !== undefined && `default ${fallback}`, mandatory && "required"]
    .filter(Boolean)
    .map((term) => `  (${term})`)
    .join("");
}

/** Each command on a line, with its arguments and flags indented below it. */
export async function commandSurface() {
  const entries = Array.from(await commandTree(), ([words, command]) => [
    [words, ...command.aliases()].join(" | "),
    ...command.registeredArguments.map((argument) => {
      const name = argument.name() + (argument.variadic ? "..." : "");
      return `  ${argument.required ? `<${name}>` : `[${name}]`}${terms(argument)}`;
    }),
    ...command.options.map((option) => `  ${option.flags}${terms(option)}`).sort(),
  ]);
  return `${entries.flat().join("\n")}\n`;
}
