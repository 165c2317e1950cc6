import { limitError, ParlourError } from "../core/errors.ts";
import { badArgument, type Integer, inRange, type Rectangle, toBigInt, toBounds, toCount } from "./arguments.ts";
import { type Bounds, boundsOf, contains, gridBounds } from "./cells/bounds.ts";
import { type Cells, checkLevel, moved, noCells, stateAt } from "./cells/cells.ts";
import { overlaid, sameCells } from "./cells/combine.ts";
import { cleared, cropped } from "./cells/crop.ts";
import { CellsEditor } from "./cells/editor.ts";
import { type CellList, listCells } from "./cells/list.ts";
import { populationOf } from "./cells/population.ts";
import { MAX_LEVEL, NodeStore, planesFor } from "./cells/store.ts";
import { hasStateFrom, inStore, type Turn, turned } from "./cells/transform.ts";
import { drawViewport } from "./cells/viewport.ts";
import type { Rule } from "./rules/rule.ts";

/** All that a pattern holds beside its cells. */
export interface PatternDetails {
  readonly rule: Rule;
  readonly generation?: Integer | undefined;
  readonly name?: string | undefined;
  readonly author?: string | undefined;
  readonly comments?: readonly string[] | undefined;
}

/** A picture to draw: its top-left cell, its size in pixels, and how far it is zoomed out. */
export interface Viewport {
  readonly left: Integer;
  readonly top: Integer;
  readonly width: number;
  readonly height: number;
  /** Each pixel covers 2^scale cells a side. The default is 0. */
  readonly scale?: number | undefined;
}

const MAX_PIXELS = 2 ** 28;
const TURNS: readonly Turn[] = ["clockwise", "anticlockwise", "flip-x", "flip-y"];

/** Cells, with their rule and generation. It never changes, and the patterns made from it share its memory. */
export class Pattern {
  readonly rule: Rule;
  readonly generation: bigint;
  readonly name: string | undefined;
  readonly author: string | undefined;
  readonly comments: readonly string[];
  readonly #cells: Cells;
  #population: bigint | undefined;
  #bounds: Bounds | null | undefined;

  private constructor(cells: Cells, { rule, generation = 0n, name, author, comments = [] }: PatternDetails) {
    this.#cells = cells;
    this.rule = rule;
    this.generation = toCount("The generation", generation);
    this.name = name;
    this.author = author;
    this.comments = Object.freeze([...comments]);
  }

  /** A pattern with no cells, at generation 0. */
  static empty(rule: Rule): Pattern {
    return Pattern.of(noCells(), { rule });
  }

  /**
   * Refuses a state that the rule lacks, and a cell that is off its grid.
   * @internal
   */
  static of(cells: Cells, details: PatternDetails): Pattern {
    const { rule } = details;
    if (typeof rule?.states !== "number") throw badArgument("The rule", "a result of parseRule", rule);
    checkLevel(cells.level);
    if (hasStateFrom(cells, rule.states)) {
      throw new ParlourError(
        "bad-state",
        `The pattern has states that ${rule.name} lacks: its last is ${rule.states - 1}.`,
      );
    }
    const planes = planesFor(rule.states);
    const pattern = new Pattern(cells.store.planes === planes ? cells : inStore(cells, new NodeStore(planes)), details);
    if (rule.grid && pattern.bounds) checkOnGrid(rule, pattern.bounds);
    return pattern;
  }

  /**
   * For cells that an engine or an editor has already kept within the rule.
   * @internal
   */
  static trusted(cells: Cells, details: PatternDetails): Pattern {
    return new Pattern(cells, details);
  }

  /** @internal */
  get cells(): Cells {
    return this.#cells;
  }

  /** The state of empty space. Under B0 it can be 1, and the pattern's cells are then the dead ones. */
  get background(): 0 | 1 {
    return backgroundAt(this.rule, this.generation);
  }

  /** How many cells differ from the background. */
  get population(): bigint {
    this.#population ??= populationOf(this.#cells);
    return this.#population;
  }

  /** The smallest rectangle around those cells, or null if there are none. */
  get bounds(): Bounds | null {
    if (this.#bounds === undefined) this.#bounds = Object.freeze(boundsOf(this.#cells));
    return this.#bounds;
  }

  getCell(x: Integer, y: Integer): number {
    return stateAt(this.#cells, toBigInt("x", x), toBigInt("y", y));
  }

  /** The cells in a rectangle, or all of them, whose state is not 0. */
  cellsIn(rectangle?: Rectangle): CellList {
    const bounds = rectangle && toBounds(rectangle);
    return listCells(bounds ? cropped(this.#cells, bounds) : this.#cells, bounds);
  }

  /** A state for each pixel, in reading order. A pixel that covers several cells shows one that is not 0. */
  viewport({ left, top, width, height, scale = 0 }: Viewport): Uint8Array {
    if (inRange("width", width, 0, MAX_PIXELS) * inRange("height", height, 0, MAX_PIXELS) > MAX_PIXELS) {
      throw limitError("The viewport", MAX_PIXELS, "pixels");
    }
    const zoom = inRange("scale", scale, 0, MAX_LEVEL);
    return drawViewport(this.#cells, toBigInt("left", left), toBigInt("top", top), width, height, zoom);
  }

  /** The same cells with other details. A new rule must have room for them, in its states and on its grid. */
  with(changes: Partial<PatternDetails>): Pattern {
    return Pattern.of(this.#cells, { ...this, ...changes });
  }

  /** The pattern with each listed cell set, in order. The default state is 1. */
  withCells(cells: Iterable<readonly [x: Integer, y: Integer, state?: number]>): Pattern {
    const editor = new CellsEditor(this.#cells);
    for (const [x, y, state = 1] of cells) {
      editor.set(toBigInt("x", x), toBigInt("y", y), inRange("The state", state, 0, this.rule.states - 1));
    }
    return Pattern.of(editor.finish(), this);
  }

  moved(dx: Integer, dy: Integer): Pattern {
    return Pattern.of(moved(this.#cells, toBigInt("dx", dx), toBigInt("dy", dy)), this);
  }

  /** Only the cells inside the rectangle. */
  cropped(rectangle: Rectangle): Pattern {
    return new Pattern(cropped(this.#cells, toBounds(rectangle)), this);
  }

  /** Only the cells outside the rectangle. */
  cleared(rectangle: Rectangle): Pattern {
    return new Pattern(cleared(this.#cells, toBounds(rectangle)), this);
  }

  /** The pattern with another's cells laid over it, where they stand. */
  pasted(other: Pattern): Pattern {
    return new Pattern(overlaid(this.#cells, other.with({ rule: this.rule }).#cells), this);
  }

  /** The pattern turned a quarter about the origin, or with one coordinate negated. */
  turned(turn: Turn): Pattern {
    if (!TURNS.includes(turn)) throw badArgument("The turn", `one of ${TURNS.join(", ")}`, turn);
    return Pattern.of(turned(this.#cells, turn), this);
  }

  /** Whether the two have the same states in the same places, whatever their rules and generations. */
  hasSameCells(other: Pattern): boolean {
    return sameCells(this.#cells, other.#cells);
  }
}

export function backgroundAt(rule: Rule, generation: bigint): 0 | 1 {
  return rule.background === "alive" || (rule.background === "alternating" && generation % 2n === 1n) ? 1 : 0;
}

export function checkOnGrid(rule: Rule, bounds: Bounds): void {
  if (!rule.grid || contains(gridBounds(rule.grid), bounds)) return;
  const cells = `(${bounds.left}, ${bounds.top}) to (${bounds.right}, ${bounds.bottom})`;
  throw new ParlourError(
    "off-grid",
    `Cells from ${cells} do not fit the grid of ${rule.name}, whose centre is (0, 0).`,
  );
}
