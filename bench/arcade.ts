// What the suites of both arcade games measure.
import { join } from "node:path";
import type { ArcadeEnvironment } from "../src/arcade/agents/environment.ts";
import type { EnvironmentOptions } from "../src/arcade/agents/environment-options.ts";
import type { ObservationKind } from "../src/arcade/agents/observations.ts";
import type { Engine } from "../src/arcade/engine.ts";
import type { ArcadeGame } from "../src/arcade/game.ts";
import type { GameTypes } from "../src/arcade/rules.ts";
import { median, printTable, seconds } from "./measure.ts";
import { hasGymnasium, NO_GYMNASIUM, python } from "./python.ts";

const RUNS = 5;
/** As in python/train.py, so that its scores and these can be compared. */
const FIRST_SCORING_SEED = 1_000_000;

export type AnyEnvironment<T extends GameTypes> = ArcadeEnvironment<T, ObservationKind>;

/** The built library, as users have it. */
export function builtEngine<T extends GameTypes>(game: string): Promise<Engine<T>> {
  return import(new URL(`../dist/lib/${game}.js`, import.meta.url).href);
}

export const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString("en-GB");
export const verdict = (isMet: boolean): string => (isMet ? "met" : "MISSED");

/** Resets take their time, and the idle frames that they play are not counted. */
export function play<T extends GameTypes>(
  environment: AnyEnvironment<T>,
  frames: number,
  bot: (game: ArcadeGame<T>) => number,
): void {
  for (let played = 0; played < frames; ) {
    const before = environment.game.frame;
    const { info, terminated, truncated } = environment.step(bot(environment.game));
    played += info.frame - before;
    if (terminated || truncated) environment.reset();
  }
}

export function started<T extends GameTypes>(
  engine: Engine<T>,
  options: Partial<EnvironmentOptions>,
): AnyEnvironment<T> {
  const environment = new engine.Environment(options);
  environment.reset(1);
  return environment;
}

export async function medianSeconds(work: () => void): Promise<number> {
  work();
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await seconds(work));
  return median(times);
}

/** Frames a second, with a random agent. */
export async function rateOf<T extends GameTypes>(
  engine: Engine<T>,
  options: Partial<EnvironmentOptions>,
  frames: number,
): Promise<number> {
  const environment = started(engine, options);
  return frames / (await medianSeconds(() => play(environment, frames, engine.createBot("random", {}))));
}

export async function printRates<T extends GameTypes>(
  engine: Engine<T>,
  first: readonly [string, number][],
): Promise<void> {
  const rates: [string, number][] = [...first, ["State, 4 frames a step", await rateOf(engine, {}, 2e6)]];
  for (const [name, observation] of [
    ["Grid", "grid"],
    ["Pixels", "pixels"],
    ["84 x 84 image", "image"],
  ] as const) {
    rates.push([`${name}, 4 frames a step`, await rateOf(engine, { observation }, 1e5)]);
  }
  const rows = rates.map(([name, rate]) => [name, figure(rate), figure(rate / engine.SCREEN.framesPerSecond)]);
  printTable(["Random agent", "Frames a second", "Times the arcade"], rows);
  console.log();
}

/** Each way of stepping from Python, against the single environment of the example file. They run in turn. */
export function printPythonRates(game: string): void {
  if (!hasGymnasium()) {
    console.log(`${NO_GYMNASIUM}\n`);
    return;
  }
  const ways = [
    ["invaders_env.py, state", "example invaders state 30000"],
    ["Gymnasium vector of 64, state", `gymnasium ${game} state 300000 64`],
    ["Stable-Baselines3 vector of 64, state", `sb3 ${game} state 300000 64`],
    ["Gymnasium vector of 64, image", `gymnasium ${game} image 30000 64`],
  ] as const;
  const rateFor = (words: string): number =>
    Number.parseFloat(python(join(import.meta.dirname, "rate.py"), ...words.split(" ")).stdout);
  const rounds = Array.from({ length: 3 }, () => ways.map(([, words]) => rateFor(words)));
  const rows = ways.map(([name], way) => {
    const rate = median(rounds.map((rates) => rates[way] as number));
    const ratio = median(rounds.map((rates) => (rates[way] as number) / (rates[0] as number)));
    if (Number.isNaN(rate)) return [name, "not installed", "", ""];
    return [name, figure(rate), ratio.toFixed(1), name.endsWith("64, state") ? `5: ${verdict(ratio >= 5)}` : ""];
  });
  printTable(["From Python, 4 frames a step", "Steps a second", "Times the first", "Target"], rows);
  console.log();
}

/** The mean score of each bot, and of the best action to hold for a whole game, with auto-fire. */
export function printScores<T extends GameTypes>(engine: Engine<T>, games: number): void {
  const environment = new engine.Environment({ autoFire: true });
  const meanScore = (newBot: (seed: number) => (game: ArcadeGame<T>) => number): number => {
    let total = 0;
    for (let seed = FIRST_SCORING_SEED; seed < FIRST_SCORING_SEED + games; seed++) {
      const bot = newBot(seed);
      let step = environment.reset(seed);
      while (!step.terminated && !step.truncated) step = environment.step(bot(environment.game));
      total += step.info.score;
    }
    return Math.round(total / games);
  };
  const fixed = Object.entries(engine.Action).map(
    ([name, action]) => [`Always ${name}`, meanScore(() => () => action)] as const,
  );
  const best = fixed.reduce((a, b) => (b[1] > a[1] ? b : a));
  const bots = engine.BOT_NAMES.map((name) => [name, meanScore((seed) => engine.createBot(name, { seed }))] as const);
  printTable(
    ["Player", `Mean of ${games} games`],
    [best, ...bots].map(([name, score]) => [name, score.toLocaleString("en-GB")]),
  );
}
