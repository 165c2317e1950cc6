import type { Canvas } from "./flyer.ts";
import type { Phase } from "./intermission.ts";
import { checkedAction, checkedOptions } from "./options.ts";
import { InputLog } from "./replay/input-log.ts";
import { type Recording, replayChecksum } from "./replay/replay.ts";
import type { GameTypes, Rules } from "./rules.ts";
import { restoreSnapshot, takeSnapshot } from "./snapshot.ts";
import type { Tape } from "./tape.ts";

/** One game. It uses no clock: the same settings and actions give the same game everywhere. */
export class ArcadeGame<T extends GameTypes> {
  /** @internal */
  readonly field: T["field"];
  readonly #rules: Rules<T>;
  readonly #actionCount: number;
  readonly #inputs: InputLog;

  /** @internal */
  constructor(rules: Rules<T>, settings: unknown) {
    this.field = rules.newField(checkedOptions(settings, rules.defaults, rules.ranges));
    this.#rules = rules;
    this.#actionCount = rules.actionLetters.length;
    this.#inputs = new InputLog(this.#actionCount);
  }

  get settings(): T["settings"] {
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

  get status(): T["status"] {
    return this.field.statusAt(this.frame);
  }

  /** Plays one frame and tells what happened in it. Once the game is over, it only shows "GAME OVER". */
  update(action = 0): readonly T["event"][] {
    checkedAction(action, this.#actionCount);
    if (!this.over) this.#inputs.add(action);
    return this.field.update(action);
  }

  /** Draws the screen as it stands. */
  draw(surface: Canvas<T["picture"]>): void {
    this.field.draw(surface);
  }

  /** Everything about the game, its settings and past inputs included. */
  snapshot(): Uint8Array {
    return takeSnapshot(this.#rules, "game", (tape) => this.persist(tape));
  }

  /** Becomes the game in a snapshot, from any process of this release or an earlier one. */
  restore(snapshot: Uint8Array): this {
    restoreSnapshot(this.#rules, "game", snapshot, (tape) => this.persist(tape));
    return this;
  }

  /** The game so far, as a replay. */
  toReplay(): Recording<T["settings"]> {
    const inputs = this.#inputs.toActions();
    return { settings: this.settings, inputs, checksum: replayChecksum(this.#rules, this.field, inputs) };
  }

  /** @internal */
  persist(tape: Tape): void {
    this.field.persist(tape);
    this.#inputs.persist(tape);
  }
}
