import { builtInGame, createBot } from "../../src/beats/index.ts";
import { sum } from "../../src/beats/lists.ts";
import { estimate } from "../../src/beats/play/interval.ts";
import { Random } from "../../src/core/random.ts";
import { printTable, seconds } from "../measure.ts";
import { last, result, type Thrower } from "./sparring/kit.ts";
import { META } from "./sparring/meta.ts";
import { MODELLERS } from "./sparring/modellers.ts";
import { SIMPLE } from "./sparring/simple.ts";

const POOL = Object.entries({ ...SIMPLE, ...MODELLERS, ...META });
const RIVALS = POOL.filter(([name]) => name === "Iocaine-like" || name === "Greenberg-like");
const MATCHES = 10;
const THROWS = 1000;

type Maker = (random: Random) => Thrower | Promise<Thrower>;

async function champion(random: Random): Promise<Thrower> {
  const game = builtInGame("rps");
  const bot = await createBot("champion", game, { seed: random.uint32() });
  return (mine, theirs) => {
    if (mine.length > 0) bot.observe(game.moves[last(mine)] ?? "", game.moves[last(theirs)] ?? "");
    return game.moves.indexOf(bot.choose());
  };
}

function play(first: Thrower, second: Thrower): number {
  const mine: number[] = [];
  const theirs: number[] = [];
  while (mine.length < THROWS) {
    const [move, reply] = [first(mine, theirs), second(theirs, mine)];
    mine.push(move);
    theirs.push(reply);
  }
  return sum(mine.map((move, turn) => result(move, theirs[turn] ?? 0)));
}

/** The score of each match against each bot of the pool. */
async function spar(make: Maker): Promise<number[][]> {
  const random = Random.seeded(2000);
  const scores = POOL.map((): number[] => []);
  for (const [index, [, opponent]] of POOL.entries()) {
    for (let match = 0; match < MATCHES; match++)
      scores[index]?.push(play(await make(random.fork()), opponent(random.fork())));
  }
  return scores;
}

function show(samples: readonly (readonly number[])[]): string {
  const { mean, high } = estimate(samples);
  return `${Math.round(mean)} ± ${Math.round(high - mean)}`;
}

export async function benchBots(): Promise<void> {
  const contenders: [string, Maker][] = [["champion", champion], ...RIVALS];
  const columns: string[][] = [];
  for (const [, make] of contenders) {
    const scores = await spar(make);
    const worst = Math.min(...scores.map((sample) => sum(sample) / MATCHES));
    const [bot, random] = [await make(Random.seeded(1)), Random.seeded(2)];
    const microseconds = (1e6 * (await seconds(() => play(bot, () => random.below(3))))) / THROWS;
    columns.push([...scores.map((sample) => show([sample])), show(scores), worst.toFixed(0), microseconds.toFixed(0)]);
  }
  const labels = [...POOL.map(([name]) => name), `Mean of ${POOL.length}`, "Worst", "µs a throw"];
  console.log(`\nWins less losses in ${THROWS} throws, over ${MATCHES} matches, with 95% intervals.\n`);
  printTable(
    ["Opponent", ...contenders.map(([name]) => name)],
    labels.map((label, row) => [label, ...columns.map((column) => column[row] ?? "")]),
  );
}
