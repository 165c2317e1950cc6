/**
 * A place for a cell, as a value. It alone knows the shape of space, so a new topology is a new coordinate. A place
 * must be a neighbour of each of its neighbours, and all places must have as many as each other.
 */
export interface Coordinate<Self> {
  /** Equal for equal places, and only for them. */
  readonly key: string | number;
  /** Hands over the neighbours in a fixed order, with `undefined` for each that is beyond an edge. */
  eachNeighbour(visit: (neighbour: Self | undefined) => void): this;
}
