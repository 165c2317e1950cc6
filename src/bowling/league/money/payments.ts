import { forExcel, formatCsv } from "../../../core/csv.ts";
import { type DateOrder, dateOrderOf, parseDate } from "../../../core/dates.ts";
import { ParlourError, type Problem } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import { ordinalIn } from "../../records/cells.ts";
import { isDate } from "../../records/extract/labels.ts";
import { isTotalRow, type List, type ReadListOptions, readList } from "../../records/list.ts";
import { parseCents } from "./cents.ts";

/** Money that a bowler paid. A refund is negative. */
export interface Payment {
  readonly bowler: string;
  readonly cents: number;
  /** When it was paid, if that is known. */
  readonly week?: number | undefined;
  readonly date?: string | undefined;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

/** All that a file of payments holds. A bad row is a problem, and costs no other row. */
export interface PaymentFile {
  readonly payments: readonly Payment[];
  readonly problems: readonly Problem[];
}

/** How to read a file of payments. */
export interface ReadPaymentsOptions extends ReadListOptions {
  readonly dateOrder?: DateOrder | undefined;
}

const HEADINGS = {
  amount: "amount,amount paid,paid,payment,received,total paid",
  week: "week,week no,wk",
  date: "date,date paid",
};
const WEEK_HEADING = /^(?:week|wk|w)?\.? ?#?\d{1,3}$/i;

function namesNight(heading: string): boolean {
  return WEEK_HEADING.test(heading) || isDate(heading);
}

function fits({ has, headings }: List<keyof typeof HEADINGS>): boolean {
  return has("amount") || headings.some(namesNight);
}

/** Reads a spreadsheet with a row to each payment, or with a row to each bowler and a column to each week or date. */
export async function readPayments(bytes: Uint8Array, options: ReadPaymentsOptions = {}): Promise<PaymentFile> {
  const { file } = options;
  const list = await readList(bytes, { likely: HEADINGS, example: "Week,Bowler,Amount", fits }, options);
  const across = options.columns?.amount
    ? []
    : [...list.headings.entries()].filter(([, heading]) => namesNight(heading));
  if (!fits(list)) {
    const remedies = [{ option: "columns", values: ["amount=HEADING"] }];
    throw new ParlourError(
      "missing-column",
      "No column is known to hold payments. Head it Amount, or Week 1, Week 2 and so on.",
      { file, remedies },
    );
  }
  const order = options.dateOrder ?? dateOrderOf([...list.headings, ...list.rows.map(({ cell }) => cell("date"))]);
  const payments: Payment[] = [];
  const problems = list.each((row) => {
    const { name: bowler, cells, cell, line } = row;
    if (isTotalRow({ name: bowler || (cells.find(Boolean) ?? "") })) return;
    const written =
      across.length > 0
        ? across.map(([at, heading]) => ({
            amount: cells[at] ?? "",
            ...(isDate(heading) ? { week: "", date: heading } : { week: heading, date: "" }),
          }))
        : [{ amount: cell("amount"), week: cell("week"), date: cell("date") }];
    const made = written.filter(({ amount }) => !/^[-–—]?$/.test(amount));
    if (made.length > 0 && !bowler)
      throw new ParlourError("no-bowler", "The row names no bowler. Add the name, or if it is a total, call it Total.");
    payments.push(
      ...made.map(({ amount, week, date }) => ({
        bowler,
        cents: centsIn(amount),
        week: weekIn(week),
        date: dateIn(date, order),
        file,
        line,
      })),
    );
  });
  return { payments, problems };
}

function centsIn(text: string): number {
  const cents = parseCents(text);
  if (cents !== undefined) return cents;
  throw new ParlourError("bad-amount", `${quote(text)} is not an amount. Write it as 12.50.`);
}

function weekIn(text: string): number | undefined {
  const week = ordinalIn(text);
  if (week !== undefined || text === "") return week;
  throw new ParlourError("unknown-week", `${quote(text)} is not a week. Write its number.`);
}

function dateIn(text: string, order: DateOrder | undefined): string | undefined {
  const date = parseDate(text, order);
  if (date || text === "") return date;
  throw new ParlourError("bad-date", `${quote(text)} is not a date. Write it as 2026-03-14.`);
}

/** Payments as CSV that `readPayments` reads back the same. */
export function writePayments(payments: readonly Payment[]): Uint8Array {
  const rows = payments.map(({ week, date, bowler, cents }) => [week, date, bowler, cents / 100]);
  return forExcel(formatCsv([["Week", "Date", "Bowler", "Amount"], ...rows]));
}
