// What is public is a promise. If a change here is meant, accept it with `npx vitest run test/surface -u`.
import { describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { commandTree } from "./support/command-tree.ts";
import { surfaceOf } from "./support/declarations.ts";

const ENTRIES = Object.entries(manifest.exports).flatMap(([path, { types }]) =>
  types ? [[path.slice(2), types]] : [],
);

describe.each(ENTRIES)("parlour/%s", (engine, types) => {
  test("has the recorded exports and signatures", async () => {
    await expect(surfaceOf(types).text).toMatchFileSnapshot(`surface/${engine}.txt`);
  });

  test("gives each export a doc comment, and exports the error class", () => {
    const { names, undocumented } = surfaceOf(types);
    expect(undocumented).toEqual([]);
    expect(names).toContain("ParlourError");
  });
});

function terms({ argChoices, defaultValue, mandatory }) {
  const fallback = typeof defaultValue === "object" ? JSON.stringify(defaultValue) : defaultValue;
  return [argChoices?.join("|"), fallback !== undefined && `default ${fallback}`, mandatory && "required"]
    .filter(Boolean)
    .map((term) => `  (${term})`)
    .join("");
}

test("the command has the recorded subcommands, arguments and flags", async () => {
  const entries = Array.from(await commandTree(), ([words, command]) => [
    [words, ...command.aliases()].join(" | "),
    ...command.registeredArguments.map((argument) => {
      const name = argument.name() + (argument.variadic ? "..." : "");
      return `  ${argument.required ? `<${name}>` : `[${name}]`}${terms(argument)}`;
    }),
    ...command.options.map((option) => `  ${option.flags}${terms(option)}`).sort(),
  ]);
  await expect(`${entries.flat().join("\n")}\n`).toMatchFileSnapshot("surface/command.txt");
});
