// Proves that a pattern grows for ever.
//
// Seen once a period, a gun is two things: a part that stands still, and the head of a stream that moves a fixed
// step. Subtracting from each picture the last one, moved by one of those steps, cancels that part, and doing so for
// every step leaves nothing. The same holds for puffers, rakes, wickstretchers and breeders, with more steps. So a few
// pictures give a formula for all later ones, in which the parts draw apart and are joined by regular streams.
//
// The formula could still fail, where parts have yet to meet. But there is a horizon past which it shows no new
// arrangement of nearby cells, and the rule is local, so a pattern that obeys it there obeys it for ever.

import { enclosing, longerSide } from "../../cells/bounds.ts";
import type { Pattern } from "../../pattern.ts";
import { reachOf } from "../../rules/traits.ts";
import { censusFacts, type Identity, identity, motionFacts } from "../identity.ts";
import { type Lab, type Work, within, workFor } from "../lab.ts";
import { beatOf, isUnhindered, keepsRule, lcm, type Motion } from "../motion.ts";
import type { Trend } from "../series.ts";
import { engineOf } from "./engine.ts";
import { Formula, fingerprint } from "./fingerprint.ts";
import { horizonOf } from "./horizon.ts";
import { partsOf } from "./parts.ts";
import { findSteps } from "./steps.ts";

/** The population does not show a glider's phases, a blinker's, or an engine that flips over. */
const HIDDEN_FACTORS = [2, 4, 12, 60];

const MAX_HORIZON = 2 ** 44;
/** A census is an extra, and must not hold up for long a verdict that is already proved. */
const CENSUS_BUDGET = 4000;

/** `watched` is how long the pattern has run, and sets how much work an attempt is worth. */
export function* proveGrowth(lab: Lab, now: Pattern, trend: Trend, watched: number): Work<Identity | undefined> {
  const { grid } = now.rule;
  if (grid?.width && grid.height) return undefined;
  const patience = 100 + watched / 20;
  for (const factor of HIDDEN_FACTORS) {
    const period = lcm(factor * trend.period, beatOf(now.rule));
    if (period > 4 * watched) break;
    const found = yield* findSteps(lab, now, period, patience);
    if (!found) continue;
    const engine = yield* followToHorizon(lab, found.pictures, found.steps, patience);
    return engine && identity("grows", { ...motionFacts(engine), growth: trend.degree > 1 ? "quadratic" : "linear" });
  }
  return undefined;
}

/** The guns and puffers of a pattern that grows steadily, and its ash. A lone one gives the pattern its code and name. */
export function* censusOfGrowth(lab: Lab, now: Pattern, { growth, period }: Identity): Work<Partial<Identity>> {
  if (growth !== "linear" || workFor(now.population) * (period ?? 0) > CENSUS_BUDGET / 2) return {};
  lab.load(now, "auto");
  const parts = yield* within(CENSUS_BUDGET, partsOf(lab, now, period ?? 0));
  const [engine, ...others] = parts?.objects.filter(({ apgcode }) => apgcode.startsWith("yl")) ?? [];
  if (!engine) return {};
  const { count, ...naming } = engine;
  return { ...censusFacts(parts?.objects), ...(count === 1 && others.length === 0 ? naming : {}) };
}

function* followToHorizon(
  lab: Lab,
  pictures: readonly Pattern[],
  candidates: readonly Motion[],
  patience: number,
): Work<Motion | undefined> {
  const formula = new Formula(pictures.map(fingerprint), candidates);
  const { steps } = formula;
  const [first] = pictures;
  const [step] = steps;
  if (!first?.bounds || !step || !steps.every((each) => isUnhindered(first.rule, each) && keepsRule(first.rule, each)))
    return undefined;
  const box = pictures.reduce((all, { bounds }) => enclosing(all, bounds ?? all), first.bounds);
  // No cell of the formula strays further than this from where its steps alone would put it.
  const blur = Number(longerSide(box)) + (2 * pictures.length + 1) * step.period * reachOf(first.rule.transitions[0]);
  const horizon = horizonOf(steps, blur);
  if (!horizon || horizon.laps * step.period > MAX_HORIZON) return undefined;

  // The run is known to be regular, and HashLife's snapshots share their nodes, which makes fingerprints cheap.
  lab.load(first, "hashlife");
  let laps = 0;
  while (laps < horizon.laps + horizon.cycle) {
    // Doubling finds a failure soon after it happens, before chaos makes the run dear.
    const next = laps < horizon.laps ? Math.min(horizon.laps, 2 * Math.max(laps, pictures.length)) : laps + 1;
    if (!(yield* lab.run((next - laps) * step.period, patience))) return undefined;
    laps = next;
    if (fingerprint(lab.pattern) !== formula.at(laps)) return undefined;
    yield workFor(100 * lab.pattern.cells.store.leafCount);
  }
  if (lab.pattern.population <= first.population) return undefined;
  return yield* engineOf(lab, lab.pattern, steps, { left: box.left, top: box.top, laps, radius: horizon.radius });
}
