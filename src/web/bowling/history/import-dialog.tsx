import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  type GameMatch,
  type GameRecord,
  matchGames,
  ParlourError,
  type RulesName,
  readCarriedAverages,
} from "../../../bowling/index.ts";
import { counted } from "../../../render/bowling/rates.ts";
import { Dialog } from "../../kit/dialog.tsx";
import type { OpenedFile } from "../../kit/files.tsx";
import { attempt, notify } from "../../kit/toasts.tsx";
import { Button } from "../button.tsx";
import { useReadings } from "../reading.ts";
import { ReadingView } from "../reading-view.tsx";
import { RulesField } from "../rules-field.tsx";
import { type Decision, suggestedFor, withCarried, withImport } from "./changes.ts";
import { editGames, histories } from "./document.ts";
import { MatchList, type Paired } from "./match-list.tsx";

interface ImportDialogProps {
  readonly file: OpenedFile;
  readonly known: readonly GameRecord[];
  onClose(): void;
}

/** Shows what a file holds, what is wrong with it and what it would change, before anything is taken. */
export function ImportDialog({ file, known, onClose }: ImportDialogProps): JSX.Element {
  const [rules, setRules] = useState<RulesName>("tenpin");
  const files = useMemo(() => [file], [file]);
  const { readings, isSettled, choose } = useReadings(files, { rules });
  const [reading] = readings;
  const [decisions, setDecisions] = useState<ReadonlyMap<GameRecord, Decision>>(new Map());
  const matches = useMemo(() => matchGames(known, reading?.scores?.games ?? []), [known, reading]);
  const decisionOn = (match: GameMatch): Decision => decisions.get(match.game) ?? suggestedFor(match);
  const decide = (chosen: readonly GameMatch[], decision: Decision): void =>
    setDecisions(new Map([...decisions, ...chosen.map(({ game }) => [game, decision] as const)]));

  const paired = matches.filter((match): match is Paired => match.verdict !== "new");
  const changes = paired.filter(({ known: old, updated }) => old !== updated);
  const repeats = paired.filter(({ verdict, known: old, updated }) => verdict === "same" && old === updated).length;
  const added = matches.filter((match) => decisionOn(match) === "add").length;
  const updated = changes.filter((match) => decisionOn(match) === "replace").length;
  const hasTotals = reading?.problems.some(({ code }) => code === "season-totals");
  const carryIn = async (): Promise<void> => {
    const {
      carried,
      problems: [problem],
    } = await readCarriedAverages(file.bytes, { file: file.name, rules });
    if (problem) throw new ParlourError(problem.code, problem.message, problem);
    histories.edit(`Carry in ${file.name}`, (history) => withCarried(history, carried));
    onClose();
    notify(`Carried in ${counted(carried.length, "average")}.`);
  };
  const take = (): void => {
    editGames(`Import ${file.name}`, (games) => withImport(games, matches, decisionOn));
    onClose();
    notify(`Added ${counted(added, "game")}${updated > 0 ? `, and updated ${updated}` : ""}.`);
  };
  const action =
    updated === 0
      ? `Add ${counted(added, "game")}`
      : added === 0
        ? `Update ${counted(updated, "game")}`
        : `Add ${added} and update ${updated}`;
  return (
    <Dialog title="Import scores" wide onClose={onClose}>
      {reading ? (
        <ReadingView reading={reading} onChoose={(choices) => choose(files, choices)}>
          {repeats > 0 && <p>You have {repeats} of them already.</p>}
          <MatchList
            title="Is each of these a game that you have already?"
            matches={paired.filter(({ verdict }) => verdict !== "same")}
            decisionOn={decisionOn}
            onDecide={decide}
          />
          <MatchList
            title="These have changed"
            matches={changes.filter(({ verdict }) => verdict === "same")}
            decisionOn={decisionOn}
            onDecide={decide}
          />
        </ReadingView>
      ) : (
        <p>Reading {file.name}…</p>
      )}
      <RulesField value={rules} onChange={setRules} />
      <div class="row end bowling-dialog-actions">
        <Button onClick={onClose}>Cancel</Button>
        {hasTotals ? (
          <Button look="primary" onClick={() => attempt(carryIn)}>
            Carry them in as averages
          </Button>
        ) : (
          <Button look="primary" disabled={added + updated === 0 || !isSettled} onClick={take}>
            {action}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
