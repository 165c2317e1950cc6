import type { Command } from "commander";
import type { Problem } from "../../life/index.ts";
import { counted } from "../../render/life/search/words.ts";
import { addExamples } from "../command.ts";
import { startProgress } from "../progress.ts";
import { printProblems, printText } from "../report.ts";
import { threadsOption } from "./search/threads.ts";

/** A warning is not repeated sooner than this. */
const QUIET_MILLISECONDS = 60_000;

export function define(command: Command): void {
  command
    .requiredOption("--queue <url>", "the Redis server that the search uses, as in redis://localhost")
    .addOption(threadsOption("how many batches to count at once (default: one for every core)"))
    .action(work);
  addExamples(command, "life worker --queue redis://localhost");
}

/** A signal simply ends it. The batches in hand then go to other workers, as they would if the machine had failed. */
async function work({ queue, threads }: { readonly queue: string; readonly threads?: number }): Promise<void> {
  const [{ connect }, { startWorker }] = await Promise.all([import("./queue/server.ts"), import("./queue/worker.ts")]);
  const progress = startProgress();
  let last = { message: "", time: 0 };
  const warn = (problem: Problem): void => {
    if (problem.message === last.message && performance.now() < last.time + QUIET_MILLISECONDS) return;
    last = { message: problem.message, time: performance.now() };
    progress.done();
    printProblems("warning", [problem]);
  };
  const server = await connect(queue, warn);
  let soups = 0;
  const worker = startWorker(server, threads, {
    warn,
    counted(census): void {
      soups += census.soups;
      progress.update(`${counted(soups, "soup")} counted, lately of ${census.rule}, ${census.symmetry}`);
    },
  });
  printText(`Taking batches from ${server.address} on ${counted(worker.threads, "thread")}. Ctrl-C stops.`);
  try {
    await worker.failure;
  } finally {
    progress.done();
    await worker.stop();
    server.close();
  }
}
