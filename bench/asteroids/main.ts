// The environment's speed beside that of Invaders, its speed from Python, and the bots' scores.
import { builtEngine, play, printPythonRates, printRates, printScores, rateOf, started, verdict } from "../arcade.ts";
import { median, seconds } from "../measure.ts";

const [asteroids, invaders] = [await builtEngine("asteroids"), await builtEngine("invaders")];
const rate = await rateOf(asteroids, { frameSkip: 1 }, 2e6);
// The two run in turn, so that a drift in the machine's speed falls on both.
const timeOf = (engine: typeof asteroids): Promise<number> =>
  seconds(() => play(started(engine, { frameSkip: 1 }), 5e5, engine.createBot("random", {})));
const ratios = [];
for (let round = 0; round < 11; round++) ratios.push((await timeOf(invaders)) / (await timeOf(asteroids)));
const ratio = median(ratios);

await printRates(asteroids, [["State, 1 frame a step", rate]]);
console.log(
  `At 1 frame a step it makes ${ratio.toFixed(2)} times the frames of Invaders. Target 0.5: ${verdict(ratio >= 0.5)}\n`,
);
printPythonRates("asteroids");
printScores(asteroids, 20);
