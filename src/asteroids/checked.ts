// `parlour/asteroids` as the package exports it. Here the kind of each argument is checked, and inside, its range.
import {
  ATTRACT_MODE,
  BOT,
  BUTTONS,
  REPLAY,
  SCENE,
  SCENE_AND_PIXELS,
  SOME_GAMES,
  SURFACE,
} from "../arcade/parameters.ts";
import { FUNCTION, TEXT } from "../core/arguments.ts";
import { checked, checkedClass } from "../core/checked.ts";
import * as asteroids from "./index.ts";

export * from "./index.ts";

export const actionFor = checked(asteroids.actionFor, BUTTONS);
export const createBot = checked(asteroids.createBot, BOT);
export const drawLines = checked(asteroids.drawLines, { ...SCENE, line: FUNCTION });
export const drawPixels = checked(asteroids.drawPixels, SCENE_AND_PIXELS);
export const formatReplay = checked(asteroids.formatReplay, REPLAY);
export const parseReplay = checked(asteroids.parseReplay, { text: TEXT });
export const verifyReplay = checked(asteroids.verifyReplay, REPLAY);

const CheckedAttractMode = checkedClass(asteroids.AttractMode, { new: ATTRACT_MODE, methods: { draw: SURFACE } });
const CheckedBatch = checkedClass(asteroids.Batch, { new: {}, methods: { resetSome: SOME_GAMES } });
const CheckedGame = checkedClass(asteroids.Game, { new: {}, methods: { draw: SURFACE } });
const CheckedPlayback = checkedClass(asteroids.Playback, { new: REPLAY });

export { CheckedAttractMode as AttractMode, CheckedBatch as Batch, CheckedGame as Game, CheckedPlayback as Playback };
