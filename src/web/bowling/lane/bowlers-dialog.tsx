import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lane } from "../../../bowling/index.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { Choice, Field } from "../../kit/field.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { Button, submitted } from "../button.tsx";
import { send } from "./document.ts";

export function BowlersDialog({ lane: { board }, onClose }: { readonly lane: Lane; onClose(): void }): JSX.Element {
  const [name, setName] = useState("");
  const [team, setTeam] = useState(board.teams[0]?.name);
  const join = (): void => {
    send(`${name} joins`, { type: "join", bowler: name, team });
    setName("");
  };
  return (
    <Dialog title="Bowlers" onClose={onClose}>
      <ul class="bowling-roster">
        {board.cards
          .flatMap(({ bowlers }) => bowlers)
          .map((bowler) => (
            <li key={bowler} class="row">
              <span class="grow">{bowler}</span>
              <Button look="small" onClick={() => attempt(() => send(`${bowler} leaves`, { type: "leave", bowler }))}>
                <span class="visually-hidden">{bowler} </span>Leaves
              </Button>
            </li>
          ))}
      </ul>
      <form class="stack tight" onSubmit={submitted(() => attempt(join))}>
        <Field label="Someone joins" hint="A latecomer bowls until they have caught up.">
          <input
            value={name}
            required
            maxLength={60}
            autocapitalize="words"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        <div class="row spread">
          {team && board.teams.length > 1 && (
            <Choice<string>
              label="Team"
              value={team}
              options={board.teams.map((side) => ({ value: side.name, label: side.name }))}
              onChange={setTeam}
            />
          )}
          <button type="submit" class="button">
            Join
          </button>
        </div>
      </form>
    </Dialog>
  );
}
