// Enumerates the 71 ways in which two gliders can collide, and says what each leaves.
import { bundledPattern, identify, type Pattern, Universe } from "parlour/life";

const glider = bundledPattern("glider");
const universe = new Universe(glider);

function after(pattern: Pattern, generations: number): Pattern {
  universe.restore(pattern);
  universe.advance(generations);
  return universe.snapshot();
}

/** The two gliders in the last generation before they affect each other, if they ever do. */
function lastFree(first: Pattern, second: Pattern): Pattern | undefined {
  const freeFor = (time: number): boolean =>
    after(first.pasted(second), time).hasSameCells(after(first, time).pasted(after(second, time)));
  let [free, met] = [0, 100];
  if (freeFor(met)) return undefined;
  while (met - free > 1) {
    const middle = (free + met) >> 1;
    if (freeFor(middle)) free = middle;
    else met = middle;
  }
  return after(first.pasted(second), free);
}

/** The same text for every shift, turn and mirror image of a pattern. */
function shapeOf(pattern: Pattern): string {
  const texts: string[] = [];
  for (let image = pattern; texts.length < 8; image = image.turned(texts.length === 4 ? "flip-x" : "clockwise")) {
    const { x, y } = image.cellsIn();
    texts.push(`${x};${y}`);
  }
  return texts.sort()[0] ?? "";
}

// The first glider flies south-east. The second comes from the north-east or the south-east, in any phase and lane.
// They close by two cells in a period, so both an even and an odd gap must be tried.
const lanes = Array.from({ length: 15 }, (_, index) => index - 7);
const starts = (place: (lane: number, gap: number) => Pattern): Pattern[] =>
  lanes.flatMap((lane) => [place(lane, 16), place(lane, 17)]);
const [southWest, northWest] = [glider.turned("flip-x"), glider.turned("flip-x").turned("flip-y")];
const courses = {
  "right angle": starts((lane, gap) => southWest.moved(gap, lane)),
  "head-on": starts((lane, gap) => northWest.moved(gap + lane, gap)),
};

const collisions = new Map<string, { course: string; pair: Pattern }>();
for (const [course, seconds] of Object.entries(courses)) {
  for (const second of seconds.flatMap((start) => [0, 1, 2, 3].map((phase) => after(start, phase)))) {
    const pair = lastFree(glider, second);
    if (pair) collisions.set(shapeOf(pair), { course, pair });
  }
}
universe.dispose();

for (const { course, pair } of collisions.values()) {
  const objects = identify(pair).objects?.map(({ count, name }) => `${count} ${name}`);
  console.log(`${course}: ${objects?.join(", ") || "nothing"}`);
}
console.log(`${collisions.size} collisions`);
