import { limitError, ParlourError } from "../../core/errors.ts";
import { PATTERN_LIMITS } from "./limits.ts";

const MOST_MEMBERS = 10_000;
/** Packed bytes look like a header by chance about once in 130 MB. */
const MOST_FALSE_ENDS = 16;

/** The same bytes for the same content, since no time is stored. */
export async function gzip(bytes: Uint8Array): Promise<Uint8Array> {
  const { gzipSync } = await import("./deflate.ts");
  return gzipSync(bytes, { mtime: 0 });
}

/** A file's content if it is gzipped, and otherwise the file. */
export async function gunzipped(file: Uint8Array): Promise<Uint8Array> {
  if (file[0] !== 0x1f || file[1] !== 0x8b) return file;
  const members: Blob[] = [];
  let [start, room, falseEnds] = [0, PATTERN_LIMITS.bytes, 0];
  // In a browser the stream refuses a second member, so it is given each in turn.
  for (const end of possibleEnds(file)) {
    const member = await unpackedMember(file.subarray(start, end), room);
    if (!member && ++falseEnds > MOST_FALSE_ENDS) break;
    if (!member) continue;
    if (members.push(member) > MOST_MEMBERS) throw limitError("The gzip", MOST_MEMBERS, "members");
    [start, room] = [end, room - member.size];
  }
  if (start < file.length)
    throw new ParlourError("bad-gzip", "The gzip is damaged or cut short. Fetch the file again.");
  return new Uint8Array(await new Blob(members).arrayBuffer());
}

/** A member ends where the file does, or where the bytes look like the header of another. */
function* possibleEnds(file: Uint8Array): Generator<number> {
  for (let at = file.indexOf(0x1f, 1); at > 0; at = file.indexOf(0x1f, at + 1)) {
    if (file[at + 1] === 0x8b && file[at + 2] === 8 && (file[at + 3] ?? 0) < 0x20) yield at;
  }
  yield file.length;
}

/** Gives nothing unless the bytes are a whole member with the right checksum. */
async function unpackedMember(bytes: Uint8Array, room: number): Promise<Blob | undefined> {
  const reader = new Blob([bytes as BlobPart]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces: BlobPart[] = [];
  for (let size = 0; size <= room; ) {
    const read = await reader.read().catch(() => undefined);
    if (!read?.value) return read && new Blob(pieces);
    pieces.push(read.value);
    size += read.value.length;
  }
  await reader.cancel().catch(() => undefined);
  throw limitError("The unpacked file", PATTERN_LIMITS.bytes, "bytes");
}
