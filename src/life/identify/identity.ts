import { gcd, type Motion } from "./motion.ts";

/** How many there are of one object. */
export interface CensusEntry {
  readonly apgcode: string;
  /** Its common name, if it has one. */
  readonly name: string | null;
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
  readonly apgcode: string | null;
  /** The common name of a still life, oscillator or spaceship. */
  readonly name: string | null;
  /** The first generation at which it is empty, or is only the objects that it will stay. */
  readonly settlesAt: bigint | null;
  /** The population at `settlesAt`, escaping ships included. */
  readonly finalPopulation: bigint | null;
  /** The count of each object by apgcode, escaping ships included. */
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
  return { kind, ...motion, apgcode: null, name: null, ...rest, ...facts };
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
