import { limitError, ParlourError, type Place } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import { PATTERN_LIMITS } from "./limits.ts";

export const LF = 0x0a;
export const CR = 0x0d;
export const HASH = 0x23;
export const DOLLAR = 0x24;
export const BANG = 0x21;
export const ZERO = 0x30;

const GLANCE = 200;

/** A line without its indentation and ending, and the offset of its first byte. */
export interface Line {
  readonly text: string;
  readonly at: number;
}

export function isSpace(byte: number | undefined): boolean {
  return byte === 0x20 || byte === 0x09;
}

export function isLineEnd(byte: number | undefined): boolean {
  return byte === LF || byte === CR || byte === undefined;
}

export function isDigit(byte: number | undefined): byte is number {
  return byte !== undefined && byte >= ZERO && byte <= ZERO + 9;
}

/**
 * A cursor over a pattern file's bytes. Cells are read from the bytes as they are; only headers and comments become
 * strings. Lines are not counted until a message needs one.
 */
export class Source {
  readonly bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** Moves past spaces, and gives the byte after them. */
  skipSpaces(): number | undefined {
    while (isSpace(this.bytes[this.at])) this.at++;
    return this.bytes[this.at];
  }

  /** Moves past spaces and blank lines, and gives the byte after them. */
  skipBlanks(): number | undefined {
    const { bytes } = this;
    let at = this.at;
    while (at < bytes.length && (isSpace(bytes[at]) || isLineEnd(bytes[at]))) at++;
    this.at = at;
    return bytes[at];
  }

  endOfLine(): number {
    const { bytes } = this;
    let end = this.at;
    while (end < bytes.length && !isLineEnd(bytes[end])) end++;
    return end;
  }

  skipLine(): void {
    const end = this.endOfLine();
    this.at = end + (this.bytes[end] === CR && this.bytes[end + 1] === LF ? 2 : 1);
  }

  /** The rest of this line. */
  readLine(): Line {
    this.skipSpaces();
    const end = this.endOfLine();
    if (end - this.at > PATTERN_LIMITS.lineBytes) throw this.pastLimit("The line", PATTERN_LIMITS.lineBytes, "bytes");
    const line = { text: this.textUpTo(end).trimEnd(), at: this.at };
    this.skipLine();
    return line;
  }

  /** The start of the rest of this line, which is enough to tell what it is. */
  glance(): string {
    return new Source(this.bytes.subarray(this.at, this.at + GLANCE)).readLine().text;
  }

  textUpTo(end: number): string {
    const piece = this.bytes.subarray(this.at, end);
    if (piece.length > GLANCE) return decodeText(piece);
    let text = "";
    for (const byte of piece) {
      if (byte >= 0x80) return decodeText(piece);
      text += String.fromCharCode(byte);
    }
    return text;
  }

  /** The character at an offset, as a message shows it. */
  characterAt(at: number): string {
    const [character = ""] = new TextDecoder().decode(this.bytes.subarray(at, at + 4));
    return JSON.stringify(character);
  }

  placeOf(offset: number): Place {
    const { bytes } = this;
    let line = 1;
    let lineStart = 0;
    for (let at = 0; at < offset; at++) {
      if (bytes[at] !== LF && (bytes[at] !== CR || bytes[at + 1] === LF)) continue;
      line++;
      lineStart = at + 1;
    }
    return { line, column: offset - lineStart + 1 };
  }

  /** The error for something that the format does not allow. */
  fault(message: string, at = this.at): ParlourError {
    return new ParlourError("bad-pattern", message, this.placeOf(at));
  }

  pastLimit(subject: string, limit: number, unit: string, at = this.at): ParlourError {
    return limitError(subject, limit, unit, this.placeOf(at));
  }

  /** A number of any size from a header, which may have thousands commas. */
  integer(digits: string, line: Line): bigint {
    const limit = PATTERN_LIMITS.digits;
    if (digits.length > limit) throw this.pastLimit("The number", limit, "digits", line.at);
    return BigInt(digits.replaceAll(",", ""));
  }
}
