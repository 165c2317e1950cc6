import { Action } from "../action.ts";
import { Playfield } from "../flyers/playfield.ts";
import { drawPixels } from "../pixels.ts";
import { checkedSettings } from "../settings.ts";

/** A round in practice, unless told otherwise. `only` lists the survivors as [row, column]; `rack` moves the origin. */
export function fieldWith({ only, rack, score = 0, ...settings } = {}) {
  const field = new Playfield(checkedSettings({ practice: true, ...settings }));
  Object.assign(field.player.rack, rack);
  field.player.score = score;
  if (only) field.player.rack.survivors.fill(0);
  for (const [row, column] of only ?? []) field.player.rack.survivors[row * 11 + column - 1] = 1;
  field.startRound();
  return field;
}

export function rowOf(row, count = 11) {
  return Array.from({ length: count }, (_, index) => [row, index + 1]);
}

/** Plays some frames, and gives their events, each with its frame among them, from 1. */
export function play(field, frames, action = Action.NOOP) {
  return Array.from({ length: frames }, (_, index) =>
    field.update(action).map((event) => ({ ...event, at: index + 1 })),
  ).flat();
}

/** Plays until something holds, and gives the number of frames that it took. */
export function playUntil(field, holds, action = Action.NOOP) {
  for (let frames = 1; frames <= 20_000; frames++) {
    if (holds(field.update(action))) return frames;
  }
  throw new Error("It never happened.");
}

export function playUntilEvent(field, type, action = Action.NOOP) {
  return playUntil(field, (events) => events.some((event) => event.type === type), action);
}

/** Waits for the cannon, and drives it until its muzzle is at x. */
export function aimAt(field, x) {
  while (!field.cannon.isActive) field.update(Action.NOOP);
  while (field.cannon.x + 8 !== x) field.update(field.cannon.x + 8 < x ? Action.RIGHT : Action.LEFT);
}

/** Fires, waits until the next shot is possible, and gives the events. */
export function shoot(field) {
  const events = [...play(field, 1), ...play(field, 1, Action.FIRE)];
  while (!field.playerShot.isReady) events.push(...play(field, 1));
  return events;
}

/** Keeps the rack where it is, as an explosion does, but for good. The explosion itself is out of everybody's way. */
export function holdRack(field) {
  const update = field.update.bind(field);
  field.update = (action) => {
    field.explosion.showAt({ x: 200, y: 0 });
    return update(action);
  };
  return field;
}

/** A round whose invaders have all appeared, and then stand still. */
export function stillField(options) {
  const field = fieldWith(options);
  play(field, field.fleet.group.alive);
  return holdRack(field);
}

export function killAllBut(field, count) {
  const { group } = field.fleet;
  for (let place = 0; group.alive > count; place++) {
    const invader = group.at(Math.floor(place / 11), (place % 11) + 1);
    if (invader) group.kill(invader);
  }
}

export function spritesIn(scene, ...names) {
  const found = [];
  scene.draw({ draw: ({ name, pose }, x, y) => names.includes(name) && found.push({ x, y, pose }), write() {} });
  return found;
}

export function invadersIn(scene) {
  return spritesIn(scene, "moth", "walker", "watcher");
}

export function textsIn(scene) {
  const found = [];
  scene.draw({ draw() {}, write: (text, x, y) => text.trim() && found.push({ text: text.trim(), x, y }) });
  return found;
}

/** The lit pixels in a box, both ends included, as [x, y]. */
export function litIn(scene, left, top, right, bottom) {
  const pixels = drawPixels(scene);
  const lit = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) if (pixels[y * 224 + x]) lit.push([x, y]);
  return lit;
}

/** The box round a sprite's lit pixels. */
export function extentOf(sprite) {
  const lit = litIn({ draw: (surface) => surface.draw(sprite, 0, 0) }, 0, 0, 31, 31);
  const [xs, ys] = [lit.map(([x]) => x), lit.map(([, y]) => y)];
  return { x: [Math.min(...xs), Math.max(...xs)], y: [Math.min(...ys), Math.max(...ys)] };
}
