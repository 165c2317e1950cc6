import type { Sprite } from "../shapes/sprite.ts";
import type { Flyer } from "./flyer.ts";
import type { Playfield } from "./playfield.ts";
import { type Heading, RIGHT } from "./rack.ts";

const TOP = 40;
const HEIGHT = 184;
const POST: Sprite = { name: "bumper", pose: 0, width: 1, height: HEIGHT, rows: new Int32Array(HEIGHT).fill(1) };

/** An unseen post at one side of the screen. It tells the group when an invader has run into it. */
export class Bumper implements Flyer {
  readonly #side: Heading;
  readonly #x: number;

  constructor(side: Heading) {
    this.#side = side;
    this.#x = side === RIGHT ? 213 : 9;
  }

  interact({ fleet: { group } }: Playfield): void {
    if (group.listensTo(this.#side) && group.mover?.touches(POST, this.#x, TOP)) group.bumpedInto(this.#side);
  }

  persist(): void {}
}
