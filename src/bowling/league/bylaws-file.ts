import { type DateOrder, dateOrderOf, parseDate } from "../../core/dates.ts";
import { limitError, locate, ParlourError } from "../../core/errors.ts";
import { decodeText, foldName, quote } from "../../core/text.ts";
import { type Document, parseDocuments } from "../records/documents.ts";
import type { Bylaws } from "./bylaws.ts";
import { faultsIn } from "./bylaws-check.ts";
import type { WrittenBylaws } from "./bylaws-schema.ts";

/** How to read a bylaws file. */
export interface ReadBylawsOptions {
  /** The file's name, for an error to cite. */
  readonly file?: string | undefined;
  readonly dateOrder?: DateOrder | undefined;
}

const MOST_BYTES = 1_000_000;

/** Reads a league's bylaws from YAML or JSON, and fills in the defaults. A fault throws, with its line. */
export async function readBylaws(bytes: Uint8Array, options: ReadBylawsOptions = {}): Promise<Bylaws> {
  try {
    if (bytes.length > MOST_BYTES) throw limitError("The bylaws file", MOST_BYTES, "bytes");
    const document = await onlyDocument(decodeText(bytes));
    const { parseShape } = await import("./bylaws-schema.ts");
    const bylaws = completed(parseShape(document.value, document.lineOf), document, options.dateOrder);
    for (const [path, message] of faultsIn(bylaws))
      throw new ParlourError("bad-bylaws", message, { line: document.lineOf(path) });
    return bylaws;
  } catch (error) {
    throw locate(error, { file: options.file });
  }
}

/** Bylaws as a YAML file that `readBylaws` and the command read. */
export async function writeBylaws(bylaws: Bylaws): Promise<Uint8Array> {
  const [{ Document, visit, isScalar }, { keyInFile }] = await Promise.all([import("yaml"), import("./settings.ts")]);
  const handicap = bylaws.handicap && { ...bylaws.handicap, basis: bylaws.handicap.basis || undefined };
  const document = new Document({ version: 1, ...bylaws, handicap }, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key }): void {
      if (isScalar(key)) key.value = keyInFile(String(key.value));
    },
    Collection(_, node): void {
      node.flow = node.items.every((item) => isScalar(item) || isScalar((item as { value?: unknown }).value));
    },
  });
  return new TextEncoder().encode(document.toString({ lineWidth: 120 }));
}

async function onlyDocument(text: string): Promise<Document> {
  const [document, another] = (await parseDocuments(text)).filter(
    ({ value, problems }) => value || problems.length > 0,
  );
  if (!document) throw new ParlourError("bad-bylaws", 'The file is empty. Bylaws need at least "teams".');
  const [problem] = document.problems;
  if (problem) throw new ParlourError(problem.code, problem.message, problem);
  if (another)
    throw new ParlourError("bad-bylaws", 'Bylaws are one document. Remove the "---".', { line: another.lineOf([]) });
  return document;
}

function completed(
  { version: _, ...written }: WrittenBylaws,
  document: Document,
  dateOrder: DateOrder | undefined,
): Bylaws {
  const { teams, start, skip, handicap, averages, games, schedule, positionRounds } = written;
  const order = dateOrder ?? dateOrderOf([start ?? "", ...skip]);
  const dateIn = (key: string, text: string): string => {
    try {
      const date = parseDate(text, order);
      if (date) return date;
      throw new ParlourError("bad-date", `${quote(text)} is not a date. Write it as 2026-03-14.`);
    } catch (error) {
      throw locate(error, { line: document.lineOf([key]) });
    }
  };
  const teamName = (given: string): string =>
    (teams.find(({ name }) => foldName(name) === foldName(given)) ?? teams[Number(given) - 1])?.name ?? given;
  const twoRounds = 2 * (teams.length + (teams.length % 2) - 1);
  return {
    ...written,
    lineup:
      written.lineup ?? Math.max(1, ...teams.map(({ bowlers }) => bowlers.filter(({ from = 1 }) => from === 1).length)),
    weeks: written.weeks ?? Math.max(twoRounds, ...positionRounds, ...schedule.map(({ week }) => week)),
    start: start && dateIn("start", start),
    skip: skip.map((date) => dateIn("skip", date)),
    handicap: handicap && { ...handicap, basis: handicap.basis ?? 0 },
    averages: { ...averages, enteringGames: averages.enteringGames ?? games },
    splitAfter: [...new Set(written.splitAfter)].sort((a, b) => a - b),
    schedule: schedule.map(({ week, matches }) => ({ week, matches: matches.map((match) => match.map(teamName)) })),
  };
}
