import { batch, type Signal, signal } from "@preact/signals";
import type { Attraction, Scene } from "../../arcade/engine.ts";
import type { ArcadeGame } from "../../arcade/game.ts";
import type { ArcadePlayback } from "../../arcade/replay/playback.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import { Buttons } from "../../render/arcade/buttons.ts";
import { newGame } from "../../render/arcade/machine.ts";
import { Pacer } from "../../render/arcade/pacer.ts";
import { Records } from "./records.ts";
import { newGameId, type SavedGame } from "./saved-games.ts";
import type { WebGame } from "./web-game.ts";

type Label = Pick<SavedGame, "id" | "title" | "isRanked">;

/** What is on the screen. */
export type Show<T extends GameTypes> =
  | { readonly kind: "attract"; readonly attract: Attraction<T>; readonly game: ArcadeGame<T> | undefined }
  | { readonly kind: "play"; readonly game: ArcadeGame<T>; readonly label: Label }
  | {
      readonly kind: "watch";
      readonly game: ArcadeGame<T>;
      readonly playback: ArcadePlayback<T>;
      readonly replay: string;
    };

/** Runs the game for the view. It shows the open document, and stores a game whenever play stops. */
export class Cabinet<T extends GameTypes> {
  readonly machine: WebGame<T>;
  readonly records: Records;
  readonly buttons: Buttons = new Buttons();
  readonly show: Signal<Show<T>>;
  readonly paused = signal(false);
  readonly speed = signal(1);
  /** Of the game on the screen, or else of the last one played. */
  readonly status = signal<T["status"] | undefined>(undefined);
  /** Sound is wanted, and the browser will allow it only after a click or a key. */
  readonly isSoundBlocked = signal(false);
  readonly #pacer: Pacer;
  /** The stored game that was last shown or saved. It is undefined until the store has been read. */
  #followed: SavedGame | null | undefined;

  constructor(machine: WebGame<T>) {
    this.machine = machine;
    this.records = new Records(machine.id);
    this.show = signal(this.#attractShow(undefined));
    this.#pacer = new Pacer(machine.engine.SCREEN.framesPerSecond);
  }

  get scene(): Scene<T> {
    const show = this.show.value;
    return show.kind === "attract" ? show.attract : show.game;
  }

  /** Whether there is a game that needs its player, paused or not. */
  get isInGame(): boolean {
    return this.show.value.kind === "play" && !this.show.value.game.over;
  }

  get isLive(): boolean {
    return this.isInGame && !this.paused.value;
  }

  /** What Share and Save would hold, as the text of a `.replay` file. */
  get replay(): string | undefined {
    const show = this.show.value;
    if (show.kind === "watch") return show.replay;
    return show.game && this.machine.engine.formatReplay(show.game.toReplay());
  }

  /** Shows the open document if it has changed by other means: a reload, the list of games, or another tab. */
  follow(): void {
    const saved = this.records.games.value;
    const before = this.#followed;
    this.#followed = saved;
    const isSame =
      before !== undefined &&
      before?.id === saved?.id &&
      before?.replay === saved?.replay &&
      before?.kind === saved?.kind;
    if (isSame || this.isLive) return;
    if (!saved) {
      this.#present(this.#attractShow(undefined));
      return;
    }
    const watch = this.#watchShow(saved.replay);
    const atEnd = (): ArcadeGame<T> => watch.playback.seek(watch.playback.result.frame).game;
    if (saved.kind === "unfinished") this.#present({ kind: "play", game: atEnd(), label: saved }, true);
    else this.#present(saved.kind === "finished" && before === undefined ? this.#attractShow(atEnd()) : watch);
  }

  start(players: number): void {
    const { autoFire, practice } = this.records.preferences;
    const settings = { players, autoFire, practice, prompt: true, highScore: this.records.bestScore };
    const game = newGame(this.machine, settings, Date.now());
    this.#putAway();
    this.#present({ kind: "play", game, label: { id: newGameId(), title: "Your game", isRanked: !practice } });
  }

  /** Watches the text of a `.replay` file, as a new document. */
  open(replay: string, title: string, kind: "opened" | "repeatable"): void {
    const watch = this.#watchShow(replay);
    this.#putAway();
    this.#keep({ id: newGameId(), title, kind, isRanked: false, scores: [...watch.playback.result.scores], replay });
    this.#present(watch);
  }

  watchLastGame(): void {
    const { replay } = this;
    if (replay) this.#present(this.#watchShow(replay));
  }

  /** Plays on from the frame being watched. It starts paused, so that the hands can find the keys. */
  takeOver(): void {
    const show = this.show.value;
    if (show.kind !== "watch" || show.game.over) return;
    this.#present({ kind: "play", game: show.game, label: { id: newGameId(), title: "Taken over", isRanked: false } });
    this.pause();
  }

  /** Ends the game, or closes the replay. */
  stop(): void {
    const show = this.show.value;
    if (show.kind === "watch") this.#putAway();
    else if (this.isInGame) this.#finish();
    this.#present(this.#attractShow(show.kind === "play" ? show.game : undefined));
  }

  pause(): void {
    this.buttons.releaseAll();
    if (this.isLive) this.#store("unfinished");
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

  /** Lets time pass, and tells what happened in it. */
  advance(milliseconds: number): T["event"][] {
    if (this.paused.value) return [];
    const frames = this.#pacer.framesFor(milliseconds, this.speed.value);
    const events = Array.from({ length: frames }, () => this.#playFrame()).flat();
    if (frames > 0 && this.show.value.kind !== "attract") this.status.value = this.show.value.game.status;
    return events;
  }

  #playFrame(): readonly T["event"][] {
    const show = this.show.value;
    if (show.kind === "attract") {
      show.attract.update();
      return [];
    }
    if (show.kind === "watch") {
      if (show.playback.done && show.game.phase !== "game-over") this.pause();
      return show.playback.update();
    }
    const wasOver = show.game.over;
    const events = show.game.update(this.machine.engine.actionFor(this.buttons.next()));
    if (show.game.over && !wasOver) this.#finish();
    // A tab can crash without a word.
    else if (events.some(({ type }) => type === "wave")) this.#store("unfinished");
    if (show.game.phase === "ended") this.stop();
    return events;
  }

  #finish(): void {
    this.#store("finished");
    if (this.show.value.kind === "play") this.records.askForNames(this.show.value.label.id);
  }

  /** A game that has not left its opening prompt is not stored, since a stray key starts one. */
  #store(kind: SavedGame["kind"]): void {
    const { show, replay } = this;
    if (show.value.kind !== "play" || replay === undefined) return;
    const { game, label } = show.value;
    const { scores, lives, player } = game.status;
    if (game.phase === "prompt" && player === 1 && lives === game.settings.lives && scores[0] === 0) return;
    this.#keep({ id: label.id, title: label.title, kind, isRanked: label.isRanked, scores: [...scores], replay });
  }

  #keep(saved: SavedGame): void {
    this.#followed = saved;
    this.records.keep(saved);
  }

  /** Leaves whatever is on the screen in the list of games. */
  #putAway(): void {
    this.pause();
    this.#followed = null;
    this.records.games.close();
  }

  #present(show: Show<T>, isPaused = false): void {
    this.buttons.releaseAll();
    batch(() => {
      this.show.value = show;
      this.paused.value = isPaused;
      this.speed.value = 1;
      this.status.value = show.game?.status;
    });
  }

  #watchShow(replay: string): Extract<Show<T>, { kind: "watch" }> {
    const { Playback, parseReplay } = this.machine.engine;
    const playback = new Playback(parseReplay(replay));
    return { kind: "watch", game: playback.game, playback, replay };
  }

  #attractShow(game: ArcadeGame<T> | undefined): Show<T> {
    const attract = new this.machine.engine.AttractMode({ highScore: this.records.bestScore, skipIntro: true });
    return { kind: "attract", attract, game };
  }
}
