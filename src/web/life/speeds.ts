export interface Speed {
  readonly label: string;
  /** How many generations each step makes; for an exponential speed, the first step. */
  readonly step: bigint;
  readonly stepsPerSecond: number;
  readonly isExponential?: boolean;
}

const FULL_RATE = 60;
const RATES = [1, 3, 10, 30, FULL_RATE];
/** Powers of two, which are HashLife's cheapest steps. */
const STEP_EXPONENTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 32, 48, 64];

export const SPEEDS: readonly Speed[] = [
  ...RATES.map((rate) => ({ label: `${rate} a second`, step: 1n, stepsPerSecond: rate })),
  ...STEP_EXPONENTS.map((exponent) => ({
    label: `Step ${exponent <= 10 ? 2 ** exponent : `2^${exponent}`}`,
    step: 1n << BigInt(exponent),
    stepsPerSecond: FULL_RATE,
  })),
  { label: "Exponential", step: 1n, stepsPerSecond: FULL_RATE, isExponential: true },
];

export const USUAL_SPEED: Speed = { label: "30 a second", step: 1n, stepsPerSecond: 30 };

export function speedNamed(label: unknown): Speed {
  return SPEEDS.find((speed) => speed.label === label) ?? USUAL_SPEED;
}

/** The speed so many places faster, or the last one in that direction. */
export function speedBeside(speed: Speed, places: number): Speed {
  return SPEEDS[SPEEDS.findIndex(({ label }) => label === speed.label) + places] ?? speed;
}
