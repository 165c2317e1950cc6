import { Intermission } from "../../arcade/intermission.ts";
import { NO_EVENTS } from "../../arcade/rules.ts";
import type { Persistent, Tape } from "../../arcade/tape.ts";
import type { Action } from "../action.ts";
import type { Surface } from "../art/outline.ts";
import type { GameStatus } from "../game.ts";
import { persistSettings, type Settings } from "../settings.ts";
import type { GameEvent } from "./events.ts";
import type { Player } from "./player.ts";
import { drawCaption, drawScoreboard } from "./scoreboard.ts";
import { type Host, Space } from "./space.ts";

/** Gives the players their turns. Each has a space of their own, which starts alike and waits while the other plays. */
export class Playfield implements Host, Persistent {
  readonly intermission: Intermission = new Intermission({ prompt: 128, pause: 32, gameOver: 192 });
  settings: Settings;
  #spaces: readonly Space[];
  #turn = 0;
  #isOver = false;
  #events: readonly GameEvent[] = NO_EVENTS;

  constructor(settings: Settings) {
    this.settings = settings;
    this.#spaces = this.#newSpaces();
    if (settings.prompt) this.intermission.begin("prompt");
  }

  get space(): Space {
    return this.#spaces[this.#turn] as Space;
  }

  get player(): Player {
    return this.space.player;
  }

  get players(): Player[] {
    return this.#spaces.map(({ player }) => player);
  }

  get playerNumber(): number {
    return this.#turn + 1;
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  statusAt(frame: number): GameStatus {
    const { score, lives, wave } = this.player;
    const count = (size: number): number => this.space.rocks.filter((rock) => rock.size === size).length;
    const rocks = { large: count(3), medium: count(2), small: count(1) };
    const scores = this.players.map((player) => player.score);
    return { frame, score, lives, wave, over: this.#isOver, rocks, player: this.playerNumber, scores };
  }

  update(action: Action): readonly GameEvent[] {
    this.#events = NO_EVENTS;
    if (this.intermission.phase === "play") this.space.update(action);
    else this.intermission.update(this);
    return this.#events;
  }

  emit(event: GameEvent): void {
    this.#events = [...this.#events, event];
  }

  endTurn(): void {
    const playersLeft = this.players.filter(({ lives }) => lives > 0).length;
    this.#isOver = playersLeft === 0;
    if (this.player.lives === 0) {
      this.emit({ type: "game-over", player: this.playerNumber, score: this.player.score });
      this.intermission.begin("game-over");
    } else if (playersLeft > 1) this.intermission.begin("pause");
  }

  swapPlayers(): void {
    this.#turn = 1 - this.#turn;
    this.emit({ type: "turn", player: this.playerNumber });
  }

  draw(surface: Surface): void {
    if (this.intermission.phase !== "prompt") this.space.stage.draw(surface);
    drawScoreboard(surface, this);
    drawCaption(surface, this);
  }

  persist(tape: Tape): void {
    this.settings = persistSettings(this.settings, tape);
    if (this.#spaces.length !== this.settings.players) this.#spaces = this.#newSpaces();
    this.#turn = tape.int(this.#turn);
    this.#isOver = tape.flag(this.#isOver);
    this.intermission.persist(tape);
    for (const space of this.#spaces) space.persist(tape);
  }

  #newSpaces(): Space[] {
    return Array.from({ length: this.settings.players }, () => new Space(this));
  }
}
