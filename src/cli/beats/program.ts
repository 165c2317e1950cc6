// An outside program as a tournament entrant, through the line protocol of `beats bot`.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { Readable } from "node:stream";
import { type Entrant, type Game, ParlourError, type Player } from "../../beats/index.ts";
import { quote } from "../../core/text.ts";

const LONGEST_LINE = 1000;
const LAST_WORDS = 400;
const IS_WINDOWS = process.platform === "win32";
const ENDINGS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** `spec` is a shell command, or `name=command`. Each match starts it afresh. */
export function programEntrant(spec: string, game: Game, seconds: number): Entrant {
  const [, name = spec, command = spec] = /^([a-z][\w-]*)=(.+)$/s.exec(spec) ?? [];
  return { name, start: (seed) => startProgram(name, command.replaceAll("{seed}", String(seed)), game, seed, seconds) };
}

function startProgram(name: string, command: string, game: Game, seed: number, seconds: number): Player {
  const env = { ...process.env, PARLOUR_SEED: String(seed), PARLOUR_MOVES: game.moves.join(",") };
  const child = spawn(command, { shell: true, env, detached: !IS_WINDOWS });
  const stop = stopperOf(child);
  const lines = linesOf(child.stdout);
  let lastWords = "";
  let timer: NodeJS.Timeout | undefined;
  const remember = (text: unknown): void => {
    lastWords = (lastWords + String(text)).slice(-LAST_WORDS);
  };
  child.on("error", remember).stderr.on("data", remember);
  // A program that has stopped reading is judged by what it prints.
  child.stdin.on("error", () => {});
  const closed = new Promise((resolve) => child.on("close", resolve));
  const failure = (what: string): ParlourError =>
    new ParlourError("bot-failed", `${quote(name)} ${what}${lastWords.trim() && ` It said: ${lastWords.trim()}`}`);

  const nextMove = async (): Promise<string> => {
    const { value, done } = await lines.next();
    if (!done) return value;
    await closed;
    throw failure("ended before the match did.");
  };
  return {
    choose: () =>
      new Promise((resolve, reject) => {
        const late = `gave no move in ${seconds} s. It must print its move first, and flush each line.`;
        clearTimeout(timer);
        timer = setTimeout(() => reject(failure(late)), 1000 * seconds);
        nextMove().then(resolve, reject);
      }),
    observe(_, other): void {
      child.stdin.write(`${other}\n`);
    },
    end(): void {
      clearTimeout(timer);
      stop();
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    },
  };
}

/** Ends the shell and all that it started. They are a process group of their own, which Ctrl-C does not reach. */
function stopperOf({ pid }: ChildProcess): () => void {
  const passOn = (signal: NodeJS.Signals): void => {
    stop();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  const stop = (): void => {
    process.off("exit", stop);
    for (const signal of ENDINGS) process.off(signal, passOn);
    try {
      if (pid && IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
      else if (pid) process.kill(-pid, "SIGKILL");
    } catch {
      // They have all ended already.
    }
  };
  process.on("exit", stop);
  for (const signal of ENDINGS) process.on(signal, passOn);
  return stop;
}

/** Reads only as far as it is asked, so that a program which floods its output cannot fill the memory. */
async function* linesOf(stream: Readable): AsyncGenerator<string, void> {
  let rest = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.filter((line) => line.trim() !== "");
    if (rest.length > LONGEST_LINE) break;
  }
  if (rest.trim() !== "") yield rest;
}
