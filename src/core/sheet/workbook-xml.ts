// What the xlsx library does not tell (hidden tabs, merged cells), and what it would misread or refuse.
import { limitError } from "../errors.ts";
import { NO_VALUE, SHEET_LIMITS } from "./model.ts";

export interface TabFacts {
  readonly hidden: boolean;
  /** Cells that are merged down a column. Rows and columns count from 0. */
  readonly merges: readonly { readonly column: number; readonly top: number; readonly bottom: number }[];
}

const tags = (name: string): RegExp => new RegExp(`<(?:\\w+:)?(${name})(?=[\\s/>])[^<>]*>`, "g");
const MERGE = /mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g;
const BARE_FORMULA =
  /<((?:\w+:)?)c\b([^<>]*)>\s*<\1f\b[^<>]*>(?:[^<>]*<\/\1f>)?\s*(?:<\1v ?\/>|<\1v><\/\1v>)?\s*<\/\1c>/g;

/** Mends the parts in place, and returns the facts about each tab of cells, in order. Chart tabs are dropped. */
export function mendWorkbook(parts: Map<string, string>): TabFacts[] {
  const links = Array.from(parts.get("xl/_rels/workbook.xml.rels")?.match(tags("Relationship")) ?? []);
  const worksheets = links.filter((link) => attribute(link, "Type")?.endsWith("/worksheet"));
  const paths = new Map(worksheets.map((link) => [attribute(link, "Id"), attribute(link, "Target")]));
  const tabs: TabFacts[] = [];
  let cells = 0;
  const book = (parts.get("xl/workbook.xml") ?? "").replace(tags("sheet"), (tab) => {
    const id = attribute(tab, "\\w+:id");
    const path = paths.get(id)?.replace(/^(?:\/?xl\/)?/, "xl/");
    if (!path || !paths.delete(id)) return tab.replace(/\sname\s*=/, " title=");
    const { xml, size } = withAddresses(parts.get(path) ?? "");
    cells += size;
    if (cells > SHEET_LIMITS.workbookCells) throw limitError("The workbook", SHEET_LIMITS.workbookCells, "cells");
    parts.set(path, withFaultsAsText(xml));
    const merges = Array.from(xml.matchAll(MERGE), ([, letters = "", top, bottom]) => ({
      column: columnNumber(letters) - 1,
      top: Number(top) - 1,
      bottom: Number(bottom) - 1,
    }));
    tabs.push({ hidden: /hidden/i.test(attribute(tab, "state") ?? ""), merges });
    return tab;
  });
  parts.set("xl/workbook.xml", book.replace(/date1904=["']true["']/, 'date1904="1"'));
  return tabs;
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1];
}

/** Gives each row and cell its address. `size` counts the cells from A1 to the farthest value, as the library makes them all. */
function withAddresses(source: string): { xml: string; size: number } {
  let [row, column, lastRow, rows, columns] = [0, 0, 0, 0, 0];
  const xml = source.replace(tags("row|c"), (tag, name) => {
    const [found, letters = "", digits] = /\sr\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag) ?? [];
    row = Number(digits) || row + Number(name === "row");
    column = name === "row" ? 0 : columnNumber(letters) || column + 1;
    lastRow = Math.max(lastRow, row);
    if (name === "c" && !tag.endsWith("/>")) [rows, columns] = [lastRow, Math.max(columns, column)];
    return found ? tag : tag.replace(/(?=[\s/>])/, ` r="${columnLetters(column)}${row}"`);
  });
  return { xml, size: rows * columns + lastRow - rows };
}

/** The library would read #DIV/0!, or a formula with no value, as blank, and a blank can mean something. */
function withFaultsAsText(xml: string): string {
  return xml.replace(/ t="e"(?=[^<>]{0,200}>)/g, ' t="str"').replace(BARE_FORMULA, (cell, _, attributes) => {
    const address = attribute(attributes, "r");
    return attribute(attributes, "t") === "str" ? cell : `<c r="${address}" t="str"><v>${NO_VALUE}${address}</v></c>`;
  });
}

function columnNumber(letters: string): number {
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0);
}

function columnLetters(column: number): string {
  return column === 0
    ? ""
    : columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}
