import { actionFor } from "../action.ts";
import { LETTER_PITCH } from "../font.ts";
import { checkedSettings, type Settings } from "../settings.ts";
import { poseAt, type Sprite, type Surface } from "../shapes/sprite.ts";
import { SAUCER } from "../shapes/sprites.ts";
import { speciesInRow } from "./invader.ts";
import { Playfield } from "./playfield.ts";
import { drawHighScore } from "./scoreboard.ts";
import { FRAMES_PER_LETTER, SCREEN, typed } from "./screen.ts";

const TITLE = "PARLOUR INVADERS";
const INVITATION = ["PRESS FIRE TO PLAY", "1 OR 2 PLAYERS"];
const TITLE_FROM = 64;
const TABLE_FROM = TITLE_FROM + TITLE.length * FRAMES_PER_LETTER + 64;
const TABLE_LINE_FRAMES = "= 30 POINTS".length * FRAMES_PER_LETTER;
const TYPED_FROM = TABLE_FROM + 4 * TABLE_LINE_FRAMES;
const DEMO_FROM = TYPED_FROM + 128;
const INVITATION_FROM = 64;
const LOOP_FROM = INVITATION_FROM + 128;
const DEMO_MOVES = ["right", "right", "stay", "stay", "right", "stay", "left", "right", "stay", "left"];

/** What the cabinet shows when nobody is playing: the title, the points, a silent demonstration, and an invitation. */
export class AttractMode {
  readonly #settings: Settings;
  #scene: "title" | "demo" | "invitation" = "title";
  #frames: number;
  #demo: Playfield;
  /** It carries over from one demonstration to the next, so that they differ. */
  #move = 0;

  /** With `skipIntro`, it opens on the finished title and not on a blank screen. */
  constructor({ highScore, skipIntro }: { readonly highScore?: number; readonly skipIntro?: boolean } = {}) {
    this.#frames = skipIntro ? TYPED_FROM : 0;
    this.#settings = checkedSettings({ highScore, autoFire: true });
    this.#demo = new Playfield(this.#settings, true);
  }

  /** One frame. */
  update(): void {
    this.#frames++;
    if (this.#scene === "demo") this.#playDemo();
    else if (this.#scene === "title" && this.#frames === DEMO_FROM) this.#begin("demo");
    else if (this.#scene === "invitation" && this.#frames === LOOP_FROM) this.#begin("title");
  }

  /** Draws the screen as it stands. */
  draw(surface: Surface): void {
    const isDemoShowing = this.#scene === "demo" || (this.#scene === "invitation" && this.#frames < INVITATION_FROM);
    if (isDemoShowing) {
      this.#demo.draw(surface);
      return;
    }
    drawHighScore(surface, this.#settings.highScore);
    if (this.#scene === "title") drawTitle(surface, this.#frames);
    else for (const [line, text] of INVITATION.entries()) surface.write(text, centred(text), 104 + 24 * line);
  }

  #begin(scene: "title" | "demo" | "invitation"): void {
    if (scene === "demo") this.#demo = new Playfield(this.#settings, true);
    this.#scene = scene;
    this.#frames = 0;
  }

  #playDemo(): void {
    const move = DEMO_MOVES[this.#move % DEMO_MOVES.length];
    const events = this.#demo.update(actionFor({ left: move === "left", right: move === "right", fire: true }));
    if (events.some(({ type }) => type === "shot")) this.#move++;
    if (this.#demo.player.lives < this.#settings.lives) this.#begin("invitation");
  }
}

function drawTitle(surface: Surface, frames: number): void {
  surface.write(typed(TITLE, frames - TITLE_FROM), centred(TITLE), 72);
  if (frames < TABLE_FROM) return;
  for (const [line, [sprite, text]] of pointsTable().entries()) {
    const y = 120 + 16 * line;
    surface.draw(sprite, 64 - sprite.width / 2, y);
    surface.write(typed(text, frames - TABLE_FROM - line * TABLE_LINE_FRAMES), 80, y);
  }
}

function pointsTable(): [Sprite, string][] {
  const invaders = [4, 2, 0].map(speciesInRow);
  return [
    [SAUCER, "= 50 TO 300"],
    ...invaders.map(({ poses, points }): [Sprite, string] => [poseAt(poses, 0), `= ${points} POINTS`]),
  ];
}

function centred(text: string): number {
  return (SCREEN.width - text.length * LETTER_PITCH) / 2;
}
