import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readTable } from "../table.ts";
import { assertSurvives, damagedBytes, damagedText } from "../testing/damage.ts";
import { workbookOfXml } from "../testing/workbook.ts";

// Written by XlsxWriter, with an empty sheet, a cover sheet, and a formatted blank at XFD9000.
const SCORES = readFileSync(new URL("../fixtures/scores.xlsx", import.meta.url));
const oneCell = (column, row) => `<row r="${row}"><c r="${column}${row}"><v>7</v></c></row>`;

test("reads the first sheet that holds a table, and says what it skipped", async () => {
  expect(await readTable(SCORES)).toEqual({
    format: "xlsx",
    rows: [
      { line: 1, cells: ["Tuesday league"] },
      { line: 3, cells: ["Bowler", "Date", "Score", "Rate", "Paid"] },
      { line: 4, cells: ["Zoë", "2026-04-03", "187", "0.45", "TRUE"] },
      { line: 6, cells: ["Ben", "2026-04-10T19:30:00", "199", "#DIV/0!"] },
    ],
    warnings: [{ code: "sheets-skipped", message: 'Only the sheet "Week 1" was read, and not "Notes".' }],
  });
});

test("reads a sheet by name", async () => {
  expect((await readTable(SCORES, { sheet: "notes" })).rows).toEqual([{ line: 1, cells: ["Lane 4 is dry"] }]);
  await expect(readTable(SCORES, { sheet: "Week 2" })).rejects.toThrow('It has "Empty", "Notes", "Week 1".');
});

test("rows keep their numbers past a gap", async () => {
  expect((await readTable(workbookOfXml(oneCell("B", 900)))).rows).toEqual([{ line: 900, cells: ["", "7"] }]);
});

test.each([
  ["old .xls", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1)],
  [".ods", zipSync({ "content.xml": strToU8("<a/>") })],
  ["another kind of archive", zipSync({ "notes.txt": strToU8("hello") })],
  ["damaged", SCORES.subarray(0, 2000)],
  ["10,000,000 cells", workbookOfXml(oneCell("XFD", 1_000_000))],
  ["10,000,000 cells", workbookOfXml('<row r="4e9"></row>')],
])("refuses a file and says: %s", async (words, bytes) => {
  await expect(readTable(bytes)).rejects.toThrow(words);
});

test("refuses a zip bomb, even one that lies about its size", async () => {
  const bomb = zipSync({ "a.xml": new Uint8Array(101_000_000) }, { level: 1 });
  new DataView(bomb.buffer).setUint32(22, 10, true);
  await expect(readTable(bomb)).rejects.toThrow("past the limit of 100,000,000 bytes");
});

test("survives damage to the archive and to the sheet inside", async () => {
  await assertSurvives(damagedBytes(SCORES), readTable, 100);
  await assertSurvives(damagedText(oneCell("A", 1) + oneCell("C", 2)), (xml) => readTable(workbookOfXml(xml)), 200);
});
