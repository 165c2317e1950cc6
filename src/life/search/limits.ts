/** Where a search stops waiting for one soup to settle, and how much a census keeps of the soups that it has seen. */
export const SEARCH_LIMITS = {
  generations: 60_000,
  population: 30_000,
  rootLength: 200,
  samples: 10,
  longestLived: 5,
} as const;

/** The population limit is on top of twice the start, since a doubled soup can begin near it. */
export function mostCellsFor(start: number): number {
  return SEARCH_LIMITS.population + 2 * start;
}
