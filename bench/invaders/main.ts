// The environment's speed in real play with a random agent, the cost of a snapshot, and memory over a long run.
import { join } from "node:path";
import type * as Invaders from "../../src/invaders/index.ts";
import { median, printTable, seconds } from "../measure.ts";
import { hasGymnasium, NO_GYMNASIUM, python } from "./python.ts";

// The built library, as users have it.
const library = new URL("../../dist/lib/invaders.js", import.meta.url).href;
const { Batch, createBot, Environment, SCREEN }: typeof Invaders = await import(library);

const RUNS = 5;
const TARGET = { framesPerSecond: 600_000, snapshotFrames: 100, growthMegabytes: 1 };

type AnyEnvironment = Invaders.Environment<Invaders.ObservationKind>;

/** Resets take their time, and the idle frames that they play are not counted. */
function play(environment: AnyEnvironment, frames: number, bot = createBot("random")): void {
  for (let played = 0; played < frames; ) {
    const before = environment.game.frame;
    const { info, terminated, truncated } = environment.step(bot(environment.game));
    played += info.frame - before;
    if (terminated || truncated) environment.reset();
  }
}

function started(options: Partial<Invaders.EnvironmentOptions>): AnyEnvironment {
  const environment = new Environment(options);
  environment.reset(1);
  return environment;
}

async function medianSeconds(work: () => void): Promise<number> {
  work();
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await seconds(work));
  return median(times);
}

async function rateOf(options: Partial<Invaders.EnvironmentOptions>, frames: number): Promise<number> {
  const environment = started(options);
  return frames / (await medianSeconds(() => play(environment, frames)));
}

async function batchRate(size: number, steps: number): Promise<number> {
  const batch = new Batch(size);
  const [game] = batch.games as [Invaders.Game];
  const bot = createBot("random");
  const actions = new Uint8Array(size);
  batch.reset(1);
  const time = await medianSeconds(() => {
    for (let step = 0; step < steps; step++) batch.step(actions.map(() => bot(game)));
  });
  return (size * steps * 4) / time;
}

async function snapshotCost(bot: string, frames: number): Promise<{ frame: number; time: number }> {
  const environment = started({ frameSkip: 1 });
  play(environment, frames, createBot(bot));
  const count = 10_000;
  const time = await medianSeconds(() => {
    for (let round = 0; round < count; round++) environment.restore(environment.snapshot());
  });
  return { frame: environment.game.frame, time: time / count };
}

async function megabytesAfter(environment: AnyEnvironment, frames: number): Promise<number> {
  play(environment, frames);
  // Dead array buffers are freed on another thread, a moment after a collection.
  for (let round = 0; round < 3; round++) await new Promise((resume) => setTimeout(resume, 100)).then(() => gc?.());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function pythonRates(): [string, number][] {
  if (!hasGymnasium()) {
    console.log(`${NO_GYMNASIUM}\n`);
    return [];
  }
  const rate = (kind: string, steps: string): number =>
    Number(python(join(import.meta.dirname, "rate.py"), kind, steps).stdout);
  return [
    ["From Python: state, 4 frames a step", rate("state", "50000")],
    ["From Python: pixels, 4 frames a step", rate("pixels", "10000")],
  ];
}

const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString("en-GB");
const verdict = (isMet: boolean): string => (isMet ? "met" : "MISSED");

const stateRate = await rateOf({ frameSkip: 1 }, 2e6);
const [early, late] = [await snapshotCost("random", 1500), await snapshotCost("hunter", 15_000)];
const longRun = started({ frameSkip: 1 });
const before = await megabytesAfter(longRun, 1e6);
const after = await megabytesAfter(longRun, 1e7);
const rates: [string, number][] = [
  ["State, 1 frame a step", stateRate],
  ["State, 4 frames a step", await rateOf({}, 2e6)],
  ["State, 4 frames a step, batch of 64", await batchRate(64, 4000)],
  ["Grid, 4 frames a step", await rateOf({ observation: "grid" }, 4e5)],
  ["Pixels, 4 frames a step", await rateOf({ observation: "pixels" }, 2e5)],
  ...pythonRates(),
];

printTable(
  ["Random agent", "Frames a second", "Times the arcade"],
  rates.map(([name, rate]) => [name, figure(rate), figure(rate / SCREEN.framesPerSecond)]),
);
console.log();
printTable(
  ["Measure", "Result", "Target"],
  [
    [
      "State, 1 frame a step",
      `${figure(stateRate)} frames a second`,
      `600,000: ${verdict(stateRate >= TARGET.framesPerSecond)}`,
    ],
    ...[early, late].map(({ frame, time }) => [
      `Snapshot and restore, ${figure(frame)} frames into an episode`,
      `${figure(time * 1e6)} µs, or ${figure(time * stateRate)} frames`,
      `100 frames: ${verdict(time * stateRate <= TARGET.snapshotFrames)}`,
    ]),
    [
      "Memory over ten million frames",
      `${before.toFixed(1)} MB, then ${after.toFixed(1)} MB`,
      `flat: ${verdict(after - before < TARGET.growthMegabytes)}`,
    ],
  ],
);
