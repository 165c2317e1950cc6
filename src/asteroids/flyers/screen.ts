/** The screen, in the steps of the arcade's beam, and how often the arcade draws it. */
export const SCREEN = { width: 1024, height: 768, framesPerSecond: 62.5 } as const;

export const UNITS_PER_STEP = 8;
