// The rules under which an object does the same. Over a period, each kind of neighbourhood that occurs has to go on
// giving what it gave, and those that never occur are free.

import { countBits } from "../../../core/bits.ts";
import { nameOf } from "../../rules/block-rule.ts";
import { arrangementsOf, lettersOf } from "../../rules/hensel.ts";
import { bitAt, CENTRE, HEXAGONAL, MOORE, type Neighbourhood, tabulate } from "../../rules/neighbourhood.ts";
import type { Rule } from "../../rules/rule.ts";
import { alternates, reachOf } from "../../rules/traits.ts";
import type { Identity, RuleRange } from "../identity.ts";
import { type Work, workFor } from "../lab.ts";
import type { Phases } from "./phases.ts";

/** For each 3 x 3 block, bit v is set if its centre was seen to get the verdict v. */
type Outcomes = Uint8Array;

const [DIED, LIVED] = [1, 2];
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy] as const));

export function* ruleRanges(phases: Phases, rule: Rule): Work<Partial<Identity>> {
  const {
    states,
    tiling,
    background,
    transitions: [transition],
  } = rule;
  const isLifeLike = states === 2 || (transition.kind !== "tree" && transition.lifecycle === "decay");
  if (!isLifeLike || reachOf(transition) > 1 || tiling === "triangular" || background !== "dead" || alternates(rule))
    return {};
  const outcomes = yield* outcomesIn(phases);
  const neighbourhood = tiling === "hexagonal" ? HEXAGONAL : MOORE;
  return {
    ruleRange: rangeOf(outcomes, neighbourhood, states, countBits),
    isotropicRuleRange: rangeOf(outcomes, neighbourhood, states, letterKinds(neighbourhood)),
  };
}

function* outcomesIn({ states, stride }: Phases): Work<Outcomes> {
  // Empty space stays empty.
  const outcomes = tabulate((block) => block === 0);
  for (const [time, phase] of states.slice(0, -1).entries()) {
    const blocks = new Map<number, number>();
    for (const [place, state] of phase) {
      for (const [dx, dy] of state === 1 ? AROUND : []) {
        const centre = place - dy * stride - dx;
        blocks.set(centre, (blocks.get(centre) ?? 0) | bitAt(dx, dy));
      }
    }
    for (const [place, block] of blocks) {
      // A dying cell has no say in its fate.
      if ((phase.get(place) ?? 0) > 1) continue;
      outcomes[block] = (outcomes[block] ?? 0) | (states[time + 1]?.get(place) === 1 ? LIVED : DIED);
    }
    yield workFor(5 * phase.size);
  }
  return outcomes;
}

/** `kindOf` gives one number to all the arrangements of live neighbours that a rule cannot tell apart. */
function rangeOf(
  outcomes: Outcomes,
  neighbourhood: Neighbourhood,
  states: number,
  kindOf: (live: number) => number,
): RuleRange | null {
  const kinds = Array.from(
    outcomes,
    (_, block) => 2 * kindOf(block & neighbourhood.touching) + (block & CENTRE ? 1 : 0),
  );
  const seen = new Map<number, number>();
  for (const [block, kind] of kinds.entries()) seen.set(kind, (seen.get(kind) ?? 0) | (outcomes[block] ?? 0));
  if ([...seen.values()].includes(DIED | LIVED)) return null;
  const ruleWhere = (isAliveNext: (outcome?: number) => boolean): string =>
    nameOf({ neighbourhood, states, verdicts: tabulate((block) => isAliveNext(seen.get(kinds[block] ?? 0))) });
  return { min: ruleWhere((outcome) => outcome === LIVED), max: ruleWhere((outcome) => outcome !== DIED) };
}

/** Numbers arrangements by their count and letter. */
function letterKinds(neighbourhood: Neighbourhood): (live: number) => number {
  const letters = new Map<number, number>();
  for (let count = 1; count < countBits(neighbourhood.touching); count++) {
    for (const [index, letter] of lettersOf(count, neighbourhood).entries()) {
      for (const live of arrangementsOf(count, letter, neighbourhood)) letters.set(live, index);
    }
  }
  return (live) => 16 * countBits(live) + (letters.get(live) ?? 0);
}
