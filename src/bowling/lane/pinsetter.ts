import { RULES } from "../scoring/rules.ts";
import { type Card, cardUp } from "./cards.ts";
import type { LaneEvent, PinsetterCommand } from "./events.ts";

/** What makes the deck right for whoever is up after an event. */
export function commandsAfter(event: LaneEvent, before: readonly Card[], after: readonly Card[]): PinsetterCommand[] {
  const [was, now] = [cardUp(before), cardUp(after)];
  if (!now) return [];
  const wasBowled = event.type === "ball" || event.type === "foul";
  const deckWasTouched = wasBowled || event.type === "dead-ball" || event.type === "undo" || event.type === "new-game";
  if (!deckWasTouched && was && JSON.stringify(deckFor(was)) === JSON.stringify(deckFor(now))) return [];

  const rules = RULES[now.game.rules];
  const pinsWereVoided = now.game.frames.at(-1)?.at(-1)?.foul && rules.foulPenalty === 0;
  const carriesOn = wasBowled && was?.name === now.name && !now.game.next?.first && !pinsWereVoided;
  if (carriesOn) return rules.clearsDeadwood ? [{ type: "clear-deadwood" }] : [];
  return [deckFor(now)];
}

function deckFor({ game: { next } }: Card): PinsetterCommand {
  return !next || next.first
    ? { type: "new-rack" }
    : { type: "respot", pins: next.standing, count: next.counts.at(-1) ?? 0 };
}
