import { afterEach, expect, test, vi } from "vitest";
import { formatTextTable } from "./text-table.ts";

afterEach(() => vi.unstubAllEnvs());

test("words go left and figures right, whatever the script", () => {
  vi.stubEnv("NO_COLOR", "1");
  const rows = [
    ["山田", 98, "new"],
    ["Zoe\u0308", "187.5", null],
  ];
  expect(formatTextTable(rows, { header: ["Name", "Avg", "Note"] }).split("\n")).toEqual([
    "Name    Avg  Note",
    "山田     98  new",
    "Zoe\u0308   187.5",
  ]);
});

test("a style takes no room, and a cell cannot send commands or break the line", () => {
  vi.stubEnv("NO_COLOR", "");
  vi.stubEnv("FORCE_COLOR", "1");
  const rows = [[{ text: "a", style: "red" }], ["\x1b[J\nb"]];
  expect(formatTextTable(rows, { align: ["right"] })).toBe("    \x1b[31ma\x1b[39m\n\uFFFD[J b");
});

test("an emoji is two columns wide, however many code points it has", () => {
  const rows = ["🎳", "👩\u200D🎨", "❤\uFE0F", "한", "é"].map((text) => [text, "x"]);
  expect(
    formatTextTable(rows)
      .split("\n")
      .map((line) => line.match(/ /g).length),
  ).toEqual([2, 2, 2, 2, 3]);
});
