import type { Tape } from "../../arcade/tape.ts";
import type { Flyer } from "./flyer.ts";
import type { Playfield } from "./playfield.ts";

const FRAMES_BETWEEN_WAVES = 48;

/** The unseen Flyer that keeps score, and decides what follows a cleared rack or a lost cannon. */
export class Referee implements Flyer {
  #highScore: number;
  #framesSinceLastKill = -1;
  #isInvaded = false;

  constructor(highScore: number) {
    this.#highScore = highScore;
  }

  get highScore(): number {
    return this.#highScore;
  }

  get isInvaded(): boolean {
    return this.#isInvaded;
  }

  reset(): void {
    this.#framesSinceLastKill = -1;
    this.#isInvaded = false;
  }

  award(points: number, field: Playfield): void {
    if (field.isDemo) return;
    const { player } = field;
    player.score += points;
    if (player.hasHadExtraLife || player.score < field.settings.extraLifeAt) return;
    player.hasHadExtraLife = true;
    player.lives++;
    field.emit({ type: "extra-life" });
  }

  invaded(field: Playfield): void {
    this.#isInvaded = true;
    field.emit({ type: "invasion" });
    field.cannon.explode(field);
  }

  lateUpdate(field: Playfield): void {
    if (field.fleet.group.alive === 0) this.#framesSinceLastKill++;
    if (field.cannon.isGone) this.#takeLife(field);
    else if (this.#framesSinceLastKill >= FRAMES_BETWEEN_WAVES && !field.cannon.isDying) this.#nextWave(field);
  }

  persist(tape: Tape): void {
    this.#highScore = tape.int(this.#highScore);
    this.#framesSinceLastKill = tape.int(this.#framesSinceLastKill);
    this.#isInvaded = tape.flag(this.#isInvaded);
  }

  #nextWave(field: Playfield): void {
    field.player.moveOnToNextWave();
    field.startRound();
    field.emit({ type: "wave", wave: field.player.wave });
  }

  #takeLife(field: Playfield): void {
    const { player } = field;
    player.lives = this.#isInvaded ? 0 : player.lives - 1;
    if (player.lives === 0) this.#endGame(field);
    else if (field.opponent.lives > 0) this.#endTurn(field);
    else field.cannon.replace(field);
  }

  #endTurn(field: Playfield): void {
    if (field.fleet.group.alive === 0) field.player.moveOnToNextWave();
    else field.player.leave(field);
    field.intermission.begin("pause");
  }

  #endGame(field: Playfield): void {
    const { score } = field.player;
    this.#highScore = Math.max(this.#highScore, score);
    field.emit({ type: "game-over", player: field.playerNumber, score });
    field.intermission.begin("game-over");
  }
}
