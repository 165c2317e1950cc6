import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { Random } from "../../../core/random.ts";
import { assertSurvives, damagedText } from "../../../core/testing/damage.ts";
import { Pattern } from "../../pattern.ts";
import { advanceOnWorld, listed, randomRuleFile } from "../../testing/oracle.ts";
import { parseRule, parseRuleFile } from "../parse.ts";
import { compileTable } from "./compile.ts";
import { readSections } from "./sections.ts";
import { parseTable } from "./table.ts";

const SIGNAL = readFileSync(new URL("fixtures/Signal.rule", import.meta.url), "utf8");

const table = (name, states, symmetries, body, layout = "Moore") =>
  `@RULE ${name}\n@TABLE\nn_states:${states}\nneighborhood:${layout}\nsymmetries:${symmetries}\n${body}`;

const ANY = "{0,1}";
const lifeTable = (name) =>
  table(name, 2, "permute", `0111000001\n1 1100 0000 1\n1111000001\n1${`,${ANY}`.repeat(8)},0`);

/** A cell takes the state of its northern neighbour. */
const FALLING = `@RULE Falling\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9
1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7`;

const after = (rule, cells, generations) => listed(advanceOnWorld(Pattern.empty(rule).withCells(cells), generations));

test("a table runs, with a repeated variable keeping one value", () => {
  const wire = [
    [0, 0, 3],
    [1, 0, 1],
    [1, 1, 1],
    [1, 2, 1],
  ];
  expect(after(parseRuleFile(SIGNAL), wire, 2)).toEqual(["0,0=1", "1,0=4", "1,1=3", "1,2=1"]);
});

test("a tree runs", () => {
  expect(after(parseRuleFile(FALLING), [[0, 0]], 3)).toEqual(["0,3=1"]);
});

test("a rule keeps its text and its colours", () => {
  const rule = parseRule("Signal:T9,9", { ruleFiles: (name) => ({ Signal: SIGNAL })[name] });
  expect(rule).toMatchObject({ name: "Signal:T9,9", states: 5, source: SIGNAL });
  expect(rule.colours).toEqual([0x0a0a0a, 0xc87800, 0xff5500, 0x00ffff, 0xffff00]);
});

test("related rules share colours, which may be a gradient", () => {
  const files = { "Ant-1": table("Ant-1", 4, "none", ""), "Ant-shared": "@RULE Ant-shared\n@COLORS\n0 0 0 0 0 200" };
  expect(parseRule("Ant-1", { ruleFiles: (name) => files[name] }).colours).toEqual([0, 0, 100, 200]);
});

test("a file reads the same however it was saved", () => {
  const messy = `\uFEFFMy rule\n${SIGNAL}`
    .replace("@TABLE", " @table ")
    .replace("n_states:", "N_STATES : ")
    .replaceAll(",", " , ")
    .replaceAll("\n", " \r");
  expect({ ...parseRuleFile(messy), source: SIGNAL }).toEqual(parseRuleFile(SIGNAL));
});

describe("names", () => {
  test("a two-state file becomes a table, and takes History", () => {
    const ruleFiles = (name) => (name === "Mine" ? lifeTable("Mine") : undefined);
    expect(parseRule("Mine", { ruleFiles }).transitions).toEqual(parseRule("Life").transitions);
    expect(parseRule("MineHistory", { ruleFiles })).toMatchObject({
      name: "MineHistory",
      source: lifeTable("Mine"),
      transitions: parseRule("LifeHistory").transitions,
    });
  });

  test("a file wins over a common name, unless it says the same", () => {
    expect(parseRule("Seeds", { ruleFiles: lifeTable }).transitions).toEqual(parseRule("Life").transitions);
    expect(parseRule("Life", { ruleFiles: lifeTable })).toEqual(parseRule("Life"));
  });

  test("no file is asked for by a path, or for a notation", () => {
    const ruleFiles = vi.fn();
    for (const name of ["../Secret", "a/b", "a\\b", ".hidden"])
      expect(() => parseRule(name, { ruleFiles })).toThrow("unknown");
    parseRule("B3S23", { ruleFiles });
    expect(ruleFiles).not.toHaveBeenCalled();
  });

  test("a file under another name is refused", () => {
    expect(() => parseRule("Other", { ruleFiles: () => SIGNAL })).toThrow(
      expect.objectContaining({ file: "Other.rule", line: 1 }),
    );
  });

  test("a table that fills empty space needs a grid", () => {
    const ruleFiles = (name) => table(name, 2, "none", "0001", "oneDimensional");
    expect(() => parseRule("Fill", { ruleFiles })).toThrow("bounded grid");
    expect(after(parseRule("Fill:P2,1", { ruleFiles }), [], 1)).toEqual(["-1,0=1", "0,0=1"]);
  });
});

test("a compiled table answers as its first matching row does", () => {
  const fitsInAnyOrder = ([state, ...rest], sets) =>
    state === undefined || sets.some((set, at) => set.includes(state) && fitsInAnyOrder(rest, sets.toSpliced(at, 1)));
  const matches = ({ inputs }, symmetry, cells) =>
    symmetry === "permute"
      ? inputs[0].includes(cells[0]) && fitsInAnyOrder(cells.slice(1), inputs.slice(1))
      : symmetry.some((columns) => columns.every((column, at) => inputs[column].includes(cells[at])));
  const random = Random.seeded(7);
  for (let run = 0; run < 60; run++) {
    const parsed = parseTable(readSections(randomRuleFile(random))[1]);
    const { entries, root, order } = compileTable(parsed).transition;
    for (let probe = 0; probe < 20; probe++) {
      const cells = order.map(() => random.below(parsed.states));
      const expected = parsed.rows.find((row) => matches(row, parsed.symmetry, cells))?.output ?? cells[0];
      expect(cells.reduce((node, state) => entries[node + state], root)).toBe(expected);
    }
  }
});

test.each([
  ["no header", "@TABLE", 1, "starts with @RULE"],
  ["no definition", "@RULE A\n@COLORS", 1, "@TABLE or a @TREE"],
  ["a missing setting", "@RULE A\n@TABLE\nn_states:2", 2, "neighborhood"],
  ["too many states", table("A", 300, "none", ""), 3, "2 to 256"],
  ["a strange neighbourhood", table("A", 2, "none", "", "Margolus"), 4, "Margolus"],
  ["a strange symmetry", table("A", 2, "rotate6", ""), 5, "rotate8"],
  ["a short row", table("A", 2, "none", "0,1,1"), 6, "has 10 entries"],
  ["a state too high", table("A", 2, "none", "0000000002"), 6, "0 to 1"],
  ["an undefined variable", SIGNAL.replace("4,a,b", "4,e,b"), 19, '"e"'],
  ["a loose result", SIGNAL.replace("1,pulse,a", "1,2,a"), 17, "also an input"],
  ["a node that cites itself", FALLING.replace("5 6 7", "5 6 8"), 14, "earlier node of depth 4"],
  ["a missing node", FALLING.replace("\n5 6 7", ""), 5, "which is 8"],
])("%s is refused with its line", (_, text, line, cause) => {
  expect(() => parseRuleFile(text)).toThrow(
    expect.objectContaining({ code: "bad-rule-file", line, message: expect.stringContaining(cause) }),
  );
});

test("a table that expands without end is refused", () => {
  const all = Array.from({ length: 256 }, (_, state) => state);
  const text = table(
    "A",
    256,
    "none",
    `${[..."abcd"].map((name) => `var ${name}={${all}}\n`).join("")}1,a,a,b,b,c,c,d,d,2`,
  );
  expect(() => parseRuleFile(text)).toThrow(expect.objectContaining({ code: "limit-exceeded" }));
});

test("a damaged file gives a rule or our own error", () =>
  assertSurvives(damagedText(SIGNAL, FALLING, lifeTable("Mine")), parseRuleFile, 500));
