import { Option } from "commander";
import { availableThreads, type Pattern, Universe } from "../../life/node.ts";
import { wholeNumber } from "../options.ts";
import type { Runner } from "./pacer.ts";

const ENGINES = ["auto", "tiles", "hashlife", "streams", "world"] as const;

export interface EngineOptions {
  readonly engine: (typeof ENGINES)[number];
  readonly maxMemory?: number;
  readonly threads?: number;
}

/** A pattern being run, on whichever engine. */
export interface Simulation extends Runner, Pick<Pattern, "rule" | "background" | "bounds" | "viewport"> {
  snapshot(): Pattern;
  dispose(): void;
}

export function engineOption(): Option {
  return new Option("--engine <engine>", "what to run it on; auto chooses, and world is plain and slow")
    .choices(ENGINES)
    .default("auto");
}

export function threadsOption(): Option {
  return new Option("--threads <n>", "how many threads to run on (default: one for each core)").argParser(
    wholeNumber(1, 64),
  );
}

export async function simulate(pattern: Pattern, { engine, maxMemory, threads }: EngineOptions): Promise<Simulation> {
  if (engine !== "world") return new Universe(pattern, { engine, maxMemory, threads: availableThreads(threads) });
  const { WorldSimulation } = await import("./on-world.ts");
  return new WorldSimulation(pattern);
}
