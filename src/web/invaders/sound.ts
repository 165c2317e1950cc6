import { type GameEvent, SCREEN } from "../../invaders/index.ts";

/** A pitch that slides and fades, in hertz and seconds. For noise, the pitch is that of a low-pass filter. */
interface Tone {
  readonly wave: OscillatorType | "noise";
  readonly from: number;
  readonly to: number;
  readonly seconds: number;
  readonly volume: number;
  readonly delay?: number;
}

/** E, G, E, B flat: high enough for a phone's speaker to give some of it. */
const MARCH_HERTZ = [82.4, 98, 82.4, 116.5];
const MASTER_VOLUME = 0.25;

function tonesFor(event: GameEvent): Tone[] {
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

function arpeggio(pitches: readonly number[]): Tone[] {
  return pitches.map((from, index) => ({
    wave: "square",
    from,
    to: from,
    seconds: 0.1,
    volume: 0.25,
    delay: index * 0.08,
  }));
}

/** Synthesises the game's sounds. */
export class Speaker {
  #context: AudioContext | undefined;
  #noise: AudioBuffer | undefined;

  /** Browsers allow sound only if it is first asked for in a click, a touch or a key press. */
  wake(): void {
    if (typeof AudioContext === "undefined") return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") void this.#context.resume();
  }

  play(events: readonly GameEvent[]): void {
    const context = this.#context;
    if (context?.state === "running") for (const tone of events.flatMap(tonesFor)) this.#sound(context, tone);
  }

  close(): void {
    void this.#context?.close();
    this.#context = undefined;
  }

  #sound(context: AudioContext, { wave, from, to, seconds, volume, delay = 0 }: Tone): void {
    const start = context.currentTime + delay;
    const end = start + seconds;
    const source = wave === "noise" ? this.#noiseSource(context) : new OscillatorNode(context, { type: wave });
    const filter = new BiquadFilterNode(context, { frequency: 4000 });
    const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
    pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const envelope = new GainNode(context, { gain: 0 });
    // Starting or stopping at full volume would click.
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume * MASTER_VOLUME, start + 0.005);
    envelope.gain.linearRampToValueAtTime(0, end);
    source.connect(filter).connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }

  #noiseSource(context: AudioContext): AudioBufferSourceNode {
    if (!this.#noise) {
      this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
      this.#noise.copyToChannel(
        Float32Array.from({ length: context.sampleRate }, () => 2 * Math.random() - 1),
        0,
      );
    }
    return new AudioBufferSourceNode(context, { buffer: this.#noise });
  }
}
