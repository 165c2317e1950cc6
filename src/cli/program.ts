import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { beats } from "./beats/commands.ts";
import { bowling } from "./bowling/commands.ts";
import { addExamples, type LazyCommand } from "./command.ts";
import { invaders } from "./invaders/commands.ts";
import { life } from "./life/commands.ts";
import { topLevelCommands } from "./web/commands.ts";

export async function runProgram(args: readonly string[]): Promise<void> {
  const groups = [life, bowling, beats, invaders];
  const program = new Command("parlour")
    .description("Four classic games, as real engines.")
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride();
  addExamples(program, ...groups.flatMap((group) => group.examples.slice(0, 1)));

  for (const group of groups) {
    const parent = addExamples(program.command(group.name).description(group.summary), ...group.examples);
    await addCommands(parent, group.commands, args.includes(group.name) ? args : []);
  }
  await addCommands(program, topLevelCommands, args);
  await program.parseAsync(args, { from: "user" });
}

async function addCommands(parent: Command, commands: readonly LazyCommand[], args: readonly string[]): Promise<void> {
  for (const { name, summary, load } of commands) {
    const command = parent.command(name).summary(summary).description(summary);
    if (args.includes(name)) (await load()).define(command);
  }
}
