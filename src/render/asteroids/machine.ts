import type { TypesOf } from "../../arcade/engine.ts";
import * as engine from "../../asteroids/index.ts";
import type { Machine } from "../arcade/machine.ts";
import { pictureOf } from "./picture.ts";

export type Asteroids = TypesOf<engine.Game>;

export const ASTEROIDS: Machine<Asteroids> = {
  id: "asteroids",
  name: "Asteroids",
  engine,
  hasChance: true,
  practice: "the saucers hold their fire",
  pixels: engine.PIXELS,
  film: { frames: 2.5, milliseconds: 40 },
  pictureOf,
};
