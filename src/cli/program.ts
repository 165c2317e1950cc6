import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { asteroids } from "./asteroids/commands.ts";
import { beats } from "./beats/commands.ts";
import { bowling } from "./bowling/commands.ts";
import { addExamples, type LazyCommand } from "./command.ts";
import { outliveClosedPipes, UsageError } from "./failure.ts";
import { invaders } from "./invaders/commands.ts";
import { life } from "./life/commands.ts";
import { printable } from "./report.ts";
import { topLevelCommands } from "./web/commands.ts";

const GROUPS = [life, bowling, beats, invaders, asteroids];

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = await defineProgram((path) => path.every((word) => args.includes(word)));
  refuseCommandWithoutItsGame(program, args);
  await program.parseAsync(args, { from: "user" });
}

/** The tree of commands. Only those that are wanted, by a path such as `["life", "run"]`, load their modules. */
export async function defineProgram(isWanted: (path: readonly string[]) => boolean): Promise<Command> {
  const program = new Command("parlour")
    .description("Five classic games, as real engines.")
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError("Add --help to see the usage and an example.")
    .configureOutput({ outputError: (message, write) => write(printable(message)) })
    .hook("preAction", (_, command) => prepareOutput(command))
    .exitOverride();
  addExamples(program, ...GROUPS.flatMap((group) => group.examples.slice(0, 1)), "web");

  for (const group of GROUPS) {
    const parent = addExamples(program.command(group.name).description(group.summary), ...group.examples);
    await addCommands(parent, group.commands, (name) => isWanted([group.name, name]));
  }
  await addCommands(program, topLevelCommands, (name) => isWanted([name]));
  return program;
}

async function addCommands(
  parent: Command,
  commands: readonly LazyCommand[],
  isWanted: (name: string) => boolean,
): Promise<void> {
  for (const { name, summary, load } of commands) {
    const command = parent.command(name).summary(summary).description(summary);
    if (isWanted(name)) (await load()).define(command);
  }
}

/** Commander suggests only among siblings, so it would have nothing to say to `parlour score`. */
function refuseCommandWithoutItsGame(program: Command, [word]: readonly string[]): void {
  const owners = GROUPS.filter(({ commands }) => commands.some(({ name }) => name === word));
  if (owners.length === 0 || program.commands.some((command) => command.name() === word)) return;
  const guesses = owners.map(({ name }) => `parlour ${name} ${word}`).join(" or ");
  throw new UsageError(`unknown command '${word}'\n(Did you mean ${guesses}?)`);
}

function prepareOutput(command: Command): void {
  const { json, output } = command.opts();
  if (json && output === "-") throw new UsageError("--json and -o - would share standard output. Give -o a file.");
  if (output !== undefined && output !== "-" && !process.stdout.isTTY) outliveClosedPipes();
}
