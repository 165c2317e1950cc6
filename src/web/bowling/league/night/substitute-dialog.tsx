import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkBylaws, ParlourError } from "../../../../bowling/index.ts";
import { foldName, tidyName } from "../../../../core/text.ts";
import { Dialog } from "../../../kit/dialog.tsx";
import { Field } from "../../../kit/field.tsx";
import { problemOf } from "../../../kit/problems.ts";
import { submitted } from "../../button.tsx";
import { randomId } from "../../ids.ts";
import { editLeague } from "../document.ts";
import { withKind, withNewSubstitute, withSubstitute } from "../season/entry.ts";
import { rosterAt, shownLines } from "../season/lines.ts";
import { membersOf } from "../season/names.ts";
import { bylawsOf } from "../season/report.ts";
import { type Kind, nameOf, type Place, type Season, VACANCY } from "../season/season.ts";
import { AverageField } from "../setup/change-fields.tsx";
import { KindField, ReplacedField } from "./line-fields.tsx";

interface SubstituteDialogProps {
  readonly season: Season;
  readonly place: Place;
  readonly opponent: Place | undefined;
  onClose(): void;
}

const NEWCOMER = "";

export function SubstituteDialog({ season, place, opponent, onClose }: SubstituteDialogProps): JSX.Element {
  const { bylaws } = season;
  const roster = rosterAt(season, place);
  const opposing = opponent ? shownLines(season, opponent).map(({ bowler }) => bowler) : [];
  const everyone = [...new Set([...bylaws.substitutes, ...membersOf(bylaws)])].map(({ name: id }) => id);
  const free = everyone.filter((id) => !roster.includes(id) && !opposing.includes(id));
  const [chosen, setChosen] = useState(bylaws.substitutes.find(({ name }) => free.includes(name))?.name ?? NEWCOMER);
  const [newcomer, setNewcomer] = useState({ name: "", average: "" });
  const [replaced, setReplaced] = useState(roster[0] ?? VACANCY);
  const [kind, setKind] = useState<Kind>();
  const [error, setError] = useState<string>();

  const add = async (): Promise<void> => {
    const known = chosen || everyone.find((id) => foldName(nameOf(season, id)) === foldName(newcomer.name));
    if (known && !free.includes(known))
      throw new ParlourError("duplicate-bowler", `${nameOf(season, known)} is in this match already.`);
    const id = known ?? randomId();
    const name = known ? nameOf(season, known) : tidyName(newcomer.name);
    const member = { name, average: newcomer.average ? Number(newcomer.average) : undefined };
    if (!known) await checkNewSubstitute(withNewSubstitute(season, id, member));
    const placed = (current: Season): Season =>
      kind ? withKind(current, place, id, kind) : withSubstitute(current, place, id, replaced);
    editLeague(`Week ${place.week}: ${name} substitutes`, ({ season: current = season, draft, ...league }) => ({
      ...league,
      season: placed(known ? current : withNewSubstitute(current, id, member)),
      // A set-up that is still being changed must know the newcomer too.
      draft: draft && !known ? { ...draft, members: [...draft.members, { ...newcomer, id, opening: {} }] } : draft,
    }));
    onClose();
  };
  return (
    <Dialog title="Add a substitute" onClose={onClose}>
      <form class="stack" onSubmit={submitted(() => add().catch((thrown) => setError(problemOf(thrown).message)))}>
        <Field label="Who bowls">
          <select value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
            <option value={NEWCOMER}>Someone new</option>
            {free.map((id) => (
              <option key={id} value={id}>
                {nameOf(season, id)}
              </option>
            ))}
          </select>
        </Field>
        {chosen === NEWCOMER && (
          <div class="columns" style="--column: 10rem">
            <Field label="Name" error={error}>
              <input
                required
                value={newcomer.name}
                onInput={(event) => setNewcomer({ ...newcomer, name: event.currentTarget.value })}
              />
            </Field>
            <AverageField value={newcomer.average} onChange={(average) => setNewcomer({ ...newcomer, average })} />
          </div>
        )}
        <KindField value={kind} onChange={setKind} />
        {!kind && <ReplacedField season={season} place={place} value={replaced} onChange={setReplaced} />}
        <div class="row end">
          <button type="submit" class="button primary">
            Add
          </button>
        </div>
      </form>
    </Dialog>
  );
}

async function checkNewSubstitute(season: Season): Promise<void> {
  const { teams, substitutes, openingWeek, weeks, rules } = bylawsOf(season);
  const { faults } = await checkBylaws(
    { teams, substitutes, openingWeek, weeks, rules },
    { nameOf: () => "The substitute" },
  );
  if (faults[0]) throw new ParlourError(faults[0].code, faults[0].message);
}
