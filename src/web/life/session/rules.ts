// The `.rule` files that the user has loaded. They are kept in memory, since the engine asks for them synchronously.
import { type Pattern, parseRuleFile, type Rule, type RuleOptions } from "../../../life/index.ts";
import { announce } from "../../kit/worker.ts";
import type { RuleFile } from "../documents.ts";
import type { News } from "./protocol.ts";

/** By name, in lower case. */
const files = new Map<string, string>();

/** Takes the stored files from the page. */
export function knowRules(stored: readonly RuleFile[]): void {
  for (const { name, text } of stored) files.set(name.toLowerCase(), text);
}

/** Checks a rule file, makes it known and has the page store it. Gives its name. */
export function learnRule(text: string): string {
  const file = { name: parseRuleFile(text).name, text };
  knowRules([file]);
  announce<News>({ kind: "learnt", file });
  return file.name;
}

/** Learns a rule that came inside a pattern, unless one of the user's has its name. */
export function learnRuleOf({ rule }: Pattern): void {
  if (rule.source && !files.has(nameInFile(rule) ?? "")) learnRule(rule.source);
}

function nameInFile(rule: Rule | undefined): string | undefined {
  return /@RULE\s+(\S+)/i.exec(rule?.source ?? "")?.[1]?.toLowerCase();
}

/** Finds loaded rules, and also the rule in use, which may have come inside a pattern. */
export function knownRules(inUse?: Rule): RuleOptions {
  return {
    ruleFiles: (name) =>
      files.get(name.toLowerCase()) ?? (name.toLowerCase() === nameInFile(inUse) ? inUse?.source : undefined),
  };
}

/** For holding cells only: it is never run. */
export function withoutGrid(rule: Rule): Rule {
  return rule.grid ? { ...rule, name: rule.name.replace(/:.*/, ""), grid: undefined } : rule;
}
