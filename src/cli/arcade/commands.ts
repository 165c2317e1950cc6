import type { Command } from "commander";
import type { GameTypes } from "../../arcade/rules.ts";
import type { LazyCommand } from "../command.ts";
import type { TerminalGame } from "./terminal-game.ts";

/** The four commands that every arcade game has. */
export function arcadeCommands<T extends GameTypes>(loadGame: () => Promise<TerminalGame<T>>): LazyCommand[] {
  const lazy = (
    name: string,
    summary: string,
    loadCommand: () => Promise<{ define(command: Command, game: TerminalGame<T>): void }>,
  ): LazyCommand => ({
    name,
    summary,
    async load() {
      const [{ define }, game] = await Promise.all([loadCommand(), loadGame()]);
      return { define: (command) => define(command, game) };
    },
  });
  return [
    lazy("play", "Play in the terminal", () => import("./play.ts")),
    lazy("run", "Let a bot play, with no screen", () => import("./run.ts")),
    lazy("replay", "Check, watch or film a replay", () => import("./replay.ts")),
    lazy("serve", "Be an environment for an agent, on standard input and output", () => import("./serve.ts")),
  ];
}
