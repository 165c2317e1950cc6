import type { DateOrder } from "../../core/dates.ts";
import { limitError, locate, ParlourError } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import { type Document, parseDocuments } from "../records/documents.ts";
import type { Bylaws } from "./bylaws.ts";
import { checkBylaws, keyInFile } from "./bylaws-check.ts";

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
    const { bylaws, faults } = await checkBylaws(document.value, options);
    if (bylaws) return bylaws;
    const [{ code, message, path, remedies }] = faults;
    throw new ParlourError(code, message, { line: document.lineOf(path), remedies });
  } catch (error) {
    throw locate(error, { file: options.file });
  }
}

/** Bylaws as a YAML file that `readBylaws` and the command read. */
export async function writeBylaws({ legalLineupIsAssumed, ...bylaws }: Bylaws): Promise<Uint8Array> {
  const { Document, visit, isScalar } = await import("yaml");
  const handicap = bylaws.handicap && { ...bylaws.handicap, basis: bylaws.handicap.basis || undefined };
  // The rules stand above the long lists, where a reader finds them.
  const { name, teams, substitutes, schedule, lineups, scores, ...rules } = bylaws;
  const written = {
    ...{ version: 2, name, ...rules, handicap },
    ...{ scores, teams, substitutes, schedule, lineups },
    ...(legalLineupIsAssumed && { version: 1, legalLineup: undefined }),
  };
  const document = new Document(written, { aliasDuplicateObjects: false });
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
