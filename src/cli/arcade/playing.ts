import { randomInt } from "node:crypto";
import type { Attraction } from "../../arcade/engine.ts";
import { ArcadeGame } from "../../arcade/game.ts";
import type { Optional } from "../../arcade/options.ts";
import type { CommonSettings, GameTypes } from "../../arcade/rules.ts";
import { newGame } from "../../render/arcade/machine.ts";
import { Pacer } from "../../render/arcade/pacer.ts";
import type { Cells } from "../terminal/cells.ts";
import type { FullScreenApp, Screen } from "../terminal/full-screen.ts";
import type { Key } from "../terminal/keys.ts";
import type { HighScoreFile } from "./high-score.ts";
import { type Keyboard, keyboardFor } from "./keyboard.ts";
import { describeStatus, drawScreen, type ScreenContent } from "./screen.ts";
import type { TerminalGame } from "./terminal-game.ts";

/** With no seed, each game gets one of its own. */
type PlaySettings = Optional<CommonSettings & { seed: number }>;

const PAUSE_KEYS = ["p", "escape"];
const START_KEYS = ["space", "enter"];

/** The cabinet in a terminal: the attract mode until a key starts a game, and again when the game has ended. */
export class Playing<T extends GameTypes> implements FullScreenApp {
  /** Faster than the game, so that no frame waits long to be shown. */
  readonly ticksPerSecond = 120;
  readonly #game: TerminalGame<T>;
  readonly #settings: PlaySettings;
  readonly #highScores: HighScoreFile;
  readonly #pacer: Pacer;
  #scene: ArcadeGame<T> | Attraction<T>;
  #lastGame: ArcadeGame<T> | undefined;
  #keyboard: Keyboard | undefined;
  #isPaused = false;

  constructor(game: TerminalGame<T>, settings: PlaySettings, highScores: HighScoreFile) {
    this.#game = game;
    this.#pacer = new Pacer(game.engine.SCREEN.framesPerSecond);
    this.#settings = settings;
    this.#highScores = highScores;
    this.#scene = new this.#game.engine.AttractMode({ skipIntro: true });
  }

  /** The latest game. One that is still at its opening prompt does not count, since a stray Space may have started it. */
  get lastGame(): ArcadeGame<T> | undefined {
    return this.#lastGame;
  }

  key({ name: typed, action }: Key, screen: Screen): void {
    const name = typed.toLowerCase();
    const isPress = action === "press";
    if (isPress && name === "q") screen.quit();
    else if (!(this.#scene instanceof ArcadeGame)) this.#startIfAsked(isPress ? name : "");
    else if (this.#isPaused) this.#isPaused = !(isPress && [...PAUSE_KEYS, ...START_KEYS].includes(name));
    else if (isPress && PAUSE_KEYS.includes(name)) this.away();
    else {
      this.#keyboard ??= keyboardFor(this.#game.controls, screen.reportsReleases);
      this.#keyboard.key(name, action);
    }
  }

  away(): void {
    this.#isPaused = this.#scene instanceof ArcadeGame;
    this.#keyboard = undefined;
  }

  tick(milliseconds: number): void {
    if (this.#isPaused) return;
    for (let frames = this.#pacer.framesFor(milliseconds); frames > 0; frames--) this.#playFrame();
  }

  draw(cells: Cells, screen: Screen): void {
    if (!drawScreen(cells, this.#game, this.#content(screen))) this.away();
  }

  #startIfAsked(name: string): void {
    const players = name === "1" || name === "2" ? Number(name) : undefined;
    if (players === undefined && !START_KEYS.includes(name)) return;
    const { seed = randomInt(2 ** 32), ...settings } = this.#settings;
    const chosen = {
      ...settings,
      players: players ?? settings.players,
      highScore: this.#highScores.best,
      prompt: true,
    };
    const game = newGame(this.#game, chosen, seed);
    this.#scene = game;
    this.#lastGame ??= game;
    this.#keyboard = undefined;
  }

  #playFrame(): void {
    const scene = this.#scene;
    if (!(scene instanceof ArcadeGame)) {
      scene.update();
      return;
    }
    const events = scene.update(this.#game.engine.actionFor(this.#keyboard?.next() ?? {}));
    if (scene.phase !== "prompt") this.#lastGame = scene;
    if (events.some(({ type }) => type === "game-over")) this.#highScores.offer(scene);
    if (scene.phase === "ended") this.#scene = new this.#game.engine.AttractMode({ skipIntro: true });
  }

  #content({ reportsReleases }: Screen): ScreenContent<T> {
    const scene = this.#scene;
    const best = `BEST ${this.#highScores.best}`;
    if (!(scene instanceof ArcadeGame)) {
      const last = this.#lastGame ? `LAST ${this.#lastGame.status.scores.join(" to ")}  ` : "";
      return { scene, status: last + best, hint: "Space play  2 two players  Q quit" };
    }
    const { brief, advice } = this.#game.keys;
    const keys = reportsReleases ? [brief] : [brief, advice];
    const status = `${describeStatus(scene.status)}  ${best}`;
    const notice = this.#isPaused ? ["PAUSED", "", ...keys, "", "P resume    Q quit"] : undefined;
    return { scene, status, hint: "P pause  Q quit", advice: scene.phase === "prompt" ? keys : undefined, notice };
  }
}
