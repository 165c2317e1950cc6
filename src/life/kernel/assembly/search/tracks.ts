// Where the groups are going. In each later span as long as the trial, a group stays in the box that it kept to in the
// trial, moved on by one more step. A track is that box's low side, high side and step, across and then down.
import { TRACKS } from "./layout";

export const TRACK_BYTES = 24;
export const NEVER: f32 = 1e9;

/** Cells further apart than this share no neighbour. The fraction leaves room for rounding. */
const REACH: f32 = 2.1;

// The spans, counted from the trial, in which two boxes may be within reach.
let from: f32 = 0;
let until: f32 = 0;

export function writeTrack(axis: i32, low: i32, high: i32, step: i32): void {
  store<f32>(axis, f32(low));
  store<f32>(axis, f32(high), 4);
  store<f32>(axis, f32(step), 8);
}

/** After how many spans two groups may first meet, or `NEVER`. Those that keep pace have shown that they do not. */
export function firstMeeting(tracksEnd: i32): f32 {
  let first = NEVER;
  for (let ship = TRACKS; ship < tracksEnd; ship += TRACK_BYTES) {
    if (load<f32>(ship, 8) === 0 && load<f32>(ship, 20) === 0) continue;
    for (let other = TRACKS; other < tracksEnd; other += TRACK_BYTES) {
      if (load<f32>(ship, 8) === load<f32>(other, 8) && load<f32>(ship, 20) === load<f32>(other, 20)) continue;
      from = 1;
      until = NEVER;
      narrow(ship, other);
      narrow(ship + TRACK_BYTES / 2, other + TRACK_BYTES / 2);
      if (from <= until) first = min(first, from);
    }
  }
  return first;
}

function narrow(a: i32, b: i32): void {
  const least = load<f32>(b) - load<f32>(a, 4) - REACH;
  const most = load<f32>(b, 4) - load<f32>(a) + REACH;
  const closing = load<f32>(a, 8) - load<f32>(b, 8);
  if (closing === 0) {
    if (least > 0 || most < 0) until = 0;
    return;
  }
  from = max(from, (closing > 0 ? least : most) / closing);
  until = min(until, (closing > 0 ? most : least) / closing);
}
