import { AttractMode, Game, type Settings } from "../../../invaders/index.ts";
import { Pacer } from "../../../render/invaders/pacer.ts";
import type { Cells } from "../../terminal/cells.ts";
import type { FullScreenApp, Screen } from "../../terminal/full-screen.ts";
import type { Key } from "../../terminal/keys.ts";
import type { HighScoreFile } from "../high-score.ts";
import { type Keyboard, keyboardFor } from "./keyboard.ts";
import { describeStatus, drawScreen, type ScreenContent } from "./screen.ts";

const PAUSE_KEYS = ["p", "escape"];
const START_KEYS = ["space", "enter"];

/** The cabinet in a terminal: the attract mode until a key starts a game, and again when the game has ended. */
export class Playing implements FullScreenApp {
  /** Faster than the game, so that no frame waits long to be shown. */
  readonly ticksPerSecond = 120;
  readonly #settings: Partial<Settings>;
  readonly #highScores: HighScoreFile;
  readonly #pacer = new Pacer();
  #scene: Game | AttractMode;
  #lastGame: Game | undefined;
  #keyboard: Keyboard | undefined;
  #isPaused = false;

  constructor(settings: Partial<Settings>, highScores: HighScoreFile) {
    this.#settings = settings;
    this.#highScores = highScores;
    this.#scene = new AttractMode({ skipIntro: true });
  }

  /** The latest game. One still in its opening prompt does not displace another, since a stray Space starts one. */
  get lastGame(): Game | undefined {
    return this.#lastGame;
  }

  key({ name: typed, action }: Key, screen: Screen): void {
    const name = typed.toLowerCase();
    const isPress = action === "press";
    if (isPress && name === "q") screen.quit();
    else if (!(this.#scene instanceof Game)) this.#startIfAsked(isPress ? name : "");
    else if (this.#isPaused) this.#isPaused = !(isPress && [...PAUSE_KEYS, ...START_KEYS].includes(name));
    else if (isPress && PAUSE_KEYS.includes(name)) this.away();
    else {
      this.#keyboard ??= keyboardFor(screen.reportsReleases);
      this.#keyboard.key(name, action);
    }
  }

  away(): void {
    this.#isPaused = this.#scene instanceof Game;
    this.#keyboard = undefined;
  }

  tick(milliseconds: number): void {
    if (this.#isPaused) return;
    for (let frames = this.#pacer.framesFor(milliseconds); frames > 0; frames--) this.#playFrame();
  }

  draw(cells: Cells, screen: Screen): void {
    if (!drawScreen(cells, this.#content(screen))) this.away();
  }

  #startIfAsked(name: string): void {
    const players = name === "1" || name === "2" ? Number(name) : undefined;
    if (players === undefined && !START_KEYS.includes(name)) return;
    const highScore = this.#highScores.best;
    this.#scene = new Game({
      ...this.#settings,
      players: players ?? this.#settings.players,
      highScore,
      prompt: true,
    });
    this.#lastGame ??= this.#scene;
    this.#keyboard = undefined;
  }

  #playFrame(): void {
    const scene = this.#scene;
    if (!(scene instanceof Game)) {
      scene.update();
      return;
    }
    const events = scene.update(this.#keyboard?.nextAction());
    if (scene.phase !== "prompt") this.#lastGame = scene;
    if (events.some(({ type }) => type === "game-over")) this.#highScores.offer(scene);
    if (scene.phase === "ended") this.#scene = new AttractMode({ skipIntro: true });
  }

  #content({ reportsReleases }: Screen): ScreenContent {
    const scene = this.#scene;
    const best = `BEST ${this.#highScores.best}`;
    if (!(scene instanceof Game)) {
      const last = this.#lastGame ? `LAST ${this.#lastGame.status.scores.join(" to ")}  ` : "";
      return { scene, status: last + best, hint: "Space play  2 two players  Q quit" };
    }
    const keys = ["← → move    Space fire", ...(reportsReleases ? [] : ["Tap to step, hold to run, ↓ to stop"])];
    const status = `${describeStatus(scene.status)}  ${best}`;
    const notice = this.#isPaused ? ["PAUSED", "", ...keys, "", "P resume    Q quit"] : undefined;
    const hint = scene.phase === "prompt" ? "← → move  Space fire  P pause" : "P pause  Q quit";
    return { scene, status, hint, notice };
  }
}
