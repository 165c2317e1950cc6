import * as v from "valibot";
import { restoreCensus, type StoredCensus, storeCensus } from "../../../life/index.ts";
import type { Recipe } from "../../../render/life/search/recipe.ts";
import type { DocumentFormat } from "../../kit/storage/documents.ts";

export interface Search {
  readonly census: StoredCensus;
  /** The text of the rule's file, so that the search outlives a change to it. */
  readonly ruleSource?: string | undefined;
}

export const SEARCH_FORMAT: DocumentFormat<Search | null> = {
  kind: "life.search",
  version: 1,
  empty: null,
  parse(data) {
    const search = v.parse(v.nullable(v.object({ census: v.unknown(), ruleSource: v.optional(v.string()) })), data);
    return search && { ...search, census: storeCensus(restoreCensus(search.census)) };
  },
  name: (search) => (search ? `${search.census.rule}, ${search.census.symmetry}, ${search.census.root}` : "No search"),
};

export function recipeOf({ census: { root, symmetry, rule }, ruleSource }: Search): Recipe {
  return { root, symmetry, rule, ruleSource };
}
