import type { Tape } from "../../arcade/tape.ts";
import { countBits } from "../../core/bits.ts";
import { erase, overlaps, type Sprite, type Surface, stamp } from "../shapes/sprite.ts";
import { SHIELD } from "../shapes/sprites.ts";
import type { Flyer } from "./flyer.ts";
import type { Ground } from "./invader.ts";
import type { Playfield } from "./playfield.ts";
import { SCREEN } from "./screen.ts";

// The bitmap is 7 upright strips, each 32 pixels wide, so that a row of a strip is one word and a strip is a Sprite.
// It starts at the highest place where an invader can leave a trail, and ends with the ground line.
const TOP = 112;
const HEIGHT = 128;
const STRIP_WIDTH = 32;
const STRIPS = SCREEN.width / STRIP_WIDTH;

const SHIELD_XS = [32, 77, 122, 167];
const SHIELD_Y = 192;
export const SHIELD_WORDS: number = STRIPS * SHIELD.height;

const FOOTPRINT: Sprite = { name: "footprint", pose: 0, width: 16, height: 16, rows: new Int32Array(16).fill(0xffff) };

/** Whatever stays lit until something wears it away, pixel by pixel: the shields, the ground line and any trail. */
export class Terrain implements Flyer, Ground {
  readonly #words = new Int32Array(STRIPS * HEIGHT);
  readonly #strips: readonly Sprite[] = Array.from({ length: STRIPS }, (_, strip) => {
    const rows = this.#words.subarray(strip * HEIGHT, (strip + 1) * HEIGHT);
    return { name: "terrain", pose: 0, width: STRIP_WIDTH, height: HEIGHT, rows };
  });
  #shieldPixels: readonly number[] | undefined;

  /** How many pixels each shield has left. */
  get shieldPixels(): readonly number[] {
    this.#shieldPixels ??= SHIELD_XS.map((x) => this.#countShield(x));
    return this.#shieldPixels;
  }

  reset({ player }: Playfield): void {
    this.#words.fill(0);
    for (const { rows } of this.#strips) rows[HEIGHT - 1] = ~0;
    if (player.hasNewShields) for (const x of SHIELD_XS) this.light(SHIELD, x, SHIELD_Y);
    else for (const [strip, rows] of this.#shieldRows().entries()) rows.set(rowsOfStrip(player.shields, strip));
    this.#shieldPixels = undefined;
  }

  copyShieldsTo(words: Int32Array): void {
    for (const [strip, rows] of this.#shieldRows().entries()) rowsOfStrip(words, strip).set(rows);
  }

  light(sprite: Sprite, x: number, y: number): void {
    this.#change(stamp, sprite, x, y);
  }

  erode(sprite: Sprite, x: number, y: number): void {
    if (this.touches(sprite, x, y)) this.#change(erase, sprite, x, y);
  }

  trample(x: number, y: number): void {
    this.erode(FOOTPRINT, x, y - 8);
  }

  touches(sprite: Sprite, x: number, y: number): boolean {
    for (let strip = firstStrip(x), last = lastStrip(x, sprite); strip <= last; strip++) {
      if (overlaps(this.#strips[strip] as Sprite, sprite, x - strip * STRIP_WIDTH, y - TOP)) return true;
    }
    return false;
  }

  draw(surface: Surface): void {
    for (const [index, strip] of this.#strips.entries()) surface.draw(strip, index * STRIP_WIDTH, TOP);
  }

  persist(tape: Tape): void {
    tape.ints(this.#words);
    this.#shieldPixels = undefined;
  }

  #change(apply: typeof stamp, sprite: Sprite, x: number, y: number): void {
    for (let strip = firstStrip(x), last = lastStrip(x, sprite); strip <= last; strip++) {
      apply(this.#strips[strip] as Sprite, sprite, x - strip * STRIP_WIDTH, y - TOP);
    }
    this.#shieldPixels = undefined;
  }

  #shieldRows(): Int32Array[] {
    return this.#strips.map(({ rows }) => rows.subarray(SHIELD_Y - TOP, SHIELD_Y - TOP + SHIELD.height));
  }

  #countShield(x: number): number {
    const first = firstStrip(x) * HEIGHT + SHIELD_Y - TOP;
    const shift = x % STRIP_WIDTH;
    let count = 0;
    for (let y = 0; y < SHIELD.height; y++) {
      const spill = shift === 0 ? 0 : (this.#words[first + HEIGHT + y] as number) << (STRIP_WIDTH - shift);
      count += countBits((((this.#words[first + y] as number) >>> shift) | spill) & (SHIELD.rows[y] as number));
    }
    return count;
  }
}

function firstStrip(x: number): number {
  return Math.max(0, x >> 5);
}

function lastStrip(x: number, sprite: Sprite): number {
  return Math.min(STRIPS - 1, (x + sprite.width - 1) >> 5);
}

function rowsOfStrip(shields: Int32Array, strip: number): Int32Array {
  return shields.subarray(strip * SHIELD.height, (strip + 1) * SHIELD.height);
}
