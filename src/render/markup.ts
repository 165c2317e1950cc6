/** SVG or HTML that is already safe. Only the `markup` template makes one, and `String()` gives its text. */
class Markup {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  toString(): string {
    return this.#text;
  }
}

export type { Markup };

/** What a template can hold. A list is joined, and `false`, `null` and `undefined` leave nothing. */
export type Content = Markup | string | number | bigint | false | null | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "#39" };

/** XML has no way to write these, even as entities: control characters, lone surrogates and two non-characters. */
const FORBIDDEN = /[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu;

/** A template for SVG and HTML that escapes every value which is not itself markup. Put attribute values in quotes. */
export function markup(template: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(template.map((literal, index) => literal + textOf(values[index])).join(""));
}

function textOf(content: Content): string {
  if (content instanceof Markup) return content.toString();
  if (Array.isArray(content)) return content.map(textOf).join("");
  if (content === false || content === null || content === undefined) return "";
  return String(content)
    .replace(FORBIDDEN, "")
    .replace(/[&<>"']/g, (character) => `&${ENTITIES[character]};`);
}
