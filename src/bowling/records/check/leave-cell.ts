import { parseDate } from "../../../core/dates.ts";

export interface LeaveCell {
  readonly pins: readonly number[];
  /** Whether a spreadsheet had turned it into a date. */
  readonly wasDate: boolean;
}

const PIN_LIST = /^(?:10|\d)(?:[\s,;.–-]+(?:10|\d))*$/;
const MAP_OF_TEN = /^[01]{10}$/;

/**
 * The pins that a cell names, or nothing if it names none. A spreadsheet turns 4-7 into 4 July and 2-4-7 into
 * 4 February 2007, in any order and spelling. Pins rise, so sorting the date's numbers brings them back, and the ball's
 * count says whether the year is a pin too.
 */
export function parseLeave(text: string, pinsLeft: number | undefined): LeaveCell | undefined {
  const list = text.replace(/^[[(]|[\])]$/g, "");
  if (MAP_OF_TEN.test(list))
    return { pins: [...list].flatMap((up, at) => (up === "1" ? [at + 1] : [])), wasDate: false };
  if (PIN_LIST.test(list)) return { pins: list.match(/\d+/g)?.map(Number) ?? [], wasDate: false };

  const hasYear = readDate(text);
  const [year = 0, month = 0, day = 0] = (hasYear ?? readDate(`${text} 2020`))?.split("-").map(Number) ?? [];
  const readings = [[month, day, year - 2000], [month, day], ...(day === 1 ? [[month, year - 2000]] : [])];
  const possible = readings.filter(
    (pins) => pins.every((pin) => pin >= 1 && pin <= 10) && new Set(pins).size === pins.length,
  );
  const pins = possible.find(({ length }) => length === pinsLeft) ?? possible[0];
  return pins && { pins: pins.toSorted((a, b) => a - b), wasDate: true };
}

function readDate(text: string): string | undefined {
  const withoutGaps = text.replace(/^(\d\d?)([/.])(\d\d?)\.? (\d{4})$/, "$1$2$3$2$4");
  return parseDate(withoutGaps, "mdy") ?? parseDate(withoutGaps, "dmy");
}
