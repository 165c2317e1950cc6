import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { type RulesName, type RulesOption, rulesNamed } from "../scoring/rules.ts";
import { type Card, cardOf, checkNewBowler, newCard, sameName } from "./cards.ts";
import { checkName } from "./events.ts";

/** Who bowls, and how. Give `bowlers`, or one or two `teams`. */
export interface LaneSetup extends RulesOption {
  readonly bowlers?: readonly string[] | undefined;
  readonly teams?: readonly { readonly name: string; readonly bowlers: readonly string[] }[] | undefined;
  /** Each team shares one game, a frame to each bowler in turn. */
  readonly baker?: boolean | undefined;
  /** YYYY-MM-DD, for the games' records. */
  readonly date?: string | undefined;
}

export interface CheckedSetup extends LaneSetup {
  readonly rules: RulesName;
}

export function checkSetup({ rules, bowlers, teams, baker, date }: LaneSetup): CheckedSetup {
  const present: string[] = [];
  const checkBowlers = (names: unknown): string[] => {
    if (!Array.isArray(names) || names.length === 0) throw badSetup("A lane, and each team on it, needs a bowler.");
    for (const name of names) present.push(checkNewBowler(name, present));
    return present.slice(-names.length);
  };
  if (date !== undefined && !/^\d{4}-\d\d-\d\d$/.test(String(date))) throw badSetup("Write the date as 2026-03-14.");
  const common = { rules: rulesNamed(rules).name, ...(baker && { baker: true }), ...(date && { date }) };
  if (teams === undefined) return { ...common, bowlers: checkBowlers(bowlers) };

  if (bowlers !== undefined || !Array.isArray(teams) || teams.length < 1 || teams.length > 2) {
    throw badSetup("Give either bowlers, or one or two teams.");
  }
  const checked = teams.map((team) => ({ name: checkName(team?.name), bowlers: checkBowlers(team?.bowlers) }));
  if (sameName(checked[0]?.name ?? null, checked[1]?.name ?? null)) throw badSetup("The teams need different names.");
  return { ...common, teams: checked };
}

function badSetup(message: string): ParlourError {
  return new ParlourError("bad-setup", message);
}

export function firstCards({ rules, bowlers = [], teams, baker }: CheckedSetup): Card[] {
  return (teams ?? [{ name: null, bowlers }]).flatMap((team) =>
    baker
      ? [newCard(team.name ?? "Team", team.name, team.bowlers, rules)]
      : team.bowlers.map((bowler) => newCard(bowler, team.name, [bowler], rules)),
  );
}

/** A bowler who left and comes back takes up the same card. */
export function afterJoining(
  name: string,
  teamName: string | undefined,
  cards: readonly Card[],
  setup: CheckedSetup,
): Card[] {
  const bowler = checkNewBowler(
    name,
    cards.flatMap((card) => card.bowlers),
  );
  const own = setup.baker ? undefined : cards.find((card) => sameName(card.name, bowler));
  const team = own ? own.team : teamToJoin(teamName, setup);
  const shared = own ?? (setup.baker ? cards.find((card) => card.team === team) : undefined);
  if (shared)
    return cards.map((card) => (card === shared ? { ...card, bowlers: [...card.bowlers, own?.name ?? bowler] } : card));
  const place = cards.findLastIndex((card) => card.team === team) + 1 || cards.length;
  return cards.toSpliced(place, 0, newCard(bowler, team, [bowler], setup.rules));
}

function teamToJoin(name: string | undefined, { teams = [] }: CheckedSetup): string | null {
  if (name === undefined && teams.length < 2) return teams[0]?.name ?? null;
  const team = teams.find((known) => sameName(known.name, name ?? null));
  if (team) return team.name;
  const choices = teams.map((known) => quote(known.name)).join(" or ");
  throw new ParlourError("unknown-team", choices ? `Say which team to join: ${choices}.` : "This lane has no teams.");
}

export function afterLeaving(name: string, cards: readonly Card[]): Card[] {
  const card = cardOf(name, cards);
  const bowlers = card.bowlers.filter((bowler) => !sameName(bowler, name));
  if (bowlers.length === card.bowlers.length)
    throw new ParlourError("unknown-bowler", `${quote(name)} is not bowling now.`);
  return cards.map((other) => (other === card ? { ...card, bowlers } : other));
}
