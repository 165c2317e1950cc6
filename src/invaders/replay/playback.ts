import type { GameEvent } from "../arcade/events.ts";
import { NO_EVENTS } from "../arcade/playfield.ts";
import { Game, type GameStatus } from "../game.ts";
import { checkValue, whole } from "../options.ts";
import { damaged } from "./format.ts";
import { type Replay, replayChecksum } from "./replay.ts";

/** Plays a replay to its end and tells how the game stood. Throws unless it ends just as it did when it was recorded. */
export function verifyReplay(replay: Replay): GameStatus {
  const game = new Game(replay.settings);
  for (const action of replay.inputs) {
    if (game.over) throw damaged(`its inputs go on after the game ends, at frame ${game.frame}`);
    game.update(action);
  }
  if (replayChecksum(game, replay.inputs) !== replay.checksum) {
    throw damaged("its inputs do not lead to the game that was recorded");
  }
  return game.status;
}

/** A game has no cheap way back, so seeking starts from the nearest of at most this many snapshots. */
const MOST_BOOKMARKS = 32;
const LEAST_BOOKMARK_GAP = 4096;

/** A replay that can be watched and scrubbed. It is verified first. */
export class Playback {
  /** The game at the present frame. To take over, play on in a copy: `new Game().restore(game.snapshot())`. */
  readonly game: Game;
  /** How the game ends. */
  readonly result: GameStatus;
  readonly #inputs: Uint8Array;
  readonly #bookmarks: Uint8Array[];
  readonly #gap: number;

  constructor(replay: Replay) {
    this.result = verifyReplay(replay);
    this.game = new Game(replay.settings);
    this.#inputs = replay.inputs;
    this.#bookmarks = [this.game.snapshot()];
    this.#gap = Math.max(LEAST_BOOKMARK_GAP, Math.ceil(replay.inputs.length / MOST_BOOKMARKS));
  }

  /** Whether the inputs have run out. */
  get done(): boolean {
    return this.game.frame === this.#inputs.length;
  }

  /** Plays the next frame. At the end it stands still, except to type out "GAME OVER". */
  update(): readonly GameEvent[] {
    if (this.done) return this.game.over ? this.game.update() : NO_EVENTS;
    const events = this.game.update(this.#inputs[this.game.frame]);
    if (this.game.frame === this.#bookmarks.length * this.#gap) this.#bookmarks.push(this.game.snapshot());
    return events;
  }

  /** Goes to the state after so many frames. At the end of a finished game, "GAME OVER" stands in full. */
  seek(frame: number): this {
    checkValue("frame", frame, whole(0, this.#inputs.length));
    const index = Math.min(Math.floor(frame / this.#gap), this.#bookmarks.length - 1);
    const isOnTheWay = this.game.frame <= frame && this.game.frame >= index * this.#gap;
    if (!isOnTheWay) this.game.restore(this.#bookmarks[index] as Uint8Array);
    while (this.game.frame < frame) this.update();
    while (this.game.over && this.game.phase !== "ended") this.update();
    return this;
  }
}
