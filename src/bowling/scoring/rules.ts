import { ParlourError } from "../../core/errors.ts";

/** The name of a rule set. */
export type RulesName = "tenpin" | "current-frame" | "no-tap-9" | "no-tap-8" | "candlepin" | "duckpin" | "five-pin";

/** All that differs from one kind of bowling to another. */
export interface Rules {
  readonly name: RulesName;
  readonly title: string;
  /** What each pin is worth, from pin 1. Five-pin's are numbered from the left. */
  readonly pinValues: readonly number[];
  /** What all the pins are worth. */
  readonly rack: number;
  readonly perfectGame: number;
  readonly ballsPerFrame: 2 | 3;
  /** The least first ball that is a strike. */
  readonly strikeAt: number;
  /** Where the bonus for a strike or a spare comes from. */
  readonly bonus: "next-balls" | "current-frame";
  /** What a foul takes off the game. Where that is 0, the ball scores nothing instead. */
  readonly foulPenalty: number;
  /** Whether fallen pins are swept away between balls. */
  readonly clearsDeadwood: boolean;
  /** How many frames a bowler bowls before the next one is up. */
  readonly framesPerTurn: number;
}

export const FRAMES = 10;

const TENPIN: Rules = {
  name: "tenpin",
  title: "Ten-pin",
  pinValues: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
  rack: 10,
  perfectGame: 300,
  ballsPerFrame: 2,
  strikeAt: 10,
  bonus: "next-balls",
  foulPenalty: 0,
  clearsDeadwood: true,
  framesPerTurn: 1,
};

/** Every rule set, by name. */
export const RULES: Readonly<Record<RulesName, Rules>> = {
  tenpin: TENPIN,
  "current-frame": { ...TENPIN, name: "current-frame", title: "Current-frame", bonus: "current-frame" },
  "no-tap-9": { ...TENPIN, name: "no-tap-9", title: "9-pin no-tap", strikeAt: 9 },
  "no-tap-8": { ...TENPIN, name: "no-tap-8", title: "8-pin no-tap", strikeAt: 8 },
  candlepin: {
    ...TENPIN,
    name: "candlepin",
    title: "Candlepin",
    ballsPerFrame: 3,
    clearsDeadwood: false,
    framesPerTurn: 2,
  },
  duckpin: { ...TENPIN, name: "duckpin", title: "Duckpin", ballsPerFrame: 3 },
  "five-pin": {
    ...TENPIN,
    name: "five-pin",
    title: "Five-pin",
    pinValues: [2, 3, 5, 3, 2],
    rack: 15,
    perfectGame: 450,
    ballsPerFrame: 3,
    strikeAt: 15,
    foulPenalty: 15,
  },
};

/** Chooses the rule set. The default is ten-pin. */
export interface RulesOption {
  readonly rules?: RulesName | undefined;
}

/** Finds a rule set by its name or title, however that is spaced or capitalised. */
export function rulesNamed(name: string = "tenpin"): Rules {
  if (Object.hasOwn(RULES, name)) return RULES[name as RulesName];
  const squeeze = (text: string): string =>
    String(text)
      .toLowerCase()
      .replace(/[\s_-]/g, "");
  const found = Object.values(RULES).find((rules) => [rules.name, rules.title].map(squeeze).includes(squeeze(name)));
  if (found) return found;
  const choices = Object.keys(RULES).join(", ");
  throw new ParlourError("unknown-rules", `There is no rule set "${name}". Choose from ${choices}.`);
}

/** In five-pin a count is what the fallen pins are worth, not how many they are. */
export function hasWeightedPins(rules: Rules): boolean {
  return rules.rack !== rules.pinValues.length;
}
