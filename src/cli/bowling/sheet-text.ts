import displayWidth from "string-width";
import type { Game } from "../../bowling/index.ts";
import { type Box, boxesOf, FRAME_NUMBERS, type SheetRow } from "../../render/bowling/sheet-rows.ts";
import { paint } from "../colour.ts";
import { printable } from "../report.ts";

type Align = "left" | "right";

/** A scoresheet for a terminal. A split is shown circled, as in ⑧. */
export function sheetText(rows: readonly SheetRow[]): string {
  const hasNames = rows.some(({ title, subtitle }) => title || subtitle);
  const lines = rows.map(({ title, subtitle, game, total }) => [
    [title, ...FRAME_NUMBERS.map((frame) => (game ? marksOf(game, frame) : "")), ""].map(printable),
    [subtitle, ...FRAME_NUMBERS.map((frame) => String(game?.running[frame - 1] ?? "")), String(total)],
  ]);
  const header = ["", ...FRAME_NUMBERS.map(String), "Total"];
  const widths = header.map((text, column) =>
    Math.max(text.length, 3, ...lines.flat().map((cells) => displayWidth(cells[column] ?? ""))),
  );
  const shown = <Cell>(cells: readonly Cell[]): readonly Cell[] => (hasNames ? cells : cells.slice(1));

  const paddedWidth = shown(widths).reduce((sum, width) => sum + width + 3, 1);
  const gap = paddedWidth <= (process.stdout.columns || 80) ? " " : "";
  const bar = paint("dim", "│");
  const line = (cells: readonly string[], align: Align): string => {
    const padded = cells.map((text, column) => pad(text, widths[column] ?? 0, column === 0 ? "left" : align));
    return `${bar}${shown(padded)
      .map((text) => gap + text + gap)
      .join(bar)}${bar}`;
  };
  const rule = (left: string, middle: string, right: string): string =>
    paint(
      "dim",
      left +
        shown(widths)
          .map((width) => "─".repeat(width + 2 * gap.length))
          .join(middle) +
        right,
    );
  const body = lines.flatMap(([marks = [], scores = []]) => [
    rule("├", "┼", "┤"),
    line(marks, "left"),
    line(scores, "right"),
  ]);
  return [rule("┌", "┬", "┐"), line(header, "right"), ...body, rule("└", "┴", "┘")].join("\n");
}

function marksOf(game: Game, frame: number): string {
  return boxesOf(game, frame).map(circled).join(" ").trimEnd();
}

function circled({ mark, ball }: Box): string {
  return ball?.split && /^[1-9]$/.test(mark) ? String.fromCharCode("①".charCodeAt(0) + Number(mark) - 1) : mark;
}

function pad(text: string, width: number, align: Align): string {
  const padding = " ".repeat(width - displayWidth(text));
  return align === "left" ? text + padding : padding + text;
}
