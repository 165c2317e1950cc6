// The hunter sees only the state vector, so it also shows that the vector is enough to play well by. It never thrusts.
import type { Random } from "../../core/random.ts";
import { type Action, actionFor } from "../action.ts";
import { ROCK_REACHES } from "../flyers/rock.ts";
import { TURN_PER_FRAME } from "../flyers/ship.ts";
import type { Game } from "../game.ts";
import { cosine, directionOf, FULL_TURN, HEIGHT, sine, TICK_FRAMES, WIDTH } from "../geometry.ts";
import { STATE_INDEX, STATE_LENGTH, THING_LENGTH, writeState } from "./state-vector.ts";

const SHOT_SPEED = 63;
/** It holds its fire at what would take longer to reach, since a miss ties up a shot. */
const LONGEST_SHOT_FRAMES = 56;
const SHIP_RADIUS = 84;
const LOOKS_AHEAD_FRAMES = 150;
const JUMPS_WITHIN_FRAMES = 3;

/** As seen from the ship, by the shortest way round the field. */
interface Thing {
  readonly code: number;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

const SHIP: Thing = { code: 1, x: 0, y: 0, vx: 0, vy: 0 };

export function hunter(random: Random): (game: Game) => Action {
  const state = new Int16Array(STATE_LENGTH);
  let wasFiring = false;
  return (game) => {
    writeState(game.field, state);
    if (state[STATE_INDEX.ship] === 0) return actionFor({});
    const heading = state[STATE_INDEX.heading] as number;
    const shots = thingsIn(state, STATE_INDEX.shipShots, STATE_INDEX.saucerShots);
    const [saucer] = thingsIn(state, STATE_INDEX.saucer, STATE_INDEX.shipShots);
    const targets = [...thingsIn(state, STATE_INDEX.rocks, STATE_LENGTH), ...(saucer ? [saucer] : [])];
    const unclaimed = targets.filter((target) => !shots.some((shot) => willHit(shot, target)));

    const costOf = (target: Thing): number => effortFor(target, heading) - (target === saucer ? 60 : 0);
    const [best] = unclaimed.map((target) => ({ target, cost: costOf(target) })).sort((a, b) => a.cost - b.cost);
    const turn = best ? turnTowards(best.target, heading) : 0;

    const [vx, vy] = [cosine(heading) >> 1, sine(heading) >> 1];
    const nextShot = { code: LONGEST_SHOT_FRAMES / TICK_FRAMES, x: 1.5 * vx, y: 1.5 * vy, vx, vy };
    // A moment's hesitation makes one seed's play differ from another's in the same game.
    const fire = !wasFiring && unclaimed.some((target) => willHit(nextShot, target)) && random.below(16) !== 0;
    wasFiring = fire;
    const bullets = thingsIn(state, STATE_INDEX.saucerShots, STATE_INDEX.rocks);
    const hyperspace =
      bullets.some((bullet) => framesToMeet(SHIP, bullet, SHIP_RADIUS) < JUMPS_WITHIN_FRAMES) ||
      unclaimed.some((target) => framesToCrash(target) < JUMPS_WITHIN_FRAMES);
    return actionFor({ left: turn > 1, right: turn < -1, fire, hyperspace });
  };
}

function thingsIn(state: Int16Array, from: number, to: number): Thing[] {
  const things = [];
  for (let index = from; index < to; index += THING_LENGTH) {
    if (state[index] === 0) continue;
    const fromShip = (field: number): number =>
      (state[index + field] as number) - (state[STATE_INDEX.ship + field] as number);
    const [x, y] = [shortestWay(fromShip(1), WIDTH), shortestWay(fromShip(2), HEIGHT)];
    things.push({ code: state[index] as number, x, y, vx: fromShip(3), vy: fromShip(4) });
  }
  return things;
}

function shortestWay(distance: number, round: number): number {
  return distance - round * Math.round(distance / round);
}

/** The saucers have the reaches of the small and the medium rock. */
function radiusOf({ code }: Thing): number {
  return 2 * (ROCK_REACHES[code] as number);
}

/** Until the two first come within a distance of each other, or infinity if they never do. */
function framesToMeet(a: Thing, b: Thing, distance: number): number {
  const [x, y, vx, vy] = [b.x - a.x, b.y - a.y, b.vx - a.vx, b.vy - a.vy];
  const [speedSquared, closing] = [vx * vx + vy * vy, -(x * vx + y * vy)];
  const root = closing * closing - speedSquared * (x * x + y * y - distance * distance);
  return closing > 0 && root >= 0 ? (closing - Math.sqrt(root)) / speedSquared : Number.POSITIVE_INFINITY;
}

function willHit(shot: Thing, target: Thing): boolean {
  return framesToMeet(shot, target, 0.9 * radiusOf(target)) < (shot.code - 1) * TICK_FRAMES;
}

function framesToCrash(target: Thing): number {
  return framesToMeet(SHIP, target, radiusOf(target) + SHIP_RADIUS);
}

/** Where a shot fired now would meet it, and after how many frames. */
function interception({ x, y, vx, vy }: Thing): { x: number; y: number; frames: number } {
  const [margin, receding] = [SHOT_SPEED * SHOT_SPEED - vx * vx - vy * vy, x * vx + y * vy];
  const frames = (receding + Math.sqrt(receding * receding + margin * (x * x + y * y))) / margin;
  return { x: x + vx * frames, y: y + vy * frames, frames };
}

/** In 256ths of a turn, to the left. */
function turnTowards(target: Thing, heading: number): number {
  const { x, y } = interception(target);
  return shortestWay(directionOf(x, y) - heading, FULL_TURN);
}

/** In frames. Whatever is about to hit the ship comes before all else. */
function effortFor(target: Thing, heading: number): number {
  const crash = framesToCrash(target);
  if (crash < LOOKS_AHEAD_FRAMES) return crash - 2 * LOOKS_AHEAD_FRAMES;
  return Math.abs(turnTowards(target, heading)) / TURN_PER_FRAME + interception(target).frames;
}
