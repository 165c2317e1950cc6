import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readSheets } from "../sheet.ts";
import { assertSurvives, damagedBytes, damagedText } from "../testing/damage.ts";
import { workbookOf, workbookOfXml } from "../testing/workbook.ts";

// Written by XlsxWriter, with an empty sheet, a cover sheet, and a formatted blank at XFD9000.
const SCORES = readFileSync(new URL("../fixtures/scores.xlsx", import.meta.url));
const oneCell = (column, row) => `<row r="${row}"><c r="${column}${row}"><v>7</v></c></row>`;

const cellsOf = async (bytes) => (await readSheets(bytes)).map(({ rows }) => Array.from(rows, ({ cells }) => cells));

test("reads each tab", async () => {
  expect(await readSheets(SCORES)).toMatchObject([
    { tab: "Empty", rows: [] },
    { tab: "Notes", rows: [{ line: 1, cells: ["Lane 4 is dry"] }] },
    {
      tab: "Week 1",
      hidden: false,
      rows: [
        { line: 1, cells: ["Tuesday league"] },
        { line: 3, cells: ["Bowler", "Date", "Score", "Rate", "Paid"] },
        { line: 4, cells: ["Zoë", "2026-04-03", "187", "0.45", "TRUE"] },
        { line: 6, cells: ["Ben", "2026-04-10T19:30:00", "199", "#DIV/0!"] },
      ],
    },
  ]);
});

test("reads a tab by name", async () => {
  expect(await readSheets(SCORES, "notes")).toMatchObject([{ tab: "Notes" }]);
  await expect(readSheets(SCORES, "Week 2")).rejects.toThrow('It has "Empty", "Notes", "Week 1".');
});

test("rows keep their numbers past a gap", async () => {
  expect(await readSheets(workbookOfXml(oneCell("B", 900)))).toMatchObject([
    { rows: [{ line: 900, cells: ["", "7"] }] },
  ]);
});

test("knows hidden tabs, and passes over chart tabs", async () => {
  const tabs = [
    { name: "Plot", chart: true },
    { name: "Old", state: "veryHidden", rows: [[1]] },
    { name: "R&amp;D", rows: [[2]] },
  ];
  expect(await readSheets(workbookOf(tabs))).toMatchObject([
    { tab: "Old", hidden: true },
    { tab: "R&D", hidden: false },
  ]);
});

test("a cell that is merged down its column stands in each row that has anything else", async () => {
  const rows = [["Title"], ["Ida", 150], ["", 160], [], ["", 170]];
  expect(await cellsOf(workbookOf([{ rows, merges: ["A1:B1", "A2:A4"] }]))).toEqual([
    [["Title"], ["Ida", "150"], ["Ida", "160"], ["", "170"]],
  ]);
});

test.each([
  ["0", "2022-03-13"],
  ["1", "2026-03-14"],
  ["true", "2026-03-14"],
])("with date1904=%s, day 44,633 is %s", async (date1904, date) => {
  expect(await cellsOf(workbookOf([{ xml: '<row><c s="1"><v>44633</v></c></row>' }], { date1904 }))).toEqual([
    [[date]],
  ]);
});

test("cells need no addresses, and a formula with no value is not a blank", async () => {
  const xml =
    '<row><c><v>1</v></c><c r="AA1"><f>A1</f></c><c><f>A1</f><v/></c></row><row><c t="str"><f>""</f><v></v></c><c><f>A1</f><v>1</v></c></row>';
  const [[first, second]] = await cellsOf(workbookOfXml(xml));
  expect([first.filter(Boolean), second]).toEqual([
    ["1", "#FORMULA AA1", "#FORMULA AB1"],
    ["", "1"],
  ]);
});

test.each([
  ["old .xls", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1)],
  [".ods", zipSync({ "content.xml": strToU8("<a/>") })],
  ["another kind of archive", zipSync({ "notes.txt": strToU8("hello") })],
  ["damaged", SCORES.subarray(0, 2000)],
  ["10,000,000 cells", workbookOfXml(oneCell("XFD", 1_000_000))],
  ["10,000,000 cells", workbookOfXml('<row r="4e9"></row>')],
])("refuses a file and says: %s", async (words, bytes) => {
  await expect(readSheets(bytes)).rejects.toThrow(words);
});

test("refuses a zip bomb, even one that lies about its size", async () => {
  const bomb = zipSync({ "a.xml": new Uint8Array(101_000_000) }, { level: 1 });
  new DataView(bomb.buffer).setUint32(22, 10, true);
  await expect(readSheets(bomb)).rejects.toThrow("past the limit of 100,000,000 bytes");
});

test("survives damage to the archive and to the sheet inside", async () => {
  await assertSurvives(damagedBytes(SCORES), cellsOf, 100);
  await assertSurvives(damagedText(oneCell("A", 1) + oneCell("C", 2)), (xml) => readSheets(workbookOfXml(xml)), 200);
});
