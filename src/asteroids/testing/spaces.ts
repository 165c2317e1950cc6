import { Action } from "../action.ts";
import { Playfield } from "../flyers/playfield.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";

export const SHOT = { kind: "ship-shot", reach: 0 };

/** A game whose first wave has been replaced by so many small rocks, at rest by the bottom edge. No saucer comes unasked. */
export function fieldWith({ rocks = 1, score = 0, saucers = false, ...settings } = {}) {
  const field = new Playfield({ ...DEFAULT_SETTINGS, ...settings });
  const { space } = field;
  for (const rock of space.rocks.filter(({ isFree }) => !isFree)) {
    rock.launch(0, rock.motion, space);
    // Once for the rock that was there, and once for the nothing that took its place.
    space.waves.rockWent();
    space.waves.rockWent();
  }
  for (let count = 0; count < rocks; count++) placeRock(field, 1, 2000, 100);
  space.player.score = score;
  if (!saucers) {
    const { update } = space;
    space.update = (action) => {
      space.saucerTimer.reset();
      update.call(space, action);
    };
  }
  return field;
}

export function placeRock({ space }, size, x, y, vx = 0, vy = 0) {
  const rock = space.freeRock();
  rock.launch(size, rock.motion, space);
  rock.motion.set(x, y, vx, vy);
  return rock;
}

export function placeSaucer({ space }, size, x, y) {
  space.saucer.enter(size, space);
  space.saucer.motion.set(x, y, 0, 0);
  return space.saucer;
}

/** Plays some frames, and gives their events of a type, or all but the heartbeat, each with its frame from 1. */
export function play(field, frames, action = Action.NOOP, type = undefined) {
  const all = Array.from({ length: frames }, (_, index) =>
    field.update(action).map((event) => ({ ...event, at: index + 1 })),
  );
  return all.flat().filter((event) => (type ? event.type === type : event.type !== "heartbeat"));
}

/** Plays until something holds, and gives the number of frames that it took. */
export function playUntil(field, holds, action = Action.NOOP) {
  for (let frames = 1; frames <= 20_000; frames++) if (holds(field.update(action))) return frames;
  throw new Error("It never happened.");
}

export function rangeOf(values) {
  return [Math.min(...values), Math.max(...values)];
}
