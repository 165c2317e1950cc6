import { once } from "node:events";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { EnvironmentOptions } from "../../arcade/agents/environment-options.ts";
import { OBSERVATION_KINDS } from "../../arcade/agents/observations.ts";
import { REPLAY_LIMITS } from "../../arcade/replay/format.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import { limitError } from "../../core/errors.ts";
import { addExamples } from "../command.ts";
import { limitedNumber, wholeNumber } from "../options.ts";
import { type Reply, Service } from "./service.ts";
import { addSettingFlags } from "./settings.ts";
import type { TerminalGame } from "./terminal-game.ts";

interface Options extends Partial<EnvironmentOptions> {
  readonly batch?: number;
}

/** Room for the snapshot of the longest episode, in base64. */
const LONGEST_REQUEST = 8_000_000;

const PROTOCOL = `
Each request is a line of JSON: {"command": "reset", "seed": 1}, {"command": "step", "action": 3}, or the
command "snapshot", "restore", "replay", "render", "echo" or "close". Each reply is a line of JSON, and then as many
bytes as its "bytes" field says. The first reply comes unasked, and describes the observations.`;

export function define<T extends GameTypes>(command: Command, game: TerminalGame<T>): void {
  command
    .addOption(new Option("--observation <kind>", "what the agent sees").choices(OBSERVATION_KINDS).default("state"))
    .option("--frame-skip <n>", "frames to a step (default: 4)", wholeNumber(1, 1000))
    .option("--sticky-actions <p>", "chance that a frame repeats the last action (default: 0.25)", chance)
    .option("--random-start <n>", "most idle frames before an episode (default: 30)", wholeNumber(0, 300))
    .option(
      "--max-frames <n>",
      "frame at which to truncate (default: 108000)",
      limitedNumber(1, REPLAY_LIMITS.frames, "frames"),
    )
    .option("--episodic-life", "end an episode at each lost life")
    .option(
      "--batch <n>",
      'play this many games at once; a step then takes "actions"',
      limitedNumber(1, 4096, "games"),
    );
  addSettingFlags(command, game)
    .addHelpText("after", PROTOCOL)
    .action(({ batch, ...options }: Options) => serve(new Service(game, options, batch)));
  addExamples(command, `${game.id} serve`, `${game.id} serve --observation pixels --batch 16`);
}

function chance(text: string): number {
  if (/^[\d.][\d.e+-]*$/i.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 1.");
}

async function serve<T extends GameTypes>(service: Service<T>): Promise<void> {
  send(service.greeting());
  let unfinished = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines: string[] = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    if (unfinished.length > LONGEST_REQUEST) throw limitError("A request", LONGEST_REQUEST, "bytes");
    for (const line of lines) {
      if (line.trim() !== "" && !send(service.answer(line))) await once(process.stdout, "drain");
      if (service.isClosed) return;
    }
  }
  if (unfinished.trim() !== "") send(service.answer(unfinished));
}

/** Sends a reply in one write, so that the client wakes once, and as a copy, which the next step cannot overwrite. */
function send({ fields, payload = new Uint8Array() }: Reply): boolean {
  const head = Buffer.from(`${JSON.stringify({ ...fields, bytes: payload.byteLength })}\n`);
  return process.stdout.write(
    Buffer.concat([head, new Uint8Array(payload.buffer, payload.byteOffset, payload.byteLength)]),
  );
}
