// The `.rule` files that the user has loaded. They are kept in memory, since the engine asks for them synchronously.
import { parseRuleFile, type Rule, type RuleOptions } from "../../../life/index.ts";
import { result, transact } from "./database.ts";

const RULE_VERSION = 1;

interface RuleFile {
  readonly version: number;
  readonly name: string;
  readonly text: string;
}

const files = new Map<string, RuleFile>();

export async function recallRules(): Promise<void> {
  for (const file of await transact("readonly", (shelf) => result<RuleFile[]>(shelf("rules").getAll()))) {
    if (file.version === RULE_VERSION) files.set(file.name.toLowerCase(), file);
  }
}

/** Checks a rule file and makes it known. `stored` settles when it will also survive a reload. */
export function learnRule(text: string): { readonly name: string; readonly stored: Promise<unknown> } {
  const { name } = parseRuleFile(text);
  const file = { version: RULE_VERSION, name, text };
  files.set(name.toLowerCase(), file);
  return { name, stored: transact("readwrite", (shelf) => result(shelf("rules").put(file, name.toLowerCase()))) };
}

export function learntRules(): string[] {
  return [...files.values()].map(({ name }) => name).sort();
}

/** Finds loaded rules, and also the rule in use, which may have come inside a pattern. */
export function knownRules(inUse?: Rule): RuleOptions {
  const nameInUse = /@RULE\s+(\S+)/i.exec(inUse?.source ?? "")?.[1]?.toLowerCase();
  return {
    ruleFiles: (name) =>
      files.get(name.toLowerCase())?.text ?? (name.toLowerCase() === nameInUse ? inUse?.source : undefined),
  };
}

/** For holding cells only: it is never run. */
export function withoutGrid(rule: Rule): Rule {
  return rule.grid ? { ...rule, name: rule.name.replace(/:.*/, ""), grid: undefined } : rule;
}
