import { whole } from "../../core/arguments.ts";
import type { ArcadeGame } from "../game.ts";
import { checkValue } from "../options.ts";
import { type GameTypes, NO_EVENTS, type Rules } from "../rules.ts";
import { damaged } from "./format.ts";
import { type Recording, replayChecksum } from "./replay.ts";

/** @internal */
export function playThrough<T extends GameTypes>(rules: Rules<T>, replay: Recording<T["settings"]>): T["status"] {
  const { settings, inputs, checksum } = replay;
  const game = rules.newGame(settings);
  for (const action of inputs) {
    if (game.over) throw damaged(`its inputs go on after the game ends, at frame ${game.frame}`);
    game.update(action);
  }
  // The checksum of either version is accepted, because a program may have kept a replay's other fields without its version.
  if (replayChecksum(rules, game.field, inputs) !== checksum && rules.checksumV1?.(game.field, inputs) !== checksum) {
    throw damaged("its inputs do not lead to the game that was recorded");
  }
  return game.status;
}

/** A game cannot run backwards, so seeking starts from the nearest of at most this many snapshots. */
const MOST_BOOKMARKS = 32;
const LEAST_BOOKMARK_GAP = 4096;

/** A replay that can be watched and scrubbed. It is verified first. */
export class ArcadePlayback<T extends GameTypes> {
  /** The game at the present frame. To take over, play on in a copy: `new Game().restore(game.snapshot())`. */
  readonly game: ArcadeGame<T>;
  /** How the game ends. */
  readonly result: T["status"];
  readonly #inputs: Uint8Array;
  readonly #bookmarks: Uint8Array[];
  readonly #gap: number;

  /** @internal */
  constructor(rules: Rules<T>, replay: Recording<T["settings"]>) {
    this.result = playThrough(rules, replay);
    this.game = rules.newGame(replay.settings);
    this.#inputs = replay.inputs;
    this.#bookmarks = [this.game.snapshot()];
    this.#gap = Math.max(LEAST_BOOKMARK_GAP, Math.ceil(replay.inputs.length / MOST_BOOKMARKS));
  }

  /** Whether the inputs have run out. */
  get done(): boolean {
    return this.game.frame === this.#inputs.length;
  }

  /** Plays the next frame. At the end it stands still, except to type out "GAME OVER". */
  update(): readonly T["event"][] {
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
