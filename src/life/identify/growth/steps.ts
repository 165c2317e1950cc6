import { longerSide } from "../../cells/bounds.ts";
import type { Pattern } from "../../pattern.ts";
import { reachOf } from "../../rules/traits.ts";
import { type Lab, type Work, workFor } from "../lab.ts";
import type { Motion } from "../motion.ts";

const MAX_STEPS = 16;
const MAX_TERMS = 2_000_000;

/** A place is the one number y * ROW + x, so that places sort in reading order and a move is an addition. */
const ROW = 2 ** 26;

/** A sum of pictures: the places where it is not zero, in order, and its value at each. */
interface Sum {
  readonly places: ArrayLike<number>;
  readonly values: ArrayLike<number>;
}

/**
 * Takes a picture each period, and finds steps that cancel them. The first cell of what is not yet cancelled belongs to
 * some part, and shows that part's step. There is one more picture than there are steps.
 */
export function* findSteps(
  lab: Lab,
  first: Pattern,
  period: number,
  patience: number,
): Work<{ pictures: Pattern[]; steps: Motion[] } | undefined> {
  const furthest = period * reachOf(first.rule.transitions[0]);
  const pictures: Pattern[] = [];
  const steps: Motion[] = [];
  /** The last picture with none of the steps cancelled, with one, with two, and so on. */
  const remains: Sum[] = [];
  lab.load(first, "auto");
  while (steps.length < MAX_STEPS) {
    let rest = sumOf(lab.pattern);
    if (!rest) return undefined;
    pictures.push(lab.pattern);
    for (const [level, earlier] of remains.entries()) {
      const step = steps[level] ?? leadingStep(earlier, rest, period);
      if (!step || Math.max(Math.abs(step.dx), Math.abs(step.dy)) > furthest) return undefined;
      if (steps.slice(0, level).some(({ dx, dy }) => dx === step.dx && dy === step.dy)) return undefined;
      steps[level] = step;
      remains[level] = rest;
      rest = difference(rest, earlier, step.dy * ROW + step.dx);
      if (rest.places.length > MAX_TERMS) return undefined;
      yield workFor(rest.places.length / 4);
    }
    if (rest.places.length === 0) return { pictures, steps };
    remains.push(rest);
    if (!(yield* lab.run(period, patience))) return undefined;
  }
  return undefined;
}

function sumOf(pattern: Pattern): Sum | undefined {
  const { bounds, population } = pattern;
  const limit = ROW / 8;
  if (!bounds || population > MAX_TERMS || longerSide(bounds) > limit) return undefined;
  if (Math.max(Math.abs(Number(bounds.left)), Math.abs(Number(bounds.top))) > limit) return undefined;
  const { left, top, x, y, states } = pattern.cellsIn();
  const corner = Number(top) * ROW + Number(left);
  return { places: x.map((across, index) => corner + (y[index] ?? 0) * ROW + across), values: states };
}

function leadingStep(earlier: Sum, later: Sum, period: number): Motion | undefined {
  if (earlier.values[0] !== later.values[0]) return undefined;
  const move = (later.places[0] ?? 0) - (earlier.places[0] ?? 0);
  const dy = Math.round(move / ROW);
  return { period, dx: move - dy * ROW, dy };
}

function difference(later: Sum, earlier: Sum, move: number): Sum {
  const places: number[] = [];
  const values: number[] = [];
  for (let a = 0, b = 0; a < later.places.length || b < earlier.places.length; ) {
    const mine = later.places[a] ?? Number.POSITIVE_INFINITY;
    const theirs = (earlier.places[b] ?? Number.POSITIVE_INFINITY) + move;
    const value = (mine <= theirs ? (later.values[a++] ?? 0) : 0) - (theirs <= mine ? (earlier.values[b++] ?? 0) : 0);
    if (value === 0) continue;
    places.push(Math.min(mine, theirs));
    values.push(value);
  }
  return { places, values };
}
