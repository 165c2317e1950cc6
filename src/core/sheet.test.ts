import { describe, expect, test } from "vitest";
import { findHeader, rolesByHeading } from "./sheet/headings.ts";
import { parseSheet, readSheets } from "./sheet.ts";
import { assertSurvives, damagedText } from "./testing/damage.ts";

const cellsOf = (text) => Array.from(parseSheet(text).rows, (row) => row.problem?.code ?? row.cells);
const linesOf = (text) => Array.from(parseSheet(text).rows, (row) => row.line);

const SPELLINGS = [
  ["commas", "Name,Score\nAnn Lee,187\nBen,98\n"],
  ["commas", '\uFEFF"Name", "Score" ,\r\n\r\n"Ann Lee", 187,\rBen\u00A0,="98",\n,,\n'],
  ["commas", "```csv\nName,Score\nAnn Lee,187\nBen,98\n```"],
  ["commas", ",,,\n,,Name,Score\n,,Ann Lee,187\n,,Ben,98"],
  ["semicolons", "Name;Score\nAnn Lee;187\nBen;98"],
  ["semicolons", "sep=;\nName;Score\nAnn Lee;187\nBen;98"],
  ["tabs", "Name\tScore\t\nAnn Lee\t187\nBen\t98"],
  ["pipes", "Name|Score\nAnn Lee|187\nBen|98"],
  ["markdown", "| Name | Score |\n|:--|--:|\n| **Ann Lee** | `187` |\n| [Ben](ben.md) | 98 |"],
  ["markdown", "Name | Score\n--- | ---\nAnn Lee | 187\nBen | 98"],
  ["spaces", "Name     Score\n-------  -----\nAnn Lee    187\nBen         98"],
  ["spaces", "Name    Score\nAnn Lee 187\nBen     98"],
  ["spaces", "Name  Score\nAnn Lee  187\nBen  98"],
  ["spaces", 'Name Score\n"Ann Lee" 187\nBen 98'],
];

test.each(SPELLINGS)("reads %s: %j", (format, text) => {
  expect(parseSheet(text).format).toBe(format);
  expect(cellsOf(text)).toEqual([
    ["Name", "Score"],
    ["Ann Lee", "187"],
    ["Ben", "98"],
  ]);
});

test.each([
  ["decimal commas under a title with a comma", "Odds, 2026\na;0,5;0,4\nb;0,6;0,5", ["b", "0,6", "0,5"]],
  ["decimal commas between spaces", "0,5 0,4\n0,6 0,5", ["0,6", "0,5"]],
  ["semicolons in notes", "name,note\nAnn,dry; slow\nBen,oily; fast", ["Ben", "oily; fast"]],
  ["commas in names, and ragged rows", "Lee, Ann;10;9;1\nRoe, Ben;7", ["Roe, Ben", "7"]],
  ["commas in a tabbed cell", "Ann\tX, 9/, 81\nBen\t7/, X, X", ["Ben", "7/, X, X"]],
  ["tabs as padding", "name,\tscore\nAnn,\t187", ["Ann", "187"]],
  ["a tab in one cell", "name,score\nA\tB,1\nBen,2", ["Ben", "2"]],
  ["names that end in a digit", "Team 1,150\nTeam 2,160", ["Team 2", "160"]],
  ["the upper half of a matrix", ",6,4\n,,7", ["", "", "7"]],
  ["one row", "5,4,10", ["5", "4", "10"]],
  ["a blank among aligned columns", "Odds, by row\n     a  b  c\na       6  4\nb    4     7", ["b", "4", "", "7"]],
  ["names whose words line up", "Team    Won\nTeam A    3\nTeam B    4", ["Team B", "4"]],
  ["uneven spaces", "a  5 4 10\nbb 10  3 2", ["bb", "10", "3", "2"]],
  ["quotes as part of a name", 'a,b\n"Big" Jim,6\'2"', ['"Big" Jim', "6'2\""]],
  ["an escaped pipe and a dash", "| a | b |\n|---|---|\n| x \\| y | - |", ["x | y", "-"]],
])("is not misled by %s", (_, text, lastRow) => {
  expect(cellsOf(text).at(-1)).toEqual(lastRow);
});

test("rows keep their lines past empty rows and a cell of two lines, on every pass", () => {
  const text = 'Title\n\na,b,c\n1,"x\r\ny ""z""",3\n\n4,5,6';
  expect(linesOf(text)).toEqual([1, 3, 4, 7]);
  expect(cellsOf(text)[2]).toEqual(["1", 'x\ny "z"', "3"]);
  const { rows } = parseSheet(text);
  expect([...rows]).toEqual([...rows]);
});

test.each([
  ["no later quote", "Cy,3"],
  ["a later quoted cell", '"Cy",3'],
  ["a later stray quote", 'Cy",3'],
])("a broken quote ends the reading at its line, and keeps the rows before it, with %s", (_, last) => {
  const text = `name,score\nDi,0\n"Ann,1\nBen,2\n${last}`;
  expect(cellsOf(text)).toEqual([["name", "score"], ["Di", "0"], "broken-quote"]);
  expect(linesOf(text)).toEqual([1, 2, 3]);
});

test("rows and quoted cells may straddle the chunks in which a long text is split", () => {
  const rows = Array.from({ length: 9000 }, (_, n) => [
    `Lee, Ann\n${n}`,
    "x".repeat(n === 4000 ? 200_000 : 1 + (n % 7)),
    `${n}`,
  ]);
  const text = rows.map(([name, ...rest]) => `"${name}",${rest}`).join("\r\n");
  expect(cellsOf(text)).toEqual(rows);
  expect(linesOf(text).at(-1)).toBe(17_999);
});

describe("findHeader", () => {
  const rolesIn = ({ cells }) => rolesByHeading(cells, { bowler: "bowler,name", game: "game no", date: "date" });
  const headerOf = (text, named = {}) =>
    findHeader([...parseSheet(text).rows], named, (row) => rolesIn(row).filter(Boolean).length);

  test("passes over a title and export details, and prefers the likelier name", () => {
    const header = headerOf("League\nDate,2026-01-01\n\nNAME,Game_No.,Bówler\nx,1,Ann");
    expect([header.line, rolesIn(header)]).toEqual([4, [undefined, "game", "bowler"]]);
  });

  test("finds nothing in a file of data alone, unless the caller names one of its headings", () => {
    expect(headerOf("Kuka,,-\nBen,2,3")).toBeUndefined();
    expect(headerOf("Kuka,,-\nBen,2,3", { bowler: "kuka" }).line).toBe(1);
  });
});

test.each([
  ["2,000,000 lines", "\n".repeat(2_000_001)],
  ["1,000,000 characters", "a,".repeat(500_001)],
  ["16,384 columns", "a,".repeat(16_385)],
])("refuses more than %s", (limit, text) => {
  expect(() => cellsOf(text)).toThrow(`past the limit of ${limit}`);
});

test("refuses a file that is not text", async () => {
  const bytes = Uint8Array.from({ length: 512 }, (_, index) => index * 37);
  await expect(readSheets(bytes)).rejects.toMatchObject({ code: "not-a-table" });
});

test("survives damage", async () => {
  await assertSurvives(damagedText(...SPELLINGS.map(([, text]) => text)), cellsOf, 2000);
});
