// Random rules, grids and soups, for holding an engine to `advanceOnWorld`.
import fc from "fast-check";
import { Random } from "../../core/random.ts";
import { Pattern } from "../pattern.ts";
import { countLimits } from "../rules/counting.ts";
import { lettersOf } from "../rules/hensel.ts";
import { HEXAGONAL } from "../rules/neighbourhood.ts";
import { parseRule } from "../rules/parse.ts";
import { parseShape, SHAPES } from "../rules/range-shapes.ts";

export { advanceOnWorld } from "../world/advance.ts";

const between = (random, low, high) => low + random.below(high - low + 1);
const pick = (random, items) => items[random.below(items.length)];
const some = (random, items, chance) => items.filter(() => random.fraction() < chance);
const upTo = (low, high) => Array.from({ length: high - low + 1 }, (_, index) => low + index);
const counts = (random, low, high) => some(random, upTo(low, high), 0.4).join("");
const statesOf = (random) => pick(random, [3, 3, 4, 5, 8, 9, 17, 40, 256]);

function totalistic(random, birthOnZero = "") {
  const [suffix, most] = pick(random, [
    ["", 8],
    ["", 8],
    ["H", 6],
    ["V", 4],
  ]);
  return {
    birth: birthOnZero + counts(random, pick(random, [1, 2, 2]), most),
    survival: counts(random, 0, most),
    suffix,
  };
}

function isotropic(random, birthOnZero = "") {
  const letters = (count) => some(random, lettersOf(count), 0.4).join("");
  const conditions = (low) =>
    some(random, upTo(low, 8), 0.6)
      .map((count) => count + letters(count))
      .join("");
  return { birth: birthOnZero + conditions(2), survival: conditions(0), suffix: "" };
}

const twoState = ({ birth, survival, suffix }) => `B${birth}/S${survival}${suffix}`;

function map(random, birthOnZero) {
  const bytes = Array.from(
    { length: pick(random, [64, 16, 4]) },
    () => random.below(256) & (random.below(256) | random.below(256)),
  );
  bytes[0] = (bytes[0] & 127) | (birthOnZero ? 128 : 0);
  return `MAP${btoa(String.fromCharCode(...bytes)).replaceAll("=", "")}`;
}

function generations(random) {
  const { birth, survival, suffix } = pick(random, [totalistic, isotropic])(random);
  return random.below(5) === 0
    ? `${map(random, false)}/${statesOf(random)}`
    : `${survival}/${birth}/${statesOf(random)}${suffix}`;
}

function hexagonal(random) {
  const letters = (count) => some(random, lettersOf(count, HEXAGONAL), 0.5).join("");
  const conditions = (low) =>
    some(random, upTo(low, 6), 0.6)
      .map((count) => count + letters(count))
      .join("");
  return `B${conditions(2)}/S${conditions(0)}H`;
}

function triangular(random) {
  const [suffix, most] = pick(random, Object.entries({ L: 12, LE: 3, LV: 9, LI: 6, LO: 6, LB: 9, LR: 3 }));
  const list = (low) => some(random, [..."0123456789XYZ"].slice(low, most + 1), 0.4).join("");
  return random.below(3)
    ? `B${list(random.below(3))}/S${list(0)}${suffix}`
    : `${list(0)}/${list(1)}/${statesOf(random)}${suffix}`;
}

const hexDigits = (random, length) => Array.from({ length }, () => random.below(16).toString(16)).join("");

/** What may follow N in each kind of rule, for a range and a number of states. */
const NEIGHBOURHOODS = {
  classic: (random) => pick(random, ["M", "N", "C"]),
  named: (random) => pick(random, [...Object.keys(SHAPES), "L", "G"]),
  listed(random, reach, states) {
    const [cells, tiling] = [(2 * reach + 1) ** 2, pick(random, ["", "", "H", "L"])];
    if (random.below(3) === 0) return `@${hexDigits(random, (cells - 1) / 4)}${tiling.replace("L", "")}`;
    const factors = random.below(3) === 0 ? `,0f${hexDigits(random, Math.max(0, states - 2))}` : "";
    return `W7${hexDigits(random, pick(random, [1, 2]) * cells - 1)}${factors}${tiling}`;
  },
};

function range(
  random,
  { shapes = "classic", birthOnZero = false, states = pick(random, [0, 0, statesOf(random)]) } = {},
) {
  const reach = pick(random, shapes === "listed" ? [1, 2, 3] : [1, 2, 2, 3, 5]);
  const shape = NEIGHBOURHOODS[shapes](random, reach, states);
  const [, total] = countLimits(parseShape(shape.toUpperCase(), reach, Math.max(2, states), shape));
  const span = (low = between(random, Math.min(1, total), Math.ceil(total / (shapes === "listed" ? 6 : 2)))) => [
    low,
    Math.min(total, low + random.below(Math.ceil((total + 1) / 2))),
  ];
  const list = () => upTo(1, random.below(4)).map(() => span().join("-"));
  if (shapes === "classic") {
    const birth = span(birthOnZero ? 0 : undefined);
    return `R${reach},C${states},M${random.below(2)},S${span().join("..")},B${birth.join("..")},N${shape}`;
  }
  const full = birthOnZero && random.below(2) ? [total] : [];
  return `R${reach},C${states},S${[...list(), ...full]},B${[...list(), ...(birthOnZero ? [0] : [])]},N${shape}`;
}

const plainTwoState = (random) => FAMILIES[pick(random, ["life", "totalistic", "isotropic", "map"])](random);

function alternating(random) {
  const sides = pick(random, [
    () => twoState(isotropic(random)),
    () => `${counts(random, 0, 8)}/${counts(random, 2, 8)}/4`,
    () => `R2,C2,S${between(random, 1, 9)}-12,B${between(random, 3, 9)}-9,N${pick(random, ["M", "G"])}`,
    () => `B4${counts(random, 3, 9)}/S${counts(random, 0, 9)}L`,
  ]);
  return `${sides()}|${sides()}`;
}

const SYMMETRIES = {
  vonNeumann: [4, "rotate4", "rotate4reflect", "reflect_horizontal"],
  Moore: [8, "rotate4", "rotate4reflect", "reflect_horizontal", "rotate8", "rotate8reflect"],
  hexagonal: [6, "rotate2", "rotate3", "rotate6", "rotate6reflect"],
  oneDimensional: [2, "reflect"],
};

/** The text of a rule file named Random, with overlapping rows and repeated variables. */
export function randomRuleFile(random, states = between(random, 2, 5)) {
  const [layout, [ring, ...symmetries]] = pick(random, Object.entries(SYMMETRIES));
  const names = ["q", "B", "z", "a", "m", "c", "k", "d", "e", "f", "Y", "w"];
  const all = upTo(0, states - 1);
  const values = () => new Set([pick(random, all), ...some(random, all, 0.8)]);
  const row = () => {
    const inputs = upTo(0, ring).map(() => pick(random, random.below(5) === 0 ? all : names));
    return [...inputs, pick(random, random.below(3) === 0 ? inputs : all)];
  };
  return [
    `@RULE Random\n@TABLE\nn_states:${states}\nneighborhood:${layout}`,
    `symmetries:${pick(random, ["none", "permute", ...symmetries])}`,
    ...names.map((name) => `var ${name}={${[...values()]}}`),
    upTo(0, ring + 1).fill(0),
    ...upTo(0, random.below(8)).map(row),
    "",
  ].join("\n");
}

/** For each family, a maker of rules: their text, or `{ name, file }`. */
export const FAMILIES = {
  life: () => "B3/S23",
  totalistic: (random) => twoState(totalistic(random)),
  isotropic: (random) => twoState(isotropic(random)),
  map: (random) => map(random, false),
  birthOnZero: (random) =>
    random.below(3) ? twoState(pick(random, [totalistic, isotropic])(random, "0")) : map(random, true),
  generations,
  wolfram: (random) => `W${2 * random.below(128)}`,
  wireworld: () => "WireWorld",
  history: (random) =>
    `${FAMILIES[pick(random, ["life", "totalistic", "isotropic", "map", "birthOnZero"])](random)}History`,
  largerThanLife: (random) => range(random),
  hrot: (random) => range(random, { shapes: "named" }),
  hrotListed: (random) => range(random, { shapes: "listed" }),
  rangeHistory: (random) => `${range(random, { shapes: pick(random, ["classic", "named"]), states: 0 })}History`,
  rangeBirthOnZero: (random) =>
    range(random, { shapes: pick(random, ["classic", "named"]), birthOnZero: true, states: 0 }),
  rangeLiteral: (random) => `${range(random, { birthOnZero: true })}Literal`,
  super: (random) => `${plainTwoState(random)}Super`,
  investigator: (random) => `${plainTwoState(random)}Investigator`,
  vonNeumann: (random) => pick(random, ["JvN29", "Nobili32", "Hutton32"]),
  hexagonal,
  triangular,
  alternating,
  ruleFile: (random) => ({ name: "Random", file: randomRuleFile(random) }),
};

function gridSuffix(random, isRange, maxSide) {
  const side = () => between(random, 1, pick(random, [8, maxSide, maxSide]));
  const [w, h, shift] = [side(), side(), pick(random, ["+", "-"]) + between(random, 1, 9)];
  const plain = [`:P${w},${h}`, `:T${w},${h}`];
  const endless = [`:P0,${h}`, `:P${w},0`, `:T0,${h}`, `:T${w},0`];
  const joined = [`:T${w}${shift},${h}`, `:T${w},${h}${shift}`, `:C${w},${h}`, `:S${w}`];
  const klein = [`:K${w}*,${h}`, `:K${w},${h}*`, `:K${w}*+1,${h}`, `:K${w},${h}*+1`];
  return pick(random, isRange ? plain : pick(random, [plain, endless, joined, joined, klein]));
}

/** `grid` is "never", "always" or "sometimes". A rule that needs a grid gets one regardless. */
export function randomRule(random, { families = Object.keys(FAMILIES), grid = "sometimes", maxSide = 40 } = {}) {
  const family = pick(random, families);
  const made = FAMILIES[family](random);
  const { name, file } = typeof made === "string" ? { name: made } : made;
  const isBounded = family === "rangeLiteral" || grid === "always" || (grid === "sometimes" && random.below(2) === 0);
  const suffix = isBounded ? gridSuffix(random, /^R\d|(?<!MAP.*)L[EVIOBR]?$/.test(name), maxSide) : "";
  return parseRule(name + suffix, { ruleFiles: (wanted) => (wanted === name ? file : undefined) });
}

/** Random cells at generation 0 or 1. They fill a bounded side, and are up to `size` across an endless one. */
export function randomSoup(random, rule, { size = 20 } = {}) {
  const span = (side) => {
    const start = side ? -Math.floor(side / 2) : between(random, -70, 70);
    return upTo(start, start + (side || between(random, 1, size)) - 1);
  };
  const [columns, rows, density] = [
    span(rule.grid?.width),
    span(rule.grid?.height),
    pick(random, [0.15, 0.35, 0.5, 0.8]),
  ];
  const state = () => (random.below(2) ? 1 : between(random, 1, rule.states - 1));
  const cells = rows.flatMap((y) => some(random, columns, density).map((x) => [x, y, state()]));
  return Pattern.empty(rule)
    .withCells(cells)
    .with({ generation: random.below(2) });
}

const seeded = (make) => fc.noShrink(fc.noBias(fc.nat())).map((seed) => make(Random.seeded(seed)));

/** Rules, with the options of `randomRule`. */
export const anyRule = (options = {}) => seeded((random) => randomRule(random, options));

/** Soups under random rules, with the options of `randomRule` and `randomSoup`. */
export const anySoup = (options = {}) => seeded((random) => randomSoup(random, randomRule(random, options), options));

/** A pattern's cells as "x,y=state", for a readable difference. */
export function listed(pattern) {
  const { left, top, x, y, states } = pattern.cellsIn();
  return Array.from(states, (state, index) => `${left + BigInt(x[index])},${top + BigInt(y[index])}=${state}`);
}
