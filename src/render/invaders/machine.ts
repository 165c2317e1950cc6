import type { TypesOf } from "../../arcade/engine.ts";
import * as engine from "../../invaders/index.ts";
import type { Machine } from "../arcade/machine.ts";
import { pictureOf } from "./picture.ts";

export type Invaders = TypesOf<engine.Game>;

export const INVADERS: Machine<Invaders> = {
  id: "invaders",
  name: "Invaders",
  engine,
  hasChance: false,
  practice: "the invaders hold their fire",
  pixels: engine.SCREEN,
  film: { frames: 3, milliseconds: 50 },
  pictureOf,
};
