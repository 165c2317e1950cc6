import { limitError } from "../../core/errors.ts";
import { splitLines } from "../../core/text.ts";
import { PATTERN_LIMITS } from "./limits.ts";

/** A file being written. It is held as bytes, since millions of small strings would cost many times as much. */
export class Output {
  length = 0;
  #bytes = new Uint8Array(1024);

  ascii(text: string): void {
    this.#reserve(text.length);
    for (let index = 0; index < text.length; index++) this.#bytes[this.length++] = text.charCodeAt(index);
  }

  repeat(character: string, times: number): void {
    this.#reserve(times);
    this.#bytes.fill(character.charCodeAt(0), this.length, this.length + times);
    this.length += times;
  }

  /** Writes each line of each text after a prefix, so that no line break inside a comment can end it. */
  remarks(prefix: string, texts: readonly (string | undefined)[]): void {
    for (const text of texts) {
      for (const line of text === undefined ? [] : splitLines(`${text}\n`)) this.line((prefix + line).trimEnd());
    }
  }

  line(text: string): void {
    const encoded = new TextEncoder().encode(`${text}\n`);
    this.#reserve(encoded.length);
    this.#bytes.set(encoded, this.length);
    this.length += encoded.length;
  }

  finish(): Uint8Array {
    return this.#bytes.slice(0, this.length);
  }

  #reserve(more: number): void {
    const needed = this.length + more;
    if (needed <= this.#bytes.length) return;
    if (needed > PATTERN_LIMITS.bytes) throw limitError("The file to write", PATTERN_LIMITS.bytes, "bytes");
    const larger = new Uint8Array(Math.min(PATTERN_LIMITS.bytes, 2 * needed));
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}
