import { limitError, ParlourError } from "../../core/errors.ts";
import { PATTERN_LIMITS } from "./limits.ts";

/** Deflate packs at most about 1,000 to 1, so a slice of this size cannot pass the limit by much. */
const SLICE = 16_384;
const MOST_MEMBERS = 10_000;
/** Each member ends with the checksum and the length of its content. */
const TRAILER = 8;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** The same bytes for the same content, since no time is stored. */
export async function gzip(bytes: Uint8Array): Promise<Uint8Array> {
  const { gzipSync } = await import("fflate");
  return gzipSync(bytes, { mtime: 0 });
}

/** Unpacks every member. fflate checks no checksum, and a flipped bit can make another pattern, so that is done here. */
export async function gunzip(packed: Uint8Array): Promise<Uint8Array> {
  const { Gunzip } = await import("fflate");
  const pieces: Uint8Array[] = [];
  const members: { readonly packedEnd: number; readonly end: number }[] = [];
  let size = 0;
  const stream = new Gunzip((piece) => {
    size += piece.length;
    if (size > PATTERN_LIMITS.bytes) throw limitError("The unpacked file", PATTERN_LIMITS.bytes, "bytes");
    pieces.push(piece);
  });
  stream.onmember = (packedEnd): void => {
    if (members.push({ packedEnd, end: size }) > MOST_MEMBERS) throw limitError("The gzip", MOST_MEMBERS, "members");
  };
  try {
    for (let at = 0; at < packed.length; at += SLICE) stream.push(packed.subarray(at, at + SLICE));
  } catch (error) {
    throw error instanceof ParlourError ? error : damaged();
  }

  const content = joined(pieces, size);
  const trailers = new DataView(packed.buffer, packed.byteOffset, packed.length);
  let start = 0;
  for (const { packedEnd, end } of [...members, { packedEnd: packed.length, end: size }]) {
    if (packedEnd <= 2 * TRAILER || trailers.getUint32(packedEnd - 4, true) !== end - start) throw damaged();
    if (trailers.getUint32(packedEnd - TRAILER, true) !== crc32(content.subarray(start, end))) throw damaged();
    start = end;
  }
  return content;
}

function damaged(): ParlourError {
  return new ParlourError("bad-gzip", "The gzip is damaged or cut short. Fetch the file again.");
}

function joined(pieces: readonly Uint8Array[], size: number): Uint8Array {
  const whole = new Uint8Array(size);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

let remainders: Int32Array | undefined;

function crc32(bytes: Uint8Array): number {
  remainders ??= Int32Array.from({ length: 256 }, (_, byte) => remainderOf(byte));
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (remainders[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  return ~crc >>> 0;
}

function remainderOf(byte: number): number {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
  return remainder;
}
