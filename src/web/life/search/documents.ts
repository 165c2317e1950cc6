// What the Search tab keeps in the browser.
import * as v from "valibot";
import { Documents } from "../../kit/storage/documents.ts";
import { Preference } from "../../kit/storage/preference.ts";
import { SEARCH_FORMAT } from "./format.ts";

export const searches = new Documents(SEARCH_FORMAT);

export const form = new Preference("life.search-form", {
  version: 1,
  empty: { rule: "B3/S23", symmetry: "C1", root: "" },
  parse: (data) => v.parse(v.object({ rule: v.string(), symmetry: v.string(), root: v.string() }), data),
});
