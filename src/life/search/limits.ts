/** Where a search stops waiting for one soup to settle, and how much a census keeps of the soups that it has seen. */
export const SEARCH_LIMITS = {
  generations: 60_000,
  population: 30_000,
  rootLength: 200,
  samples: 10,
  longestLived: 5,
} as const;
