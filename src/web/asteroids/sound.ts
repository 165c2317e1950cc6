import { type GameEvent, SCREEN } from "../../asteroids/index.ts";
import { arpeggio, type Tone } from "../arcade/speaker.ts";

/** High enough for a phone's speaker to give some of it. */
const HEARTBEAT_HERTZ = [92.5, 82.4];
const BURST_HERTZ = { large: 900, medium: 1800, small: 3600 } as const;
const SAUCER_HERTZ = { large: 440, small: 990 } as const;

export function tonesFor(event: GameEvent): Tone[] {
  const seconds = "frames" in event ? event.frames / SCREEN.framesPerSecond : 0;
  switch (event.type) {
    case "heartbeat": {
      const from = HEARTBEAT_HERTZ[event.note] ?? 0;
      return [{ wave: "square", from, to: from * 0.8, seconds: 1.5 * seconds, volume: 0.6 }];
    }
    case "shot":
      return [{ wave: "sawtooth", from: 1100, to: 160, seconds: 16 / SCREEN.framesPerSecond, volume: 0.25 }];
    case "saucer-shot":
      return [{ wave: "square", from: 1700, to: 700, seconds: 0.14, volume: 0.15 }];
    // Each puff overlaps the next, which makes a steady roar.
    case "thrust":
      return [{ wave: "noise", from: 420, to: 300, seconds: 2 * seconds, volume: 0.7 }];
    case "hyperspace":
      return [{ wave: "sine", from: 200, to: 2400, seconds: 0.35, volume: 0.35 }];
    case "rock-hit":
      return [{ wave: "noise", from: BURST_HERTZ[event.size], to: 120, seconds: 0.6, volume: 0.8 }];
    case "saucer": {
      const from = SAUCER_HERTZ[event.size];
      return [{ wave: "triangle", from, to: from * 1.5, seconds, volume: 0.3 }];
    }
    case "saucer-hit":
      return [{ wave: "noise", from: 4000, to: 150, seconds: 0.7, volume: 0.8 }, ...arpeggio([1175, 880, 587])];
    case "ship-hit":
      return [{ wave: "noise", from: 2000, to: 50, seconds: 1, volume: 1 }];
    case "extra-life":
      return arpeggio([1319, 1568, 1319, 1568, 2093]);
    default:
      return [];
  }
}
