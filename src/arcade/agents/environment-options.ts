import { oneOf, SWITCH, whole } from "../../core/arguments.ts";
import { checkedOptions, type Optional, type Ranges } from "../options.ts";
import { REPLAY_LIMITS } from "../replay/format.ts";
import type { CommonSettings, GameTypes, Rules } from "../rules.ts";
import type { Tape } from "../tape.ts";
import { OBSERVATION_KINDS, type ObservationKind } from "./observations.ts";

/** How an agent meets the game. */
export interface EnvironmentOptions<Kind extends ObservationKind = ObservationKind>
  extends Pick<CommonSettings, "lives" | "practice" | "autoFire"> {
  /** "state" by default. */
  readonly observation: Kind;
  /** Frames to a step, 4 by default. */
  readonly frameSkip: number;
  /** The chance, each frame, that the last frame's action is repeated in place of the new one. 0.25 by default. */
  readonly stickyActions: number;
  /** An episode opens with up to this many idle frames after the player appears. 30 by default. */
  readonly randomStart: number;
  /** The frame at which an episode is truncated. 108,000 by default, which is about half an hour. */
  readonly maxFrames: number;
  /** Each lost life ends an episode, and a reset with no seed carries on with the same game. Off by default. */
  readonly episodicLife?: boolean;
}

/** @internal */
export function checkedEnvironmentOptions<T extends GameTypes, Kind extends ObservationKind>(
  rules: Rules<T>,
  given: Optional<EnvironmentOptions<Kind>>,
): EnvironmentOptions<Kind> {
  const defaults: Required<EnvironmentOptions> = {
    observation: "state",
    frameSkip: 4,
    stickyActions: 0.25,
    randomStart: 30,
    maxFrames: 108_000,
    episodicLife: false,
    lives: rules.defaults.lives,
    practice: false,
    autoFire: false,
  };
  const ranges: Ranges<typeof defaults> = {
    observation: oneOf(...OBSERVATION_KINDS),
    frameSkip: whole(1, 1000),
    stickyActions: {
      wanted: "a chance from 0 to 1",
      accepts: (value) => typeof value === "number" && value >= 0 && value <= 1,
    },
    randomStart: whole(0, 300),
    maxFrames: whole(1, REPLAY_LIMITS.frames),
    episodicLife: SWITCH,
    lives: rules.ranges.lives,
    practice: SWITCH,
    autoFire: SWITCH,
  };
  return checkedOptions(given, defaults, ranges) as EnvironmentOptions<Kind>;
}

/** All but the kind of observation, which has no effect on the game. */
export function persistOptions<Options extends EnvironmentOptions>(options: Options, tape: Tape): Options {
  return Object.freeze({
    ...options,
    stickyActions: tape.number(options.stickyActions),
    frameSkip: tape.int(options.frameSkip),
    randomStart: tape.int(options.randomStart),
    maxFrames: tape.int(options.maxFrames),
    lives: tape.int(options.lives),
    practice: tape.flag(options.practice),
    autoFire: tape.flag(options.autoFire),
    episodicLife: tape.version >= 2 && tape.flag(options.episodicLife === true),
  });
}
