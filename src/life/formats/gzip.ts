import { limitError, ParlourError } from "../../core/errors.ts";
import { PATTERN_LIMITS } from "./limits.ts";

/** The same bytes for the same content, since no time is stored. */
export async function gzip(bytes: Uint8Array): Promise<Uint8Array> {
  const { gzipSync } = await import("./deflate.ts");
  return gzipSync(bytes, { mtime: 0 });
}

/** A file's content if it is gzipped, and otherwise the file. */
export async function gunzipped(file: Uint8Array): Promise<Uint8Array> {
  if (file[0] !== 0x1f || file[1] !== 0x8b) return file;
  const reader = new Blob([file as Uint8Array<ArrayBuffer>])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= PATTERN_LIMITS.bytes; ) {
    const { value } = await reader.read().catch(refuse);
    if (!value) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel().catch(() => undefined);
  throw limitError("The unpacked file", PATTERN_LIMITS.bytes, "bytes");
}

function refuse(): never {
  throw new ParlourError(
    "bad-gzip",
    "The gzip is damaged or cut short, or is several joined into one, which a browser cannot unpack. Fetch the file again, or unpack it first.",
  );
}
