import { parseConditions } from "./conditions.ts";
import { type BlockRule, CENTRE, HEXAGONAL, MOORE, tabulate, VON_NEUMANN } from "./neighbourhood.ts";
import { badRule, checkedStates } from "./unbounded.ts";

const CONDITIONS = String.raw`(?:\d-?[acdefgijklmnopqrtuwxyz]*)*`;

/** With no letter to say which is which, survival comes first. */
function ordersOf(conditions: string): string[] {
  const [birth, survival] = [`(?<birth>${conditions})`, `(?<survival>${conditions})`];
  return [
    `b${birth}(?:/?s${survival})?`,
    `s${survival}(?:/?b${birth})?`,
    `b${birth}/${survival}`,
    `s?${survival}/b?${birth}`,
    `${birth}/s${survival}`,
  ];
}

const PREFIX = String.raw`(?:g(?<statesBefore>\d+))?`;
const SUFFIX = String.raw`(?<shapeBefore>[vh])?(?:/[cg]?(?<states>\d+))?(?<shape>[vh])?`;

/** The commonest spelling has a short cut, since compiling the others takes longer than a small run. */
const PLAIN = /^b(?<birth>\d*)\/s(?<survival>\d*)$/;

/** The parts of a B/S or Generations rule, in lower case. */
export interface BirthSurvival {
  readonly birth: string;
  readonly survival: string;
  readonly states: number;
  readonly shape: string | undefined;
}

/** Reads B/S and Generations rules in all their spellings. Gives nothing if the text is in another notation. */
export function parseBirthSurvival(text: string): BlockRule | undefined {
  const parts = splitBirthSurvival(text, CONDITIONS);
  if (!parts) return undefined;
  const neighbourhood = parts.shape === "v" ? VON_NEUMANN : parts.shape === "h" ? HEXAGONAL : MOORE;
  const isBorn = parseConditions(parts.birth, neighbourhood, text);
  const survives = parseConditions(parts.survival, neighbourhood, text);
  return {
    neighbourhood,
    verdicts: tabulate((block) => (block & CENTRE ? survives : isBorn)(block & neighbourhood.touching)),
    states: parts.states,
  };
}

/** `conditions` is the regular expression for one list of them. */
export function splitBirthSurvival(text: string, conditions: string): BirthSurvival | undefined {
  const parts = partsOf(text.toLowerCase().replaceAll("_", "/"), conditions);
  if (!parts) return undefined;
  if (parts.states && parts.statesBefore) throw badRule(text, "it gives the number of states twice");
  if (parts.shape && parts.shapeBefore) throw badRule(text, "it gives the neighbourhood twice");
  const states = checkedStates(text, Number(parts.states ?? parts.statesBefore ?? 2));
  return { birth: parts.birth ?? "", survival: parts.survival ?? "", states, shape: parts.shape ?? parts.shapeBefore };
}

export function formatBirthSurvival(birth: string, survival: string, states: number): string {
  return states === 2 ? `B${birth}/S${survival}` : `${survival}/${birth}/${states}`;
}

function partsOf(text: string, conditions: string): Partial<Record<string, string>> | undefined {
  const plain = PLAIN.exec(text)?.groups;
  if (plain) return plain;
  for (const order of ordersOf(conditions)) {
    const parts = new RegExp(`^${PREFIX}${order}${SUFFIX}$`).exec(text)?.groups;
    // In "B3/23" the second number is the survival list, not a count of states.
    if (parts && !(parts.states && (parts.birth === undefined || parts.survival === undefined))) return parts;
  }
  return undefined;
}
