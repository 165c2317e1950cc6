// Random rules, grids and soups, for holding an engine to `advanceOnWorld`.
import fc from "fast-check";
import { Random } from "../../core/random.ts";
import { Pattern } from "../pattern.ts";
import { lettersOf } from "../rules/hensel.ts";
import { parseRule } from "../rules/parse.ts";
import { SHAPES, weigh } from "../rules/range-shapes.ts";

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

function range(random, { lists = false, birthOnZero = false, states = pick(random, [0, 0, statesOf(random)]) } = {}) {
  const reach = pick(random, [1, 2, 2, 3, 5]);
  const shape = pick(random, lists ? Object.keys(SHAPES) : ["M", "N", "C"]);
  const { total } = weigh(SHAPES[shape], reach, 0);
  const span = (low = between(random, 1, Math.ceil(total / 2))) => [
    low,
    Math.min(total, low + random.below(total / 2)),
  ];
  const list = () => upTo(1, random.below(4)).map(() => span().join("-"));
  if (lists) return `R${reach},C${states},S${list()},B${list()},N${shape}`;
  const birth = span(birthOnZero ? 0 : undefined);
  return `R${reach},C${states},M${random.below(2)},S${span().join("..")},B${birth.join("..")},N${shape}`;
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
  hrot: (random) => range(random, { lists: true }),
  rangeHistory: (random) => `${range(random, { lists: random.below(2) === 0, states: 0 })}History`,
  rangeBirthOnZero: (random) => range(random, { birthOnZero: true }),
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
  const isBounded =
    family === "rangeBirthOnZero" || grid === "always" || (grid === "sometimes" && random.below(2) === 0);
  const suffix = isBounded ? gridSuffix(random, /^R\d/.test(name), maxSide) : "";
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
