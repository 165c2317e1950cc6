import { Option } from "commander";
import { type Pattern, Universe } from "../../life/index.ts";
import type { Runner } from "./pacer.ts";

const ENGINES = ["auto", "tiles", "hashlife", "world"] as const;

export interface EngineOptions {
  readonly engine: (typeof ENGINES)[number];
  readonly maxMemory?: number;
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

export async function simulate(pattern: Pattern, { engine, maxMemory }: EngineOptions): Promise<Simulation> {
  if (engine !== "world") return new Universe(pattern, { engine, maxMemory });
  const { WorldSimulation } = await import("./on-world.ts");
  return new WorldSimulation(pattern);
}
