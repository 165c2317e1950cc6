import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { boundsOf, gridBounds } from "../cells/bounds.ts";
import { type Cells, moved } from "../cells/cells.ts";
import type { Grid } from "../rules/rule.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { LIFE, type Reading } from "./reading.ts";
import { RunReader } from "./runs.ts";
import { BANG, type Line } from "./source.ts";
import { mcellTags } from "./tags.ts";

/** MCell's other families write their rules in ways that could be mistaken for these. */
const KNOWN_GAMES = /^(life|generations|larger than life)$/i;
const CELLS = /^#L(\s|$)/i;

export function readMcell(reading: Reading): Cells {
  const { source } = reading;
  const { cellLines } = PATTERN_LIMITS;
  const keys = new Map<string, Line>();
  const stretches: number[] = [];
  reading.skipProse(/^#/);
  while (source.skipBlanks() !== undefined) {
    if (CELLS.test(source.textUpTo(source.at + 3))) {
      stretches.push(source.at + 2, source.endOfLine());
      if (stretches.length > 2 * cellLines) throw source.pastLimit("The file", cellLines, "lines of cells");
      source.skipLine();
    } else readKey(reading, keys);
  }
  declareRule(reading, keys);

  const runs = new RunReader(reading, mcellTags(), () => 1);
  for (let index = 0; index < stretches.length; index += 2) {
    const [start = 0, end = 0] = stretches.slice(index, index + 2);
    source.at = start;
    runs.read(end);
    if (source.at < end && source.bytes[source.at] !== BANG) throw source.fault('"#" is not a cell.');
  }
  const grid = reading.ownRule?.grid;
  return grid && keys.has("BOARD") ? centred(runs.build(), grid) : runs.build();
}

function readKey(reading: Reading, keys: Map<string, Line>): void {
  const line = reading.readRemark();
  const [, word, text = ""] = /^#(\w*) ?(.*)/s.exec(line.text) ?? [];
  const key = word?.toUpperCase();
  if (key === undefined) reading.ignore(line);
  else if (key === "D") reading.noteLabelled(text);
  else if (!keys.has(key)) keys.set(key, { text: text.trim(), at: line.at });
}

function declareRule(reading: Reading, keys: ReadonlyMap<string, Line>): void {
  const [golly, native, game] = [keys.get("GOLLY"), keys.get("RULE"), keys.get("GAME")];
  const rule = golly && !(native && native.at < golly.at) ? golly : native;
  if (game && !(golly && rule === golly) && !KNOWN_GAMES.test(game.text)) {
    const message = `MCell's ${quote(game.text)} rules are not supported. Give a rule to use in their place.`;
    reading.refuseRule(new ParlourError("unsupported-rule", message), game.at);
    return;
  }
  const text = rule?.text ?? LIFE;
  reading.declareRule({ text: text.includes(":") ? text : text + gridSuffix(reading, keys), at: rule?.at ?? 0 });
}

function gridSuffix({ source }: Reading, keys: ReadonlyMap<string, Line>): string {
  const board = keys.get("BOARD");
  if (!board) return "";
  const [, width, height] = /^(\d+)\s*x\s*(\d+)$/i.exec(board.text) ?? [];
  if (!width) throw source.fault('The board should look like "#BOARD 200x150".', board.at);
  return `:${keys.get("WRAP")?.text === "1" ? "T" : "P"}${width},${height}`;
}

function centred(cells: Cells, grid: Grid): Cells {
  const bounds = boundsOf(cells);
  if (!bounds || grid.width === 0 || grid.height === 0) return cells;
  const { left, top } = gridBounds(grid);
  const margin = (side: number, extent: bigint): bigint => (BigInt(side) - extent) >> 1n;
  return moved(
    cells,
    left + margin(grid.width, bounds.right - bounds.left),
    top + margin(grid.height, bounds.bottom - bounds.top),
  );
}
