import type { Flyer as AnyFlyer } from "../../arcade/flyer.ts";
import type { Sprite } from "../shapes/sprite.ts";
import type { Playfield } from "./playfield.ts";

/** A Flyer of Invaders. It strikes with the same sprite that it draws. */
export type Flyer = AnyFlyer<Playfield, Sprite>;
