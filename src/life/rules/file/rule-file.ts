import { steadyRule, type UnboundedRule } from "../unbounded.ts";
import { parseColours, parseNames } from "./colours.ts";
import { compileTable } from "./compile.ts";
import { simplest } from "./recognise.ts";
import { badRuleFile, readSections, type Section } from "./sections.ts";
import { parseTable } from "./table.ts";
import { parseTree } from "./tree.ts";

/** Gives the text of the `.rule` file for a rule's name, if there is one. */
export type RuleFiles = (name: string) => string | undefined;

interface Request {
  /** The name under which the file was found. */
  readonly name?: string;
  readonly ruleFiles?: RuleFiles | undefined;
}

export interface RuleFile {
  readonly name: string;
  /** The rule of its table or tree, if it has one. */
  readonly defined: UnboundedRule | undefined;
  /** A rule in the file's colours, and with its names for the states. It is the file's fault if there is no rule. */
  styled(rule: UnboundedRule | undefined): UnboundedRule;
}

/** Only a hexagonal table reads this many cells: the centre and six neighbours. */
const HEXAGONAL_CELLS = 7;

export function readRuleFile(text: string, request: Request = {}): RuleFile {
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
  const colours = coloursIn(sections) ?? sharedColours(name, request.ruleFiles);
  const names = sections.find((section) => section.name === "NAMES");
  return {
    name,
    defined: definition && { ...definedBy(definition, name), source: text },
    styled(rule) {
      if (!rule)
        throw badRuleFile(
          header,
          "A rule file needs a @TABLE or a @TREE section, unless it has the name of a built-in rule.",
        );
      return {
        ...rule,
        colours: colours ? parseColours(colours, rule.states, definition ? undefined : rule.colours) : rule.colours,
        stateNames: names ? parseNames(names, rule.states) : rule.stateNames,
      };
    },
  };
}

function definedBy(definition: Section, name: string): UnboundedRule {
  const tree = definition.name === "TREE" ? parseTree(definition) : compileTable(parseTable(definition));
  const tiling = tree.transition.order.length === HEXAGONAL_CELLS ? "hexagonal" : "square";
  return steadyRule(name, tree.states, simplest(tree), tiling);
}

function coloursIn(sections: readonly Section[]): Section | undefined {
  return sections.find(({ name }) => name === "COLORS" || name === "COLOURS");
}

/** Rules named Family-this and Family-that may keep their colours in Family-shared. */
function sharedColours(name: string, ruleFiles: RuleFiles | undefined): Section | undefined {
  const text = name.includes("-") ? ruleFiles?.(`${name.slice(0, name.lastIndexOf("-"))}-shared`) : undefined;
  return text === undefined ? undefined : coloursIn(readSections(text));
}
