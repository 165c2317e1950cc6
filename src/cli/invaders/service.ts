import { ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import {
  Action,
  Batch,
  type BatchStep,
  drawPixels,
  Environment,
  type EnvironmentOptions,
  formatReplay,
  type Game,
  type ObservationKind,
  STATE_INDEX,
  type Step,
} from "../../invaders/index.ts";

/** A line of JSON, and the bytes that follow it. */
export interface Reply {
  readonly fields: object;
  readonly payload?: ArrayBufferView;
}

/** The engine checks the values, whatever their types turn out to be. */
interface Request {
  readonly command?: string;
  readonly seed?: number | null;
  readonly action: number;
  readonly actions: number[];
  readonly snapshot?: string;
  readonly game?: number;
}

const PROTOCOL_VERSION = 1;
const COMMANDS = ["reset", "step", "snapshot", "restore", "replay", "render", "close"];

/** Answers an agent's requests. A bad one gets `problems` and changes nothing. */
export class Service {
  readonly #source: Environment<ObservationKind> | Batch<ObservationKind>;
  #isClosed = false;

  constructor(options: Partial<EnvironmentOptions>, batchSize: number | undefined) {
    this.#source = batchSize === undefined ? new Environment(options) : new Batch(batchSize, options);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  greeting(): Reply {
    const { observationSpace: observation } = this.#source;
    const batch = this.#source instanceof Batch ? this.#source.games.length : null;
    const actions = Object.keys(Action);
    return { fields: { version: PROTOCOL_VERSION, actions, observation, stateIndex: STATE_INDEX, batch } };
  }

  answer(line: string): Reply {
    try {
      return this.#obey(parseRequest(line));
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      return { fields: { problems: [error.toProblem()] } };
    }
  }

  #obey(request: Request): Reply {
    const source = this.#source;
    switch (request.command) {
      case "reset":
        return stepReply(source.reset(request.seed ?? undefined));
      case "step":
        return stepReply(source instanceof Batch ? source.step(request.actions) : source.step(request.action));
      case "snapshot":
        return { fields: {}, payload: this.#single().snapshot() };
      case "restore":
        return stepReply(this.#single().restore(Buffer.from(String(request.snapshot), "base64")));
      case "replay":
        return { fields: {}, payload: Buffer.from(formatReplay(this.#game(request).toReplay())) };
      case "render":
        return { fields: {}, payload: drawPixels(this.#game(request)) };
      case "close":
        this.#isClosed = true;
        return { fields: {} };
      default:
        throw badRequest(
          `"command" must be one of ${COMMANDS.join(", ")}.${didYouMean(request.command ?? "", COMMANDS)}`,
        );
    }
  }

  #single(): Environment<ObservationKind> {
    if (this.#source instanceof Batch) throw badRequest("Snapshots are of one environment. Serve without --batch.");
    return this.#source;
  }

  #game({ game: index = 0 }: Request): Game {
    const games = this.#source instanceof Batch ? this.#source.games : [this.#source.game];
    const game = Number.isInteger(index) ? games[index] : undefined;
    if (!game) throw badRequest(`"game" must be a whole number from 0 to ${games.length - 1}.`);
    return game;
  }
}

function parseRequest(line: string): Request {
  try {
    const request = JSON.parse(line.trim());
    if (typeof request.command === "string" && typeof (request.snapshot ?? "") === "string") return request;
  } catch {
    // One message serves for every way of not being a request.
  }
  throw badRequest('A request is a JSON object on one line, such as {"command": "reset"}.');
}

function badRequest(message: string): ParlourError {
  return new ParlourError("bad-request", message);
}

function stepReply(step: Step | BatchStep): Reply {
  if ("observation" in step) {
    const { observation, reward, terminated, truncated, info } = step;
    return { fields: { reward, terminated, truncated, info }, payload: observation };
  }
  const [terminated, truncated] = [step.terminated, step.truncated].map((flags) => Array.from(flags, Boolean));
  return { fields: { rewards: [...step.rewards], terminated, truncated }, payload: step.observations };
}
