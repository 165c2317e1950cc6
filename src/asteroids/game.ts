import { ArcadeGame } from "../arcade/game.ts";
import type { Optional } from "../arcade/options.ts";
import type { CommonStatus, GameTypes, Rules } from "../arcade/rules.ts";
import { STATE_LENGTH, writeState } from "./agents/state-vector.ts";
import type { Outline } from "./art/outline.ts";
import type { GameEvent } from "./flyers/events.ts";
import { Playfield } from "./flyers/playfield.ts";
import { DEFAULT_SETTINGS, SETTING_RANGES, type Settings } from "./settings.ts";

/** How a game stands. `score`, `lives`, `wave` and `rocks` are those of the player whose turn it is. */
export interface GameStatus extends CommonStatus {
  /** The whole rocks of each size. */
  readonly rocks: { readonly large: number; readonly medium: number; readonly small: number };
}

/** The types with which Asteroids fills in the classes that it shares with Invaders. */
export interface AsteroidsTypes extends GameTypes {
  readonly settings: Settings;
  readonly status: GameStatus;
  readonly event: GameEvent;
  readonly picture: Outline;
  /** @internal */
  readonly field: Playfield;
}

/** @internal */
export const RULES: Rules<AsteroidsTypes> = {
  name: "Asteroids",
  // "PAST" and "PAEN" in ASCII.
  snapshotTags: { game: 0x54534150, environment: 0x4e454150 },
  // A capital is the same with fire held.
  actionLetters: "nftrlheqTRLHEQ",
  defaults: DEFAULT_SETTINGS,
  ranges: SETTING_RANGES,
  newField: (settings) => new Playfield(settings),
  newGame: (settings) => new Game(settings),
  outcomeOf(field) {
    const state = new Int16Array(STATE_LENGTH);
    writeState(field, state);
    return [...field.players.flatMap(({ score, lives, wave }) => [score, lives, wave]), ...state];
  },
};

/** One game of Asteroids. All its chance comes from `seed`: the same settings and actions give the same game everywhere. */
export class Game extends ArcadeGame<AsteroidsTypes> {
  constructor(settings: Optional<Settings> = {}) {
    super(RULES, settings);
  }
}
