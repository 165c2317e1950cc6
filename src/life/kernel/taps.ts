// Summing the cells along a direction first lets a neighbourhood's weights be replaced by their differences along it,
// which are zero except at the shape's rim. Two good directions leave only its corners.

type Step = readonly [dx: number, dy: number];

export interface TapPlan {
  readonly directions: readonly Step[];
  /** Where to read the sums, to add and subtract in turn. They come in fours. */
  readonly taps: readonly Step[];
}

const [RIGHT, DOWN, DOWN_RIGHT, DOWN_LEFT] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;
const CHOICES: readonly (readonly Step[])[] = [[DOWN], [RIGHT, DOWN], [DOWN_RIGHT, DOWN_LEFT]];
/** A pass of summing costs about as much as this many taps. */
const PASS_COST = 4;
/** Each difference widens the shape by a cell. */
const MARGIN = 2;

/** The cheapest way to total a square of weights, given in reading order. */
export function tapsFor(weights: Int8Array, range: number): TapPlan {
  const side = 2 * (range + MARGIN) + 1;
  const square = new Int16Array(side * side);
  for (let row = 0; row <= 2 * range; row++) {
    square.set(weights.subarray(row * (2 * range + 1), (row + 1) * (2 * range + 1)), (row + MARGIN) * side + MARGIN);
  }
  const plans = CHOICES.map((directions) => {
    const differences = directions.reduce((field, [dx, dy]) => differenced(field, dy * side + dx), square);
    const cost = differences.reduce((sum, weight) => sum + Math.abs(weight), PASS_COST * directions.length);
    return { directions, differences, cost };
  });
  const { directions, differences } = plans.reduce((best, plan) => (plan.cost < best.cost ? plan : best));

  // Differences sum to zero, so there are as many taps to add as to subtract.
  const [added, subtracted]: [Step[], Step[]] = [[], []];
  differences.forEach((weight, index) => {
    for (let count = Math.abs(weight); count > 0; count--) {
      (weight > 0 ? added : subtracted).push([
        (index % side) - range - MARGIN,
        Math.floor(index / side) - range - MARGIN,
      ]);
    }
  });
  const taps = added.flatMap((tap, index) => [tap, subtracted[index] as Step]);
  while (taps.length % 4 !== 0 || taps.length === 0) taps.push([0, 0]);
  return { directions, taps };
}

function differenced(field: Int16Array<ArrayBuffer>, step: number): Int16Array<ArrayBuffer> {
  return field.map((weight, index) => weight - (field[index + step] ?? 0));
}
