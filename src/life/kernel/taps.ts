// Summing the cells along a direction first lets a neighbourhood's weights be replaced by their differences along it,
// which are zero except at the shape's rim. Two good directions leave only its corners.

export type Step = readonly [dx: number, dy: number];

/** The sum at one place less the sum at another, so many times. */
export type TapPair = readonly [added: Step, subtracted: Step, times: number];

const [RIGHT, DOWN, DOWN_RIGHT, DOWN_LEFT] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;
const CHOICES: readonly (readonly Step[])[] = [[DOWN], [RIGHT, DOWN], [DOWN_RIGHT, DOWN_LEFT]];
const FOR_TRIANGLES = [RIGHT, DOWN_RIGHT, DOWN_LEFT];
/** Weights that rise and fall evenly, as Gaussian ones do, vanish when differenced twice. */
const FOR_SLOPES = [RIGHT, RIGHT, DOWN, DOWN];
/** A pass of summing costs about as much as this many taps. */
const PASS_COST = 4;
/** Each difference widens the shape by a cell. */
const MARGIN = 2;
/** A pair is repeated up to this many times, since multiplying needs wider lanes. */
const MOST_REPEATS = 2;

/** The cheapest directions along which to sum, for a square of weights given in reading order. */
export function directionsFor(weights: Int16Array, range: number, isTriangular = false): readonly Step[] {
  const choices = [
    ...CHOICES,
    ...(isTriangular ? [FOR_TRIANGLES] : []),
    ...(weights.some((weight) => weight > 1) ? [FOR_SLOPES] : []),
  ];
  const costs = choices.map((directions) =>
    differencesOf(weights, range, directions).reduce(
      (sum, weight) => sum + Math.min(MOST_REPEATS, Math.abs(weight)),
      PASS_COST * directions.length,
    ),
  );
  return choices[costs.indexOf(Math.min(...costs))] as readonly Step[];
}

/** Where to read the sums along those directions, to total the weights. The number of pairs is even. */
export function tapsFor(weights: Int16Array, range: number, directions: readonly Step[]): TapPair[] {
  const side = 2 * (range + MARGIN) + 1;
  const placeOf = (index: number): Step => [(index % side) - range - MARGIN, Math.floor(index / side) - range - MARGIN];
  const left = differencesOf(weights, range, directions);
  const pairs: TapPair[] = [];
  // Differences sum to zero, so there is as much to add as to subtract.
  for (let plus = 0, minus = 0; plus < left.length; ) {
    const [more = 0, less = 0] = [left[plus], left[minus]];
    if (more <= 0) plus++;
    else if (less >= 0) minus++;
    else {
      const most = Math.min(more, -less);
      const times = most > MOST_REPEATS ? most : 1;
      pairs.push([placeOf(plus), placeOf(minus), times]);
      [left[plus], left[minus]] = [more - times, less + times];
    }
  }
  while (pairs.length % 2 !== 0 || pairs.length === 0) pairs.push([[0, 0], [0, 0], 1]);
  return pairs;
}

function differencesOf(weights: Int16Array, range: number, directions: readonly Step[]): Int32Array {
  const side = 2 * (range + MARGIN) + 1;
  const square = new Int32Array(side * side);
  for (let row = 0; row <= 2 * range; row++) {
    square.set(weights.subarray(row * (2 * range + 1), (row + 1) * (2 * range + 1)), (row + MARGIN) * side + MARGIN);
  }
  for (const [dx, dy] of directions) {
    for (let index = 0, next = dy * side + dx; next < square.length; index++, next++) {
      square[index] = (square[index] as number) - (square[next] as number);
    }
  }
  return square;
}
