import { type Cells, moved } from "../cells/cells.ts";
import type { Grid } from "../rules/rule.ts";
import { WHOLE_RLE_HEADER } from "./detect.ts";
import type { Reading } from "./reading.ts";
import { type RleHeader, readRleHeader } from "./rle-header.ts";
import { RunReader } from "./runs.ts";
import { BANG, HASH } from "./source.ts";
import { capitalRleTags, rleTags } from "./tags.ts";

export function readRle(reading: Reading): Cells {
  const { source } = reading;
  const header = readRleHeader(reading);
  source.skipBlanks();
  const inCapitals = reading.states === 2 && /^[\d$B\s]*O[\d$BO\s]*(!|$)/.test(source.textUpTo(source.at + 200));
  const runs = new RunReader(reading, inCapitals ? capitalRleTags() : rleTags(), (state, at) => {
    throw reading.badState(state, at);
  });

  runs.read(source.bytes.length);
  while (source.bytes[source.at] === HASH) {
    reading.noteTagged(reading.readRemark());
    runs.read(source.bytes.length);
  }
  const cells = runs.build();
  if (source.bytes[source.at] === BANG) readAfterword(reading);
  else if (cells.root === 0 && header.height > 0) throw source.fault("The file ends before its first cell.");
  else if (runs.endsInCount || runs.y + 1 < header.height) {
    const message = 'The cells stop early, with no "!" at their end. The file may have been cut short.';
    reading.warn("cut-short", message, source.bytes.length - 1);
  }
  return moved(cells, ...(header.position ?? cornerOn(reading.ownRule?.grid, header)));
}

function readAfterword(reading: Reading): void {
  const { source } = reading;
  source.at++;
  while (source.skipBlanks() !== undefined) {
    if (WHOLE_RLE_HEADER.test(source.glance())) {
      reading.warn("more-patterns", "Another pattern starts here. Only the first was read.", source.at);
      return;
    }
    const line = reading.readRemark();
    if (line.text.startsWith("#")) reading.noteTagged(line);
    else reading.comments.push(line.text);
  }
}

/** Where Golly puts a pattern that gives no position: centred if its stated size fits the grid, or else in the corner. */
function cornerOn(grid: Grid | undefined, { width, height }: RleHeader): readonly [bigint, bigint] {
  if (!grid) return [0n, 0n];
  const fits = (size: number, side: number): boolean => size > 0 && size <= (side || Number.MAX_SAFE_INTEGER);
  const box = fits(width, grid.width) && fits(height, grid.height) ? { width, height } : grid;
  return [BigInt(-Math.floor(box.width / 2)), BigInt(-Math.floor(box.height / 2))];
}
