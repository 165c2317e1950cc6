import { steadyRule, type UnboundedRule } from "../unbounded.ts";
import { parseColours } from "./colours.ts";
import { compileTable } from "./compile.ts";
import { simplest } from "./recognise.ts";
import { badRuleFile, readSections, type Section } from "./sections.ts";
import { parseTable } from "./table.ts";
import { parseTree } from "./tree.ts";

export type RuleFiles = (name: string) => string | undefined;

interface Request {
  /** The name under which the file was found. */
  readonly name?: string;
  readonly ruleFiles?: RuleFiles | undefined;
}

export function readRuleFile(text: string, request: Request = {}): UnboundedRule {
  const sections = readSections(text);
  const header = sections.find(({ name }) => name === "RULE");
  const [name] = header?.text.split(/\s/, 1) ?? [];
  if (!header || !name || name.includes(":")) {
    throw badRuleFile(header ?? { number: 1 }, "A rule file starts with @RULE and a name that has no colon.");
  }
  if (request.name !== undefined && request.name.toLowerCase() !== name.toLowerCase()) {
    throw badRuleFile(header, `This file should start with @RULE ${request.name}, to match its name.`);
  }
  const definition = sections.find((section) => section.name === "TABLE" || section.name === "TREE");
  if (!definition) throw badRuleFile(header, "A rule file needs a @TABLE or a @TREE section.");
  const tree = definition.name === "TREE" ? parseTree(definition) : compileTable(parseTable(definition));
  const colours = coloursIn(sections) ?? sharedColours(name, request.ruleFiles);
  return {
    ...steadyRule(name, tree.states, simplest(tree)),
    colours: colours && parseColours(colours, tree.states),
    source: text,
  };
}

function coloursIn(sections: readonly Section[]): Section | undefined {
  return sections.find(({ name }) => name === "COLORS" || name === "COLOURS");
}

/** Rules named Family-this and Family-that may keep their colours in Family-shared. */
function sharedColours(name: string, ruleFiles: RuleFiles | undefined): Section | undefined {
  const text = name.includes("-") ? ruleFiles?.(`${name.slice(0, name.lastIndexOf("-"))}-shared`) : undefined;
  return text === undefined ? undefined : coloursIn(readSections(text));
}
