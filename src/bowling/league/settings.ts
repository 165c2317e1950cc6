// Schemas for settings as people type them: values arrive as text, and keys in any case, with spaces, hyphens or neither.
import * as v from "valibot";
import { ParlourError } from "../../core/errors.ts";
import { parseWholeNumber } from "../../core/numbers.ts";
import { headingKey } from "../../core/sheet/headings.ts";
import { didYouMean } from "../../core/suggest.ts";
import { quote, tidyName } from "../../core/text.ts";
import { isMapping } from "../mapping.ts";
import { keyInFile } from "./bylaws-check.ts";

function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "string" && /^(?:|~|null)$/i.test(value.trim()));
}

/** A scalar that `read` understands. It answers nothing for one that it does not. */
export function scalar<Value>(
  expected: string,
  read: (text: string) => Value | undefined,
): v.GenericSchema<unknown, Value> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const text = ["string", "number", "boolean"].includes(typeof value) ? String(value) : undefined;
      const result = text === undefined ? undefined : understood(text.trim(), read);
      if (result !== undefined) return result;
      addIssue({ message: `must be ${expected}${text === undefined ? "" : `, not ${quote(text)}`}` });
      return NEVER;
    }),
  );
}

/** A number that is ambiguous or far too long gets the setting's own message, with its line. */
function understood<Value>(text: string, read: (text: string) => Value | undefined): Value | undefined {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof ParlourError) return undefined;
    throw error;
  }
}

export function whole(least: number, most: number): v.GenericSchema<unknown, number> {
  return scalar(`a whole number from ${least} to ${most}`, (text) => within(parseWholeNumber(text), least, most));
}

export function within(value: number | undefined, least: number, most: number): number | undefined {
  return value !== undefined && value >= least && value <= most ? value : undefined;
}

export function oneOf<const Word extends string>(...words: readonly Word[]): v.GenericSchema<unknown, Word> {
  return scalar(`one of ${words.join(", ")}`, (text) => words.find((word) => headingKey(word) === headingKey(text)));
}

/** One item needs no brackets, and neither do several numbers or dates. */
export function listOf<Item>(item: v.GenericSchema<unknown, Item>, most: number): v.GenericSchema<unknown, Item[]> {
  const asList = v.transform((value: unknown): unknown[] =>
    typeof value === "string" && /^\d[\d\s,./-]*$/.test(value) ? value.split(",") : [value].flat(),
  );
  return v.pipe(v.unknown(), asList, v.maxLength(most, `is past the limit of ${most} entries`), v.array(item));
}

type Section<Entries extends v.ObjectEntries> = v.GenericSchema<
  unknown,
  v.InferOutput<v.ObjectSchema<Entries, undefined>>
>;

export function section<const Entries extends v.ObjectEntries>(entries: Entries): Section<Entries> {
  const known = Object.keys(entries);
  const respell = (key: string): string => known.find((name) => headingKey(name) === headingKey(key)) ?? key;
  const tidy = (value: unknown): unknown =>
    isMapping(value)
      ? Object.fromEntries(
          Object.entries(value).flatMap(([key, item]) => (isBlank(item) ? [] : [[respell(key), item]])),
        )
      : String(value);
  const message = ({ expected, input }: v.StrictObjectIssue): string => {
    const choices = known.map(keyInFile);
    if (expected === "Object") return `must hold settings (${choices.join(", ")}), each as "name: value"`;
    if (expected !== "never") return "is missing";
    return `is not a setting.${didYouMean(String(input), choices) || ` Here you can set ${choices.join(", ")}`}`;
  };
  const twiceIn = (value: unknown): string | undefined =>
    Object.keys(isMapping(value) ? value : {})
      .map(respell)
      .find((key, place, keys) => keys.indexOf(key) !== place);
  const once = v.check(
    (value: unknown) => !twiceIn(value),
    ({ input }) => `has ${quote(keyInFile(twiceIn(input) ?? ""))} set twice`,
  );
  return v.pipe(v.unknown(), once, v.transform(tidy), v.strictObject(entries, message)) as Section<Entries>;
}

export const text: v.GenericSchema<unknown, string> = scalar(
  "some text of up to 200 characters",
  (value) => (value.length <= 200 && tidyName(value)) || undefined,
);

export const percent: v.GenericSchema<unknown, number> = scalar("a whole percentage, such as 90", (value) =>
  within(parseWholeNumber(value.replace(/ ?%$/, "")), 0, 200),
);

export const yesOrNo: v.GenericSchema<unknown, boolean> = scalar("yes or no", (value) =>
  /^(?:yes|no|true|false)$/i.test(value) ? /^[yt]/i.test(value) : undefined,
);
