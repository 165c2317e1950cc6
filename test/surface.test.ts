// What is public is a promise. If a change here is meant, accept it with `npx vitest run test/surface -u`.
// That cannot accept a break: `releases.test.ts` holds the surface to what was released.
import { describe, expect, test } from "vitest";
import { ENTRIES, signatureOf, surfaceOf } from "../scripts/api/declarations.ts";
import { commandSurface } from "./support/command-tree.ts";

describe.each(ENTRIES)("parlour/%s", (engine, types) => {
  const { exported, hidden } = surfaceOf(types);

  test("has the recorded exports and signatures", async () => {
    const entries = [
      ...Array.from(exported, ([name, one]) => `${name === one.name ? "" : `(as ${name}) `}${signatureOf(one)}`),
      ...hidden.filter(({ name }) => name !== "PROBLEMS").map((one) => `(not exported) ${signatureOf(one)}`),
    ];
    await expect(entries.join("\n")).toMatchFileSnapshot(`surface/${engine}.txt`);
  });

  test("exports every type that its signatures name", () => {
    expect(hidden.filter((one) => !signatureOf(one).startsWith("const ")).map(({ name }) => name)).toEqual([]);
  });

  test("gives each export a doc comment, and exports the error class", () => {
    expect([...exported.values()].filter(({ doc }) => doc === "").map(({ name }) => name)).toEqual([]);
    expect(exported.has("ParlourError")).toBe(true);
  });
});

test("the command has the recorded subcommands, arguments and flags", async () => {
  await expect(await commandSurface()).toMatchFileSnapshot("surface/command.txt");
});
