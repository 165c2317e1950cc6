import { CENTRE, MOORE, tabulate } from "./neighbourhood.ts";
import { badRule, steadyRule, type UnboundedRule, unsupportedRule } from "./unbounded.ts";

/** Reads `Wn`, which draws an elementary rule's history: live cells stay, and each row grows from the one above. */
export function parseWolfram(text: string): UnboundedRule | undefined {
  if (!/^w\d+$/i.test(text)) return undefined;
  const number = Number(text.slice(1));
  if (number > 255) throw badRule(text, "Wolfram's numbers run from 0 to 255");
  if (number % 2 === 1) {
    throw unsupportedRule(text, `an odd number would fill the plane. "life elementary ${number}" runs it on a line`);
  }
  const verdicts = tabulate((block) => (block & CENTRE) !== 0 || ((number >> (block >> 6)) & 1) === 1);
  return steadyRule(`W${number}`, 2, { kind: "table", lifecycle: "decay", verdicts, touching: MOORE.touching });
}
