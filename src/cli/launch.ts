#!/usr/bin/env node
// Loads the command's chunks with the bytecode that the build saved, since compiling them is half of a short run.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** Bytecode suits only the Node that made it. Any other finds no folder, and compiles as usual. */
const BYTECODE = join(__dirname, `bytecode-${process.version}-${process.platform}-${process.arch}`);

const chunks = new Map<string, { readonly script: Script; readonly exports: object }>();

function requireChunk(id: string): unknown {
  if (!id.startsWith("./")) return require(id);
  const known = chunks.get(id);
  if (known) return known.exports;

  const filename = join(__dirname, id);
  const source = `(function (exports, require, importModule, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  // Bytecode holds its script's name, so a full path would put the builder's folders in the package.
  const chunk = { script: new Script(source, { filename: id, cachedData: savedBytecode(id) }), exports: {} };
  chunks.set(id, chunk);
  chunk.script.runInThisContext()(chunk.exports, requireChunk, importModule, filename, __dirname);
  return chunk.exports;
}

/** A script made from bytecode cannot call `import` itself, so the build sends its calls here. */
function importModule(id: string): Promise<unknown> {
  return import(id);
}

function savedBytecode(id: string): Buffer | undefined {
  try {
    return readFileSync(join(BYTECODE, `${id}.bin`));
  } catch {
    return undefined;
  }
}

function saveBytecode(): void {
  mkdirSync(BYTECODE, { recursive: true });
  for (const [id, { script }] of chunks) writeFileSync(join(BYTECODE, `${id}.bin`), script.createCachedData());
}

// Saved on exit, the bytecode holds every function that the run called.
if (process.env.PARLOUR_SAVE_BYTECODE) process.on("exit", saveBytecode);
requireChunk("./main.js");
