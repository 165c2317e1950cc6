import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Board, Card } from "../../../bowling/index.ts";
import { FrameNumbers, Frames, Penalty } from "../frames.tsx";

interface BoardProps {
  readonly board: Board;
  readonly up: Card | undefined;
  onFrame(card: Card, frame: number): void;
}

export function BoardView({ board: { cards, teams }, up, onFrame }: BoardProps): JSX.Element {
  const current = useRef<HTMLDivElement>(null);
  useEffect(() => {
    current.current?.scrollIntoView({ block: "nearest" });
  }, [up?.name]);
  const areTeamsOfCards = cards.length > teams.length;
  return (
    <section class="bowling-board" aria-label="Scoresheet">
      <FrameNumbers />
      {cards.map((card, index) => {
        const { name, game, bowlers } = card;
        const team =
          areTeamsOfCards && card.team !== cards[index - 1]?.team
            ? teams.find((side) => side.name === card.team)
            : undefined;
        return (
          <div
            key={name}
            class={card === up ? "bowling-line up" : "bowling-line"}
            ref={card === up ? current : undefined}
          >
            {team && (
              <h3 class="bowling-team">
                <span>{team.name}</span> <span>{team.total}</span>
              </h3>
            )}
            <div class="bowling-line-head">
              <strong>{name}</strong>
              <span class="grow">{bowlers.length === 0 && <span class="badge">Left</span>}</span>
              <Penalty game={game} />
              {!game.finished && bowlers.length > 0 && <span class="hint">Best finish {game.maxPossible}</span>}
              <span class="bowling-total">{game.total}</span>
            </div>
            <Frames game={game} name={name} isUp={card === up} onFrame={(frame) => onFrame(card, frame)} />
          </div>
        );
      })}
    </section>
  );
}
