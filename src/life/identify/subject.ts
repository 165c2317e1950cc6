import { CellsBuilder } from "../cells/builder.ts";
import { eachRun } from "../cells/runs.ts";
import { Pattern } from "../pattern.ts";
import { isAlive, WALL } from "../rules/lifecycle.ts";
import type { Transition } from "../rules/transition.ts";

const MAX_CONVERTED_CELLS = 10_000_000n;

/** The pattern to study: without History's trails, which would make every ship grow, and near the origin. */
export function subjectOf(pattern: Pattern): Pattern {
  const plain = withoutHistory(pattern) ?? pattern;
  const { bounds, rule } = plain;
  return bounds ? plain.moved(rule.grid?.width ? 0n : -bounds.left, rule.grid?.height ? 0n : -bounds.top) : plain;
}

/** Trails and marks change nothing, but walls do, so a pattern with a wall keeps its History. */
function withoutHistory({ rule, cells, bounds, population, generation }: Pattern): Pattern | undefined {
  const [even, odd] = rule.transitions;
  if (even.kind === "tree" || even.lifecycle !== "history" || population > MAX_CONVERTED_CELLS) return undefined;
  const builder = new CellsBuilder(2);
  let hasWall = false;
  eachRun(cells, (x, y, length, state) => {
    hasWall ||= state === WALL;
    if (isAlive("history", state)) builder.run(x, y, length, 1);
  });
  if (hasWall) return undefined;
  const forgetful = (transition: Transition): Transition =>
    transition.kind === "tree" ? transition : { ...transition, lifecycle: "decay" };
  const first = forgetful(even);
  const transitions = [first, odd === even ? first : forgetful(odd)] as const;
  return Pattern.of(builder.build(bounds?.left, bounds?.top), {
    rule: { ...rule, name: rule.name.replace(/History(?=:|$)/, ""), states: 2, transitions },
    generation,
  });
}
