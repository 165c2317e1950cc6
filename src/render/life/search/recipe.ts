import { parseRule, type Rule, SoupSearcher } from "../../../life/index.ts";

/** All that another thread or machine needs to make the same soups, as plain data. */
export interface Recipe {
  readonly root: string;
  readonly symmetry: string;
  readonly rule: string;
  /** The text of the rule's file, if it has one. */
  readonly ruleSource?: string | undefined;
}

/** apgsearch's, which leaves out the letters and digits that look alike. */
const ROOT_ALPHABET = "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789";
export const ROOT_BYTES = 10;

/** A root that nobody has searched, from random bytes. Its last mark keeps it apart from a soup's number. */
export function rootFrom(bytes: Uint8Array): string {
  return `p_${Array.from(bytes, (byte) => ROOT_ALPHABET[byte % ROOT_ALPHABET.length]).join("")}_`;
}

export function ruleOf({ rule, ruleSource }: Recipe): Rule {
  return parseRule(rule, { ruleFiles: () => ruleSource });
}

/** Gives a recipe's searcher, and keeps the last one, since it has learnt the names of its ash. */
export function searcherCache(): (recipe: Recipe) => SoupSearcher {
  let last: { readonly key: string; readonly searcher: SoupSearcher } | undefined;
  return (recipe) => {
    const { root, symmetry, rule, ruleSource } = recipe;
    const key = JSON.stringify([root, symmetry, rule, ruleSource]);
    if (last?.key !== key) last = { key, searcher: new SoupSearcher({ root, symmetry, rule: ruleOf(recipe) }) };
    return last.searcher;
  };
}
