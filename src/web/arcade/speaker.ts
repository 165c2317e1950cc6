/** A pitch that slides and fades, in hertz and seconds. For noise, the pitch is that of a low-pass filter. */
export interface Tone {
  readonly wave: OscillatorType | "noise";
  readonly from: number;
  readonly to: number;
  readonly seconds: number;
  readonly volume: number;
  readonly delay?: number;
}

const MASTER_VOLUME = 0.25;

export function arpeggio(pitches: readonly number[]): Tone[] {
  return pitches.map((from, index) => ({
    wave: "square",
    from,
    to: from,
    seconds: 0.1,
    volume: 0.25,
    delay: index * 0.08,
  }));
}

/** Synthesises a game's sounds. */
export class Speaker {
  #context: AudioContext | undefined;
  #noise: AudioBuffer | undefined;

  /** Whether it has been asked to wake, and the browser has said no. */
  get isBlocked(): boolean {
    return this.#context?.state === "suspended";
  }

  /** Browsers allow sound only if it is first asked for in a click, a touch or a key press. Some count a gamepad. */
  wake(): void {
    if (typeof AudioContext === "undefined") return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") void this.#context.resume();
  }

  play(tones: readonly Tone[]): void {
    const context = this.#context;
    if (context?.state === "running") for (const tone of tones) this.#sound(context, tone);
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
