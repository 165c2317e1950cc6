import type { Identity, Rarity, RuleRange } from "../../life/index.ts";

const LARGE_NUMBERS = ["million", "billion", "trillion"];

/** Such as "1 in 3.19" or "1 in 2.49 million". */
export function describeRarity({ oneIn }: Rarity): string {
  const thousands = Math.floor(Math.log10(oneIn) / 3);
  if (thousands < 2) return `1 in ${String(oneIn).replace(/\B(?=\d{3}$)/, ",")}`;
  return `1 in ${Number((oneIn / 1000 ** thousands).toPrecision(3))} ${LARGE_NUMBERS[thousands - 2]}`;
}

/** The figures of something that repeats, each with its label. A still life has few worth giving. */
export function statisticsOf(identity: Identity): [label: string, value: string][] {
  const { kind, rarity, heat, mod, rotor, stator, volatility, strictVolatility } = identity;
  const rounded = (figure: number | null): string | false => figure !== null && String(Number(figure.toFixed(2)));
  const range = (rules: RuleRange | null): string | false => rules !== null && `${rules.min} to ${rules.max}`;
  const activity = {
    mod: rounded(mod),
    heat: rounded(heat),
    cells: rotor !== null && `${rotor} in the rotor, ${stator} in the stator`,
    volatility: volatility !== null && `${rounded(volatility)}, or strictly ${rounded(strictVolatility)}`,
  };
  const facts = {
    rarity: rarity !== null && `${describeRarity(rarity)} objects from random soups`,
    ...(kind === "still-life" ? {} : activity),
    "Life-like rules": range(identity.ruleRange),
    "isotropic rules": range(identity.isotropicRuleRange),
  };
  return Object.entries(facts).flatMap(([label, value]) => (value ? [[label, value]] : []));
}
