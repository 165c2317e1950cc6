import type { Command } from "commander";
import { BOTS, BUILT_IN_GAMES, builtInGame } from "../../beats/index.ts";
import { addExamples } from "../command.ts";
import { jsonOption } from "../options.ts";
import { report } from "../report.ts";
import { formatTextTable } from "../text-table.ts";

const MOVES_SHOWN = 7;

export function define(command: Command): void {
  command.addOption(jsonOption()).action(list);
  addExamples(command, "beats list");
}

function list(options: { readonly json?: boolean }): void {
  const games = BUILT_IN_GAMES.map((name) => ({ name, moves: builtInGame(name).moves }));
  const gameRows = games.map(({ name, moves }) => [
    name,
    moves.slice(0, MOVES_SHOWN).join(", ") + (moves.length > MOVES_SHOWN ? ", …" : ""),
  ]);
  const botRows = BOTS.map(({ name, description }) => [name, description]);
  report(options, {
    json: () => ({ games, bots: BOTS }),
    text: () =>
      `${formatTextTable(gameRows, { header: ["Game", "Moves"] })}\n\n${formatTextTable(botRows, { header: ["Bot", "How it plays"] })}`,
  });
}
