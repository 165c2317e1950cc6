/** What each byte means as a tag in run-length data: a state, or with `PREFIX` added, what a prefix adds to one. */
export type Tags = Int16Array;

export const NO_TAG = -1;
export const PREFIX = 0x100;

const LETTERS = 24;
const A = "A".charCodeAt(0);

function tagsOf(firstPrefix: string, others: Readonly<Record<string, number>>): Tags {
  const tags = new Int16Array(256).fill(NO_TAG);
  for (let letter = 0; letter < LETTERS; letter++) tags[A + letter] = letter + 1;
  for (let prefix = 0; prefix < 10; prefix++)
    tags[firstPrefix.charCodeAt(0) + prefix] = PREFIX + LETTERS * (prefix + 1);
  for (const [tag, state] of Object.entries(others)) tags[tag.charCodeAt(0)] = state;
  return tags;
}

/** Some collections mark live cells with x, y and z. The first two are prefixes, and a lone prefix is state 1. */
export function rleTags(): Tags {
  return tagsOf("p", { b: 0, ".": 0, o: 1, z: 1 });
}

/** Two-state RLE that has been put into capitals. */
export function capitalRleTags(): Tags {
  return tagsOf("p", { B: 0, O: 1 });
}

export function mcellTags(): Tags {
  return tagsOf("a", { ".": 0 });
}

/** The state that a prefix makes with the byte after it, if that is one of A to X. */
export function prefixedState(tag: number, next: number | undefined): number | undefined {
  return next !== undefined && next >= A && next < A + LETTERS ? tag - PREFIX + next - A + 1 : undefined;
}

/** How RLE spells a state under a rule with so many. */
export function rleTagOf(state: number, states: number): string {
  if (states === 2) return state === 0 ? "b" : "o";
  if (state === 0) return ".";
  const prefix = Math.floor((state - 1) / LETTERS);
  const letter = String.fromCharCode(A + ((state - 1) % LETTERS));
  return prefix === 0 ? letter : String.fromCharCode("o".charCodeAt(0) + prefix) + letter;
}
