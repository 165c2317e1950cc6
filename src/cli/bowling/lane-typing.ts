// What a scorer types at the lane's prompt.
import {
  type Ball,
  type BallDetail,
  type Card,
  type Lane,
  type LaneEvent,
  neededFor,
  parseBalls,
} from "../../bowling/index.ts";
import { ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { foldName, quote } from "../../core/text.ts";
import { describeNeeded } from "../../render/bowling/needed.ts";
import type { LaneSession } from "./lane-session.ts";

export const LANE_HELP = `7  X  /  -  F  S8     a ball: a count or a mark (S marks a split)
left 7 10            a ball, by the pins left standing
foul [COUNT]         a foul, with its count in five-pin
dead                 a dead ball: the pins go back and nothing is scored
undo                 take back the last entry
fix NAME FRAME BALLS correct a frame, as in: fix Ann 3 8/
need NAME SCORE      what it takes to reach a score
join NAME [to TEAM]  a bowler joins, and catches up
leave NAME           a bowler stops
new                  start the next game
quit                 stop (Ctrl-D does too)`;

type Action = (rest: string, session: LaneSession) => LaneEvent[] | string;

const ACTIONS: Readonly<Record<string, Action>> = {
  help: () => LANE_HELP,
  left: (rest) => [
    {
      type: "ball",
      standing: match(rest, /^(\d+(?:[\s,-]+\d+)*)$/, "left 7 10")[0]
        ?.split(/\D+/)
        .map(Number),
    },
  ],
  foul: (rest) => [{ type: "foul", count: Number(match(rest, /^(\d*)$/, "foul 5")[0]) }],
  dead: () => [{ type: "dead-ball" }],
  undo: () => [{ type: "undo" }],
  new: () => [{ type: "new-game" }],
  leave: (rest) => [{ type: "leave", bowler: rest }],
  join: (rest) => {
    const [bowler = "", team] = match(rest, /^(.+?)(?: to (.+))?$/, "join Cy");
    return [{ type: "join", bowler, team }];
  },
  fix: (rest, { lane }) => {
    const { card, words } = cardNamedIn(rest, lane);
    const [frame = "", text = ""] = match(words, /^(10|[1-9]) (.+)$/, "fix Ann 3 8/");
    const [first = 0, ...others] = parseBalls(text, {
      rules: card.game.rules,
      after: card.game.frames.slice(0, Number(frame) - 1).flat(),
    });
    return [{ type: "correct", bowler: card.name, frame: Number(frame), ball: 1, ...inDetail(first), rest: others }];
  },
  need: (rest, { lane }) => {
    const { card, words } = cardNamedIn(rest, lane);
    const target = Number(match(words, /^(\d+)$/, "need Ann 200")[0]);
    return describeNeeded(neededFor(card.game, target), target);
  },
};

/** Acts on one typed line. Returns an answer to print, if the line asked a question. */
export function obey(line: string, session: LaneSession): string | undefined {
  const [word = "", ...rest] = line.trim().split(/\s+/);
  const name = word === "?" ? "help" : word.toLowerCase();
  const result = Object.hasOwn(ACTIONS, name)
    ? ACTIONS[name]?.(rest.join(" "), session)
    : ballsIn([word, ...rest], session.lane);
  if (typeof result === "string") return result;
  session.send(...(result ?? []));
  return undefined;
}

/** Several words go to whoever is up in turn. */
function ballsIn(words: readonly string[], start: Lane): LaneEvent[] {
  const [word = ""] = words;
  if (/^[a-z]{4}/i.test(word)) {
    throw new ParlourError(
      "bad-entry",
      `${quote(word)} is not a ball or a command.${didYouMean(word, Object.keys(ACTIONS))} Type help for the list.`,
    );
  }
  let lane = start;
  return words.flatMap((text) => {
    const card = lane.board.cards.find(({ bowlers }) => bowlers.includes(lane.turn?.bowler ?? ""));
    const balls = parseBalls(text, { rules: lane.setup.rules, after: card?.game.frames.flat() });
    const events = balls.map((ball): LaneEvent => ({ type: "ball", ...inDetail(ball) }));
    for (const event of events) lane = lane.after(event);
    return events;
  });
}

function inDetail(ball: Ball): BallDetail {
  return typeof ball === "number" ? { count: ball } : ball;
}

/** A name can have spaces and numbers in it, so it is found among the lane's names, the longest first. */
function cardNamedIn(text: string, { board }: Lane): { readonly card: Card; readonly words: string } {
  const words = text.split(" ");
  const namesOn = ({ name, bowlers }: Card): string[] => [name, ...bowlers];
  for (let length = words.length; length > 0; length--) {
    const typed = foldName(words.slice(0, length).join(" "));
    const card = board.cards.find((candidate) => namesOn(candidate).some((name) => foldName(name) === typed));
    if (card) return { card, words: words.slice(length).join(" ") };
  }
  throw new ParlourError(
    "unknown-bowler",
    `Start with a name on this lane: ${board.cards.map(({ name }) => name).join(", ")}.`,
  );
}

function match(text: string, pattern: RegExp, example: string): (string | undefined)[] {
  const found = pattern.exec(text);
  if (!found) throw new ParlourError("bad-entry", `Write it like this: ${example}`);
  return found.slice(1);
}
