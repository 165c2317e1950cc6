// A link's payload is its format's version, a full stop, and the content as zlib data in base64url.
// zlib's checksum catches a link that was cut short or mistyped.
import { limitError, ParlourError } from "../../core/errors.ts";

export const LINK_PARAMETER = "s";
const MAX_LINK_CHARACTERS = 64_000;
export const MAX_LINK_BYTES = 16 * 2 ** 20;

export interface LinkContent {
  readonly version: number;
  readonly bytes: Uint8Array;
  /** The same bytes, read as UTF-8. */
  readonly text: string;
}

export async function writePayload(version: number, content: string | Uint8Array): Promise<string> {
  const source = new Blob([content as BlobPart]);
  const packed = await collect(source.stream().pipeThrough(new CompressionStream("deflate")));
  const payload = `${version}.${toBase64Url(packed)}`;
  if (payload.length > MAX_LINK_CHARACTERS || source.size > MAX_LINK_BYTES) {
    throw new ParlourError("limit-exceeded", "This is too large for a link. Save it as a file and send that instead.");
  }
  return payload;
}

/** Reads a payload of any version up to `newestVersion`. */
export async function readPayload(payload: string, newestVersion: number): Promise<LinkContent> {
  if (payload.length > MAX_LINK_CHARACTERS) throw limitError("This link", MAX_LINK_CHARACTERS, "characters");
  const [, digits, encoded] = /^([1-9]\d{0,3})\.([\w-]+)$/.exec(payload) ?? [];
  if (!encoded) throw damagedLink();
  const version = Number(digits);
  if (version > newestVersion) {
    throw new ParlourError(
      "newer-link",
      "This link was made by a newer version of Parlour. Update Parlour to open it.",
    );
  }
  try {
    const bytes = await collect(
      new Blob([fromBase64Url(encoded)]).stream().pipeThrough(new DecompressionStream("deflate")),
    );
    return { version, bytes, text: new TextDecoder().decode(bytes) };
  } catch (error) {
    throw error instanceof ParlourError ? error : damagedLink();
  }
}

export function damagedLink(): ParlourError {
  return new ParlourError("damaged-link", "This link is damaged. It may have been cut short; ask for it again.");
}

async function collect(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_LINK_BYTES) {
      await reader.cancel();
      throw limitError("This link's content", MAX_LINK_BYTES, "bytes");
    }
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}
