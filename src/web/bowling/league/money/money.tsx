import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { leagueMoney, writePayments } from "../../../../bowling/index.ts";
import { moneyExplanations } from "../../../../render/bowling/explain.ts";
import { leagueTitle } from "../../../../render/bowling/league-tables.ts";
import { moneyTables } from "../../../../render/bowling/money-tables.ts";
import { sheetWorkbook } from "../../../../render/bowling/workbook.ts";
import { download, type FileTaker, OpenButton } from "../../../kit/files.tsx";
import { Icon } from "../../../kit/icon.tsx";
import { ProblemList } from "../../../kit/notice.tsx";
import { attempt } from "../../../kit/toasts.tsx";
import { Button } from "../../button.tsx";
import { SheetTables } from "../../sheet-tables.tsx";
import { PAYMENTS_FILE } from "../files.ts";
import { paymentsOf, unreadPayments } from "../season/payments.ts";
import { bylawsOf, reportOf } from "../season/report.ts";
import { type Season, weekWithin } from "../season/season.ts";
import { PaymentForm } from "./payment-form.tsx";

interface MoneyProps {
  readonly season: Season;
  readonly chosen: number;
  /** Takes a file of payments, whatever its name. */
  readonly taker: FileTaker;
}

export function Money({ season, chosen, taker }: MoneyProps): JSX.Element {
  const { bylaws: stored, recaps, pairings, names } = season;
  // Typing a payment changes no score.
  const [bylaws, report] = useMemo(
    () => [bylawsOf(season), reportOf(season)] as const,
    [stored, recaps, pairings, names],
  );
  const money = leagueMoney(bylaws, report, paymentsOf(season));
  if (money.fee + money.fund === 0 && !bylaws.prizes && money.accounts.length === 0) return <NoMoney />;
  const tables = moneyTables(money);
  return (
    <>
      <PaymentForm season={season} week={weekWithin(season, chosen || report.week)} money={money} />
      <div class="row spread">
        <h2 class="bowling-league-title">{leagueTitle(report)}</h2>
        <div class="row tight no-print">
          <OpenButton class="button small" {...taker}>
            Open payments
          </OpenButton>
          <Button look="small" onClick={() => download(PAYMENTS_FILE, writePayments(paymentsOf(season)))}>
            <Icon name="download" /> Payments
          </Button>
          <Button look="small" onClick={() => attempt(async () => download("money.xlsx", await sheetWorkbook(tables)))}>
            <Icon name="download" /> Excel
          </Button>
          <Button look="small" onClick={() => print()}>
            <Icon name="print" /> Print
          </Button>
        </div>
      </div>
      <ProblemList
        problems={[...unreadPayments(season), ...money.problems, ...report.problems].map(({ code, message }) => ({
          code,
          message,
        }))}
      />
      <SheetTables tables={tables} report={report} explain={(name) => moneyExplanations(money, name)} />
    </>
  );
}

function NoMoney(): JSX.Element {
  return (
    <div class="empty">
      <h2>Dues and prizes</h2>
      <p>
        Give the weekly fee and the prize list under “Awards and money” in the set-up. Then record payments here, and
        see who owes and who wins what.
      </p>
      <a class="button primary" href="#/bowling/league/setup">
        Go to the set-up
      </a>
    </div>
  );
}
