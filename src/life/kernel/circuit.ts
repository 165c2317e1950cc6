/** A node of a circuit. It carries one bit for every cell at once. */
export type Wire = number;

export const OFFSETS = [-1, 0, 1] as const;
export type Offset = (typeof OFFSETS)[number];

export type GateName = "and" | "or" | "xor" | "andNot";

export type CircuitNode =
  /** One bit of each cell's state. */
  | { readonly kind: "plane"; readonly plane: number }
  | { readonly kind: "gate"; readonly gate: GateName; readonly a: Wire; readonly b: Wire }
  /** Another wire, as it is for the cell to the left (-1) or right (1). */
  | { readonly kind: "across"; readonly source: Wire; readonly by: -1 | 1 }
  /** Another wire, as it is for the cell above (-1), this cell (0) or the one below (1). */
  | { readonly kind: "down"; readonly source: Wire; readonly by: Offset };

/**
 * Logic over a cell and its eight neighbours, in which equal nodes are one. On any path from a plane to an output
 * there is at most one "across", and then exactly one "down", so what comes before the "down" is computed once a row.
 */
export class Circuit {
  readonly #nodes: CircuitNode[] = [];
  readonly #wires = new Map<string, Wire>();

  node(wire: Wire): CircuitNode {
    return this.#nodes[wire] as CircuitNode;
  }

  plane(plane: number): Wire {
    return this.#add(`plane ${plane}`, { kind: "plane", plane });
  }

  gate(gate: GateName, a: Wire, b: Wire): Wire {
    const key = gate === "andNot" || a < b ? `${gate} ${a} ${b}` : `${gate} ${b} ${a}`;
    return this.#add(key, { kind: "gate", gate, a, b });
  }

  across(source: Wire, by: Offset): Wire {
    return by === 0 ? source : this.#add(`across ${source} ${by}`, { kind: "across", source, by });
  }

  down(source: Wire, by: Offset): Wire {
    return this.#add(`down ${source} ${by}`, { kind: "down", source, by });
  }

  /** The wires that the outputs depend on, each after those that it reads. */
  needed(outputs: readonly Wire[]): Wire[] {
    const found = new Set<Wire>();
    const visit = (wire: Wire): void => {
      if (found.has(wire)) return;
      const node = this.node(wire);
      if (node.kind === "gate") {
        visit(node.a);
        visit(node.b);
      } else if (node.kind !== "plane") visit(node.source);
      found.add(wire);
    };
    outputs.forEach(visit);
    return [...found];
  }

  #add(key: string, node: CircuitNode): Wire {
    const wire = this.#wires.get(key) ?? this.#nodes.push(node) - 1;
    this.#wires.set(key, wire);
    return wire;
  }
}
