import { ParlourError } from "../../core/errors.ts";
import { toNumber } from "../exact/fraction.ts";
import { at, eachPair, median, sum } from "../lists.ts";
import { type Cell, floatOf, type NumberCell } from "./cell.ts";
import type { Scale } from "./chart.ts";
import { gamesOf } from "./tally.ts";

type Cells = readonly (readonly Cell[])[];

const RATE_SCALES: readonly Scale[] = ["1", "10", "100"];
/** A pair's cells may miss their total by this part of it, as when two people rated it or draws were left out. */
const LOOSE_FIT = 0.3;
const HEAVY_LOSS = 0.3;

/** The scale on which the pairs add up, or undefined if there is none. */
export function scaleOfPairs(cells: Cells): Scale | undefined {
  const written = scaleAsWritten(cells);
  if (written) return written;
  const floats = cells.map((row) => row.map(floatOf));
  const whole: number[][] = [];
  const values: number[] = [];
  for (const [a, b] of eachPair(cells.length)) {
    const pair = [at(floats, a)[b], at(floats, b)[a]].filter((value) => value !== undefined);
    values.push(...pair);
    if (pair.length === 2) whole.push(pair);
  }
  const diagonal = cells.map((row, move) => floatOf(at(row, move))).filter((value) => value !== undefined);
  const totals = whole.length > 0 ? whole.map(sum) : diagonal.filter(Boolean).map((value) => 2 * value);

  if (values.every((value) => value === 0)) return "signed";
  const rate = RATE_SCALES.find((scale) => mostlyFit(totals.map((total) => Math.abs(total / Number(scale) - 1))));
  if (values.some((value) => value < 0)) {
    const misfits = whole.map(([a = 0, b = 0]) => Math.abs(a + b) / (Math.abs(a) + Math.abs(b) || 1));
    const isSigned = whole.length === 0 || mostlyFit(misfits);
    return isSigned && (whole.length > 1 || !diagonal.some(Boolean)) ? "signed" : rate;
  }
  if (rate || (values.every((value) => value === 0 || value === 1) && diagonal.every((value) => value <= 1)))
    return rate ?? "1";
  return totals.length === 0 ? scaleOfHalfChart(values) : undefined;
}

/** With no pair to add up, margins such as 1 and 2 look like heavy losses out of 10, which would reverse the verdict. */
function scaleOfHalfChart(values: readonly number[]): Scale | undefined {
  const scale = RATE_SCALES.find((total) => values.every((value) => value <= Number(total)));
  if (!scale || values.some((value) => value / Number(scale) > HEAVY_LOSS)) return scale;
  const cause = `No pair has both its cells, and these could be winning margins or heavy losses out of ${scale}.`;
  throw new ParlourError("unclear-scale", cause, { remedies: [{ option: "scale", values: ["signed", scale] }] });
}

function mostlyFit(misfits: readonly number[]): boolean {
  const within = (slack: number): number => misfits.filter((misfit) => misfit <= slack).length / misfits.length;
  return within(LOOSE_FIT) > 1 / 2 || (within(1e-9) >= 1 / 3 && misfits.length <= 6);
}

/** With roles no pair need add up, so cells are win rates only if they lie round the middle of a scale. */
export function scaleOfRoles(cells: Cells): Scale {
  const values = cells.flatMap((row) => row.map(floatOf)).filter((value) => value !== undefined);
  const isCentred = (total: number): boolean =>
    values.every((value) => value >= 0 && value <= total) && Math.abs(sum(values) / values.length / total - 0.5) <= 0.1;
  return scaleAsWritten(cells) ?? RATE_SCALES.find((scale) => isCentred(Number(scale))) ?? "signed";
}

/** Percent signs settle it. So do scores: `6-4` throughout is odds, and totals that vary are records. */
function scaleAsWritten(cells: Cells): Scale | undefined {
  const anyNumber = (test: (cell: NumberCell) => boolean): boolean =>
    cells.some((row) => row.some((cell) => cell.kind === "number" && test(cell)));
  if (anyNumber(({ percent }) => percent)) return anyNumber(({ float }) => float < 0) ? "signed" : "100";
  const scores = cells.flatMap((row) => row.filter((cell) => cell.kind === "score"));
  const totals = scores.map((score) => toNumber(gamesOf(score))).filter(Boolean);
  const usual = median(totals);
  if (usual === undefined) return undefined;
  const agree = totals.filter((total) => total === usual).length > (2 / 3) * totals.length;
  return (agree && RATE_SCALES.find((scale) => Number(scale) === usual)) || "wins";
}

export function unclearScale(): ParlourError {
  const cause = "The pairs of cells do not add up to 1, 10, 100 or 0, so these are not plain win rates or margins.";
  const remedies = [
    { option: "scale", values: ["multiplier"], when: "for damage multipliers" },
    { option: "scale", values: ["wins"], when: "for counts of wins" },
    { option: "roles", when: "if rows and columns are different players" },
    { option: "scale", values: ["1", "10", "100", "signed"], when: "to average each pair" },
  ];
  return new ParlourError("unclear-scale", cause, { remedies });
}
