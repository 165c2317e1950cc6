import { dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import { leagueSite } from "../../render/bowling/site/site.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { writeWhole } from "../files.ts";
import { printable, report } from "../report.ts";
import { makeFolder } from "./league-files.ts";
import { addLeagueArguments, type LeagueOptions, openLeague } from "./open-league.ts";

export function define(command: Command): void {
  addLeagueArguments(command)
    .requiredOption("-o, --output <folder>", "the folder to write the site in")
    .action(publish);
  addExamples(command, "bowling publish bylaws.yaml -o site");
}

async function publish(
  given: string,
  scorePaths: readonly string[],
  options: LeagueOptions & { readonly output: string },
): Promise<void> {
  const { bylaws, result, inputs, findings } = await openLeague(given, scorePaths, options);
  const site = await leagueSite(bylaws, result);
  const pathOf = (name: string): string => join(options.output, name);
  // The site's workbook could replace a file of the league's, or be taken for scores in the next run.
  if (inputs.some((input) => resolve(dirname(input)) === resolve(options.output)))
    throw new UsageError(`${options.output} holds the league's own files. Give the site a folder of its own.`);
  makeFolder(options.output);
  for (const [name, content] of site) writeWhole(pathOf(name), content);
  report(options, {
    ...findings,
    json: () => ({ week: result.week, files: [...site.keys()] }),
    text: () =>
      printable(`Wrote ${site.size} files. Open ${pathOf("index.html")}, or copy the folder to any web host.`),
  });
}
