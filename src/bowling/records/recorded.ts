// The scores that a row records beside its balls, or in place of them.
import { splitWords } from "../notation/words.ts";
import { FRAMES } from "../scoring/rules.ts";
import type { Recorded } from "./audit.ts";
import type { Collector } from "./collector.ts";
import type { Cells } from "./entry.ts";
import { numberIn } from "./game-cell.ts";

const BEST_FRAME = 45;

export function runningIn(row: Cells): string[] {
  const { running, fields } = row.layout;
  return fields.running === undefined ? row.all(running) : splitWords(row.field("running").replaceAll("|", " "));
}

export function recordedIn(row: Cells, collector: Collector): Recorded {
  let recorded: Recorded = {};
  collector.attempt(row.line, () => {
    const running = runningIn(row).map((text) => numberIn(text, "running score"));
    recorded = { total: numberIn(row.field("total"), "total"), running: running.length > 0 ? running : undefined };
  });
  return recorded;
}

/** Ten numbers that rise by what frames can score, and that could not all be marks, are a sheet's lower row. */
export function areRunningTotals(frames: readonly string[]): boolean {
  if (frames.length !== FRAMES || !frames.every((text) => /^(?:0|[1-9]\d{0,2})$/.test(text))) return false;
  const gains = frames.map((text, frame) => Number(text) - Number(frames[frame - 1] ?? 0));
  return (
    gains.every((gain) => gain >= 0 && gain <= BEST_FRAME) &&
    new Set(frames).size > FRAMES / 2 &&
    (Number(frames.at(-1)) >= 100 || frames.some(isTooManyPins))
  );
}

function isTooManyPins(text: string): boolean {
  return [...text].reduce((sum, digit) => sum + Number(digit), 0) > 10;
}
