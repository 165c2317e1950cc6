import { limitError } from "../../core/errors.ts";
import { type Bounds, type Pattern, type Problem, writePattern } from "../../life/index.ts";
import { enclosing } from "../../render/life/framing.ts";
import { animationGif, patternPng, patternSvg } from "../../render/life/picture.ts";
import { writeWhole } from "../files.ts";
import type { Simulation } from "./engines.ts";
import { grouped } from "./figures.ts";
import type { Pacer } from "./pacer.ts";
import { type SamplingOptions, stops } from "./samples.ts";
import { isPicture, type Target } from "./target.ts";

const USUAL_FRAMES = 300n;
const MAX_FRAMES = 5000;

/** Writes a pattern, its picture or its page, and gives a warning for each thing that the format could not hold. */
export async function savePattern(pattern: Pattern, target: Target): Promise<readonly Problem[]> {
  const { path, format } = target;
  if (format === "html") {
    writeWhole(path, (await import("./page.ts")).pageOf(pattern));
    return [];
  }
  if (!isPicture(format)) {
    const { bytes, warnings } = await writePattern(pattern, format, target);
    writeWhole(path, bytes);
    return warnings;
  }
  const painters = { png: patternPng, svg: patternSvg, gif: () => animationGif([pattern], pattern.bounds, target) };
  writeWhole(path, await painters[format](pattern, target));
  return [];
}

/** Makes the run twice, first to learn the area that it covers, so that no frame need be kept. */
export async function animationOf(
  start: () => Promise<Simulation>,
  { generations, every = (generations + USUAL_FRAMES - 1n) / USUAL_FRAMES || 1n }: SamplingOptions,
  target: Target,
  pacer: Pacer,
): Promise<Uint8Array> {
  if (generations / every > MAX_FRAMES)
    throw limitError(`A GIF with a frame every ${grouped(every)}`, MAX_FRAMES, "frames");
  async function* frames(): AsyncGenerator<Simulation> {
    const simulation = await start();
    yield* stops(simulation, generations, every, pacer);
    simulation.dispose();
  }
  let area: Bounds | null = null;
  for await (const { bounds } of frames()) area = enclosing(area, bounds);
  return animationGif(frames(), area, target);
}
