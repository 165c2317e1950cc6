// Choosing some of a bowler's games, and comparing them by ball, league and the like.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type BowlerStats,
  type GameFilter,
  type GameRecord,
  GROUPINGS,
  type Grouping,
  groupedStats,
  type StatsOptions,
} from "../../../bowling/index.ts";
import { GROUPING_TITLES, groupTable } from "../../../render/bowling/group-table.ts";
import { Field } from "../../kit/field.tsx";
import { Button } from "../button.tsx";
import { Table } from "../sheet-tables.tsx";

export const CONDITIONS = ["league", "ball", "oilPattern", "centre"] as const;

interface FiltersProps {
  /** All of the bowler's. */
  readonly games: readonly GameRecord[];
  readonly filter: GameFilter;
  onChange(filter: GameFilter): void;
}

export function Filters({ games, filter, onChange }: FiltersProps): JSX.Element {
  const isSet = Object.values(filter).some((value) => value !== undefined);
  const set =
    (key: keyof GameFilter) =>
    ({ currentTarget: { value } }: { readonly currentTarget: { readonly value: string } }): void =>
      onChange({ ...filter, [key]: value === "" ? undefined : key === "practice" ? value === "true" : value });
  return (
    <details class="card no-print">
      <summary>{isSet ? "Only some games are counted" : "Choose games"}</summary>
      <div class="stack">
        <div class="bowling-settings">
          {CONDITIONS.map((key) => {
            const names = [
              ...new Set([...games.flatMap((game) => game[key] ?? []), ...(filter[key] ? [filter[key]] : [])]),
            ].sort();
            return (
              names.length > 0 && (
                <Field key={key} label={GROUPING_TITLES[key]}>
                  <select value={filter[key] ?? ""} onChange={set(key)}>
                    <option value="">Any</option>
                    {names.map((name) => (
                      <option key={name}>{name}</option>
                    ))}
                  </select>
                </Field>
              )
            );
          })}
          <Field label="Practice">
            <select value={String(filter.practice ?? "")} onChange={set("practice")}>
              <option value="">Counted</option>
              <option value="false">Left out</option>
              <option value="true">Alone</option>
            </select>
          </Field>
          <Field label="From">
            <input type="date" value={filter.from ?? ""} onChange={set("from")} />
          </Field>
          <Field label="To">
            <input type="date" value={filter.to ?? ""} onChange={set("to")} />
          </Field>
        </div>
        {isSet && (
          <div>
            <Button look="small" onClick={() => onChange({})}>
              Count every game
            </Button>
          </div>
        )}
      </div>
    </details>
  );
}

interface GroupsProps extends StatsOptions {
  readonly stats: BowlerStats;
  readonly games: readonly GameRecord[];
}

export function Groups({ stats, games, carried }: GroupsProps): JSX.Element {
  const [chosen, setChosen] = useState<Grouping>();
  const by = chosen ?? CONDITIONS.find((key) => games.some((game) => game[key])) ?? "season";
  return (
    <section class="card stack">
      <div class="row spread">
        <h3>Compared</h3>
        <select
          aria-label="Compare by"
          value={by}
          onChange={(event) => setChosen(event.currentTarget.value as Grouping)}
        >
          {GROUPINGS.map((grouping) => (
            <option key={grouping} value={grouping}>
              By {GROUPING_TITLES[grouping].toLowerCase()}
            </option>
          ))}
        </select>
      </div>
      <Table table={groupTable(stats, by, groupedStats(games, by, { carried }))} />
    </section>
  );
}
