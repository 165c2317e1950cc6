import { Identifier, type Identity, type Pattern } from "../../../life/index.ts";
import { announce } from "../../kit/worker.ts";
import { startJob } from "./jobs.ts";
import type { News } from "./protocol.ts";
import { SLICE_MS, yieldToMessages } from "./slices.ts";

/** How long to watch a pattern before giving up. */
export type Patience = "usual" | "great";

export interface Identified {
  readonly identity: Identity;
  readonly from: bigint;
}

const GREAT_LIMITS = { maxGenerations: 10_000_000, maxPopulation: 10_000_000 };
const USUAL_MS = 20_000;

export async function identify(pattern: Pattern, patience: Patience): Promise<Identified> {
  const signal = startJob("identify");
  const identifier = new Identifier(pattern, patience === "great" ? GREAT_LIMITS : {});
  const deadline = patience === "great" ? Number.POSITIVE_INFINITY : performance.now() + USUAL_MS;
  try {
    for (;;) {
      const identity = performance.now() < deadline ? slice(identifier) : identifier.giveUp();
      if (identity) return { identity, from: pattern.generation };
      announce<News>({ kind: "identifying", generation: pattern.generation + BigInt(identifier.generation) });
      await yieldToMessages();
      signal.throwIfAborted();
    }
  } finally {
    identifier.dispose();
  }
}

/** The identifier only estimates its work, so the clock decides when to yieldToMessages. */
function slice(identifier: Identifier): Identity | undefined {
  const end = performance.now() + SLICE_MS;
  let identity = identifier.work(1);
  while (!identity && performance.now() < end) identity = identifier.work(1);
  return identity;
}
