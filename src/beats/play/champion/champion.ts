import type { Random } from "../../../core/random.ts";
import { at } from "../../lists.ts";
import { type Arena, pick, type Strategy } from "../arena.ts";
import { Planner } from "./planner.ts";

const FORM_FADE = 0.98;
const WORST_FORM = -4;

/**
 * Plays the best reply to its planner's forecast, and the equilibrium while that cannot be trusted: when its recent
 * plans would have lost, or when it is further behind than luck explains. The second test caps its loss against any
 * opponent, even one that knows its every plan.
 */
export function champion(arena: Arena, random: Random): Strategy {
  const planner = new Planner(arena);
  let plan = pick(arena.equilibrium, random);
  let [form, lead, throws] = [0, 0, 0];
  const isTrusted = (): boolean => form >= WORST_FORM && lead >= -5 - 1.25 * Math.sqrt(throws);
  return {
    choose: () => (isTrusted() ? plan : pick(arena.equilibrium, random)),
    observe(own, other): void {
      const results = at(arena.against, other);
      form = FORM_FADE * form + at(results, plan);
      lead += at(results, own);
      throws++;
      plan = arena.replyTo(planner.next(own, other), random);
    },
  };
}
