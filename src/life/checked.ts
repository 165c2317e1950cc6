// `parlour/life` as the package exports it. Here the kind of each argument is checked, and inside, its range.
import {
  ANYTHING,
  BYTES,
  FUNCTION,
  having,
  listOf,
  NUMBER,
  objectWith,
  optional,
  options,
  TEXT,
} from "../core/arguments.ts";
import { checked, checkedAsync, checkedClass } from "../core/checked.ts";
import * as life from "./index.ts";
import {
  advancing,
  cells,
  census,
  elementary,
  everywhereOrRectangle,
  identifying,
  pattern,
  place,
  reading,
  rectangle,
  rule,
  running,
  viewport,
} from "./parameters.ts";

export * from "./index.ts";

export const advanceOnWorld = checked(life.advanceOnWorld, { pattern });
export const apgcodeNamed = checked(life.apgcodeNamed, { name: TEXT });
export const bundledPattern = checked(life.bundledPattern, { name: TEXT });
export const changeRule = checked(life.changeRule, { pattern, rule });
export const elementaryDiagram = checked(life.elementaryDiagram, {
  rule: ANYTHING,
  generations: ANYTHING,
  options: elementary,
});
export const findObject = checked(life.findObject, { object: pattern, pattern });
export const formatPattern = checked(life.formatPattern, { pattern, format: optional(TEXT) });
export const formatRle3 = checked(life.formatRle3, {
  pattern: having("a Pattern3D, as parseRle3 gives it", "cells", "size"),
});
export const gridBounds = checked(life.gridBounds, { grid: objectWith({ width: NUMBER, height: NUMBER }) });
export const gunzipped = checkedAsync(life.gunzipped, { file: BYTES });
export const identify = checked(life.identify, identifying);
export const isRle3 = checked(life.isRle3, { text: TEXT });
export const parseGenerations = checked(life.parseGenerations, { text: TEXT });
export const parsePattern = checked(life.parsePattern, {
  text: { ...TEXT, wanted: "a string (readPattern takes bytes)" },
  options: reading,
});
export const parseRle3 = checked(life.parseRle3, { text: TEXT });
export const parseRule = checked(life.parseRule, { text: TEXT, options: options({ ruleFiles: FUNCTION }) });
export const parseRuleFile = checked(life.parseRuleFile, { text: TEXT });
export const readPattern = checkedAsync(life.readPattern, {
  bytes: { ...BYTES, wanted: "a Uint8Array (parsePattern takes text)" },
  options: reading,
});
export const runPattern = checkedAsync(life.runPattern, running);
export const writePattern = checkedAsync(life.writePattern, {
  pattern,
  format: optional(TEXT),
  options: options({ gzip: ANYTHING }),
});

export const findsOf = checked(life.findsOf, { census });
export const formatCensusLog = checked(life.formatCensusLog, { census, program: optional(TEXT) });
export const makeSoup = checked(life.makeSoup, { seed: TEXT, options: options({ symmetry: TEXT, rule }) });
export const mergeCensuses = checked(life.mergeCensuses, { first: census, second: optional(census) });
export const missingSoups = checked(life.missingSoups, {
  census: objectWith({ ranges: listOf(listOf(NUMBER)) }),
  soups: NUMBER,
});
export const mostSoupsExplode = checked(life.mostSoupsExplode, { census });
export const parseSoupName = checked(life.parseSoupName, { name: TEXT });
export const soupName = checked(life.soupName, { soup: objectWith({ seed: TEXT, symmetry: TEXT, rule }) });
export const storeCensus = checked(life.storeCensus, { census });

const CheckedLine = checkedClass(life.ElementaryLine, {
  new: { rule: ANYTHING, options: elementary },
  methods: { advance: advancing },
});
const CheckedIdentifier = checkedClass(life.Identifier, { new: identifying, methods: { work: { budget: NUMBER } } });
const CheckedPattern = checkedClass(life.Pattern, {
  new: "parsePattern or Pattern.empty",
  statics: { empty: { rule } },
  methods: {
    cellsIn: { rectangle: everywhereOrRectangle },
    cleared: { rectangle },
    cropped: { rectangle },
    hasSameCells: { other: pattern },
    pasted: { other: pattern },
    viewport: { viewport },
    with: { changes: options({ rule, name: TEXT, author: TEXT, comments: listOf(TEXT) }) },
    withCells: { cells },
  },
});
const CheckedPattern3D = checkedClass(life.Pattern3D, { new: "parseRle3", methods: { withRule: { rule: TEXT } } });
const CheckedPoint1D = checkedClass(life.Point1D, { new: "Point1D.at" });
const CheckedPoint2D = checkedClass(life.Point2D, { new: "Point2D.at" });
const CheckedPoint3D = checkedClass(life.Point3D, { new: "Point3D.at" });
const CheckedRuleSet = checkedClass(life.RuleSet, {
  new: {},
  statics: { lifeLike: { counts: objectWith({ birth: listOf(NUMBER), survival: listOf(NUMBER) }) } },
  methods: { forAll: { rule: FUNCTION }, forState: { state: ANYTHING, rule: FUNCTION } },
});
const CheckedBatches = checkedClass(life.SoupBatches, {
  new: { census, soups: NUMBER },
  methods: { finish: { batch: census } },
});
const CheckedSearcher = checkedClass(life.SoupSearcher, {
  new: { options: objectWith({ root: TEXT, symmetry: optional(TEXT), rule: optional(rule) }) },
  methods: { withExactLifespans: { census } },
});
const CheckedUniverse = checkedClass(life.Universe, {
  new: { pattern, options: options({ engine: ANYTHING, maxMemory: ANYTHING }) },
  methods: {
    advance: advancing,
    cellsIn: { rectangle: everywhereOrRectangle },
    restore: { pattern },
    viewport: { viewport },
  },
});
const CheckedWorld = checkedClass(life.World, {
  new: "World.of or World.empty",
  statics: { empty: { origin: place }, of: { first: place, second: optional(place) } },
  methods: {
    after: { generations: ANYTHING, rules: having("a RuleSet, such as RuleSet.conway()", "applyTo") },
    eachLiveCell: { visit: FUNCTION },
    hasState: { at: place },
    place: { at: place },
  },
});

// If these constants had the classes' own names, the bundler would rename the classes, and `console.log` would show it.
export {
  CheckedBatches as SoupBatches,
  CheckedIdentifier as Identifier,
  CheckedLine as ElementaryLine,
  CheckedPattern as Pattern,
  CheckedPattern3D as Pattern3D,
  CheckedPoint1D as Point1D,
  CheckedPoint2D as Point2D,
  CheckedPoint3D as Point3D,
  CheckedRuleSet as RuleSet,
  CheckedSearcher as SoupSearcher,
  CheckedUniverse as Universe,
  CheckedWorld as World,
};
