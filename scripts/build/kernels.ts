import { writeFileSync } from "node:fs";
import type { Step } from "./step.ts";

const SOURCES = "src/life/kernel/assembly";
const ENGINES = ["tiles", "hashlife", "search"];

const FLAGS = [
  ...["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd,threads", "--importMemory", "--zeroFilledMemory"],
  // HashLife reads the lowest addresses as empty space, and the tile kernel keeps its tables there.
  ...["--memoryBase", "4096", "--use", "abort="],
];
/** With a maximum, the import of the memory differs from that of a shared one in a single byte. */
const SHAREABLE = ["--maximumMemory", "65536"];
const THREADED = ["tiles", "hashlife"];

/** Embedding the binaries as base64 gives one synchronous loader for Node, bundlers and workers. */
export const kernels: Step = {
  name: "kernels",
  inputs: [SOURCES],
  output: "src/life/kernel/binaries.generated.ts",
  async run() {
    const lines: string[] = [];
    for (const engine of ENGINES) {
      const binary = Buffer.from(
        await compile(`${SOURCES}/${engine}/main.ts`, THREADED.includes(engine) ? SHAREABLE : []),
      );
      lines.push(`export const ${engine}: string = "${binary.toString("base64")}";\n`);
    }
    writeFileSync(this.output, lines.join(""));
  },
};

async function compile(entry: string, moreFlags: readonly string[]): Promise<Uint8Array> {
  const asc = await import("assemblyscript/asc");
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main([entry, "--outFile", "kernel.wasm", ...FLAGS, ...moreFlags], {
    writeFile(_name, contents) {
      if (typeof contents !== "string") binary = contents;
    },
  });
  if (error || !binary) throw new Error(`${entry} did not compile:\n${stderr.toString()}`);
  return binary;
}
