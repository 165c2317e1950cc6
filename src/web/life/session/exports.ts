import type { Problem } from "../../../core/errors.ts";
import { type Pattern, Universe, type WritableFormat, writePattern } from "../../../life/index.ts";
import { enclosing } from "../../../render/life/framing.ts";
import { animationGif, patternPng, patternSvg } from "../../../render/life/picture.ts";
import { yieldToMessages } from "./slices.ts";

export type ExportFormat = WritableFormat | "png" | "svg" | "gif";

export interface Animation {
  readonly frames: number;
  readonly step: bigint;
}

export interface Exported {
  readonly content: Uint8Array | string;
  readonly warnings: readonly Problem[];
}

const BUDGET = 12;

export async function exported(
  pattern: Pattern,
  format: ExportFormat,
  animation: Animation,
  signal: AbortSignal,
): Promise<Exported> {
  if (format === "png") return { content: await patternPng(pattern), warnings: [] };
  if (format === "svg") return { content: patternSvg(pattern), warnings: [] };
  if (format === "gif") return { content: await animated(pattern, animation, signal), warnings: [] };
  const { bytes, warnings } = await writePattern(pattern, format);
  return { content: bytes, warnings };
}

/** Runs twice: once to learn the area that the frames cover, and once to draw them. */
async function animated(pattern: Pattern, animation: Animation, signal: AbortSignal): Promise<Uint8Array> {
  let area = pattern.bounds;
  for await (const { bounds } of scenesOf(pattern, animation, signal)) area = enclosing(area, bounds);
  return animationGif(scenesOf(pattern, animation, signal), area);
}

async function* scenesOf(pattern: Pattern, { frames, step }: Animation, signal: AbortSignal): AsyncGenerator<Universe> {
  const universe = new Universe(pattern);
  try {
    yield universe;
    for (let frame = 1; frame < frames; frame++) {
      for (let left = step; left > 0n; left -= universe.advance(left, { budget: BUDGET })) {
        await yieldToMessages();
        signal.throwIfAborted();
      }
      yield universe;
    }
  } finally {
    universe.dispose();
  }
}
