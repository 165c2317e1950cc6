import { type GameEvent, SCREEN } from "../../invaders/index.ts";
import { arpeggio, type Tone } from "../arcade/speaker.ts";

/** E, G, E, B flat: high enough for a phone's speaker to give some of it. */
const MARCH_HERTZ = [82.4, 98, 82.4, 116.5];

export function tonesFor(event: GameEvent): Tone[] {
  switch (event.type) {
    case "march": {
      const from = MARCH_HERTZ[event.note] ?? 0;
      return [{ wave: "square", from, to: from * 0.9, seconds: event.frames / SCREEN.framesPerSecond, volume: 0.6 }];
    }
    case "shot":
      return [{ wave: "triangle", from: 1500, to: 300, seconds: 0.16, volume: 0.6 }];
    case "kill":
      return [
        { wave: "noise", from: 5000, to: 400, seconds: 0.2, volume: 0.6 },
        { wave: "square", from: 220 + 14 * event.points, to: 90, seconds: 0.12, volume: 0.25 },
      ];
    case "saucer":
      return [{ wave: "sine", from: 620, to: 1050, seconds: event.frames / SCREEN.framesPerSecond, volume: 0.3 }];
    case "saucer-hit":
      return arpeggio([1175, 880, 698, 587, 440]);
    case "cannon-hit":
      return [{ wave: "noise", from: 2400, to: 60, seconds: 0.95, volume: 1 }];
    case "extra-life":
      return arpeggio([523, 659, 784, 1047, 1319]);
    case "wave":
      return arpeggio([330, 392, 494]);
    default:
      return [];
  }
}
