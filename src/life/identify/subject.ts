import { CellsBuilder } from "../cells/builder.ts";
import { eachRun } from "../cells/runs.ts";
import { Pattern } from "../pattern.ts";
import { EXTENSIONS } from "../rules/extensions.ts";
import { WALL } from "../rules/lifecycle.ts";
import { marksLiveCells } from "../rules/traits.ts";
import type { Transition } from "../rules/transition.ts";

const MAX_CONVERTED_CELLS = 10_000_000n;

/** The pattern to study: without trails and marks, which would make every ship grow, and near the origin. */
export function subjectOf(pattern: Pattern): Pattern {
  const plain = unextended(pattern) ?? pattern;
  const { bounds, rule } = plain;
  if (!bounds) return plain;
  // Even steps keep each triangle pointing the way it did.
  const toOrigin = (from: bigint, side = 0): bigint =>
    side ? 0n : -(rule.tiling === "triangular" ? from & -2n : from);
  return plain.moved(toOrigin(bounds.left, rule.grid?.width), toOrigin(bounds.top, rule.grid?.height));
}

/** The pattern under the two-state rule that History, Super or Investigator extends, unless some cell needs the extension. */
function unextended({ rule, cells, bounds, population, generation }: Pattern): Pattern | undefined {
  const [even, odd] = rule.transitions;
  const extension = EXTENSIONS.find(({ lifecycle }) => even.kind !== "tree" && even.lifecycle === lifecycle);
  if (!extension || population > MAX_CONVERTED_CELLS) return undefined;
  const builder = new CellsBuilder(2);
  const onlyMarks = marksLiveCells(rule);
  let isNeeded = false;
  eachRun(cells, (x, y, length, state) => {
    isNeeded ||= onlyMarks ? state === WALL : state > 1;
    builder.run(x, y, length, state % 2);
  });
  if (isNeeded) return undefined;
  const forgetful = (transition: Transition): Transition =>
    transition.kind === "tree" ? transition : { ...transition, lifecycle: "decay" };
  const first = forgetful(even);
  const transitions = [first, odd === even ? first : forgetful(odd)] as const;
  const name = rule.name.replace(new RegExp(`${extension.word}(?=:|$)`), "");
  return Pattern.of(builder.build(bounds?.left, bounds?.top), {
    rule: { ...rule, name, states: 2, transitions },
    generation,
  });
}
