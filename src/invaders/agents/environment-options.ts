import { checkedOptions, oneOf, type Ranges, type Some, whole } from "../options.ts";
import { REPLAY_LIMITS } from "../replay/format.ts";
import { DEFAULT_SETTINGS, SETTING_RANGES, type Settings } from "../settings.ts";
import type { Tape } from "../stage/tape.ts";
import type { ObservationKind } from "./observations.ts";

/** How an agent meets the game. */
export interface EnvironmentOptions<Kind extends ObservationKind = ObservationKind>
  extends Pick<Settings, "lives" | "practice" | "autoFire"> {
  /** "state" by default. */
  readonly observation: Kind;
  /** Frames to a step, 4 by default. */
  readonly frameSkip: number;
  /** The chance, each frame, that the last frame's action is repeated in place of the new one. 0.25 by default. */
  readonly stickyActions: number;
  /** An episode opens with up to this many idle frames after the cannon appears. 30 by default. */
  readonly randomStart: number;
  /** The frame at which an episode is truncated. 108,000 by default, which is half an hour. */
  readonly maxFrames: number;
}

const DEFAULTS: EnvironmentOptions = {
  observation: "state",
  frameSkip: 4,
  stickyActions: 0.25,
  randomStart: 30,
  maxFrames: 108_000,
  lives: DEFAULT_SETTINGS.lives,
  practice: DEFAULT_SETTINGS.practice,
  autoFire: DEFAULT_SETTINGS.autoFire,
};

const RANGES: Ranges<EnvironmentOptions> = {
  observation: oneOf("state", "grid", "pixels"),
  frameSkip: whole(1, 1000),
  stickyActions: {
    description: "a chance from 0 to 1",
    includes: (value) => typeof value === "number" && value >= 0 && value <= 1,
  },
  randomStart: whole(0, 300),
  maxFrames: whole(1, REPLAY_LIMITS.frames),
  lives: SETTING_RANGES.lives,
  practice: SETTING_RANGES.practice,
  autoFire: SETTING_RANGES.autoFire,
};

export function checkedEnvironmentOptions<Kind extends ObservationKind>(
  given: Some<EnvironmentOptions<Kind>>,
): EnvironmentOptions<Kind> {
  return checkedOptions(given, DEFAULTS, RANGES) as EnvironmentOptions<Kind>;
}

/** All but the kind of observation, which has no effect on the game. */
export function persistOptions<Options extends EnvironmentOptions>(options: Options, tape: Tape): Options {
  const chance = Float64Array.of(options.stickyActions);
  tape.ints(new Int32Array(chance.buffer));
  return Object.freeze({
    ...options,
    stickyActions: chance[0],
    frameSkip: tape.int(options.frameSkip),
    randomStart: tape.int(options.randomStart),
    maxFrames: tape.int(options.maxFrames),
    lives: tape.int(options.lives),
    practice: tape.flag(options.practice),
    autoFire: tape.flag(options.autoFire),
  });
}
