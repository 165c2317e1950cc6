import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readSheets } from "../../core/sheet.ts";
import { sheetWorkbook } from "./workbook.ts";

test("a long table goes on over more tabs, each small enough to be packed without a worker", async () => {
  const rows = Array.from({ length: 1000 }, (_, n) => [`Bowler ${n}`, ...Array(8).fill({ cents: 123456 })]);
  const workbook = await sheetWorkbook([{ title: "Dues: all", header: [..."ABCDEFGHI"], rows }]);
  const tabs = await readSheets(workbook);
  expect(tabs.map(({ tab }) => tab)).toEqual(["Dues all", "Dues all 2", "Dues all 3"]);
  expect(tabs.flatMap((tab) => [...tab.rows].slice(1).map(({ cells }) => `${cells[0]} ${cells[8]}`))).toEqual(
    rows.map(([name]) => `${name} 1234.56`),
  );
  expect(Math.max(...Object.values(unzipSync(workbook)).map(({ length }) => length))).toBeLessThan(160_000);
});
