import { locate, ParlourError, type Problem } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { doubtsAbout } from "../rules/doubts.ts";
import { parseRule, type RuleOptions } from "../rules/parse.ts";
import type { Rule } from "../rules/rule.ts";
import type { InnerRule } from "./inner-rule.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import type { Line, Source } from "./source.ts";

/** How to read a pattern. */
export interface ReadOptions extends RuleOptions {
  /** A rule to use in place of the file's own, which then need not be one that is known. */
  readonly rule?: Rule | string | undefined;
  /** The rule of a pattern that names none. The default is Life. */
  readonly defaultRule?: Rule | string | undefined;
  /** Which pattern of a zip to read, by its path or its name. The default is the largest of those nearest the top. */
  readonly entry?: string | undefined;
}

export const LIFE = "B3/S23";
const MOST_STATES = 256;

/** What a reader has learnt about a file so far, beside its cells. */
export class Reading {
  readonly source: Source;
  readonly warnings: Problem[] = [];
  readonly comments: string[] = [];
  name: string | undefined;
  author: string | undefined;
  generation = 0n;
  /** A rule's definition that came inside the file. */
  ruleFile: InnerRule | undefined;
  /** The rule that the file names, if it is known. */
  ownRule: Rule | undefined;
  readonly #options: ReadOptions;
  #rule: Rule | undefined;
  #ownRuleIsUnknown = false;
  #commentLines = 0;

  constructor(source: Source, options: ReadOptions) {
    this.source = source;
    this.#options = options;
  }

  /** The rule that the pattern will have. Ask only once the file's own has been declared. */
  get rule(): Rule {
    const wanted = this.#options.rule ?? this.ownRule ?? this.#options.defaultRule ?? LIFE;
    this.#rule ??= typeof wanted === "string" ? this.#parse(wanted) : wanted;
    return this.#rule;
  }

  /** How many states the file's cells may use. */
  get states(): number {
    return this.#ownRuleIsUnknown ? MOST_STATES : Math.max(this.rule.states, this.ownRule?.states ?? 2);
  }

  /** Takes the file's own rule. */
  declareRule({ text, at }: Line): void {
    try {
      this.ownRule = this.#parse(text);
    } catch (error) {
      this.refuseRule(error, at);
    }
    if (this.ownRule && this.#options.rule === undefined) {
      const { line } = this.source.placeOf(at);
      for (const doubt of doubtsAbout(text, this.ownRule)) this.warnings.push({ ...doubt, line });
    }
  }

  isRule(text: string): boolean {
    try {
      return Boolean(this.#parse(text));
    } catch (error) {
      if (error instanceof ParlourError) return false;
      throw error;
    }
  }

  /** A rule that cannot be used is an error, unless the caller has given another. */
  refuseRule(error: unknown, at: number): void {
    if (!(error instanceof ParlourError)) throw error;
    if (this.#options.rule === undefined) throw locate(error, { line: this.source.placeOf(at).line });
    this.#ownRuleIsUnknown = true;
  }

  /** Reads a line that is not cells. They are counted, since each costs far more than a line of cells. */
  readRemark(): Line {
    const limit = PATTERN_LIMITS.commentLines;
    if (++this.#commentLines > limit) throw this.source.pastLimit("The file", limit, "comment lines");
    return this.source.readLine();
  }

  /** Passes over a title or a message above the pattern, to the first line that `start` matches. */
  skipProse(start: RegExp): void {
    while (this.source.skipBlanks() !== undefined && !start.test(this.source.glance())) this.ignore(this.readRemark());
  }

  ignore({ text, at }: Line): void {
    this.warn("text-ignored", `${quote(text)} is not part of the pattern, and was ignored.`, at);
  }

  /** Takes a "#" line as RLE and macrocell use them: a name, an author or a comment. */
  noteTagged({ text }: Line): void {
    const [, tag, rest] = /^#([NO])\s+(.*)/is.exec(text) ?? [];
    if (tag?.toUpperCase() === "N" && this.name === undefined) this.name = rest;
    else if (tag?.toUpperCase() === "O" && this.author === undefined) this.author = rest;
    else this.comments.push(rest ?? text.replace(/^#([CcDd](?![a-z])|[NO]$)? ?/, ""));
  }

  /** Takes a comment from a format that has no tags, where a name is written "Name: Glider". */
  noteLabelled(text: string): void {
    const [, label, rest] = /^\s*(name|author):\s*(.+)/is.exec(text) ?? [];
    if (label?.toLowerCase() === "name" && this.name === undefined) this.name = rest;
    else if (label?.toLowerCase() === "author" && this.author === undefined) this.author = rest;
    else this.comments.push(text);
  }

  /** Gives each kind of warning once. */
  warn(code: string, message: string, at: number): void {
    if (this.warnings.some((warning) => warning.code === code)) return;
    this.warnings.push({ code, message, line: this.source.placeOf(at).line });
  }

  badState(state: number, at: number): ParlourError {
    const { name } = this.ownRule ?? this.rule;
    const message = `There is no state ${state} in ${name}, whose last is ${this.states - 1}. Give the rule that the pattern was made for.`;
    return new ParlourError("bad-state", message, this.source.placeOf(at));
  }

  #parse(text: string): Rule {
    const { ruleFile } = this;
    return parseRule(text, {
      literalB0: this.#options.literalB0,
      ruleFiles: (name) =>
        name.toLowerCase() === ruleFile?.name.toLowerCase() ? ruleFile.text : this.#options.ruleFiles?.(name),
    });
  }
}
