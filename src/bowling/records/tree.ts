// Finds the games in YAML or JSON. A mapping passes its details down, and each game is read as a row of its keys.
import { parseDate } from "../../core/dates.ts";
import { limitError } from "../../core/errors.ts";
import { headingKey } from "../../core/table.ts";
import { refereeAfter } from "../scoring/referee.ts";
import type { Collector } from "./collector.ts";
import { DEEPEST, type Document, isMapping, type Path } from "./documents.ts";
import { Cells, entryOf } from "./entry.ts";
import { weekIn } from "./labels.ts";
import { hasScores, type Layout, layoutOf } from "./layout.ts";
import { withNamedColumns } from "./named-columns.ts";
import { recordedIn } from "./recorded.ts";
import { addRow } from "./row.ts";
import { ballsIn, couldHoldGames, isOneGame, textOf } from "./tree-values.ts";

type Mapping = Readonly<Record<string, unknown>>;

const LISTS_OF_GAMES =
  /^(?:games|scores|series|absences|sessions|nights|weeks|teams|bowlers|players|records|results|data|entries|rows|items|history|log|diary|days|matches)$/;
const INHERITED = ["bowler", "team", "event", "date", "week", "for", "rules", "type", "baker"] as const;

export class Tree {
  private readonly collector: Collector;
  private readonly layouts = new Map<string, Layout>();
  private document: Document | undefined;

  constructor(collector: Collector) {
    this.collector = collector;
  }

  add(document: Document): void {
    this.document = document;
    for (const problem of document.problems) this.collector.problem(problem);
    this.visit(document.value, [], {});
  }

  private visit(value: unknown, path: Path, details: Mapping): void {
    if (path.length > DEEPEST) throw limitError("The nesting", DEEPEST, "levels");
    if (isMapping(value)) this.visitMapping(value, path, details);
    else if (Array.isArray(value) && !isOneGame(value)) {
      for (const [index, item] of value.entries()) this.visit(item, [...path, index], details);
    } else if (textOf(value) !== "") this.addGame({ [Array.isArray(value) ? "marks" : "total"]: value }, path, details);
  }

  private visitMapping(mapping: Mapping, path: Path, inherited: Mapping): void {
    const keys = Object.keys(mapping);
    const lists = keys.filter(
      (key) => typeof mapping[key] === "object" && mapping[key] && LISTS_OF_GAMES.test(headingKey(key)),
    );
    const layout = this.layoutFor(keys);
    const { status, absent, game } = layout.fields;
    const isWrapper = game !== undefined && isMapping(mapping[keys[game] ?? ""]);
    if (lists.length === 0 && !isWrapper && (hasScores(layout) || (status ?? absent) !== undefined)) {
      this.addGame(mapping, path, inherited);
      return;
    }
    const detailKeys = INHERITED.map((field) => [field, keys[layout.fields[field] ?? -1] ?? ""] as const).filter(
      ([, key]) => textOf(mapping[key]) !== "",
    );
    const details: Record<string, unknown> = { ...inherited };

    for (const [field, key] of detailKeys) details[field] = mapping[key];
    const others = keys.filter((key) => !detailKeys.some(([, detail]) => detail === key));
    if (lists.length > 0) for (const key of lists) this.visit(mapping[key], [...path, key], details);
    else {
      // Beside a list of records, or under a bowler's own name, a lone figure is a year or a count and not a game.
      const takesFigures =
        layout.fields.bowler === undefined && !others.some((key) => [mapping[key]].flat().some(isMapping));
      for (const key of others) {
        if (couldHoldGames(mapping[key], takesFigures))
          this.visitNamed(key, mapping[key], [...path, key], details, layout.fields.bowler !== undefined);
      }
    }
  }

  /** In `Ann: [150, 162]` the key is the bowler. It can also be a date, a week, or a team above its bowlers. */
  private visitNamed(key: string, value: unknown, path: Path, details: Mapping, hasBowler: boolean): void {
    const week = weekIn(key);
    if (week !== undefined) this.visit(value, path, { ...details, week });
    else if (parseDate(key, "dmy") ?? parseDate(key, "mdy")) this.visit(value, path, { ...details, date: key });
    else if (hasBowler || headingKey(key) === "game") this.visit(value, path, details);
    else this.visit(value, path, { ...details, team: details.team ?? details.bowler, bowler: key });
  }

  private addGame(mapping: Mapping, path: Path, inherited: Mapping): void {
    const own = this.layoutFor(Object.keys(mapping)).fields;
    const fields = { ...mapping };
    for (const field of INHERITED)
      if (own[field] === undefined && inherited[field] !== undefined) fields[field] = inherited[field];
    if (Array.isArray(mapping.frameBowlers)) {
      fields.type = "baker";
      for (const [index, name] of mapping.frameBowlers.entries()) fields[`frame ${index + 1} bowler`] = name;
    }
    const line = this.document?.lineOf(path);
    if (this.document?.problems.some((problem) => problem.code === "bad-yaml" && problem.line === line)) return;
    const values = Object.values(fields);
    const row = new Cells(values.map(textOf), this.layoutFor(Object.keys(fields)), line);
    const balls = values[row.layout.fields.marks ?? -1];
    const { collector } = this;
    collector.attempt(line, () => {
      const entry = entryOf(row, collector, weekIn(collector.options.file));
      if (!Array.isArray(balls) || !balls.flat().some(isMapping)) addRow(row, entry, collector);
      else collector.addBalls(entry, refereeAfter(balls.flatMap(ballsIn), entry.rules), recordedIn(row, collector));
    });
  }

  private layoutFor(keys: readonly string[]): Layout {
    const id = keys.join("\n");
    const layout = this.layouts.get(id) ?? withNamedColumns(layoutOf(keys), this.collector.options.columns ?? {}, keys);
    this.layouts.set(id, layout);
    return layout;
  }
}
