import { expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { parseChart } from "../index.ts";
import { antisymmetric, namesFor, refusal } from "../testing/charts.ts";

function* charts(noise = 0) {
  const random = Random.seeded(11);
  for (const size of [3, 4, 5, 7, 12, 20]) {
    for (let trial = 0; trial < (size < 7 ? 12 : 3); trial++) {
      const margins = antisymmetric(size, () => random.below(61) - 30);
      const cell = (margin, a, b) =>
        a === b ? ["", "-", 50][trial % 3] : 50 + margin + random.below(2 * noise + 1) - noise;
      yield {
        size,
        random,
        row: random.below(size),
        cells: margins.map((row, a) => row.map((margin, b) => cell(margin, a, b))),
      };
    }
  }
}

const textOf = (cells) =>
  [["", ...namesFor(cells.length)], ...cells.map((row, move) => [`m${move}`, ...row])].join("\n");

test.each([
  ["a stray cell", (cells, at) => cells.toSpliced(at, 0, 47)],
  ["a stray cell that pushes the last one out", (cells, at) => cells.toSpliced(at, 0, 47).slice(0, -1)],
  ["a missing cell", (cells, at) => cells.toSpliced(at, 1)],
])("a row with %s is refused by name", (_, shift) => {
  for (const { size, random, row, cells } of charts()) {
    const shifted = cells.with(row, shift(cells[row], random.below(Math.max(1, size - 3))));
    expect(
      refusal(() => parseChart(textOf(shifted))),
      textOf(shifted),
    ).toMatchObject({ code: "shifted-row", moves: [`m${row}`], line: row + 2 });
  }
});

test("a shifted row stands out from rounding noise", () => {
  for (const { size, row, cells } of charts(1)) {
    if (size < 7) continue;
    const text = textOf(cells.with(row, cells[row].slice(1)));
    expect(
      refusal(() => parseChart(text)),
      text,
    ).toMatchObject({ code: "shifted-row", moves: [`m${row}`] });
  }
});

test("typos and differences of opinion are not taken for shifts", () => {
  for (const { size, row, cells } of [...charts(), ...charts(4)]) {
    const typos = cells[row].map((cell, column) =>
      column !== row && column >= size - 2 && size > 3 ? cell + 9 : cell,
    );
    expect(parseChart(textOf(cells.with(row, typos))).moves).toHaveLength(size);
  }
});
