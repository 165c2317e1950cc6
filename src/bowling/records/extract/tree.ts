// Finds the games in YAML or JSON. A mapping passes its details down, and each game is read as a row of its keys.
import { parseDate } from "../../../core/dates.ts";
import { limitError } from "../../../core/errors.ts";
import { headingKey, type NamedColumns } from "../../../core/sheet/headings.ts";
import { isMapping } from "../../mapping.ts";
import { absenceIn } from "../cells.ts";
import { DEEPEST, type Document, type Path } from "../documents.ts";
import { columnsOf, withNamed } from "../plan/headings.ts";
import { CONDITIONS, SCORES, type ScoreRole } from "../plan/plan.ts";
import { weekIn } from "./labels.ts";
import type { RawDetails, RawRecord } from "./raw.ts";
import { detailsOf, type Places, placesOf, recordOf } from "./row.ts";
import { couldHoldGames, isOneGame, textOf } from "./tree-values.ts";

type Mapping = Readonly<Record<string, unknown>>;
type Records = Generator<RawRecord>;

const LISTS_OF_GAMES =
  /^(?:games|scores|series|absences|sessions|nights|weeks|teams|lineup|bowlers|players|records|results|data|entries|rows|items|history|log|diary|days|matches)$/;
const INHERITED = [
  "bowler",
  "team",
  "event",
  "date",
  "week",
  "for",
  "rules",
  "type",
  "baker",
  "status",
  "absent",
  ...CONDITIONS,
] as const;

export function* extractTrees(
  documents: Iterable<Document>,
  named: NamedColumns<ScoreRole>,
  given: RawDetails,
): Records {
  const known = new Map<string, Places>();
  const placesFor = (mapping: Mapping): Places => {
    const keys = Object.keys(mapping);
    const places = known.get(keys.join("\n")) ?? placesOf(withNamed(columnsOf(keys), named));
    known.set(keys.join("\n"), places);
    return places;
  };

  function* visit(document: Document, value: unknown, path: Path, details: Mapping): Records {
    if (path.length > DEEPEST) throw limitError("The nesting", DEEPEST, "levels");
    if (isMapping(value)) yield* visitMapping(document, value, path, details);
    else if (Array.isArray(value) && !isOneGame(value)) {
      const { flags, ...rest } = details;
      for (const [index, item] of value.entries()) {
        const status = Array.isArray(flags) && absenceIn(textOf(flags[index]));
        yield* visit(document, item, [...path, index], status ? { ...rest, status } : rest);
      }
    } else if (textOf(value) !== "")
      yield* game(document, { [Array.isArray(value) ? "marks" : "total"]: value }, path, details);
  }

  function* visitMapping(document: Document, mapping: Mapping, path: Path, inherited: Mapping): Records {
    const keys = Object.keys(mapping);
    const places = placesFor(mapping);
    const keyOf = (role: ScoreRole): string => keys[places[role]?.[0] ?? -1] ?? "";
    const lists = keys.filter(
      (key) => typeof mapping[key] === "object" && mapping[key] && LISTS_OF_GAMES.test(headingKey(key)),
    );
    const isGame = [...SCORES, "game", "status", "absent"].some((role) => role in places);
    if (lists.length === 0 && isGame && !isMapping(mapping[keyOf("game")])) {
      yield* game(document, mapping, path, inherited);
      return;
    }
    // In `House: [150, 162]` the key is a bowler's name.
    const holdsGames = (role: ScoreRole): boolean =>
      CONDITIONS.some((condition) => condition === role) &&
      /^[\d,]+$/.test(textOf(mapping[keyOf(role)])) &&
      couldHoldGames(mapping[keyOf(role)], !places.bowler);
    const own = INHERITED.filter((role) => textOf(mapping[keyOf(role)]) !== "" && !holdsGames(role));
    const details: Mapping = {
      ...inherited,
      flags: mapping.flags,
      ...Object.fromEntries(own.map((role) => [role, mapping[keyOf(role)]])),
    };
    for (const key of lists) yield* visit(document, mapping[key], [...path, key], details);
    if (lists.length > 0) return;
    const others = keys.filter((key) => !own.some((role) => keyOf(role) === key));
    // Beside a list of records, or under a bowler's own name, a lone figure is a year or a count and not a game.
    const takesFigures = !places.bowler && !others.some((key) => [mapping[key]].flat().some(isMapping));
    for (const key of others.filter((other) => couldHoldGames(mapping[other], takesFigures))) {
      const detail = detailIn(key, details, places.bowler ? undefined : path.at(-1) === "teams" ? "team" : "bowler");
      yield* visit(document, mapping[key], [...path, key], { ...details, ...detail });
    }
  }

  function* game(document: Document, mapping: Mapping, path: Path, inherited: Mapping): Records {
    const own = placesFor(mapping);
    const fields = { ...mapping };
    for (const role of INHERITED) if (!own[role] && inherited[role] !== undefined) fields[role] = inherited[role];
    const line = document.lineOf(path);
    if (document.problems.some((problem) => problem.code === "bad-yaml" && problem.line === line)) return;
    const [values, places] = [Object.values(fields), placesFor(fields)];
    const cells = values.map(textOf);
    const balls = values[places.marks?.[0] ?? -1];
    const hasObjects = Array.isArray(balls) && balls.flat().some(isMapping);
    const details = detailsOf(cells, places, given, line);
    const frameBowlers = Array.isArray(mapping.frameBowlers) && { frameBowlers: mapping.frameBowlers.map(textOf) };
    const record = recordOf(
      hasObjects ? cells.with(values.indexOf(balls), "X") : cells,
      places,
      frameBowlers ? { ...details, ...frameBowlers } : details,
    );
    yield hasObjects && record.score.form === "marks"
      ? { ...record, score: { form: "objects", cells: balls } }
      : record;
  }

  for (const document of documents) {
    for (const problem of document.problems) yield { problem };
    yield* visit(document, document.value, [], {});
  }
}

/** In `Ann: [150, 162]` the key is the bowler. It can also be a date, a week, or a team above its bowlers. */
function detailIn(key: string, { team, bowler }: Mapping, otherwise: "team" | "bowler" | undefined): Mapping {
  const week = weekIn(key);
  if (week !== undefined) return { week };
  if (parseDate(key, "dmy") ?? parseDate(key, "mdy")) return { date: key };
  if (!otherwise || headingKey(key) === "game") return {};
  return otherwise === "team" ? { team: key } : { team: team ?? bowler, bowler: key };
}
