import { expect, test } from "vitest";
import { bundledPattern, parsePattern } from "../../../life/index.ts";
import { edited, newDraft } from "./draft.ts";
import { pasted } from "./floating.ts";
import { draftOf, workOf } from "./texts.ts";

const factsOf = ({ bounds, population, generation, rule, name, author, comments }) => [
  bounds,
  population,
  generation,
  rule.name,
  name,
  author,
  comments,
];

test.each([
  ["near the origin", bundledPattern("gosper-gun")],
  ["far away", bundledPattern("glider").moved(10n ** 40n, -(10n ** 30n))],
  ["on a torus", parsePattern("x = 3, y = 1, rule = B3/S23:T7,5\n3o!").pattern],
  ["with three states", parsePattern("x = 2, y = 1, rule = /2/3\nAB!").pattern],
  ["under B0", parsePattern("x = 3, y = 1, rule = B03/S23\n3o!").pattern],
])("a draft %s comes back from its text, with what floats still floating", (_, pattern) => {
  const later = edited(newDraft(pattern), pattern.with({ generation: 7, author: "Zoé", comments: ["a", "#b"] }));
  const draft = pasted(later, parsePattern("2o$o!").pattern, { x: -5n, y: 9n });
  const back = draftOf(JSON.parse(JSON.stringify(workOf(draft))));
  const patternsIn = ({ anchors, pattern: now, floating }) => [
    ...anchors,
    now,
    floating.cells,
    floating.before.pattern,
  ];
  expect(patternsIn(back).map(factsOf)).toEqual(patternsIn(draft).map(factsOf));
  expect(back.selection).toEqual(draft.selection);
});
