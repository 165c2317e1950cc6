export interface Sample {
  readonly generation: bigint;
  readonly population: bigint;
}

const MOST_SAMPLES = 400;

/** Population against generation. When it is full it keeps every other sample, so that it always spans the whole run. */
export class Samples {
  #kept: Sample[] = [];
  #latest: Sample | undefined;
  #stride = 1;
  #skipped = 0;

  get all(): readonly Sample[] {
    return this.#latest ? [...this.#kept, this.#latest] : this.#kept;
  }

  /** A sample from an earlier generation replaces all that came after it. */
  add({ generation, population }: Sample): void {
    const previous = this.#latest;
    this.#latest = { generation, population };
    if (previous && previous.generation < generation) this.#keep(previous);
    else this.#kept = this.#kept.filter((sample) => sample.generation < generation);
    if (this.#kept.length === 0) this.#stride = 1;
  }

  #keep(sample: Sample): void {
    if (++this.#skipped < this.#stride) return;
    this.#skipped = 0;
    this.#kept.push(sample);
    if (this.#kept.length < MOST_SAMPLES) return;
    this.#kept = this.#kept.filter((_, index) => index % 2 === 0);
    this.#stride *= 2;
  }
}
