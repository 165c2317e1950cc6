import { bitLength } from "../cells/bounds.ts";
import { OutOfMemory } from "../kernel/machine.ts";
import { alternates } from "../rules/traits.ts";
import type { Engine, EngineChoice } from "./engine.ts";
import { type CellHolder, NEAR_EDGE } from "./holder.ts";
import { StreamEvidence } from "./stream-evidence.ts";

/** After memory has forced shorter jumps, this many must succeed before a longer one is tried. */
const PATIENCE = 16;
/** At an edge, tiles run for this many times the work of moving the cells, before jumps are tried again. */
const MOVES_AT_EDGE = 8;
/** Streams have much to learn again, which the last jumps of a run would not repay. */
const LEAST_JUMPS_LEFT = 3n;
/** HashLife starts its helpers between calls, so no call may be long. */
const LONGEST_CALL = 10e6;

/**
 * Runs on HashLife, plain or as streams, by cutting a run into jumps. They double in length, so that a run shows
 * progress. The low binary digits of the count go first, while the pattern is small; every later jump then meets the
 * moments that the shorter ones have already worked out.
 */
export class JumpEngine implements Engine {
  name: "hashlife" | "streams";
  /** Jumps stop growing if the next would probably cost more than this. */
  mostJumpWork = Number.POSITIVE_INFINITY;
  readonly #holder: CellHolder;
  readonly #atEdge: Engine;
  #evidence: StreamEvidence | undefined;
  /** What is left over from jumps of this length waits until the end. */
  #firstLog = 0;
  #longestLog = 0;
  #holdFor = 0;
  #jumpWork = 0;
  #atEdgeUntil = 0;

  /** HashLife knows no edges, so `atEdge` runs while cells are near one. */
  constructor(holder: CellHolder, atEdge: Engine, choice: EngineChoice) {
    this.name = choice === "streams" ? "streams" : "hashlife";
    this.#holder = holder;
    this.#atEdge = atEdge;
    this.#evidence = choice === "auto" ? new StreamEvidence() : undefined;
  }

  /** Whether the last call left the work to the other engine. */
  get isAtEdge(): boolean {
    return this.#holder.isOnTiles;
  }

  /** Begins again with jumps of 2^log generations, and with an open mind about streams. */
  restart(log: number): void {
    [this.#firstLog, this.#longestLog, this.#jumpWork] = [log, log, 0];
    if (this.#evidence) [this.name, this.#evidence] = ["hashlife", new StreamEvidence()];
  }

  advance(generations: bigint, budget: number): void {
    const holder = this.#holder;
    const isKeptAtEdge = holder.work < this.#atEdgeUntil;
    const clear = isKeptAtEdge ? 0n : holder.clearRun(generations);
    if (clear === generations || clear >= NEAR_EDGE) {
      this.#jump(Math.min(this.#nextLog(generations), bitLength(clear) - 1), generations, budget);
      return;
    }
    if (!isKeptAtEdge) this.#atEdgeUntil = holder.work + MOVES_AT_EDGE * holder.moveWork;
    this.#atEdge.advance(generations, Math.min(budget, this.#atEdgeUntil - holder.work));
  }

  /** The log of the next jump, which makes at most `generations`. */
  #nextLog(generations: bigint): number {
    const inPairs = alternates(this.#holder.rule);
    // Longer jumps remember their results only for an even start.
    if (inPairs && this.#holder.generation % 2n === 1n) return 0;
    const deferred = BigInt.asUintN(Math.max(this.#firstLog, Number(inPairs)), generations);
    const whole = generations - deferred;
    return Math.min(this.#longestLog, bitLength(whole > 0n ? whole & -whole : deferred) - 1);
  }

  #jump(log: number, generations: bigint, budget: number): void {
    const holder = this.#holder;
    const mayChange = this.name === "hashlife" && generations >> BigInt(log) >= LEAST_JUMPS_LEFT;
    const evidence = mayChange ? this.#evidence : undefined;
    const start = holder.work;
    const result = holder.jump(log, Math.min(budget, evidence?.interval ?? LONGEST_CALL), this.name === "streams");
    this.#jumpWork += holder.work - start;
    if (result === "out-of-work") {
      if (evidence?.add(holder.stoppedAmongPassingShips).favoursStreams) this.name = "streams";
      return;
    }
    if (result === "too-long") {
      if (log === 0) throw new OutOfMemory();
      [this.#longestLog, this.#holdFor] = [log - 1, PATIENCE];
    } else if (this.#holdFor > 0) this.#holdFor--;
    else if (log === this.#longestLog && 2 * this.#jumpWork < this.mostJumpWork) this.#longestLog++;
    this.#jumpWork = 0;
  }
}
