import { statSync } from "node:fs";
import { locate } from "../../../core/errors.ts";
import { decodeText } from "../../../core/text.ts";
import { ParlourError, restoreCensus, type SoupCensus, storeCensus } from "../../../life/index.ts";
import { fileError, readInput, writeWhole } from "../../files.ts";

const MAX_STATE_BYTES = 2 ** 28;

/** The census that an earlier run saved, if there was one. An empty file, as `mktemp` makes, counts as none. */
export async function readState(file: string): Promise<SoupCensus | undefined> {
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.size) return undefined;
    return restoreCensus(JSON.parse(decodeText(await readInput(file, MAX_STATE_BYTES))));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw locate(fileError(error, "read", file), { file });
    throw new ParlourError("bad-census", "This is not a saved search, or it is damaged. It was left as it is.", {
      file,
    });
  }
}

export function writeState(file: string, census: SoupCensus): void {
  writeWhole(file, `${JSON.stringify(storeCensus(census))}\n`);
}
