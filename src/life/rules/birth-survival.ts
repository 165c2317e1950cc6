import { parseConditions } from "./conditions.ts";
import { type BlockRule, CENTRE, HEXAGONAL, MOORE, tabulate, VON_NEUMANN } from "./neighbourhood.ts";
import { badRule, checkedStates } from "./unbounded.ts";

const CONDITIONS = String.raw`(?:\d-?[acdefgijklmnopqrtuwxyz]*)*`;
const BIRTH = `(?<birth>${CONDITIONS})`;
const SURVIVAL = `(?<survival>${CONDITIONS})`;

/** With no letter to say which is which, survival comes first. */
const ORDERS = [
  `b${BIRTH}(?:/?s${SURVIVAL})?`,
  `s${SURVIVAL}(?:/?b${BIRTH})?`,
  `b${BIRTH}/${SURVIVAL}`,
  `s?${SURVIVAL}/b?${BIRTH}`,
  `${BIRTH}/s${SURVIVAL}`,
];

const PREFIX = String.raw`(?:g(?<statesBefore>\d+))?`;
const SUFFIX = String.raw`(?<shapeBefore>[vh])?(?:/[cg]?(?<states>\d+))?(?<shape>[vh])?`;

/** The commonest spelling has a short cut, since compiling the others takes longer than a small run. */
const PLAIN = /^b(?<birth>\d*)\/s(?<survival>\d*)$/;

/** Reads B/S and Generations rules in all their spellings. Gives nothing if the text is in another notation. */
export function parseBirthSurvival(text: string): BlockRule | undefined {
  const parts = partsOf(text.toLowerCase().replaceAll("_", "/"));
  if (!parts) return undefined;
  if (parts.states && parts.statesBefore) throw badRule(text, "it gives the number of states twice");
  if (parts.shape && parts.shapeBefore) throw badRule(text, "it gives the neighbourhood twice");
  const shape = parts.shape ?? parts.shapeBefore;
  const neighbourhood = shape === "v" ? VON_NEUMANN : shape === "h" ? HEXAGONAL : MOORE;
  const isBorn = parseConditions(parts.birth ?? "", neighbourhood, text);
  const survives = parseConditions(parts.survival ?? "", neighbourhood, text);
  return {
    neighbourhood,
    verdicts: tabulate((block) => (block & CENTRE ? survives : isBorn)(block & neighbourhood.touching)),
    states: checkedStates(text, Number(parts.states ?? parts.statesBefore ?? 2)),
  };
}

function partsOf(text: string): Partial<Record<string, string>> | undefined {
  const plain = PLAIN.exec(text)?.groups;
  if (plain) return plain;
  for (const order of ORDERS) {
    const parts = new RegExp(`^${PREFIX}${order}${SUFFIX}$`).exec(text)?.groups;
    // In "B3/23" the second number is the survival list, not a count of states.
    if (parts && !(parts.states && (parts.birth === undefined || parts.survival === undefined))) return parts;
  }
  return undefined;
}
