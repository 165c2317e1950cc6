// What the functions of both games take. Their settings, options and actions are checked inside, as files hold them too.
import { ANYTHING, BYTES, FUNCTION, having, listOf, objectWith, optional, options } from "../core/arguments.ts";

export const BUTTONS = { buttons: having("an object such as { left: true }") };
export const BOT = { name: ANYTHING, options: options({ seed: ANYTHING }) };
export const ATTRACT_MODE = { options: options({ highScore: ANYTHING, skipIntro: ANYTHING }) };
export const REPLAY = { replay: having("a replay, as parseReplay gives it", "settings", "inputs") };
export const SCENE = { scene: having("a Game or an AttractMode", "draw") };
export const SCENE_AND_PIXELS = { ...SCENE, pixels: optional(BYTES) };
export const SURFACE = { surface: objectWith({ draw: FUNCTION, write: FUNCTION }) };
export const SOME_GAMES = { indexes: listOf(ANYTHING), seeds: optional(listOf(ANYTHING)) };
