// The one leaf through which cells enter and leave an engine, laid out as in ../../cells/store.ts: for each of up to
// eight bit planes, sixteen 16-bit rows, with the leftmost cell in bit 0.

export const PLANE_BYTES: usize = 32;
export const exchange: usize = memory.data(8 * 32, 32);

export let planes: usize = 1;

export function setPlanes(count: usize): void {
  planes = count;
}

/** Spreads the exchanged leaf into a byte for each cell. */
export function unpackExchange(to: usize, stride: usize): void {
  const halves = i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  for (let y: usize = 0; y < 16; y++) {
    let states = i8x16.splat(0);
    for (let plane = planes; plane > 0; plane--) {
      const row = i8x16.swizzle(v128.load16_splat(exchange + (plane - 1) * PLANE_BYTES + 2 * y), halves);
      states = i8x16.sub(i8x16.add(states, states), i8x16.eq(v128.and(row, bits), bits));
    }
    v128.store(to + y * stride, states);
  }
}

/** Gathers sixteen by sixteen bytes into the exchanged leaf. */
export function packExchange(from: usize, stride: usize): void {
  for (let y: usize = 0; y < 16; y++) {
    const states = v128.load(from + y * stride);
    for (let plane: usize = 0; plane < planes; plane++) {
      store<u16>(exchange + plane * PLANE_BYTES + 2 * y, i8x16.bitmask(i16x8.shl(states, 7 - i32(plane))));
    }
  }
}
