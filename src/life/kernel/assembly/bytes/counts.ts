// Totals of live cells over a neighbourhood of any shape, in lanes of type T: as narrow as the largest total allows.
//
// The cells are widened into one flat array, and summed in place along a few directions. A total is then the
// difference between a few pairs of "taps" on that array: two pairs for a square and four for a diamond, at any range.
// Sums wrap around, and run on across row ends, but both cancel in the differences.

/** Writes each cell's weight, which it looks up by state in `tables` vectors of signed bytes. */
export function widenCells<T>(
  from: usize,
  stride: usize,
  sums: usize,
  end: usize,
  rowBytes: usize,
  weights: usize,
  tables: usize,
): void {
  const firstTable = v128.load(weights);
  for (let row = sums; row < end; row += rowBytes, from += stride) {
    for (let to = row, cell = from; to < row + rowBytes; to += 16 * sizeof<T>(), cell += 16) {
      let states = v128.load(cell);
      let weight = i8x16.swizzle(firstTable, states);
      for (let table: usize = 1; table < tables; table++) {
        states = i8x16.sub(states, i8x16.splat(16));
        weight = v128.or(weight, i8x16.swizzle(v128.load(weights + 16 * table), states));
      }
      const low = i16x8.extend_low_i8x16_s(weight);
      const high = i16x8.extend_high_i8x16_s(weight);
      if (sizeof<T>() === 1) v128.store(to, weight);
      else if (sizeof<T>() === 2) {
        v128.store(to, low);
        v128.store(to, high, 16);
      } else {
        v128.store(to, i32x4.extend_low_i16x8_s(low));
        v128.store(to, i32x4.extend_high_i16x8_s(low), 16);
        v128.store(to, i32x4.extend_low_i16x8_s(high), 32);
        v128.store(to, i32x4.extend_high_i16x8_s(high), 48);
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

/** Adds `times` (a - b) to the totals, or with `isFirst` sets them to it. There is no product of 8-bit lanes. */
export function addScaledTaps<T>(totals: usize, bytes: usize, a: usize, b: usize, times: i32, isFirst: bool): void {
  const keep = i8x16.splat(isFirst ? 0 : -1);
  for (let at: usize = 0; at < bytes; at += 16) {
    const once = v128.sub<T>(v128.load(a + at), v128.load(b + at));
    const scaled = sizeof<T>() === 2 ? i16x8.mul(once, i16x8.splat(i16(times))) : i32x4.mul(once, i32x4.splat(times));
    v128.store(totals + at, v128.add<T>(v128.and(v128.load(totals + at), keep), scaled));
  }
}

/** Takes `others` for the totals at which x + y is odd. */
export function takeOddTotals<T>(totals: usize, others: usize, rowBytes: usize, rows: usize, isCornerOdd: bool): void {
  let odd = sizeof<T>() === 1 ? i16x8.splat(-0x100) : sizeof<T>() === 2 ? i32x4.splat(-0x10000) : i32x4(0, -1, 0, -1);
  if (isCornerOdd) odd = v128.not(odd);
  for (let row: usize = 0; row < rows * rowBytes; row += rowBytes, odd = v128.not(odd)) {
    for (let at = row; at < row + rowBytes; at += 16) {
      v128.store(totals + at, v128.bitselect(v128.load(others + at), v128.load(totals + at), odd));
    }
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
