// Evidence for running on streams: whether the square that a jump was working on is only ships that pass each other.
import { Frame, stack } from "./frames";
import { directionsOf, LAST_MOVING_LEVEL, SECOND_LAYER_SHIFT, squaresOf } from "./motion";
import { blockLevel } from "./step";

/** A smaller square seldom holds ships of both streams. */
const LEAST_LEVEL: i32 = 8;
const MOST_BLOCKS: i32 = 256;
/** Up to this level the survey overlaps its squares, or it would miss a stream that runs along their edges. */
const LAST_OVERLAPPED_LEVEL: i32 = 7;

let directions: u32 = 0;
let moving: i32 = 0;
let others: i32 = 0;

/** To be asked straight after a plain jump has run out of work. A collection may have emptied its stack since. */
export function stoppedAmongPassingShips(): bool {
  if (stack.top === 0) return false;
  let frame = changetype<Frame>(stack.top);
  while (frame !== stack.bottom && frame.level + 1 < LEAST_LEVEL) frame = frame.below;
  if (frame === stack.bottom || frame.level >= LAST_MOVING_LEVEL) return false;
  directions = moving = others = 0;
  survey(frame.node, frame.level + 1);
  return (directions & (directions >> SECOND_LAYER_SHIFT)) !== 0 && 2 * others <= moving;
}

function survey(address: usize, level: i32): void {
  if (address === 0 || moving + others === MOST_BLOCKS) return;
  if (level > blockLevel) {
    const overlaps = level <= LAST_OVERLAPPED_LEVEL;
    const first = overlaps ? squaresOf(address, level) : address;
    for (let at = first; at < first + (overlaps ? 36 : 16); at += 4) survey(load<usize>(at), level - 1);
    return;
  }
  const ways = directionsOf(address, level);
  if (ways === 0) others++;
  else moving++;
  // A block with nothing near its centre moves several ways, which says nothing.
  if (popcnt(ways) === 1) directions |= ways;
}
