import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { forExcel } from "../core/csv.ts";
import { limitError, ParlourError } from "../core/errors.ts";
import { UsageError } from "./failure.ts";

const STANDARD_STREAM = "-";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of the path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOSPC: "the disk is full",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
  EFBIG: "it would be larger than the system allows",
  EROFS: "the disk is read-only",
};

/** What to call an input in messages. */
export function inputName(path: string): string {
  return path === STANDARD_STREAM ? "standard input" : path;
}

/** Reads a file, or standard input for `-`, and stops as soon as it is past `maxBytes`. */
export async function readInput(path: string, maxBytes: number): Promise<Uint8Array> {
  const tooLarge = (): ParlourError => limitError("The file", maxBytes, "bytes", { file: inputName(path) });
  try {
    const stats = path === STANDARD_STREAM ? undefined : fs.statSync(path);
    if (stats?.isFile()) {
      if (stats.size > maxBytes) throw tooLarge();
      return fs.readFileSync(path);
    }
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stats ? fs.createReadStream(path) : process.stdin) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileError(error, "read", path);
  }
}

/** Writes a file whole or not at all, by renaming a finished copy over it. `-` is standard output. */
export function writeWhole(path: string, given: string | Uint8Array): void {
  const content = /\.[ct]sv$/i.test(path) ? forExcel(given) : given;
  if (path === STANDARD_STREAM || path === "/dev/stdout") {
    process.stdout.write(content);
    return;
  }
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) fs.writeFileSync(path, content);
    else replaceFile(linkTarget(path), content, existing?.mode);
  } catch (error) {
    throw fileError(error, "write", path);
  }
}

/** What is written leaves out bad rows and unknown columns, so it must never take the place of what was read. */
export function refuseToOverwrite(output: string | undefined, inputs: readonly string[]): void {
  const identity = (path: string): string | undefined => {
    try {
      const { dev, ino } = fs.statSync(path);
      return `${dev} ${ino}`;
    } catch {
      return undefined;
    }
  };
  const target = output && identity(output);
  if (target && inputs.some((input) => identity(input) === target)) {
    throw new UsageError(`${output} is one of the files being read. Write to another.`);
  }
}

/** Where a chain of symbolic links ends, even if no file is there yet. */
function linkTarget(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return linkTarget(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** `writeFileSync` goes on after a short write. write-file-atomic does not, and renames a cut copy when the disk fills. */
function replaceFile(path: string, content: string | Uint8Array, mode: number | undefined): void {
  // A rename would succeed even over a read-only file.
  if (mode !== undefined) fs.accessSync(path, fs.constants.W_OK);
  const draft = join(dirname(path), `.parlour-${process.pid}-${Date.now()}.tmp`);
  postponeSignals();
  try {
    fs.writeFileSync(draft, content, { mode, flag: "wx", flush: true });
    if (mode !== undefined) fs.chmodSync(draft, mode);
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Makes a signal that would end the process wait for the event loop, so that it cannot leave a draft behind. */
function postponeSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    if (process.listenerCount(signal) > 0) continue;
    const end = (): void => void process.kill(process.pid, signal);
    process.once(signal, end);
    // Signals are read between these two turns, wherever in the loop the write was made.
    setImmediate(() => setImmediate(() => process.off(signal, end)));
  }
}

/** Puts a system error in a user's words. Other errors pass unchanged. */
export function fileError(error: unknown, action: "read" | "write", path: string): unknown {
  if (!(error instanceof Error) || !("syscall" in error) || !("code" in error)) return error;
  const cause = CAUSES[String(error.code)] ?? error.message;
  return new ParlourError(`cannot-${action}`, `Cannot ${action} it: ${cause}.`, { file: inputName(path) });
}
