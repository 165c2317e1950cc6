import type { JSX } from "preact";
import type { Throw } from "./worker.ts";

const THROWS_SHOWN = 40;
const TONES = ["lost", "tied", "won"];

export function Scoreboard({
  opponent,
  throws,
}: {
  readonly opponent: string;
  readonly throws: readonly Throw[];
}): JSX.Element {
  const count = (outcome: number): number => throws.filter((played) => played.outcome === outcome).length;
  const last = throws.at(-1);
  const recent = [...throws.entries()].slice(-THROWS_SHOWN);
  const ties = count(0);
  return (
    <>
      <div class="beats-duel">
        <Side key={`you ${throws.length}`} name="You" score={count(1)} move={last?.first} won={last?.outcome === 1} />
        <span class="muted">{`${ties} ${ties === 1 ? "tie" : "ties"}`}</span>
        <Side
          key={`bot ${throws.length}`}
          name={opponent}
          score={count(-1)}
          move={last?.second}
          won={last?.outcome === -1}
        />
      </div>
      <p class="beats-story" role="status">
        <span class="visually-hidden">{last && `Throw ${throws.length}: `}</span>
        {last?.story ?? "Make your throw."}
      </p>
      <div class="beats-form" aria-hidden="true">
        {recent.map(([index, { outcome, story }]) => (
          <span key={index} class={TONES[outcome + 1]} title={story} />
        ))}
      </div>
    </>
  );
}

interface SideProps {
  readonly name: string;
  readonly score: number;
  readonly move: string | undefined;
  readonly won: boolean;
}

function Side({ name, score, move, won }: SideProps): JSX.Element {
  return (
    <div class="beats-side">
      <span class="eyebrow">{name}</span>
      <span class="beats-score">{score}</span>
      <span class={won ? "beats-card won" : "beats-card"}>{move ?? "?"}</span>
    </div>
  );
}
