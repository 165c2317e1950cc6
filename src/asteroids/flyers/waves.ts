import type { Tape } from "../../arcade/tape.ts";
import { HEIGHT, WIDTH } from "../geometry.ts";
import type { Flyer } from "./flyer.ts";
import { LARGE } from "./rock.ts";
import type { Space } from "./space.ts";

const MOST_IN_A_WAVE = 11;
const FRAMES_BETWEEN_WAVES = 127;

/** The unseen Flyer that counts the rocks, and sends more a while after the last has gone. */
export class Waves implements Flyer {
  #rocks = 0;
  #waitLeft = 0;

  /** A bursting rock still counts. */
  get rocks(): number {
    return this.#rocks;
  }

  rockCame(): void {
    this.#rocks++;
  }

  rockWent(): void {
    if (--this.#rocks === 0) this.#waitLeft = FRAMES_BETWEEN_WAVES;
  }

  reset(space: Space): void {
    const { random, player } = space;
    for (let count = Math.min(MOST_IN_A_WAVE, 2 + 2 * player.wave); count > 0; count--) {
      const edge = random.below(2) === 0 ? { x: 0, y: random.below(HEIGHT) } : { x: random.below(WIDTH), y: 0 };
      space.freeRock()?.launch(LARGE, { ...edge, vx: 0, vy: 0 }, space);
    }
  }

  update(space: Space): void {
    if (this.#rocks > 0) return;
    if (this.#waitLeft > 0) this.#waitLeft--;
    if (this.#waitLeft > 0 || !space.saucer.isAway) return;
    space.player.wave++;
    space.stage.reset();
    space.emit({ type: "wave", wave: space.player.wave });
  }

  persist(tape: Tape): void {
    this.#rocks = tape.int(this.#rocks);
    this.#waitLeft = tape.int(this.#waitLeft);
  }
}
