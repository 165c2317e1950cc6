/** The upright screen, in pixels, and how often the arcade draws it. */
export const SCREEN = { width: 224, height: 256, framesPerSecond: 4_992_000 / 320 / 262 } as const;

/**
 * The arcade draws behind the beam, to keep the picture whole. So a shot or a saucer takes its turn in the first
 * half of a frame if it is on the right of the screen, and in the second half otherwise.
 */
export function movesEarly(x: number): boolean {
  return x >= 96;
}

export const FRAMES_PER_LETTER = 6;

/** As much of a text as has been typed after so many frames. Spaces keep room for the rest. */
export function typed(text: string, frames: number): string {
  return text.slice(0, Math.max(0, Math.floor(frames / FRAMES_PER_LETTER) + 1)).padEnd(text.length);
}
