import { limitError, ParlourError } from "../../../core/errors.ts";
import { eachLine, quote } from "../../../core/text.ts";

const MAX_CHARACTERS = 16_000_000;
const MAX_LINES = 1_000_000;

/** A line with its comment and outer spaces removed. */
export interface Line {
  readonly text: string;
  readonly number: number;
}

/** `text` is what follows the section's name on its own line. */
export interface Section extends Line {
  readonly name: string;
  readonly lines: Line[];
}

export function readSections(file: string): Section[] {
  if (file.length > MAX_CHARACTERS) throw limitError("The rule file", MAX_CHARACTERS, "characters");
  const sections: Section[] = [];
  let number = 0;
  for (const whole of eachLine(file)) {
    if (++number > MAX_LINES) throw limitError("The rule file", MAX_LINES, "lines");
    const comment = whole.indexOf("#");
    const text = (comment < 0 ? whole : whole.slice(0, comment)).trim();
    const [, name, rest = ""] = (text.startsWith("@") && /^@([a-z]+)(.*)$/i.exec(text)) || [];
    if (name) sections.push({ name: name.toUpperCase(), text: rest.trim(), number, lines: [] });
    else if (text !== "") sections.at(-1)?.lines.push({ text, number });
  }
  return sections;
}

export function badRuleFile(line: Pick<Line, "number">, message: string): ParlourError {
  return new ParlourError("bad-rule-file", message, { line: line.number });
}

/** A whole number within inclusive limits. `what` names it in the message. */
export function wholeNumber(word: string, low: number, high: number, what: string, line: Line): number {
  const value = /^\d+$/.test(word) ? Number(word) : Number.NaN;
  if (value >= low && value <= high) return value;
  throw badRuleFile(line, `${what} must be a whole number from ${low} to ${high}, not ${quote(word)}.`);
}

/** The `key: value` or `key=value` lines of a section, apart from the rest. */
export function splitSettings(
  section: Section,
  keys: readonly string[],
): { setting: (key: string) => Line; body: Line[] } {
  const settings = new Map<string, Line>();
  const pattern = new RegExp(`^(${keys.join("|")})\\s*[:=](.*)$`, "i");
  const body = section.lines.filter(({ text, number }) => {
    const [, key, value = ""] = pattern.exec(text) ?? [];
    if (key) settings.set(key.toLowerCase(), { text: value.trim(), number });
    return !key;
  });
  const setting = (key: string): Line => {
    const line = settings.get(key);
    if (!line) throw badRuleFile(section, `@${section.name} needs a line that gives ${key}.`);
    return line;
  };
  return { setting, body };
}
