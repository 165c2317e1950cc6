import { createHash } from "node:crypto";

/** Plays on, and digests each frame's events, status, and the place and pose of all that is on the field. */
export function traceOf(game, inputs) {
  const hash = createHash("sha256");
  for (const action of inputs) {
    let frame = JSON.stringify([game.update(action), game.status, game.phase]);
    const draw = ({ name, pose }, x, y) => {
      if (y < 240) frame += `${name}${pose},${x},${y}`;
    };
    game.draw({ draw, write() {} });
    hash.update(frame);
  }
  return hash.digest("hex").slice(0, 16);
}
