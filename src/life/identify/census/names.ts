import { foldName } from "../../../core/text.ts";
import type { Rule } from "../../rules/rule.ts";
import type { Rarity } from "../identity.ts";
import { OBJECTS, OBJECTS_SEEN } from "./objects.ts";

/** What is known of an object. Its rarity is known only in Life. */
export function recordOf(apgcode: string, rule: Pick<Rule, "name">): { name: string | null; rarity: Rarity | null } {
  const at = OBJECTS.indexOf(`=${apgcode}=`);
  if (at < 0) return { name: null, rarity: null };
  const [name = "", , count] = OBJECTS.slice(OBJECTS.lastIndexOf("\n", at) + 1, OBJECTS.indexOf("\n", at)).split("=");
  const seen = /^(B3\/S23|Life)(:|$)/.test(rule.name) ? Number(count) : 0;
  return { name, rarity: seen > 0 ? { seen, oneIn: Number((OBJECTS_SEEN / seen).toPrecision(3)) } : null };
}

/** The apgcode of the still life, oscillator or spaceship with a common name, such as "long boat". Of two, it is the commoner. */
export function apgcodeNamed(name: string): string | undefined {
  const keyOf = (text: string): string => foldName(text).replace(/[\s_'-]/g, "");
  const wanted = keyOf(name);
  return Array.from(OBJECTS.matchAll(/^(.+)=(x\w+)=/gm)).find(([, known = ""]) => keyOf(known) === wanted)?.[2];
}
