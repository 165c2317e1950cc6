import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Option } from "commander";
import { type Bylaws, type ReadBylawsOptions, readBylaws } from "../../bowling/index.ts";
import { ParlourError } from "../../core/errors.ts";
import { type SheetTable, sheetCsv } from "../../render/bowling/sheet-table.ts";
import { printablePage } from "../../render/bowling/standings-page.ts";
import { sheetWorkbook } from "../../render/bowling/workbook.ts";
import { fileError, inputName, readInput, writeWhole } from "../files.ts";
import { extensionOf, outputOption, tableText } from "./output.ts";

const MOST_BYLAWS_BYTES = 1_000_000;
export const MOST_LIST_BYTES = 10_000_000;

export function bylawsPath(fileOrFolder: string): string {
  const inFolder = join(fileOrFolder, "bylaws.yaml");
  return existsSync(inFolder) ? inFolder : fileOrFolder;
}

export async function readBylawsFile(path: string, { dateOrder }: ReadBylawsOptions): Promise<Bylaws> {
  return readBylaws(await readInput(path, MOST_BYLAWS_BYTES), { file: inputName(path), dateOrder });
}

export function sheetOutputOption(): Option {
  return outputOption("also write it as a printable page (.html), for a spreadsheet (.xlsx, .csv) or as text (.txt)", [
    ".html",
    ".xlsx",
    ".csv",
    ".txt",
  ]);
}

export async function writeSheet(path: string, title: string, tables: readonly SheetTable[]): Promise<void> {
  const extension = extensionOf(path);
  if (extension === ".html") writeWhole(path, printablePage(title, tables));
  else if (extension === ".xlsx") writeWhole(path, await sheetWorkbook(tables));
  else if (extension === ".csv") writeWhole(path, sheetCsv(title, tables));
  else writeWhole(path, `${stripVTControlCharacters([title, ...tables.map(tableText)].join("\n\n"))}\n`);
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    if (existsSync(path))
      throw new ParlourError("cannot-write", "Cannot write into it: it is not a folder.", { file: path });
    throw fileError(error, "write", path);
  }
}
