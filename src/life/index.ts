export type { Place, ProblemDetails } from "../core/errors.ts";
export { ParlourError, type Problem, type Remedy } from "../core/errors.ts";
export type { Integer, Rectangle } from "./arguments.ts";
export { bundledPattern, listBundledPatterns } from "./bundled/bundled.ts";
export type { BundledPattern } from "./bundled/catalogue.ts";
export { type Bounds, gridBounds } from "./cells/bounds.ts";
export type { CellList } from "./cells/list.ts";
export type { Turn } from "./cells/transform.ts";
export { elementaryDiagram } from "./elementary/diagram.ts";
export { ElementaryLine, type ElementaryOptions } from "./elementary/line.ts";
export type { EngineChoice, EngineName } from "./engines/engine.ts";
export { findObject, type Occurrence } from "./find.ts";
export { changeRule } from "./formats/change-rule.ts";
export type { PatternFormat, TextFormat } from "./formats/detect.ts";
export { parseGenerations } from "./formats/generations.ts";
export { gunzipped } from "./formats/gzip.ts";
export { PATTERN_LIMITS } from "./formats/limits.ts";
export { type ParsedPattern, parsePattern, readPattern } from "./formats/read.ts";
export type { ReadOptions } from "./formats/reading.ts";
export { formatPattern, type WritableFormat, type WriteOptions, writePattern } from "./formats/write.ts";
export { apgcodeNamed } from "./identify/census/names.ts";
export { IDENTIFY_LIMITS, Identifier, type IdentifyOptions, identify } from "./identify/identify.ts";
export type { Anatomy, CensusEntry, Identity, Rarity, RuleRange } from "./identify/identity.ts";
export type { HelperThread, StartThread, Threads } from "./kernel/helpers.ts";
export { Pattern, type PatternDetails, type Viewport } from "./pattern.ts";
export type { ProblemCode } from "./problem-codes.ts";
export type { RuleFiles } from "./rules/file/rule-file.ts";
export { namedRules } from "./rules/names.ts";
export { parseRule, parseRuleFile, type RuleOptions } from "./rules/parse.ts";
export type { Grid, Rule, Tiling } from "./rules/rule.ts";
export { SoupBatches } from "./search/batches.ts";
export {
  type Lifespan,
  mergeCensuses,
  missingSoups,
  type SearchIdentity,
  type SoupCensus,
  type SoupRange,
} from "./search/census.ts";
export { type Find, findsOf, mostSoupsExplode } from "./search/finds.ts";
export { SEARCH_LIMITS } from "./search/limits.ts";
export { formatCensusLog } from "./search/log.ts";
export { type SearchOptions, SoupSearcher } from "./search/searcher.ts";
export { makeSoup, parseSoupName, type SoupId, type SoupOptions, soupName } from "./search/soup.ts";
export { restoreCensus, type StoredCensus, storeCensus } from "./search/stored.ts";
export { soupSymmetries } from "./search/symmetries.ts";
export { availableThreads, runPattern } from "./threads/browser.ts";
export type { RunOptions, RunProgress } from "./threads/run.ts";
export { type AdvanceOptions, Universe, type UniverseOptions } from "./universe.ts";
export { advanceOnWorld } from "./world/advance.ts";
export type { Coordinate } from "./world/coordinate.ts";
export { type Bounds3D, Pattern3D } from "./world/pattern-3d.ts";
export { Point1D } from "./world/point-1d.ts";
export { Point2D } from "./world/point-2d.ts";
export { Point3D } from "./world/point-3d.ts";
export { isRle3, parseRle3 } from "./world/rle3-reader.ts";
export { formatRle3 } from "./world/rle3-writer.ts";
export { type Cell, type CellRule, RuleSet } from "./world/rule-set.ts";
export { World } from "./world/world.ts";
