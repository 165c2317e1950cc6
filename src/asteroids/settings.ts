import type { Ranges } from "../arcade/options.ts";
import type { Tape } from "../arcade/tape.ts";
import { oneOf, SWITCH, whole } from "../core/arguments.ts";

/** The cabinet's switches. With the inputs, they decide the whole of a game. */
export interface Settings {
  /** Of all the chance in the game. 0 by default. */
  readonly seed: number;
  /** 1 (the default) or 2, who take turns. */
  readonly players: number;
  /** 3 (the default) or 4. */
  readonly lives: number;
  /** The score to beat, for the display. */
  readonly highScore: number;
  /** The saucers hold their fire. */
  readonly practice: boolean;
  /** Holding the button keeps firing. */
  readonly autoFire: boolean;
  /** Opens with a 128-frame call to the first player. */
  readonly prompt: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  seed: 0,
  players: 1,
  lives: 3,
  highScore: 0,
  practice: false,
  autoFire: false,
  prompt: false,
};

export const SETTING_RANGES: Ranges<Settings> = {
  seed: whole(0, Number.MAX_SAFE_INTEGER),
  players: oneOf(1, 2),
  lives: oneOf(3, 4),
  highScore: whole(0, 99_999_999),
  practice: SWITCH,
  autoFire: SWITCH,
  prompt: SWITCH,
};

export function persistSettings(settings: Settings, tape: Tape): Settings {
  return Object.freeze({
    seed: tape.number(settings.seed),
    players: tape.int(settings.players),
    lives: tape.int(settings.lives),
    highScore: tape.int(settings.highScore),
    practice: tape.flag(settings.practice),
    autoFire: tape.flag(settings.autoFire),
    prompt: tape.flag(settings.prompt),
  });
}
