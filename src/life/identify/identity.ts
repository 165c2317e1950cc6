import { gcd, type Motion } from "./motion.ts";

/** How often an object comes out of random soups in Life, by Catagolue's census. */
export interface Rarity {
  /** How many the census had seen. */
  readonly seen: number;
  /** One object in so many is this one, to three digits. */
  readonly oneIn: number;
}

/** The least and the greatest rule under which an object does just the same. So does every rule between them. */
export interface RuleRange {
  readonly min: string;
  readonly max: string;
}

/** An oscillator's cells as [x, y], from the corner of the box around all its phases. */
export interface Anatomy {
  readonly width: number;
  readonly height: number;
  /** On triangles, the value of (x + y) mod 2 at which one of these cells points down. */
  readonly downParity: 0 | 1;
  readonly rotor: readonly (readonly [x: number, y: number])[];
  readonly stator: readonly (readonly [x: number, y: number])[];
}

/** How many there are of one object. */
export interface CensusEntry {
  readonly apgcode: string;
  /** Its common name, if it has one. */
  readonly name: string | null;
  readonly rarity: Rarity | null;
  readonly count: number;
}

/** What a pattern is. A field that does not apply, or that is too large to work out, is null. */
export interface Identity {
  readonly kind: "still-life" | "oscillator" | "spaceship" | "dies" | "settles" | "grows" | "unknown";
  /** For `settles`, the period that suits all that is left. For `grows`, that of the gun or puffer. */
  readonly period: number | null;
  /** How far the pattern, or its gun or puffer, moves in one period. */
  readonly displacement: readonly [dx: number, dy: number] | null;
  /** Such as "c/4 diagonal" or "(2,1)c/6 oblique". */
  readonly speed: string | null;
  /** For `grows`, the `yl` code of the gun or puffer, if there is just one. */
  readonly apgcode: string | null;
  /** The common name of that object. */
  readonly name: string | null;
  readonly rarity: Rarity | null;
  /** How many cells change in a generation, on average. */
  readonly heat: number | null;
  /** The first generation that is a shift, turn or mirror image of the start. */
  readonly mod: number | null;
  /** How many of an oscillator's cells ever change, and how many are alive and never do. */
  readonly rotor: number | null;
  readonly stator: number | null;
  /** The rotor's share of those cells. */
  readonly volatility: number | null;
  /** The share of them that take the whole period to repeat. */
  readonly strictVolatility: number | null;
  readonly anatomy: Anatomy | null;
  /** Among the rules that only count neighbours. It is null if the object works in none. */
  readonly ruleRange: RuleRange | null;
  readonly isotropicRuleRange: RuleRange | null;
  /** The first generation at which it is empty, or is only the objects that it will stay. */
  readonly settlesAt: bigint | null;
  /** The population at `settlesAt`, escaping ships included. */
  readonly finalPopulation: bigint | null;
  /** The count of each object by apgcode, escaping ships included. For `grows`, it includes what a puffer has laid so far. */
  readonly census: Readonly<Record<string, number>> | null;
  /** The census with names, commonest first. */
  readonly objects: readonly CensusEntry[] | null;
  readonly growth: "linear" | "quadratic" | null;
  /** For `unknown`, the limit that ended the search. It is "time" after `Identifier.giveUp`. */
  readonly limit: "generations" | "population" | "time" | null;
}

export function identity(kind: Identity["kind"], facts: Partial<Identity>): Identity {
  const motion = { period: null, displacement: null, speed: null };
  const rest = { settlesAt: null, finalPopulation: null, census: null, objects: null, growth: null, limit: null };
  const naming = { apgcode: null, name: null, rarity: null };
  const activity = {
    heat: null,
    mod: null,
    rotor: null,
    stator: null,
    volatility: null,
    strictVolatility: null,
    anatomy: null,
  };
  return { kind, ...motion, ...naming, ...activity, ruleRange: null, isotropicRuleRange: null, ...rest, ...facts };
}

export function motionFacts(motion: Motion): Partial<Identity> {
  return { period: motion.period, displacement: [motion.dx + 0, motion.dy + 0], speed: speedOf(motion) };
}

export function censusFacts(objects: readonly CensusEntry[] | undefined): Partial<Identity> {
  return objects ? { objects, census: Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count])) } : {};
}

function speedOf({ period, dx, dy }: Motion): string | null {
  const [far, near] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
  if (far === 0) return null;
  const common = gcd(period, gcd(far, near));
  const fraction = period === common ? "c" : `c/${period / common}`;
  if (near !== 0 && near !== far) return `(${far / common},${near / common})${fraction} oblique`;
  return `${far === common ? "" : far / common}${fraction} ${near === 0 ? "orthogonal" : "diagonal"}`;
}
