import {
  AttractMode,
  actionFor,
  type Drawable,
  Game,
  type GameEvent,
  type GameStatus,
  Playback,
  type Replay,
  SCREEN,
} from "../../invaders/index.ts";
import { Buttons } from "../../render/arcade/buttons.ts";
import { Pacer } from "../../render/arcade/pacer.ts";
import { Observable } from "../kit/observable.ts";
import { entriesFor, highScores, withEntries } from "./high-scores.ts";
import { preferences } from "./preferences.ts";

/** What is on the screen. A game has an `id` only if its score may enter the table. */
export type Show =
  | { readonly kind: "attract"; readonly attract: AttractMode; readonly lastGame: Game | undefined }
  | { readonly kind: "play"; readonly game: Game; readonly id: string | undefined }
  | { readonly kind: "watch"; readonly playback: Playback; readonly replay: Replay; readonly title: string };

/** The machine behind the view. It outlives the view, so a game waits while its player looks at another page. */
export class Cabinet {
  readonly buttons: Buttons = new Buttons();
  readonly show: Observable<Show> = new Observable(attractShow(undefined));
  readonly paused: Observable<boolean> = new Observable(false);
  readonly speed: Observable<number> = new Observable(1);
  /** Of the game on the screen, or else of the last one played. */
  readonly status: Observable<GameStatus | undefined> = new Observable<GameStatus | undefined>(undefined);
  /** The id of the last game that was offered to the table. */
  readonly latestEntry: Observable<string | undefined> = new Observable<string | undefined>(undefined);
  readonly #pacer = new Pacer(SCREEN.framesPerSecond);

  get scene(): Drawable {
    const show = this.show.value;
    if (show.kind === "attract") return show.attract;
    return show.kind === "play" ? show.game : show.playback.game;
  }

  /** Whether there is a game that needs its player, paused or not. */
  get isInGame(): boolean {
    return this.show.value.kind === "play" && !this.show.value.game.over;
  }

  get isLive(): boolean {
    return this.isInGame && !this.paused.value;
  }

  /** What Share and Save would hold. */
  get replay(): Replay | undefined {
    return this.show.value.kind === "watch" ? this.show.value.replay : this.#game?.toReplay();
  }

  start(players: number): void {
    const { autoFire, practice } = preferences.value;
    const game = new Game({ players, autoFire, practice, prompt: true, highScore: bestScore() });
    this.#present({ kind: "play", game, id: practice ? undefined : newId() });
  }

  watch(replay: Replay, title: string): void {
    this.#present({ kind: "watch", playback: new Playback(replay), replay, title });
  }

  /** Plays on from the frame being watched. It starts paused, so that the hands can find the keys. */
  takeOver(): void {
    const show = this.show.value;
    if (show.kind !== "watch" || show.playback.game.over) return;
    this.#present({ kind: "play", game: new Game().restore(show.playback.game.snapshot()), id: undefined });
    this.pause();
  }

  stop(): void {
    this.#present(attractShow(this.show.value.kind === "play" ? this.show.value.game : undefined));
  }

  pause(): void {
    this.buttons.releaseAll();
    if (this.isInGame || this.show.value.kind === "watch") this.paused.value = true;
  }

  togglePause(): void {
    const show = this.show.value;
    if (!this.paused.value) {
      this.pause();
      return;
    }
    if (show.kind === "watch" && show.playback.done) this.seek(0);
    this.paused.value = false;
  }

  seek(frame: number): void {
    if (this.show.value.kind !== "watch") return;
    const { playback } = this.show.value;
    this.status.value = playback.seek(Math.min(playback.result.frame, Math.max(0, frame))).game.status;
  }

  /** Puts the game's score in the table. Doing so again later replaces the entry. */
  recordScore(): void {
    const show = this.show.value;
    if (show.kind !== "play" || show.id === undefined) return;
    const entries = entriesFor(show.game, preferences.value.name, show.id);
    if (entries.length > 0) highScores.update((table) => withEntries(table, entries));
    this.latestEntry.value = show.id;
  }

  /** Lets time pass, and tells what happened in it. */
  advance(milliseconds: number): GameEvent[] {
    if (this.paused.value) return [];
    const frames = this.#pacer.framesFor(milliseconds, this.speed.value);
    const events = Array.from({ length: frames }, () => this.#playFrame()).flat();
    if (frames > 0 && this.show.value.kind !== "attract") this.status.value = this.#game?.status;
    return events;
  }

  get #game(): Game | undefined {
    const show = this.show.value;
    if (show.kind === "attract") return show.lastGame;
    return show.kind === "play" ? show.game : show.playback.game;
  }

  #present(show: Show): void {
    if (this.isInGame) this.recordScore();
    this.buttons.releaseAll();
    this.show.value = show;
    this.paused.value = false;
    this.speed.value = 1;
    this.status.value = this.#game?.status;
  }

  #playFrame(): readonly GameEvent[] {
    const show = this.show.value;
    if (show.kind === "attract") {
      show.attract.update();
      return [];
    }
    if (show.kind === "watch") {
      const { playback } = show;
      if (playback.done && playback.game.phase !== "game-over") this.pause();
      return playback.update();
    }
    const events = show.game.update(actionFor(this.buttons.next()));
    if (events.some(({ type }) => type === "game-over")) this.recordScore();
    if (show.game.phase === "ended") this.stop();
    return events;
  }
}

function attractShow(lastGame: Game | undefined): Show {
  return { kind: "attract", attract: new AttractMode({ highScore: bestScore(), skipIntro: true }), lastGame };
}

function bestScore(): number {
  return highScores.value[0]?.score ?? 0;
}

/** `randomUUID` is missing when the app is served over plain HTTP. */
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}
