// The environment's speed in real play with a random agent, the cost of a snapshot, memory over a long run, and scores.
import type { Invaders } from "../../src/render/invaders/machine.ts";
import {
  type AnyEnvironment,
  builtEngine,
  figure,
  medianSeconds,
  play,
  printPythonRates,
  printRates,
  printScores,
  rateOf,
  started,
  verdict,
} from "../arcade.ts";
import { printTable } from "../measure.ts";

const engine = await builtEngine<Invaders>("invaders");
const TARGET = { framesPerSecond: 600_000, snapshotFrames: 100, growthMegabytes: 1 };

async function batchRate(size: number, steps: number): Promise<number> {
  const batch = new engine.Batch(size, {});
  const game = new engine.Game();
  const bot = engine.createBot("random", {});
  const actions = new Uint8Array(size);
  batch.reset(1);
  const time = await medianSeconds(() => {
    for (let step = 0; step < steps; step++) batch.step(actions.map(() => bot(game)));
  });
  return (size * steps * 4) / time;
}

async function snapshotCost(bot: string, frames: number): Promise<{ frame: number; time: number }> {
  const environment = started(engine, { frameSkip: 1 });
  play(environment, frames, engine.createBot(bot, {}));
  const count = 10_000;
  const time = await medianSeconds(() => {
    for (let round = 0; round < count; round++) environment.restore(environment.snapshot());
  });
  return { frame: environment.game.frame, time: time / count };
}

async function megabytesAfter(environment: AnyEnvironment<Invaders>, frames: number): Promise<number> {
  play(environment, frames, engine.createBot("random", {}));
  // Dead array buffers are freed on another thread, a moment after a collection.
  for (let round = 0; round < 3; round++) await new Promise((resume) => setTimeout(resume, 100)).then(() => gc?.());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

const stateRate = await rateOf(engine, { frameSkip: 1 }, 2e6);
const [early, late] = [await snapshotCost("random", 1500), await snapshotCost("hunter", 15_000)];
const longRun = started(engine, { frameSkip: 1 });
const before = await megabytesAfter(longRun, 1e6);
const after = await megabytesAfter(longRun, 1e7);

await printRates(engine, [
  ["State, 1 frame a step", stateRate],
  ["State, 4 frames a step, batch of 64", await batchRate(64, 4000)],
]);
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
console.log();
printPythonRates("invaders");
printScores(engine, 100);
