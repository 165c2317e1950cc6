import { accessSync, constants } from "node:fs";
import { dirname, resolve } from "node:path";
import { findsOf, missingSoups, type SoupCensus } from "../../../life/index.ts";
import { CENSUS_FORMATS, type CensusFormat } from "../../../render/life/search/files.ts";
import { counted, nameOfSoup, rarityOf, shareOf, titleOf } from "../../../render/life/search/words.ts";
import { UsageError } from "../../failure.ts";
import { fileError } from "../../files.ts";
import { formatTextTable } from "../../text-table.ts";
import { formatFacts } from "../figures.ts";

const ENDINGS: Readonly<Record<CensusFormat, RegExp>> = {
  log: /^-$|\.(txt|log)$/i,
  json: /\.json$/i,
  csv: /\.csv$/i,
  html: /\.html?$/i,
};
/** A terminal shows so many of the rarest kinds and of the commonest. */
const [RAREST_SHOWN, COMMONEST_SHOWN] = [40, 20];

/** The format of `-o`. It checks all that it can before the run, so that a slip does not waste a long one. */
export function formatOf({
  output,
  format,
  state,
}: {
  output?: string;
  format?: CensusFormat;
  state?: string;
}): CensusFormat | undefined {
  if (state === "-") throw new UsageError("--state needs a file.");
  if (output === undefined) {
    if (format) throw new UsageError("--format needs -o, with a file or - for standard output.");
    return undefined;
  }
  if (state !== undefined && resolve(state) === resolve(output))
    throw new UsageError("-o and --state need different files.");
  const chosen = format ?? CENSUS_FORMATS.find((known) => ENDINGS[known].test(output));
  if (!chosen)
    throw new UsageError(
      `Cannot tell a format from "${output}". End it in .txt, .json, .csv or .html, or give --format.`,
    );
  try {
    if (output !== "-" && !output.startsWith("/dev/")) accessSync(dirname(output), constants.W_OK);
  } catch (error) {
    throw fileError(error, "write", output);
  }
  return chosen;
}

export function censusText(census: SoupCensus, rate: number | undefined): string {
  const finds = findsOf(census);
  const gaps = missingSoups(census, census.ranges.at(-1)?.[1] ?? 0).reduce(
    (sum, [from, until]) => sum + until - from,
    0,
  );
  const facts = formatFacts({
    rule: census.rule,
    symmetry: census.symmetry,
    root: census.root,
    soups: counted(census.soups) + (gaps > 0 ? ` of the first ${counted(census.soups + gaps)}` : ""),
    rate: rate !== undefined && `${counted(rate, "soup")} a second`,
    objects: `${counted(census.objects)}, of ${counted(finds.length, "kind")}`,
  });
  const hasRarities = finds.some(({ rarity }) => rarity);
  const rows = finds.map((find) => [
    ...[counted(find.count), shareOf(find), ...(hasRarities ? [rarityOf(find)] : [])],
    ...[titleOf(find), nameOfSoup(census, find.samples[0] ?? 0), find.apgcode],
  ]);
  const hidden = rows.splice(RAREST_SHOWN, rows.length - RAREST_SHOWN - COMMONEST_SHOWN).length;
  const header = ["Count", "Share", ...(hasRarities ? ["Catagolue"] : []), "Object", "First soup", "apgcode"];
  const table = formatTextTable(rows, { header, align: ["right", "right", hasRarities ? "right" : "left"] }).split(
    "\n",
  );
  if (hidden > 0)
    table.splice(1 + RAREST_SHOWN, 0, `... and ${counted(hidden, "more kind")}, which -o and --json list`);
  const lived = census.longestLived.map(({ soup, generations }) => [counted(generations), nameOfSoup(census, soup)]);
  return [
    facts,
    rows.length > 0 && table.join("\n"),
    lived.length > 0 && formatTextTable(lived, { header: ["Settles at", "Longest-lived soups"] }),
  ]
    .filter(Boolean)
    .join("\n\n");
}
