import { describe, expect, it } from "vitest";
import { Cells } from "./cells.ts";
import { paint } from "./painter.ts";
import { braille, halfBlocks } from "./pixels.ts";

const bitmap = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  pixels: Uint8Array.from(rows.join(""), Number),
  palette: [0, 0xff0000, 0x0000ff],
});

function cellsWith(text, style) {
  const cells = new Cells(6, 2);
  cells.write(1, 1, text, style);
  return cells;
}

describe("Cells", () => {
  it("clips text, and replaces whatever is not one cell wide", () => {
    expect(String(cellsWith("\x1bé生😀abc"))).toBe("\n ?é??a");
  });
});

describe("pixel modes", () => {
  it("draws two colours in one cell with half blocks", () => {
    const cells = new Cells(4, 2);
    halfBlocks.draw(cells, bitmap("1011", "0112", "2000"), 0, 0);
    expect(String(cells)).toBe("▀▄█▀\n▀");
    expect([cells.foregrounds[3], cells.backgrounds[3]]).toEqual([0xff0000, 0x0000ff]);
  });

  it("draws eight dots a cell with braille", () => {
    const cells = new Cells(3, 1);
    braille.draw(cells, bitmap("101", "010", "100", "021"), 1, 0);
    expect(String(cells)).toBe(" ⢕⡁");
    expect([...cells.foregrounds.slice(1)]).toEqual([0x0000ff, 0xff0000]);
  });
});

describe("paint", () => {
  it("sends nothing for an unchanged screen", () => {
    expect(paint(cellsWith("abc"), cellsWith("abc"), 24)).toBe("");
  });

  it("sends only the cells that changed", () => {
    expect(paint(cellsWith("abcde"), cellsWith("aXYdZ"), 1)).toBe("\x1b[?2026h\x1b[2;3HXY\x1b[2;6HZ\x1b[?2026l");
  });

  it("sends every cell after a change of size", () => {
    expect(paint(cellsWith("a"), new Cells(2, 2), 1)).toContain("\x1b[1;1H  \x1b[2;1H  ");
  });

  it.each([
    [24, "38;2;255;135;0;49m"],
    [8, "38;5;208;49m"],
    [4, "33;49m"],
  ])("gives a colour in the form that a %i-bit terminal knows", (depth, code) => {
    expect(paint(cellsWith("a"), cellsWith("a", { foreground: 0xff8700 }), depth)).toContain(`${code}a`);
  });
});
