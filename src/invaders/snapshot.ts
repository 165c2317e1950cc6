// A snapshot is little-endian 32-bit words: a tag, the format's version, the revision of the rules, the state, a checksum.
import { ParlourError } from "../core/errors.ts";
import { checksumOf } from "./checksum.ts";
import { RULES_REVISION } from "./revision.ts";
import { Tape } from "./stage/tape.ts";

const VERSION = 1;
/** "PINV" and "PENV" in ASCII. */
const TAGS = { game: 0x564e4950, environment: 0x564e4550 } as const;
const HEADER_WORDS = 3;

type Kind = keyof typeof TAGS;

export function takeSnapshot(kind: Kind, persist: (tape: Tape) => void): Uint8Array {
  const tape = Tape.recording();
  for (const word of [TAGS[kind], VERSION, RULES_REVISION]) tape.int(word);
  persist(tape);
  tape.int(checksumOf(tape.passed));
  const { buffer, byteLength } = tape.passed;
  return new Uint8Array(buffer, 0, byteLength);
}

/** Checks all that it can before it changes anything. */
export function restoreSnapshot(kind: Kind, snapshot: Uint8Array, persist: (tape: Tape) => void): void {
  const words = wordsOf(snapshot);
  const [tag, version, revision] = words;
  if (tag !== TAGS[kind]) throw new ParlourError("bad-snapshot", `This is not a snapshot of an Invaders ${kind}.`);
  if (version !== VERSION || revision !== RULES_REVISION) {
    const message = "The snapshot is from another release of Parlour. Restore it with the release that took it.";
    throw new ParlourError("unsupported-version", message);
  }
  if (snapshot.length % 4 !== 0 || checksumOf(words.subarray(0, -1)) !== words.at(-1)) {
    throw new ParlourError("bad-snapshot", "The snapshot is damaged: its checksum does not match.");
  }
  persist(Tape.playing(words.subarray(HEADER_WORDS)));
}

function wordsOf(snapshot: Uint8Array): Int32Array {
  if (!(snapshot instanceof Uint8Array)) return new Int32Array();
  const aligned = snapshot.byteOffset % 4 === 0 ? snapshot : new Uint8Array(snapshot);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
}
