/** A 32-bit checksum that any change to a single value alters. It catches damage, and is no defence against forgery. */
export function checksumOf(values: ArrayLike<number>): number {
  let sum = values.length;
  for (let index = 0; index < values.length; index++) {
    const mixed = Math.imul(sum ^ (values[index] as number), 0x9e3779b1);
    sum = (mixed << 13) | (mixed >>> 19);
  }
  return sum;
}
