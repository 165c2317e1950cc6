import { CellsBuilder } from "../cells/builder.ts";
import type { Cells } from "../cells/cells.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { DOT, readPictureRow } from "./picture.ts";
import type { Reading } from "./reading.ts";
import { BANG, HASH, isLineEnd, type Source } from "./source.ts";

/** A drawing made with spaces is a small one, typed by hand. */
const ROWS_TO_DOUBT = 1000;

export function readPlaintext(reading: Reading): Cells {
  const { source } = reading;
  const { cellLines } = PATTERN_LIMITS;
  const builder = new CellsBuilder(2);
  const firstRowByIndent = new Map<number, number>();
  let hasDots = false;
  let y: number | undefined;
  reading.skipProse(/^([!#]|[.Oo*]+$)/);
  while (source.at < source.bytes.length) {
    if ((y ?? 0) >= cellLines) throw source.pastLimit("The file", cellLines, "lines of cells");
    const start = source.at;
    const first = source.skipSpaces();
    if (isLineEnd(first)) {
      source.skipLine();
      if (y !== undefined) y++;
    } else if (first === BANG || first === HASH) {
      reading.noteLabelled(reading.readRemark().text.replace(/^(!|#[CcD]?) ?/, ""));
      y ??= 0;
    } else if (isCursorLine(source)) {
      source.skipLine();
      y = (y ?? 0) + 1;
    } else {
      if (!firstRowByIndent.has(source.at - start)) firstRowByIndent.set(source.at - start, source.at);
      y ??= 0;
      readPictureRow(source, builder, 0, y++);
      hasDots ||= y > ROWS_TO_DOUBT || source.bytes.subarray(start, source.at).includes(DOT);
    }
  }
  // With no dot anywhere, uneven indentation is probably the drawing itself.
  const [, unevenRow] = firstRowByIndent.values();
  if (!hasDots && unevenRow)
    throw source.fault('The rows are indented unevenly. Write each dead cell as ".".', unevenRow);
  return builder.build();
}

/** dblife moves its cursor by a line such as `3k2h@!`, which Golly takes for an empty row. */
function isCursorLine(source: Source): boolean {
  return (
    source.bytes[source.at] !== DOT &&
    /^(\d*[hjklyubn])*@!$/.test(source.textUpTo(source.at + 40).split(/\s/, 1)[0] ?? "")
  );
}
