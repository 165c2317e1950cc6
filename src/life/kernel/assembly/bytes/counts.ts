// Totals of live cells over a neighbourhood of any shape, in lanes of type T: as narrow as the largest total allows.
//
// The cells are widened into one flat array, and summed in place along one or two directions. A total is then the
// difference between a few pairs of "taps" on that array: two pairs for a square and four for a diamond, at any range.
// Sums wrap around, and run on across row ends, but both cancel in the differences.

/** Writes 1 for each cell whose state, under `stateMask`, is 1. */
export function widenLiveCells<T>(
  from: usize,
  stride: usize,
  sums: usize,
  end: usize,
  rowBytes: usize,
  stateMask: i8,
): void {
  const one = i8x16.splat(1);
  const mask = i8x16.splat(stateMask);
  for (let row = sums; row < end; row += rowBytes, from += stride) {
    for (let to = row, cell = from; to < row + rowBytes; to += 16 * sizeof<T>(), cell += 16) {
      const alive = v128.and(i8x16.eq(v128.and(v128.load(cell), mask), one), one);
      const low = i16x8.extend_low_i8x16_u(alive);
      const high = i16x8.extend_high_i8x16_u(alive);
      if (sizeof<T>() === 1) v128.store(to, alive);
      else if (sizeof<T>() === 2) {
        v128.store(to, low);
        v128.store(to, high, 16);
      } else {
        v128.store(to, i32x4.extend_low_i16x8_u(low));
        v128.store(to, i32x4.extend_high_i16x8_u(low), 16);
        v128.store(to, i32x4.extend_low_i16x8_u(high), 32);
        v128.store(to, i32x4.extend_high_i16x8_u(high), 48);
      }
    }
  }
}

export function sumRightwards<T>(start: usize, end: usize): void {
  const zero = i32x4.splat(0);
  let carry = v128.load_splat<T>(start - sizeof<T>());
  for (let at = start; at < end; at += 16) {
    let sums = v128.load(at);
    if (sizeof<T>() <= 1)
      sums = v128.add<T>(
        sums,
        i8x16.shuffle(zero, sums, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30),
      );
    if (sizeof<T>() <= 2) sums = v128.add<T>(sums, i16x8.shuffle(zero, sums, 7, 8, 9, 10, 11, 12, 13, 14));
    sums = v128.add<T>(sums, i32x4.shuffle(zero, sums, 3, 4, 5, 6));
    sums = v128.add<T>(sums, i32x4.shuffle(zero, sums, 2, 3, 4, 5));
    v128.store(at, v128.add<T>(sums, carry));
    carry = v128.add<T>(carry, lastLane<T>(sums));
  }
}

function lastLane<T>(lanes: v128): v128 {
  if (sizeof<T>() === 1) return i8x16.swizzle(lanes, i8x16.splat(15));
  if (sizeof<T>() === 2) return i16x8.shuffle(lanes, lanes, 7, 7, 7, 7, 7, 7, 7, 7);
  return i32x4.shuffle(lanes, lanes, 3, 3, 3, 3);
}

export function sumDownwards<T>(start: usize, end: usize, back: usize): void {
  for (let at = start; at < end; at += 16) v128.store(at, v128.add<T>(v128.load(at), v128.load(at - back)));
}

/** Adds a - b + c - d to the totals, or with `isFirst` sets them to it. */
export function addTaps<T>(totals: usize, bytes: usize, a: usize, b: usize, c: usize, d: usize, isFirst: bool): void {
  const keep = i8x16.splat(isFirst ? 0 : -1);
  for (let at: usize = 0; at < bytes; at += 16) {
    const first = v128.sub<T>(v128.load(a + at), v128.load(b + at));
    const second = v128.sub<T>(v128.load(c + at), v128.load(d + at));
    v128.store(totals + at, v128.add<T>(v128.and(v128.load(totals + at), keep), v128.add<T>(first, second)));
  }
}

/** Sets a byte for each total that is from `least` to `least + span`. Unless `isFirst`, bytes already set stay so. */
export function markRange<T>(totals: usize, marks: usize, cells: usize, least: T, span: T, isFirst: bool): void {
  const keep = i8x16.splat(isFirst ? 0 : -1);
  const leasts = v128.splat<T>(least);
  const spans = v128.splat<T>(span);
  for (let at: usize = 0; at < cells; at += 16, totals += 16 * sizeof<T>()) {
    let found = within<T>(totals, leasts, spans);
    if (sizeof<T>() === 2) found = i8x16.narrow_i16x8_s(found, within<T>(totals + 16, leasts, spans));
    if (sizeof<T>() === 4) {
      const low = i16x8.narrow_i32x4_s(found, within<T>(totals + 16, leasts, spans));
      const high = i16x8.narrow_i32x4_s(within<T>(totals + 32, leasts, spans), within<T>(totals + 48, leasts, spans));
      found = i8x16.narrow_i16x8_s(low, high);
    }
    v128.store(marks + at, v128.or(found, v128.and(v128.load(marks + at), keep)));
  }
}

function within<T>(totals: usize, leasts: v128, spans: v128): v128 {
  return v128.le<T>(v128.sub<T>(v128.load(totals), leasts), spans);
}
