import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { formatCsv } from "./csv.ts";
import { parseSheet } from "./sheet.ts";

const cellsOf = (text) => Array.from(parseSheet(text).rows, (row) => row.cells);
const rowsOf = (...pieces) => {
  const cell = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }).map((text) => text.trim());
  const rows = fc.array(fc.tuple(cell, cell, cell.filter(Boolean)), { maxLength: 5 });
  return rows.map((body) => [["a", "b", "c"], ...body]);
};

test("text stays text in a spreadsheet, and numbers and dates stay what they are", () => {
  expect(formatCsv([["=1+1", "-5", "4-7", "@a", "08", "'=x"]])).toBe("'=1+1,'-5,'4-7,'@a,'08,''=x\n");
  expect(formatCsv([[-5, "5.5", "2026-04-03", "9/", "'t Hart", null, 2n ** 64n]])).toBe(
    "-5,5.5,2026-04-03,9/,'t Hart,,18446744073709551616\n",
  );
});

test("what is written reads back the same", () => {
  const rows = rowsOf(..."aé 04,;|\t\n\"'=+-@/#`", "sep=", "---");
  const readsBack = fc.property(rows, (table) => void expect(cellsOf(formatCsv(table))).toEqual(table));
  fc.assert(readsBack, { seed: 5, numRuns: 3000 });
});

test("papaparse reads what we write, and we read what it writes", () => {
  const agrees = fc.property(rowsOf(...'ab ,;\n"'), fc.boolean(), (table, quotes) => {
    expect(Papa.parse(formatCsv(table), { delimiter: ",", skipEmptyLines: true }).data).toEqual(table);
    // A lone quoted cell whose lines each look like a whole row is, by design, taken for two stray quotes.
    fc.pre(quotes || !table.flat().some((cell) => cell.includes("\n") && cell.includes(",")));
    expect(cellsOf(Papa.unparse(table, { quotes }))).toEqual(table);
  });
  fc.assert(agrees, { seed: 6, numRuns: 1000 });
});
