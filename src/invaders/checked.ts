// `parlour/invaders` as the package exports it. Here the kind of each argument is checked, and inside, its range.
import { ATTRACT_MODE, BOT, BUTTONS, REPLAY, SCENE_AND_PIXELS, SOME_GAMES, SURFACE } from "../arcade/parameters.ts";
import { TEXT } from "../core/arguments.ts";
import { checked, checkedClass } from "../core/checked.ts";
import * as invaders from "./index.ts";

export * from "./index.ts";

export const actionFor = checked(invaders.actionFor, BUTTONS);
export const createBot = checked(invaders.createBot, BOT);
export const drawPixels = checked(invaders.drawPixels, SCENE_AND_PIXELS);
export const formatReplay = checked(invaders.formatReplay, REPLAY);
export const parseReplay = checked(invaders.parseReplay, { text: TEXT });
export const verifyReplay = checked(invaders.verifyReplay, REPLAY);

const CheckedAttractMode = checkedClass(invaders.AttractMode, { new: ATTRACT_MODE, methods: { draw: SURFACE } });
const CheckedBatch = checkedClass(invaders.Batch, { new: {}, methods: { resetSome: SOME_GAMES } });
const CheckedGame = checkedClass(invaders.Game, { new: {}, methods: { draw: SURFACE } });
const CheckedPlayback = checkedClass(invaders.Playback, { new: REPLAY });

export { CheckedAttractMode as AttractMode, CheckedBatch as Batch, CheckedGame as Game, CheckedPlayback as Playback };
