import { ParlourError } from "./errors.ts";
import { foldName, quote } from "./text.ts";

/** Whether 03/04/2026 has its day or its month first. */
export type DateOrder = "dmy" | "mdy";

/** In English, German, French, Spanish and Dutch, folded. Any start of three letters or more will do. */
const MONTHS = [
  "january januar janvier enero januari",
  "february februar fevrier febrero februari",
  "march marz mrz mars marzo maart mrt",
  "april avril abril",
  "may mai mayo mei",
  "june juni juin junio",
  "july juli juillet julio",
  "august aout agosto augustus",
  "september septembre septiembre",
  "october oktober octobre octubre",
  "november novembre noviembre",
  "december dezember decembre diciembre",
];

const LONGEST_DATE = 80;
const TIME =
  /(?:t|,? (?:at )?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?(?:z|utc|gmt)?(?: ?[-+]\d\d:?\d\d)?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const YEAR_FIRST = /^(\d{4})[-/. 年] ?(\d\d?)[-/. 月] ?(\d\d?)[.日]?$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const SERIAL = /^([1-7]\d{4})(?:[.,]\d+)?$/;
const DAY = 86_400_000;

/**
 * A date in any common spelling as YYYY-MM-DD, or nothing if the text is no date. A time of day is dropped. Only a date
 * such as 03/04/2026 needs `order`: without it, that is refused as ambiguous.
 */
export function parseDate(text: string, order?: DateOrder): string | undefined {
  const date = datePart(text);
  const { dmy, mdy } = readings(date);
  if (!dmy && !mdy) return withYearFirst(date) ?? withMonthName(date) ?? fromSerial(date);
  if (order) return order === "dmy" ? dmy : mdy;
  // Where dates are written with points, the day comes first.
  if (!dmy || !mdy || dmy === mdy || date.includes(".")) return dmy ?? mdy;
  throw new ParlourError("ambiguous-date", `The date ${quote(text)} could be ${dmy} (dmy) or ${mdy} (mdy).`, {
    remedies: [{ option: "dateOrder", values: ["dmy", "mdy"] }],
  });
}

/** The order that a whole column shows through a day past the 12th, or nothing if it shows neither or both. */
export function dateOrderOf(cells: Iterable<string>): DateOrder | undefined {
  const shown = new Set<DateOrder>();
  for (const cell of new Set(cells)) {
    const { dmy, mdy } = readings(datePart(cell));
    if (!dmy !== !mdy) shown.add(dmy ? "dmy" : "mdy");
  }
  return shown.size === 1 ? [...shown][0] : undefined;
}

/** Whether the date is written as 03/04/2026 is, in figures with the year last. */
export function hasYearLast(text: string): boolean {
  return YEAR_LAST.test(datePart(text));
}

function datePart(text: string): string {
  return text.length > LONGEST_DATE ? "" : foldName(text).replace(TIME, "").replace(WEEKDAY, "");
}

function readings(date: string): Record<DateOrder, string | undefined> {
  const [, first, , second, year] = YEAR_LAST.exec(date) ?? [];
  return { dmy: isoDate(year, second, first), mdy: isoDate(year, first, second) };
}

function withYearFirst(date: string): string | undefined {
  const [year, month, day] = YEAR_FIRST.exec(date)?.slice(1).filter(Boolean) ?? [];
  return isoDate(year, month, day);
}

function withMonthName(date: string): string | undefined {
  const words = date.replace(/(?<=\d)(st|nd|rd|th|er)\b|\b(of|de)\b/g, " ").match(/\d+|[^\d\s,./'-]+/g) ?? [];
  const [first, second] = words.filter((word) => /\d/.test(word));
  const name = words.find((word) => /^[a-z]{3,}$/.test(word));
  const months = MONTHS.flatMap((names, index) => (` ${names}`.includes(` ${name}`) ? [String(index + 1)] : []));
  if (words.length !== 3 || months.length !== 1) return undefined;
  return first?.length === 4 ? isoDate(first, months[0], second) : isoDate(second, months[0], first);
}

/** A spreadsheet counts days from 30 December 1899. Five digits cover 1927 to 2119, and no score looks like them. */
function fromSerial(date: string): string | undefined {
  const days = SERIAL.exec(date)?.[1];
  return days && new Date(Date.UTC(1899, 11, 30) + Number(days) * DAY).toISOString().slice(0, 10);
}

function isoDate(year = "", month = "", day = ""): string | undefined {
  const fullYear = year.length === 2 ? `${Number(year) < 69 ? 20 : 19}${year}` : year;
  const iso = `${fullYear}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  if (!/^[12]\d{3}-\d\d-\d\d$/.test(iso)) return undefined;
  return new Date(Date.UTC(Number(fullYear), Number(month) - 1, Number(day))).toISOString().startsWith(iso)
    ? iso
    : undefined;
}
