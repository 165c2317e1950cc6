import type { SoupCensus, SoupRange } from "../../../life/index.ts";
import { type CensusFormat, censusFile } from "../../../render/life/search/files.ts";
import { type Recipe, searcherCache } from "../../../render/life/search/recipe.ts";
import { serve } from "../../kit/worker.ts";

const searcherOf = searcherCache();

const api = {
  count: (recipe: Recipe, [from, until]: SoupRange): SoupCensus => searcherOf(recipe).census(from, until - from),
  file(recipe: Recipe, census: SoupCensus, format: CensusFormat): string {
    const searcher = searcherOf(recipe);
    return censusFile(searcher.withExactLifespans(census), searcher.rule, format);
  },
};

export type Api = typeof api;

serve(api);
