import { extname } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { type Scores, writeScores } from "../../bowling/index.ts";
import { scoresheetSvg } from "../../render/bowling/scoresheet.ts";
import { holdsFigures, type SheetTable, shown } from "../../render/bowling/sheet-table.ts";
import { paint } from "../colour.ts";
import { writeWhole } from "../files.ts";
import { printable } from "../report.ts";
import { formatTextTable } from "../text-table.ts";

export function outputOption(description: string, extensions: readonly string[]): Option {
  return new Option("-o, --output <file>", description).argParser((path) => {
    if (extensions.includes(extensionOf(path))) return path;
    throw new InvalidArgumentError(`The extension picks the format: ${extensions.join(", ")}.`);
  });
}

export function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

export function gamesOutputOption(): Option {
  return outputOption("write the games as a printable scoresheet (.svg), or export them (.csv, .json)", [
    ".svg",
    ".csv",
    ".json",
  ]);
}

export async function writeGames(path: string, scores: Scores): Promise<void> {
  const extension = extensionOf(path);
  if (extension === ".svg") writeWhole(path, scoresheetSvg(scores.games));
  else writeWhole(path, await writeScores(scores, { format: extension === ".csv" ? "csv" : "json" }));
}

export function heading(text: string): string {
  return paint("bold", printable(text));
}

export function tableText(table: SheetTable): string {
  const align = table.header.map((_, column) => (holdsFigures(table, column) ? "right" : "left"));
  return `${heading(table.title)}\n${formatTextTable(
    table.rows.map((row) => row.map(shown)),
    { header: table.header, align },
  )}`;
}
