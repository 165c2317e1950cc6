// The three forms in which the engines take a rule. Empty space stays empty under each, except that a range or tree
// transition may fill a grid that is bounded both ways.

/** How a cell's state follows from the verdict "alive next" or "dead next". */
export type Lifecycle =
  /** Only state 1 is alive. A cell that dies passes through the higher states, and cannot be born until it is 0. */
  | "decay"
  /** The seven History states. Odd ones are alive, and a live cell that touches a wall (6) dies. */
  | "history"
  /** History with 19 more states, which mark cells and are inherited. They never change which cells are alive. */
  | "super"
  /** States 0 and 1 follow the verdict, among 19 fixed or blinking states that count as alive, kill or give birth. */
  | "investigator"
  /** Only heads (1) are alive. They become tails (2), then wire (3), which the verdict turns into a head. */
  | "wireworld";

export interface TableTransition {
  readonly kind: "table";
  readonly lifecycle: Lifecycle;
  /** 512 verdicts. The bits of an index, from the top, say which are alive of NW N NE W C E SW S SE. */
  readonly verdicts: Uint8Array;
  /** The cells that touch the centre, as bits in the same order. */
  readonly touching: number;
}

/** An inclusive range of counts. */
export type CountRange = readonly [number, number];

export interface RangeTransition {
  readonly kind: "range";
  /** Under "history", the eight nearest cells touch. */
  readonly lifecycle: "decay" | "history";
  readonly range: number;
  /** What each live cell of the square of side 2 * range + 1 adds to the count, in reading order, centre included. */
  readonly weights: Int16Array;
  /** Whether the rows of weights are taken from the bottom up for a triangle that points up. */
  readonly isMirrored: boolean;
  /** What a cell's weight is multiplied by in each state, if others than the live ones count. It is 0 for state 0. */
  readonly stateWeights?: readonly number[] | undefined;
  readonly birth: readonly CountRange[];
  readonly survival: readonly CountRange[];
}

export interface TreeTransition {
  readonly kind: "tree";
  /** The cells on which the tree branches, from the root down, as [dx, dy] within one cell of the centre. */
  readonly order: readonly (readonly [number, number])[];
  /** Each node is one entry per state: the offset of a node in this array or, at the last level, the next state. */
  readonly entries: Uint32Array;
  readonly root: number;
}

export type Transition = TableTransition | RangeTransition | TreeTransition;
