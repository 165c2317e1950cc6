import fc from "fast-check";
import { expect, test } from "vitest";
import { Pattern, parsePattern, parseRule } from "../../../life/index.ts";
import { newDraft, rewound } from "./draft.ts";
import { applyEdit } from "./edits.ts";
import { pasted } from "./floating.ts";

const box = (left, top, right, bottom) => ({
  left: BigInt(left),
  top: BigInt(top),
  right: BigInt(right),
  bottom: BigInt(bottom),
});
const read = (cells, rule = "B3/S23") =>
  parsePattern(`#CXRLE Pos=0,0\nx = 0, y = 0, rule = ${rule}\n${cells}!`).pattern;
const draftOf = (cells, selection, rule) => ({ ...newDraft(read(cells, rule)), selection });
const after = (draft, ...edits) => edits.reduce(applyEdit, draft);
const turn = (way) => ({ kind: "turn", turn: way });
const nudge = (dx, dy) => ({ kind: "nudge", dx: BigInt(dx), dy: BigInt(dy) });
const PLACE = { kind: "place" };

/** The top-left corner of the plane, as rows of states. */
function rows({ pattern }, width, height) {
  const states = pattern.viewport({ left: 0, top: 0, width, height }).join("").replaceAll("0", ".");
  return states.match(new RegExp(`.{${width}}`, "g"));
}

test.each([
  ["clockwise", ["1..", "1.1", "11."]],
  ["anticlockwise", [".11", "1.1", "..1"]],
  ["flip-x", [".1.", "1..", "111"]],
  ["flip-y", ["111", "..1", ".1."]],
])("a glider turned %s stays in its box, and leaves its neighbour alone", (way, expected) => {
  const draft = after(draftOf("bo2bo$2bo$3o", box(0, 0, 2, 2)), turn(way), PLACE);
  expect([rows(draft, 3, 3), draft.pattern.getCell(4, 0), draft.selection]).toEqual([expected, 1, box(0, 0, 2, 2)]);
});

test("four quarter turns put any selection back, and harm nothing that they sweep over", () => {
  const side = fc.integer({ min: 0, max: 9 });
  const cells = fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 })), { minLength: 40 });
  const property = fc.property(cells, side, side, side, side, (list, left, top, right, bottom) => {
    const draft = { ...newDraft(read("").withCells(list)), selection: box(-left, -top, right, bottom) };
    const back = after(draft, ...Array(4).fill(turn("clockwise")), PLACE);
    expect([back.pattern.hasSameCells(draft.pattern), back.selection]).toEqual([true, draft.selection]);
  });
  fc.assert(property, { seed: 8, numRuns: 40 });
});

test.each([
  ["or", "1111"],
  ["copy", "1.11"],
  ["xor", "11.1"],
])("pasting by %s", (mode, expected) => {
  const floating = pasted(draftOf("b3o"), read("obo"), { x: 1n, y: 0n });
  expect(rows(after(floating, { kind: "paste-mode", mode }, PLACE), 4, 1)).toEqual([expected]);
});

test("cancelling a move gives back the draft from before it", () => {
  const draft = draftOf("2o$2o", box(0, 0, 1, 0));
  expect(after(draft, nudge(5, 5), turn("clockwise"), { kind: "cancel" })).toBe(draft);
});

test("on a bounded grid, cells may overhang while they float, and nothing is set beyond the edge", () => {
  const draft = draftOf("2o", box(0, 0, 1, 0), "B3/S23:T6,6");
  expect(rows(after(draft, nudge(9, 0), nudge(-8, 0), PLACE), 4, 1)).toEqual([".11."]);
  expect(rows(after(draft, nudge(2, 0), PLACE), 4, 1)).toEqual(["..1."]);
  expect(after(draft, { kind: "draw", cells: [{ x: 3n, y: 0n }], state: 1 })).toBe(draft);
  const full = after({ ...draft, selection: box(-99, -99, 99, 99) }, { kind: "fill", density: 1, state: 1, seed: 1 });
  expect(full.pattern.population).toBe(36n);
});

test("a random fill has its density and state, replaces the selection alone, and has a limit", () => {
  const fill = { kind: "fill", density: 0.3, state: 2, seed: 5 };
  const { pattern } = after(draftOf("AA", box(1, 0, 100, 99), "/2/3"), fill);
  expect(Math.abs(Number(pattern.population) - 3000)).toBeLessThan(150);
  expect([pattern.getCell(0, 0), new Set(pattern.cellsIn(box(1, 0, 100, 99)).states)]).toEqual([1, new Set([2])]);
  expect(() => after(draftOf("o", box(0, 0, 2 ** 40, 5)), { ...fill, state: 1 })).toThrow(/limit of 4,194,304 cells/);
});

test("clearing takes the inside, and cropping the outside", () => {
  const draft = draftOf("4o", box(1, 0, 2, 0));
  expect([rows(after(draft, { kind: "clear" }), 4, 1), rows(after(draft, { kind: "crop" }), 4, 1)]).toEqual([
    ["1..1"],
    [".11."],
  ]);
});

test("going back starts from the latest edit that is not after the target, and keeps the name", () => {
  const at = (draft, generation) => ({ ...draft, pattern: draft.pattern.with({ generation }) });
  const dot = (x) => ({ kind: "draw", cells: [{ x, y: 0n }], state: 1 });
  const named = { kind: "describe", details: { name: "Dots", author: undefined, comments: [] } };
  const first = after(newDraft(Pattern.empty(parseRule("B/S012345678"))), dot(0n));
  const last = after(at(after(at(first, 10n), dot(1n)), 20n), named);

  expect(rewound(last, 15n).pattern).toMatchObject({ generation: 10n, population: 2n });
  expect(rewound(last, 15n, [at(last, 12n), at(first, 14n), at(last, 16n)]).pattern.generation).toBe(12n);
  expect(after(last, { kind: "rewind" }).pattern).toMatchObject({ generation: 0n, population: 1n, name: "Dots" });
});
