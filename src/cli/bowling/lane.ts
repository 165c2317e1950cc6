import { type Command, InvalidArgumentError, Option } from "commander";
import type { Lane, LaneEvent, LaneSetup, RulesName } from "../../bowling/index.ts";
import { ParlourError, type Problem } from "../../core/errors.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { inputLines } from "../lines.ts";
import { jsonOption } from "../options.ts";
import { EXIT, printable, printProblems, printText, report } from "../report.ts";
import { LaneSession } from "./lane-session.ts";
import { LANE_HELP, obey } from "./lane-typing.ts";
import { rulesOption } from "./score-files.ts";
import { sheetText } from "./sheet-text.ts";

interface Options {
  readonly rules?: RulesName | undefined;
  readonly team?: LaneSetup["teams"];
  readonly baker?: boolean | undefined;
  readonly log?: string | undefined;
  readonly jsonl?: boolean | undefined;
  readonly json?: boolean | undefined;
}

export function define(command: Command): void {
  command
    .argument("[bowlers...]", "who bowls, in order")
    .addOption(rulesOption())
    .option("--team <name=a,b,c>", "a team and its bowlers, in place of bowlers; give one or two", addTeam)
    .option("--baker", "each team shares one game, a frame to each bowler in turn")
    .option("--log <file>", "save every event here at once, and resume from it if it exists")
    .addOption(new Option("--jsonl", "read events and write answers as JSON lines").conflicts("json"))
    .addOption(jsonOption())
    .addHelpText("after", `\nAt the prompt:\n${LANE_HELP.replace(/^/gm, "  ")}`)
    .action(run);
  addExamples(
    command,
    "bowling lane Ann Ben --log tonight.jsonl",
    "bowling lane --team Owls=Ann,Ben --team Foxes=Cy,Di --baker",
  );
}

function addTeam(text: string, earlier: LaneSetup["teams"] = []): LaneSetup["teams"] {
  const [, name, bowlers] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!name || !bowlers) throw new InvalidArgumentError("Write it as Owls=Ann,Ben,Cy.");
  return [...earlier, { name: name.trim(), bowlers: bowlers.split(",").map((bowler) => bowler.trim()) }];
}

async function run(names: readonly string[], options: Options): Promise<void> {
  const { rules, team: teams, baker, log } = options;
  if (teams && names.length > 0) throw new UsageError("Give either bowlers or --team, not both.");
  if (log === "-") throw new UsageError("--log needs a file.");
  const today = new Date().toLocaleDateString("sv");
  const session = await LaneSession.open(
    { rules, teams, baker, bowlers: names.length > 0 ? names : undefined, date: today },
    log,
  );
  if (options.jsonl) await speakJsonLines(session);
  else await keepScore(session, options);
}

async function speakJsonLines(session: LaneSession): Promise<void> {
  const answer = ({ commands, turn, board }: Lane, problem?: Problem): void => {
    printText(JSON.stringify({ commands: problem ? [] : commands, turn, board, problems: problem ? [problem] : [] }));
    if (problem) process.exitCode = EXIT.badInput;
  };
  // After a restart nobody knows what is on the deck, so the first answer sets it as after a dead ball.
  answer(session.lane.after({ type: "dead-ball" }));
  for await (const line of inputLines()) {
    if (line.trim() === "") continue;
    const problem = refusalOf(() => session.send(parseEvent(line)));
    answer(session.lane, problem);
  }
}

function parseEvent(line: string): LaneEvent {
  try {
    return JSON.parse(line);
  } catch {
    throw new ParlourError("bad-event", 'Send one JSON object a line, such as {"type":"ball","standing":[7,10]}.');
  }
}

async function keepScore(session: LaneSession, options: Options): Promise<void> {
  const isLive = process.stdin.isTTY && !options.json;
  const problems: Problem[] = [];
  if (isLive) printText(`${boardText(session.lane)}\nType a count or a mark, or help.`);
  let line = 0;
  for await (const text of inputLines({ prompt: () => promptFor(session.lane) })) {
    line++;
    if (/^\s*(?:q|quit|exit)\s*$/i.test(text)) break;
    const problem = refusalOf(() => {
      const answer = obey(text, session);
      if (answer && !options.json) printText(answer);
      else if (isLive) printText(boardText(session.lane));
    });
    if (problem && isLive) printProblems("error", [problem]);
    else if (problem) problems.push({ ...problem, line });
  }
  const { lane } = session;
  if (!isLive)
    report(options, { json: () => ({ turn: lane.turn, board: lane.board }), text: () => boardText(lane), problems });
}

/** A refused entry changes nothing, and play goes on. A log that cannot be written stops it. */
function refusalOf(act: () => void): Problem | undefined {
  try {
    act();
    return undefined;
  } catch (error) {
    if (error instanceof ParlourError && error.code !== "cannot-write") return error.toProblem();
    throw error;
  }
}

function boardText({ board, turn }: Lane): string {
  const rows = board.cards.map(({ name, bowlers, game }) => ({
    title: bowlers.includes(turn?.bowler ?? "") ? `${name} ◀` : name,
    subtitle: game.finished ? "" : bowlers.length === 0 ? "left" : `max ${game.maxPossible}`,
    game,
    total: game.total,
  }));
  const teams = board.teams.map(({ name, total }) => `${name} ${total}`).join(", ");
  const notes = [board.game > 1 && `Game ${board.game}.`, teams && `${teams}.`, !turn && "The game is over."].filter(
    Boolean,
  );
  return [sheetText(rows), printable(notes.join(" "))].join("\n");
}

function promptFor({ turn }: Lane): string {
  if (!turn) return "new, fix, undo or quit> ";
  const standing = turn.first ? "" : `, ${turn.standing?.join("-") ?? turn.counts.at(-1)} standing`;
  return printable(`${turn.bowler}, frame ${turn.frame}, ball ${turn.ball}${standing}> `);
}
