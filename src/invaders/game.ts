import { ArcadeGame } from "../arcade/game.ts";
import type { Optional } from "../arcade/options.ts";
import type { CommonStatus, GameTypes, Rules } from "../arcade/rules.ts";
import { STATE_LENGTH, writeState } from "./agents/state-vector.ts";
import type { GameEvent } from "./flyers/events.ts";
import { Playfield } from "./flyers/playfield.ts";
import { checksumV1 } from "./replay/checksum-v1.ts";
import { DEFAULT_SETTINGS, SETTING_RANGES, type Settings } from "./settings.ts";
import type { Sprite } from "./shapes/sprite.ts";

/** How a game stands. `score`, `lives`, `wave` and `rack` are those of the player whose turn it is. */
export interface GameStatus extends CommonStatus {
  /** The rack's origin, which is its bottom left cell, and how many invaders it has left. */
  readonly rack: { readonly x: number; readonly y: number; readonly alive: number };
}

/** The types with which Invaders fills in the classes that it shares with Asteroids. */
export interface InvadersTypes extends GameTypes {
  readonly settings: Settings;
  readonly status: GameStatus;
  readonly event: GameEvent;
  readonly picture: Sprite;
  /** @internal */
  readonly field: Playfield;
}

/** @internal */
export const RULES: Rules<InvadersTypes> = {
  name: "Invaders",
  // "PINV" and "PENV" in ASCII.
  snapshotTags: { game: 0x564e4950, environment: 0x564e4550 },
  // A capital is a direction with fire held.
  actionLetters: "nfrlRL",
  defaults: DEFAULT_SETTINGS,
  ranges: SETTING_RANGES,
  newField: (settings) => new Playfield(settings),
  newGame: (settings) => new Game(settings),
  outcomeOf(field) {
    const state = new Int16Array(STATE_LENGTH);
    writeState(field, state);
    return [...field.players.flatMap(({ score, lives, wave }) => [score, lives, wave]), ...state];
  },
  checksumV1,
};

/** One game of Invaders. It uses no clock and no chance: the same settings and actions give the same game everywhere. */
export class Game extends ArcadeGame<InvadersTypes> {
  constructor(settings: Optional<Settings> = {}) {
    super(RULES, settings);
  }
}
