import type { Command } from "commander";
import { createBot, type Game, Match, ParlourError, type Round } from "../../beats/index.ts";
import { foldName } from "../../core/text.ts";
import { describeRound } from "../../render/beats/figures.ts";
import { paint } from "../colour.ts";
import { addExamples } from "../command.ts";
import { inputLines } from "../lines.ts";
import { jsonOption, seedOption, wholeNumber } from "../options.ts";
import { printable, printProblems, printText, report } from "../report.ts";
import { addChartOptions, freshSeed, loadGame, PLAYED_GAME_HELP, type SourceOptions } from "./source.ts";

interface Options extends SourceOptions {
  readonly bot: string;
  readonly throws?: number;
  readonly seed?: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  addChartOptions(command)
    .argument("[game]", PLAYED_GAME_HELP, "rps")
    .option("--bot <name>", 'a bot from "parlour beats list"', "champion")
    .option("--throws <n>", "the length of the match (default: until you quit)", wholeNumber(1))
    .addOption(seedOption("seed, to make the match repeatable"))
    .addOption(jsonOption())
    .action(play);
  addExamples(command, "beats play", "beats play rpsls --bot markov --throws 20");
}

async function play(source: string, options: Options): Promise<void> {
  const { game, warnings, reading } = await loadGame(source, options);
  const seed = options.seed ?? freshSeed();
  const bot = await createBot(options.bot, game, { seed });
  const match = new Match(game, { seed });
  const say = (text: string): void => printText(options.json ? "" : text);
  const rounds: Round[] = [];
  const problems = [];
  say(
    printable(
      `You against ${options.bot}. Moves: ${game.moves.join(", ")}.\nType a move or its first letters, or quit.`,
    ),
  );

  // The bot has always chosen before the player's line is read.
  let reply = bot.choose();
  for await (const line of inputLines({ prompt: () => `${rounds.length + 1}> ` })) {
    const typed = completed(game, line);
    if (typed === "") continue;
    if (!game.moves.includes(typed) && /^(q|quit|exit)$/i.test(typed)) break;
    try {
      rounds.push(match.play(typed, reply));
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      if (process.stdin.isTTY) printProblems("error", [error]);
      else problems.push(error.toProblem());
      continue;
    }
    say(roundText(game, rounds.at(-1) as Round, match));
    if (rounds.length === options.throws) break;
    bot.observe(reply, typed);
    reply = bot.choose();
  }
  const json = (): object => ({ ...match.score, seed, rounds });
  report(options, { reading, warnings, problems, json, text: () => resultText(match, options.bot) });
}

/** The only move that starts with what was typed, or else what was typed. */
function completed({ moves }: Game, line: string): string {
  const typed = foldName(line);
  const started = moves.filter((move) => typed !== "" && foldName(move).startsWith(typed));
  return (
    started.find((move) => foldName(move) === typed) ?? (started.length === 1 ? started[0] : undefined) ?? line.trim()
  );
}

function roundText(game: Game, round: Round, { score }: Match): string {
  const text = printable(describeRound(game, round));
  const shown = round.outcome === 0 ? text : paint(round.outcome > 0 ? "green" : "red", text);
  return `${shown} ${paint("dim", `(${score.wins}-${score.losses})`)}`;
}

function resultText({ score: { wins, losses, ties } }: Match, bot: string): string {
  const result = wins === losses ? "The match is drawn" : wins > losses ? "You win the match" : `${bot} wins the match`;
  return paint("bold", `${result}: you won ${wins}, lost ${losses} and tied ${ties}.`);
}
