// A search thread's whole program. It is built as a file of its own, beside the command.
import { parentPort } from "node:worker_threads";
import { ParlourError } from "../../../life/index.ts";
import { searcherCache } from "../../../render/life/search/recipe.ts";
import type { Batch, Reply } from "./threads.ts";

const searcherOf = searcherCache();

function replyTo({ recipe, range: [from, until] }: Batch): Reply {
  try {
    return { census: searcherOf(recipe).census(from, until - from) };
  } catch (error) {
    if (error instanceof ParlourError) return { problem: error.toProblem() };
    throw error;
  }
}

parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(replyTo(batch)));
