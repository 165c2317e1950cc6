import type { Persistent, Tape } from "../../arcade/tape.ts";
import type { Outline, Surface } from "../art/outline.ts";
import { HEIGHT, WIDTH } from "../geometry.ts";
import { UNITS_PER_STEP } from "./screen.ts";

/** A place on the field, and a velocity in whole units a frame. */
export class Motion implements Persistent {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;

  set(x: number, y: number, vx: number, vy: number): void {
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
  }

  move(): void {
    const y = this.y + this.vy;
    this.x = (this.x + this.vx) & (WIDTH - 1);
    this.y = y < 0 ? y + HEIGHT : y >= HEIGHT ? y - HEIGHT : y;
  }

  draw(surface: Surface, outline: Outline): void {
    surface.draw(outline, this.x / UNITS_PER_STEP, (HEIGHT - 1 - this.y) / UNITS_PER_STEP);
  }

  persist(tape: Tape): void {
    this.set(tape.int(this.x), tape.int(this.y), tape.int(this.vx), tape.int(this.vy));
  }
}
