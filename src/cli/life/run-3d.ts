import { gzipSync } from "node:zlib";
import { locate } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import { formatRle3, ParlourError, type Pattern3D, parseRle3 } from "../../life/index.ts";
import { writeWhole } from "../files.ts";
import { report } from "../report.ts";
import { formatBox, formatFacts, grouped } from "./figures.ts";
import { Stepper } from "./on-world.ts";
import type { Input } from "./open.ts";
import { Pacer } from "./pacer.ts";
import type { RunOptions } from "./run.ts";
import { printsOther, runSampling, savesSamples } from "./samples.ts";
import { checkFolderOf } from "./target.ts";

export async function run3D(input: Input, options: RunOptions): Promise<void> {
  const path = savesSamples(options) ? undefined : options.output;
  if (options.engine !== "auto" && options.engine !== "world") throw only3D("run only on the world engine");
  if (options.format || !/^-$|\.rle3(\.gz)?$/i.test(path ?? "-")) throw only3D("be saved only as .rle3");
  if (path) checkFolderOf(path);

  const start = opened(input);
  const stepper = new Stepper(options.rule ? start.withRule(options.rule) : start, (pattern, count) =>
    pattern.after(count),
  );
  const samples = await Pacer.run(options, (pacer) => runSampling(stepper, options, pacer));
  const { pattern } = stepper;
  if (path) writeWhole(path, /\.gz$/i.test(path) ? gzipSync(formatRle3(pattern)) : formatRle3(pattern));

  const { rule, generation, population, bounds } = pattern;
  report(options, {
    json: () => ({ rule, generation, population, background: 0, bounds, samples }),
    text: () => (printsOther(options) ? "" : describe(pattern)),
  });
}

function opened({ bytes, file }: Input): Pattern3D {
  try {
    return parseRle3(decodeText(bytes));
  } catch (error) {
    throw locate(error, { file });
  }
}

function only3D(what: string): ParlourError {
  return new ParlourError("not-for-3d", `A 3D pattern can ${what}.`);
}

function describe({ rule, size, generation, population, bounds: box }: Pattern3D): string {
  return formatFacts({
    rule: size ? `${rule}, in a cube of side ${size} that wraps` : rule,
    generation: grouped(generation),
    population: grouped(population),
    bounds: box ? formatBox([box.left, box.top, box.front], [box.right, box.bottom, box.back]) : "none",
  });
}
