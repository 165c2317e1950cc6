import type { Problem } from "../../core/errors.ts";
import { otherMeaningOf } from "./names.ts";
import type { Rule } from "./rule.ts";

/** A warning for each way in which the writer of a file may have meant another rule by the same text. */
export function doubtsAbout(text: string, rule: Rule): Problem[] {
  const [name = ""] = text.split(":");
  const other = rule.source === undefined && otherMeaningOf(name);
  if (other) {
    const message = `Two rules are called ${name}. This was read as ${rule.name}, and the other is ${other}.`;
    return [
      { code: "ambiguous-rule", message, remedies: [{ option: "rule", values: [other], when: "for the other" }] },
    ];
  }
  // Golly 3.3 took B0 only on a bounded grid.
  if (!rule.grid || rule.background === "dead" || !/^R\d/.test(rule.name)) return [];
  const message =
    "Under B0, the cells were read as Golly 5 means them: those that differ from the background. Golly 3.3 and Parlour 1.0 saved the true states.";
  return [{ code: "b0-meaning", message, remedies: [{ option: "literalB0", when: "for a file of theirs" }] }];
}
