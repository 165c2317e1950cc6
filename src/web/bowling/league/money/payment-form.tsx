import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { formatCents, type LeagueMoney, leagueRoster, parseCents } from "../../../../bowling/index.ts";
import { Field } from "../../../kit/field.tsx";
import { navigate } from "../../../kit/route.ts";
import { typingSpell } from "../../../kit/typing.ts";
import { Button } from "../../button.tsx";
import { editSeason } from "../document.ts";
import { membersOf } from "../season/names.ts";
import { isUnread, paidAt, withPaid } from "../season/payments.ts";
import { type Id, nameOf, type Season } from "../season/season.ts";
import { WeekSelect } from "../week-select.tsx";

interface PaymentFormProps {
  readonly season: Season;
  readonly week: number;
  readonly money: LeagueMoney;
}

/** What each bowler paid in one week. One who is on no team is listed only with a payment or a debt. */
export function PaymentForm({ season, week, money }: PaymentFormProps): JSX.Element {
  const teams = [...leagueRoster(season.bylaws, week)].map(([team, members]) => ({
    title: nameOf(season, team),
    bowlers: members.map(({ name }) => name),
  }));
  const regulars = new Set(teams.flatMap(({ bowlers }) => bowlers));
  const accounts = new Set(money.accounts.map(({ name }) => name));
  const others = membersOf(season.bylaws)
    .map(({ name: id }) => id)
    .filter((id) => !regulars.has(id) && (accounts.has(nameOf(season, id)) || paidAt(season, id, week)));
  const fillIn = (title: string, bowlers: readonly Id[]): void =>
    editSeason(`Week ${week}: ${title} paid`, (current) =>
      withPaid(
        current,
        bowlers
          .filter((bowler) => !paidAt(current, bowler, week))
          .map((bowler) => ({ bowler, week, cents: money.fee })),
      ),
    );
  return (
    <section class="card stack no-print">
      <div class="row spread">
        <h3>Payments</h3>
        <WeekSelect
          bylaws={season.bylaws}
          week={week}
          last={season.bylaws.weeks}
          onChange={(to) => navigate(`#/bowling/league/money/${to}`, { replace: true })}
        />
      </div>
      <div class="bowling-rosters">
        {[...teams, { title: "On no team", bowlers: others }]
          .filter(({ bowlers }) => bowlers.length > 0)
          .map(({ title, bowlers }) => (
            <div key={title} class="stack tight">
              <div class="row spread">
                <h4>{title}</h4>
                {bowlers !== others && money.fee > 0 && (
                  <Button
                    look="small"
                    disabled={bowlers.every((id) => paidAt(season, id, week))}
                    onClick={() => fillIn(title, bowlers)}
                  >
                    <span class="visually-hidden">{title}: </span>Fill blanks with {formatCents(money.fee)}
                  </Button>
                )}
              </div>
              <div class="bowling-payments">
                {bowlers.map((bowler) => (
                  <AmountField key={`${week} ${bowler}`} season={season} bowler={bowler} week={week} />
                ))}
              </div>
            </div>
          ))}
      </div>
    </section>
  );
}

/** Text that is no amount stays in the field, marked, and what the field held before still counts. */
function AmountField({
  season,
  bowler,
  week,
}: {
  readonly season: Season;
  readonly bowler: Id;
  readonly week: number;
}): JSX.Element {
  const [name, paid] = [nameOf(season, bowler), paidAt(season, bowler, week)];
  const before = useRef(paid?.cents ?? 0);
  const take = (event: InputEvent & { readonly currentTarget: HTMLInputElement }): void => {
    const typed = event.currentTarget.value.trim() || undefined;
    const cents = typed === undefined ? 0 : (parseCents(typed) ?? before.current);
    editSeason(
      `Week ${week}: ${name} pays`,
      (current) => withPaid(current, [{ bowler, week, cents, typed }]),
      typingSpell(event),
    );
  };
  return (
    <Field label={name} error={paid && isUnread(paid) ? `Not an amount. Still ${formatCents(paid.cents)}` : undefined}>
      <input
        inputMode="decimal"
        autocomplete="off"
        value={paid ? (paid.typed ?? formatCents(paid.cents)) : ""}
        onFocus={({ currentTarget }) => {
          before.current = paid?.cents ?? 0;
          currentTarget.select();
        }}
        onInput={take}
      />
    </Field>
  );
}
