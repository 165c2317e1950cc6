// Ids start with a letter, so that a spreadsheet keeps them as text.

export function randomId(): string {
  return idFrom(crypto.getRandomValues(new Uint32Array(2)));
}

/** The same id for the same text, for what was stored before it had ids. These are two FNV-1a hashes. */
export function idOfText(text: string): string {
  const hash = (start: number): number =>
    Array.from(text).reduce((sum, letter) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 16777619) >>> 0, start);
  return idFrom([hash(2166136261), hash(text.length)]);
}

function idFrom(parts: Iterable<number>): string {
  return `k${Array.from(parts, (part) => part.toString(36)).join("")}`;
}
