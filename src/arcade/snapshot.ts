// A snapshot is little-endian 32-bit words: a tag, the layout's version, the revision of the rules, the state, a checksum.
import { ParlourError } from "../core/errors.ts";
import { checksumOf } from "./checksum.ts";
import { RULES_REVISION } from "./rules.ts";
import { Tape } from "./tape.ts";

/** Version 2 of an environment adds episodic life. */
const VERSIONS = { game: 1, environment: 2 } as const;
const HEADER_WORDS = 3;

type Kind = keyof typeof VERSIONS;

/** How a game's snapshots are told from all others. */
export interface SnapshotOwner {
  readonly name: string;
  readonly snapshotTags: Readonly<Record<Kind, number>>;
}

export function takeSnapshot(owner: SnapshotOwner, kind: Kind, persist: (tape: Tape) => void): Uint8Array {
  const tape = Tape.recording(VERSIONS[kind]);
  for (const word of [owner.snapshotTags[kind], tape.version, RULES_REVISION]) tape.int(word);
  persist(tape);
  tape.int(checksumOf(tape.passed));
  const { buffer, byteLength } = tape.passed;
  return new Uint8Array(buffer, 0, byteLength);
}

/** Checks all that it can before it changes anything. */
export function restoreSnapshot(
  owner: SnapshotOwner,
  kind: Kind,
  snapshot: Uint8Array,
  persist: (tape: Tape) => void,
): void {
  const words = wordsOf(snapshot);
  const [tag, version = 0, revision = 0] = words;
  if (tag !== owner.snapshotTags[kind]) {
    throw new ParlourError("bad-snapshot", `This is not a snapshot of an ${owner.name} ${kind}.`);
  }
  if (version > VERSIONS[kind] || revision > RULES_REVISION) {
    const message = "The snapshot is from a newer release of Parlour. Restore it with that release or a later one.";
    throw new ParlourError("unsupported-version", message);
  }
  if (snapshot.length % 4 !== 0 || checksumOf(words.subarray(0, -1)) !== words.at(-1)) {
    throw new ParlourError("bad-snapshot", "The snapshot is damaged: its checksum does not match.");
  }
  persist(Tape.playing(words.subarray(HEADER_WORDS), version));
}

function wordsOf(snapshot: Uint8Array): Int32Array {
  if (!(snapshot instanceof Uint8Array)) return new Int32Array();
  const aligned = snapshot.byteOffset % 4 === 0 ? snapshot : new Uint8Array(snapshot);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
}
