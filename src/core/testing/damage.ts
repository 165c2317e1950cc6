import fc from "fast-check";
import { ParlourError } from "../errors.ts";

const AWKWARD = [
  ...`"',;|\t\n\r \0#$!%-+./\\:=*&[]{}()<>0`,
  ...["\uFEFF", "\u00A0", "\uD800", "é", "😀", "-1", "1e999", "NaN", "null", "__proto__", "constructor"],
  ...["4294967296", "9007199254740993", "9".repeat(400), "[".repeat(200)],
];

/** Edits of a text or of an array of bytes, placed by fractions of its length so that they suit any sample. */
function damaged(samples, insertion) {
  const fraction = fc.noBias(fc.nat(9999)).map((n) => n / 10_000);
  const edit = fc.record({
    kind: fc.constantFrom("insert", "replace", "delete", "repeat", "move", "truncate"),
    at: fraction,
    to: fraction,
    length: fc.integer({ min: 1, max: 40 }),
    insertion,
  });
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) => edits.reduce(applyEdit, sample));
}

function applyEdit(sample, { kind, at, to, length, insertion }) {
  const start = Math.floor(at * (sample.length + 1));
  const [head, piece, tail] = [
    sample.slice(0, start),
    sample.slice(start, start + length),
    sample.slice(start + length),
  ];
  const rest = head.concat(tail);
  const target = Math.floor(to * rest.length);
  return {
    insert: () => head.concat(insertion, piece, tail),
    replace: () => head.concat(insertion, sample.slice(start + 1)),
    delete: () => rest,
    repeat: () => head.concat(piece, piece, tail),
    move: () => rest.slice(0, target).concat(piece, rest.slice(target)),
    truncate: () => head,
  }[kind]();
}

/** One of the samples, with up to four pieces cut, repeated, moved or replaced by something awkward. */
export function damagedText(...samples: string[]): fc.Arbitrary<string> {
  return damaged(samples, fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ maxLength: 4 })));
}

/** The same for bytes. */
export function damagedBytes(...samples: Uint8Array[]): fc.Arbitrary<Uint8Array> {
  const arrays = samples.map((sample) => [...sample]);
  return damaged(arrays, fc.array(fc.nat(255), { minLength: 1, maxLength: 4 })).map((bytes) => Uint8Array.from(bytes));
}

/** Rejects if `read`, which may be async, meets any input with an exception that is not our own. Await it. */
export function assertSurvives<Input>(inputs: fc.Arbitrary<Input>, read: (input: Input) => unknown, numRuns = 300) {
  const survives = async (input: Input) => {
    try {
      await read(input);
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
    }
  };
  return fc.assert(fc.asyncProperty(inputs, survives), { seed: 1978, numRuns });
}
