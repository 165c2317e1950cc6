import { checkedOptions, type Ranges } from "../arcade/options.ts";
import type { Tape } from "../arcade/tape.ts";
import { oneOf, SWITCH, whole } from "../core/arguments.ts";

/** The cabinet's switches. With the inputs, they decide the whole of a game. */
export interface Settings {
  /** 1 (the default) or 2, who take turns. */
  readonly players: number;
  /** From 3 (the default) to 6. */
  readonly lives: number;
  /** The score that earns the one extra life: 1500 (the default) or 1000. */
  readonly extraLifeAt: number;
  /** The score to beat, for the display. */
  readonly highScore: number;
  /** The invaders hold their fire. */
  readonly practice: boolean;
  /** Holding the button keeps firing. */
  readonly autoFire: boolean;
  /** Opens with the arcade's 176-frame call to the first player. */
  readonly prompt: boolean;
  /** Keeps the arcade's bug by which a shot into the far right shield can kill an invader on the far left. */
  readonly farShieldBug: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  players: 1,
  lives: 3,
  extraLifeAt: 1500,
  highScore: 0,
  practice: false,
  autoFire: false,
  prompt: false,
  farShieldBug: false,
};

export const SETTING_RANGES: Ranges<Settings> = {
  players: oneOf(1, 2),
  lives: whole(3, 6),
  extraLifeAt: oneOf(1500, 1000),
  highScore: whole(0, 99_999_999),
  practice: SWITCH,
  autoFire: SWITCH,
  prompt: SWITCH,
  farShieldBug: SWITCH,
};

export function checkedSettings(given: unknown): Settings {
  return checkedOptions(given, DEFAULT_SETTINGS, SETTING_RANGES);
}

export function persistSettings(settings: Settings, tape: Tape): Settings {
  return Object.freeze({
    players: tape.int(settings.players),
    lives: tape.int(settings.lives),
    extraLifeAt: tape.int(settings.extraLifeAt),
    highScore: tape.int(settings.highScore),
    practice: tape.flag(settings.practice),
    autoFire: tape.flag(settings.autoFire),
    prompt: tape.flag(settings.prompt),
    farShieldBug: tape.flag(settings.farShieldBug),
  });
}
