type Shape = (dx: number, dy: number, range: number) => boolean;

const { abs } = Math;

/** Which cells of the square count as neighbours, by the character that follows N. */
export const SHAPES: Readonly<Record<string, Shape>> = {
  M: () => true,
  N: (dx, dy, range) => abs(dx) + abs(dy) <= range,
  C: (dx, dy, range) => dx * dx + dy * dy <= range * range + range,
  "2": (dx, dy, range) => dx * dx + dy * dy <= range * range,
  B: (dx, dy) => (dx + dy) % 2 !== 0,
  D: (dx, dy) => (dx + dy) % 2 === 0,
  "+": (dx, dy) => dx === 0 || dy === 0,
  X: (dx, dy) => abs(dx) === abs(dy),
  "*": (dx, dy) => dx === 0 || dy === 0 || abs(dx) === abs(dy),
  "#": (dx, dy) => abs(dx) === 1 || abs(dy) === 1,
  H: (dx, dy, range) => abs(dx - dy) <= range,
  A: (dx, dy) => dx === 0 || dy === 0 || dx === dy,
};

export const UNSUPPORTED_SHAPES: Readonly<Record<string, string>> = {
  "3": "tripod",
  L: "triangular",
  G: "Gaussian",
  W: "weighted",
  "@": "custom",
};

/** A weight for each cell of the square in reading order, and their sum. */
export function weigh(shape: Shape, range: number, centre: number): { weights: Int8Array; total: number } {
  const weights = new Int8Array((2 * range + 1) ** 2);
  let at = 0;
  let total = 0;
  for (let dy = -range; dy <= range; dy++) {
    for (let dx = -range; dx <= range; dx++) {
      const weight = dx === 0 && dy === 0 ? centre : Number(shape(dx, dy, range));
      weights[at++] = weight;
      total += weight;
    }
  }
  return { weights, total };
}
