import { Action, checkedAction } from "./action.ts";
import type { GameEvent } from "./arcade/events.ts";
import type { Phase } from "./arcade/intermission.ts";
import { Playfield } from "./arcade/playfield.ts";
import type { Some } from "./options.ts";
import { InputLog } from "./replay/input-log.ts";
import { type Replay, replayChecksum } from "./replay/replay.ts";
import { checkedSettings, type Settings } from "./settings.ts";
import { restoreSnapshot, takeSnapshot } from "./snapshot.ts";
import type { Surface } from "./stage/sprite.ts";
import type { Tape } from "./stage/tape.ts";

/** How a game stands. `score`, `lives`, `wave` and `rack` are those of the player whose turn it is. */
export interface GameStatus {
  readonly frame: number;
  /** All points so far. Only the screen's four digits wrap at 10,000. */
  readonly score: number;
  /** Cannons left, with the one in play. */
  readonly lives: number;
  readonly wave: number;
  readonly over: boolean;
  /** The rack's origin, which is its bottom left cell, and how many invaders it has left. */
  readonly rack: { readonly x: number; readonly y: number; readonly alive: number };
  /** Whose turn it is, from 1. */
  readonly player: number;
  /** Each player's score. */
  readonly scores: readonly number[];
}

/** One game of Invaders. It uses no clock and no chance: the same settings and actions give the same game everywhere. */
export class Game {
  /** @internal */
  readonly field: Playfield;
  readonly #inputs = new InputLog();

  constructor(settings: Some<Settings> = {}) {
    this.field = new Playfield(checkedSettings(settings));
  }

  get settings(): Settings {
    return this.field.settings;
  }

  /** Frames played so far. It stops when the game is over. */
  get frame(): number {
    return this.#inputs.frames;
  }

  get over(): boolean {
    return this.field.isOver;
  }

  get phase(): Phase {
    return this.field.intermission.phase;
  }

  get status(): GameStatus {
    const { player, players, fleet, settings, playerNumber } = this.field;
    return {
      frame: this.frame,
      score: player.score,
      lives: player.lives,
      wave: player.wave,
      over: this.over,
      rack: { ...fleet.origin, alive: fleet.group.alive },
      player: playerNumber,
      scores: players.slice(0, settings.players).map(({ score }) => score),
    };
  }

  /** Plays one frame and tells what happened in it. Once the game is over, it only types out "GAME OVER". */
  update(action: number = Action.NOOP): readonly GameEvent[] {
    const checked = checkedAction(action);
    if (!this.over) this.#inputs.add(checked);
    return this.field.update(checked);
  }

  /** Draws the screen as it stands. */
  draw(surface: Surface): void {
    this.field.draw(surface);
  }

  /** Everything about the game, its settings and past inputs included. */
  snapshot(): Uint8Array {
    return takeSnapshot("game", (tape) => this.persist(tape));
  }

  /** Becomes the game in a snapshot, from any process. */
  restore(snapshot: Uint8Array): this {
    restoreSnapshot("game", snapshot, (tape) => this.persist(tape));
    return this;
  }

  /** The game so far, as a replay. */
  toReplay(): Replay {
    const inputs = this.#inputs.toActions();
    return { settings: this.settings, inputs, checksum: replayChecksum(this, inputs) };
  }

  /** @internal */
  persist(tape: Tape): void {
    this.field.persist(tape);
    this.#inputs.persist(tape);
  }
}
