// apgsearch's codes for what never repeats. It keeps a running total of the population, and asks what power of time
// the total grows as: 1 if the population holds steady, 2 if it grows like a gun's, and 3 if it fills the plane.

export const PATHOLOGICAL = "PATHOLOGICAL";
export const EXPLOSIVE = "zz_EXPLOSIVE";
export const QUADRATIC = "zz_QUADRATIC";

/** apgsearch puts the second bound at 1.65, but its way of fitting reads about 0.1 high there. */
const CODES_BY_POWER = [
  [1.15, PATHOLOGICAL],
  [1.55, "zz_REPLICATOR"],
  [2.1, "zz_LINEAR"],
] as const;

/** Whether a code stands for a soup that did not settle into objects, guns and puffers. */
export function isUnsettled(code: string): boolean {
  return code.startsWith("zz_") || code === PATHOLOGICAL;
}

/** From populations at even intervals since generation 0. It compares the total with that after a quarter of the time. */
export function codeOfGrowth(populations: readonly number[]): string {
  const totalOf = (count: number): number => populations.slice(0, count).reduce((sum, cells) => sum + cells, 1);
  const quarter = Math.ceil(populations.length / 4);
  const power = Math.log(totalOf(populations.length) / totalOf(quarter)) / Math.log(populations.length / quarter);
  return CODES_BY_POWER.find(([below]) => power < below)?.[1] ?? EXPLOSIVE;
}
