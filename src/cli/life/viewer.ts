import type { Pattern, Universe } from "../../life/index.ts";
import { stateColours } from "../../render/life/colours.ts";
import { type Cells, DEFAULT_COLOUR } from "../terminal/cells.ts";
import type { FullScreenApp, Screen } from "../terminal/full-screen.ts";
import type { Key } from "../terminal/keys.ts";
import { braille, halfBlocks } from "../terminal/pixels.ts";
import { Camera, type ScreenSize } from "./camera.ts";
import { grouped } from "./figures.ts";

const FOOTER_ROWS = 2;
const BAR = { foreground: 0xf4f1e6, background: 0x2c3444 };
const KEYS = "space pause  n step  arrows pan  + - zoom  [ ] speed  f fit  b dots  r reset  q quit";
const SHORT_KEYS = "spc pause n step arrows pan +- zoom [] speed f fit b dots r reset q quit";
/** Speeds are powers of two, in generations a second. */
const FIRST_SPEED = 4;
const TOP_SPEED = 200;
const BUDGET_PER_TICK = 25;

/** `life watch`: a universe on the screen, under the keyboard's control. */
export class Viewer implements FullScreenApp {
  readonly ticksPerSecond = 30;
  readonly #universe: Universe;
  readonly #start: Pattern;
  readonly #colours: readonly number[];
  readonly #camera = new Camera();
  #mode = halfBlocks;
  #screen: ScreenSize | undefined;
  #paused: boolean;
  #speed = FIRST_SPEED;
  /** Generations that are due and not yet made, and thousandths of one toward the next. */
  #due = 0n;
  #thousandths = 0n;

  constructor(universe: Universe, { paused = false }: { readonly paused?: boolean }) {
    this.#universe = universe;
    this.#start = universe.snapshot();
    this.#paused = paused;
    const { rule } = universe;
    // Live cells take the terminal's own colour, which suits a light one too.
    this.#colours = rule.colours ?? stateColours(rule).with(1, DEFAULT_COLOUR);
  }

  key({ name, action }: Key, screen: Screen): void {
    if (action === "release") return;
    const pan = (across: number, down: number) => (): void =>
      this.#screen && this.#camera.pan(across, down, this.#screen);
    const bindings: readonly (readonly [keys: string, act: () => void])[] = [
      ["q escape", () => screen.quit()],
      ["space p", () => this.#pause(!this.#paused, 0n)],
      ["n . enter", () => this.#pause(true, this.#paused ? this.#due + 1n : 1n)],
      ["left h", pan(-1, 0)],
      ["right l", pan(1, 0)],
      ["up k", pan(0, -1)],
      ["down j", pan(0, 1)],
      ["+ =", () => this.#camera.zoomBy(-1)],
      ["- _", () => this.#camera.zoomBy(1)],
      ["]", () => this.#changeSpeed(1)],
      ["[", () => this.#changeSpeed(-1)],
      ["f", () => this.#refit()],
      ["b", () => this.#switchMode()],
      ["r", () => this.#reset()],
    ];
    bindings.find(([keys]) => keys.split(" ").includes(name.toLowerCase()))?.[1]();
  }

  tick(milliseconds: number): void {
    // No more falls due while the engine is behind, so that a slow pattern builds up no debt.
    if (!this.#paused && this.#due === 0n) this.#fallDue(milliseconds);
    if (this.#due > 0n) this.#due -= this.#universe.advance(this.#due, { budget: BUDGET_PER_TICK });
  }

  draw(cells: Cells): void {
    const rows = Math.max(1, cells.rows - FOOTER_ROWS);
    const screen = { width: cells.columns * this.#mode.across, height: rows * this.#mode.down };
    if (!this.#screen) this.#camera.fit(this.#universe.bounds, screen);
    else if (this.#camera.follows) this.#camera.follow(this.#universe.bounds, screen);
    this.#screen = screen;
    if (this.#universe.rule.colours) cells.clear(this.#colours[0]);
    this.#mode.draw(
      cells,
      { ...screen, pixels: this.#camera.look(this.#universe, screen), palette: this.#colours },
      0,
      0,
    );
    cells.write(0, rows, this.#status().padEnd(cells.columns), BAR);
    const keys = cells.columns > KEYS.length ? KEYS : SHORT_KEYS;
    cells.write(0, rows + 1, ` ${keys}`.padEnd(cells.columns), { background: DEFAULT_COLOUR });
  }

  #status(): string {
    const { generation, population, rule } = this.#universe;
    const { zoom } = this.#camera;
    const scale = zoom > 0 ? `1:${short(1n << BigInt(zoom))}` : `${1 << -zoom}:1`;
    const pace = this.#paused ? "paused" : `${short(1n << BigInt(this.#speed))}/s`;
    const parts = [
      `generation ${short(generation)}`,
      `population ${short(population)}`,
      pace,
      scale,
      rule.name,
      this.#start.name,
    ];
    return ` ${parts.filter(Boolean).join("   ")}`;
  }

  /** At speed, a whole power of two falls due at once, since HashLife remembers only steps of one size well. */
  #fallDue(milliseconds: number): void {
    const batch = 1000n << BigInt(Math.max(0, this.#speed - FIRST_SPEED));
    this.#thousandths += BigInt(Math.round(milliseconds)) << BigInt(this.#speed);
    if (this.#thousandths < batch) return;
    this.#due = batch / 1000n;
    this.#thousandths %= batch;
  }

  #pause(paused: boolean, due: bigint): void {
    this.#paused = paused;
    this.#due = due;
  }

  #changeSpeed(steps: number): void {
    this.#speed = Math.min(TOP_SPEED, Math.max(0, this.#speed + steps));
    this.#due = this.#thousandths = 0n;
  }

  #refit(): void {
    this.#screen = undefined;
  }

  #switchMode(): void {
    this.#mode = this.#mode === halfBlocks ? braille : halfBlocks;
    if (this.#camera.follows) this.#refit();
  }

  #reset(): void {
    this.#universe.restore(this.#start);
    this.#due = 0n;
    this.#refit();
  }
}

/** Exact up to a trillion, and then to three figures. */
function short(figure: bigint): string {
  const digits = String(figure);
  return digits.length <= 12 ? grouped(figure) : `${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`;
}
