import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  type BallDetail,
  type Correction,
  type Game,
  markOf,
  ParlourError,
  scoreGame,
} from "../../../bowling/index.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { Choice } from "../../kit/field.tsx";
import { reportError } from "../../kit/toasts.tsx";
import { Pad } from "./pad.tsx";

interface CorrectDialogProps {
  readonly name: string;
  readonly game: Game;
  readonly frame: number;
  /** Throws if the correction does not fit. */
  onCorrect(correction: Correction): void;
  onClose(): void;
}

/** Takes a ball anew. If the rest of the frame no longer fits, it goes on to ask for that too. */
export function CorrectDialog({ name, game, frame, onCorrect, onClose }: CorrectDialogProps): JSX.Element {
  const [ball, setBall] = useState(1);
  const [entered, setEntered] = useState<readonly BallDetail[]>([]);
  const balls = game.frames[frame - 1] ?? [];
  const before = [...game.frames.slice(0, frame - 1).flat(), ...balls.slice(0, ball - 1)];
  const soFar = useMemo(() => scoreGame([...before, ...entered], game), [game, ball, entered]);

  const take = (next: BallDetail): void => {
    const [first, ...rest] = [...entered, next];
    try {
      onCorrect({ type: "correct", bowler: name, frame, ball, ...first, rest: rest.length > 0 ? rest : undefined });
      onClose();
    } catch (error) {
      const needsMore =
        error instanceof ParlourError && scoreGame([...before, ...entered, next], game).next?.frame === frame;
      if (needsMore) setEntered([...entered, next]);
      else reportError(error);
    }
  };
  const choose = (place: number): void => {
    setBall(place);
    setEntered([]);
  };
  const options = balls.map((bowled, index) => ({
    value: index + 1,
    label: `Ball ${index + 1}: ${markOf(bowled, game)}`,
  }));
  return (
    <Dialog title={`${name}, frame ${frame}`} onClose={onClose}>
      <Choice label="The ball to correct" value={ball} options={options} onChange={choose} />
      <p aria-live="polite">{entered.length === 0 ? `What was ball ${ball}?` : `And ball ${ball + entered.length}?`}</p>
      <Pad game={soFar} onBall={take} />
    </Dialog>
  );
}
