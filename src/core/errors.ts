/** Where a problem is. Lines, columns and frames count from 1. */
export interface Place {
  readonly file?: string | undefined;
  /** In a workbook of several tabs. */
  readonly tab?: string | undefined;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
  readonly frame?: number | undefined;
  readonly moves?: readonly string[] | undefined;
}

/** An option that would settle a problem. The command words it as a flag, and the app as one of its controls. */
export interface Remedy {
  /** As the library names it, such as `dateOrder`. */
  readonly option: string;
  /** The values that would help. A switch has none, and nor has an option that takes a free value. */
  readonly values?: readonly string[] | undefined;
  /** When this remedy is the right one of several, as the end of a sentence: "for counts of wins". */
  readonly when?: string | undefined;
}

/** All that a problem may say beside its code and message. */
export interface ProblemDetails extends Place {
  readonly remedies?: readonly Remedy[] | undefined;
}

/** Something wrong or doubtful in the input. `code` is stable; `message` gives the cause, and names no flag or control. */
export interface Problem extends ProblemDetails {
  readonly code: string;
  readonly message: string;
}

/** The one error that Parlour throws. */
export class ParlourError extends Error implements Problem {
  override readonly name: string = "ParlourError";
  readonly code: string;
  declare readonly file?: string;
  declare readonly tab?: string;
  declare readonly line?: number;
  declare readonly column?: number;
  declare readonly frame?: number;
  declare readonly moves?: readonly string[];
  declare readonly remedies?: readonly Remedy[];

  constructor(code: string, message: string, details: ProblemDetails = {}) {
    super(message);
    this.code = code;
    Object.assign(this, detailsOf(details));
  }

  /** The error as plain data. */
  toProblem(): Problem {
    return { code: this.code, message: this.message, ...detailsOf(this) };
  }
}

function detailsOf({ file, tab, line, column, frame, moves, remedies }: ProblemDetails): ProblemDetails {
  const parts = Object.entries({ file, tab, line, column, frame, moves, remedies });
  return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
}

/** Adds the parts of a place that the code which threw could not know. Other errors pass unchanged. */
export function locate(error: unknown, place: Place): unknown {
  if (!(error instanceof ParlourError)) return error;
  return new ParlourError(error.code, error.message, { ...place, ...detailsOf(error) });
}

/** A problem as one line of text, led by its file, line and column. */
export function describeProblem({ file, tab, line, column, message }: Problem): string {
  const parts = [file, tab && `tab ${tab}`, line && `line ${line}`, column && `column ${column}`].filter(Boolean);
  return parts.length === 0 ? message : `${parts.join(", ")}: ${message}`;
}

/** The error for input past a reader's stated limit, such as `limitError("The chart", 2000, "moves")`. */
export function limitError(subject: string, limit: number | bigint, unit: string, place?: Place): ParlourError {
  const figure = String(limit).replace(/\B(?=(\d{3})+$)/g, ",");
  return new ParlourError("limit-exceeded", `${subject} is past the limit of ${figure} ${unit}.`, place);
}
