import { ArcadeBatch, type BatchStep } from "../../arcade/agents/batch.ts";
import type { ArcadeEnvironment, Step } from "../../arcade/agents/environment.ts";
import type { EnvironmentOptions } from "../../arcade/agents/environment-options.ts";
import type { ObservationKind } from "../../arcade/agents/observations.ts";
import type { ArcadeGame } from "../../arcade/game.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import { ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import type { Machine } from "../../render/arcade/machine.ts";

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
  readonly games?: number[];
  readonly seeds?: (number | null)[];
  readonly text?: string;
}

const PROTOCOL_VERSION = 1;
const COMMANDS = ["reset", "step", "snapshot", "restore", "replay", "render", "echo", "close"];

/** Answers an agent's requests. A bad one gets `problems` and changes nothing. */
export class Service<T extends GameTypes> {
  readonly #machine: Machine<T>;
  readonly #source: ArcadeEnvironment<T, ObservationKind> | ArcadeBatch<T, ObservationKind>;
  #isClosed = false;

  constructor(machine: Machine<T>, options: Partial<EnvironmentOptions>, batchSize: number | undefined) {
    const { Environment, Batch } = machine.engine;
    this.#machine = machine;
    this.#source = batchSize === undefined ? new Environment(options) : new Batch(batchSize, options);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  greeting(): Reply {
    const { observationSpace: observation } = this.#source;
    const batch = this.#source instanceof ArcadeBatch ? this.#source.games.length : null;
    const { Action, STATE_INDEX: stateIndex, STATE_BOUNDS: stateBounds, SCREEN } = this.#machine.engine;
    const { width, height } = this.#machine.pixels;
    const screen = { width, height, framesPerSecond: SCREEN.framesPerSecond };
    const actions = Object.keys(Action);
    return { fields: { version: PROTOCOL_VERSION, actions, observation, stateIndex, stateBounds, screen, batch } };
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
    const { formatReplay, drawPixels } = this.#machine.engine;
    switch (request.command) {
      case "reset":
        return stepReply(this.#reset(request));
      case "step":
        return stepReply(source instanceof ArcadeBatch ? source.step(request.actions) : source.step(request.action));
      case "snapshot":
        return { fields: {}, payload: source.snapshot(this.#snapshotIndex(request)) };
      case "restore":
        return stepReply(this.#restore(request));
      case "replay":
        return { fields: {}, payload: Buffer.from(formatReplay(this.#game(request).toReplay())) };
      case "render":
        return { fields: {}, payload: drawPixels(this.#game(request)) };
      case "echo":
        return { fields: { text: request.text } };
      case "close":
        this.#isClosed = true;
        return { fields: {} };
      default:
        throw badRequest(
          `"command" must be one of ${COMMANDS.join(", ")}.${didYouMean(request.command ?? "", COMMANDS)}`,
        );
    }
  }

  #reset({ seed, games, seeds }: Request): Step | BatchStep {
    if (games === undefined && seeds === undefined) return this.#source.reset(seed ?? undefined);
    if (!(this.#source instanceof ArcadeBatch && Array.isArray(games) && Array.isArray(seeds ?? []))) {
      throw badRequest(
        'To reset some games of a batch, give a list of "games", and a list of their "seeds" if wanted.',
      );
    }
    return this.#source.resetSome(
      games,
      seeds?.map((each) => each ?? undefined),
    );
  }

  #restore(request: Request): Step | BatchStep {
    const snapshot = Buffer.from(String(request.snapshot), "base64");
    if (this.#source instanceof ArcadeBatch) return this.#source.restore(this.#snapshotIndex(request), snapshot);
    return this.#source.restore(snapshot);
  }

  #snapshotIndex({ game }: Request): number {
    if (game !== undefined || !(this.#source instanceof ArcadeBatch)) return game ?? 0;
    throw badRequest('A snapshot is of one environment. Say which with "game".');
  }

  #game({ game: index = 0 }: Request): ArcadeGame<T> {
    const games = this.#source instanceof ArcadeBatch ? this.#source.games : [this.#source.game];
    const game = Number.isInteger(index) ? games[index] : undefined;
    if (!game) throw badRequest(`"game" must be a whole number from 0 to ${games.length - 1}.`);
    return game;
  }
}

function parseRequest(line: string): Request {
  try {
    const request = JSON.parse(line.trim());
    if (
      typeof request.command === "string" &&
      [request.snapshot, request.text].every((each) => typeof (each ?? "") === "string")
    )
      return request;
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
  const info = Object.fromEntries(Object.entries(step.info).map(([name, values]) => [name, Array.from(values)]));
  return { fields: { rewards: Array.from(step.rewards), terminated, truncated, info }, payload: step.observations };
}
