import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { isAlive, maskOf, nextState } from "../rules/lifecycle.ts";
import { parseRule } from "../rules/parse.ts";
import { anyRule } from "../testing/oracle.ts";
import { ruleCircuit } from "./rule-circuit.ts";

const GATES = { and: (a, b) => a & b, or: (a, b) => a | b, xor: (a, b) => a ^ b, andNot: (a, b) => a & ~b };

/** The next state of the middle one of nine cells, by following the wires one bit at a time. */
function evaluate({ circuit, outputs }, cells) {
  const known = new Map();
  const bit = (wire, at) => {
    if (!known.has(9 * wire + at)) known.set(9 * wire + at, compute(circuit.node(wire), at));
    return known.get(9 * wire + at);
  };
  const compute = (node, at) => {
    if (node.kind === "plane") return (cells[at] >> node.plane) & 1;
    if (node.kind === "gate") return GATES[node.gate](bit(node.a, at), bit(node.b, at));
    return bit(node.source, at + node.by * (node.kind === "down" ? 3 : 1));
  };
  return outputs.reduce((state, wire, plane) => state | (bit(wire, 4) << plane), 0);
}

test("a rule's circuit gives what its table says, for all 512 blocks", () => {
  const families = [
    "totalistic",
    "isotropic",
    "map",
    "birthOnZero",
    "generations",
    "wolfram",
    "wireworld",
    "history",
    "super",
  ];
  const random = Random.seeded(1);
  const holds = ({ name, states, transitions: [transition] }) => {
    const { lifecycle, verdicts, touching } = transition;
    const circuit = ruleCircuit(transition, states);
    const every = Array.from({ length: states }, (_, state) => state);
    const choices = [false, true].map((alive) => every.filter((state) => isAlive(lifecycle, state) === alive));
    const pick = (items) => items[random.below(items.length)];
    const blocks = Array.from({ length: 512 }, (_, block) =>
      Array.from({ length: 9 }, (_, at) => pick(choices[(block >> (8 - at)) & 1])),
    );
    const expected = blocks.map((cells, block) => {
      const beside = maskOf(...cells.filter((_, at) => (touching >> (8 - at)) & 1));
      return nextState(lifecycle, { state: cells[4], states, isAliveNext: verdicts[block] === 1, beside });
    });
    expect(
      blocks.map((cells) => evaluate(circuit, cells)),
      name,
    ).toEqual(expected);
  };
  fc.assert(fc.property(anyRule({ families, grid: "never" }), holds), { seed: 3, numRuns: 60 });
});

test.each([
  ["B3/S23", true],
  ["B2-a/S12", true],
  ["B2/S34H", true],
  ["W30", false],
])("knows whether %s is the same when transposed", (name, expected) => {
  expect(ruleCircuit(parseRule(name).transitions[0], 2).isSymmetric).toBe(expected);
});
