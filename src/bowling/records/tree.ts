// Finds the games in YAML or JSON. A mapping passes its details down, and each game is read as a row of its keys.
import { parseDate } from "../../core/dates.ts";
import { limitError, ParlourError } from "../../core/errors.ts";
import { headingKey } from "../../core/table.ts";
import type { Ball } from "../scoring/ball.ts";
import { refereeAfter } from "../scoring/referee.ts";
import type { Collector } from "./collector.ts";
import { type Document, isMapping, type Path } from "./documents.ts";
import { Cells, entryOf, isYes } from "./entry.ts";
import { weekIn } from "./labels.ts";
import { hasScores, type Layout, layoutOf } from "./layout.ts";
import { withNamedColumns } from "./named-columns.ts";
import { addRow, recordedIn } from "./row.ts";

type Mapping = Readonly<Record<string, unknown>>;

const DEEPEST = 20;
const LISTS_OF_GAMES =
  /^(?:games|scores|series|absences|sessions|nights|weeks|teams|bowlers|players|records|results|data|entries)$/;
const INHERITED = ["bowler", "team", "event", "date", "week", "for", "rules", "type", "baker"] as const;

export class Tree {
  private readonly document: Document;
  private readonly collector: Collector;
  private readonly layouts = new Map<string, Layout>();

  constructor(document: Document, collector: Collector) {
    this.document = document;
    this.collector = collector;
  }

  visit(value: unknown, path: Path = [], details: Mapping = {}): void {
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
    // The name at the top of a file is the file's, if the games have names of their own; the inner one wins.
    for (const [field, key] of detailKeys) details[field] = mapping[key];
    const others = keys.filter((key) => !detailKeys.some(([, detail]) => detail === key));
    if (lists.length > 0) for (const key of lists) this.visit(mapping[key], [...path, key], details);
    else for (const key of others) this.visitNamed(key, mapping[key], [...path, key], details);
  }

  /** In `Ann: [150, 162]` the key is the bowler. It can also be a date, a week, or a team above its bowlers. */
  private visitNamed(key: string, value: unknown, path: Path, details: Mapping): void {
    if (typeof value !== "object" && !/^[\d/Xx-]\S*(?:[ ,].*)?$|^absent$/.test(textOf(value))) return;
    const week = weekIn(key);
    if (week !== undefined) this.visit(value, path, { ...details, week });
    else if (parseDate(key, "dmy") ?? parseDate(key, "mdy")) this.visit(value, path, { ...details, date: key });
    else if (headingKey(key) === "game") this.visit(value, path, details);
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
    const line = this.document.lineOf(path);
    if (this.document.problems.some((problem) => problem.line === line)) return;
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

/** `[10, 7, 3]`, `["X", "7/"]` and `[[10], [7, 3]]` are one game; `[150, 162]` and `["X 7/ …", …]` are several. */
function isOneGame(list: readonly unknown[]): boolean {
  if (list.length === 0 || list.some(isMapping)) return false;
  if (list.every(Array.isArray)) return list.every((frame) => frame.length <= 3 && isOneGame(frame));
  const isBallOrFrame = (text: string): boolean =>
    /^\d+$/.test(text) ? Number(text) <= 15 : text.length <= 5 && /[/Xx-]/.test(text);
  const texts = list.map(textOf);
  return texts.every((text) => text.length <= 5) && texts.filter(isBallOrFrame).length > texts.length / 3;
}

function textOf(value: unknown): string {
  if (!Array.isArray(value))
    return typeof value === "object" || value === undefined || value === "~" ? "" : String(value).trim();
  const flat = (item: unknown): string => (typeof item === "object" ? "" : textOf(item));
  if (value.some(Array.isArray)) return value.map((frame) => [frame].flat().map(flat).join(" ")).join("|");
  return value.map((item) => flat(item).replace(/^null$/, "")).join(",");
}

/** The balls in an item of a list that holds objects: a count, one ball in detail, or a frame with its own list. */
function ballsIn(item: unknown): Ball[] {
  const frame = isMapping(item) ? (item.balls ?? item.rolls ?? item.throws) : item;
  if (Array.isArray(frame)) return frame.map(ballOf);
  return [ballOf(item)];
}

function ballOf(item: unknown): Ball {
  if (!isMapping(item)) return numberOf(item);
  const count = item.count ?? (Array.isArray(item.pins) ? undefined : item.pins);
  return {
    count: count === undefined ? undefined : numberOf(count),
    standing: Array.isArray(item.standing) ? item.standing.map(numberOf) : undefined,
    foul: isYes(textOf(item.foul)),
    split: isYes(textOf(item.split)),
  };
}

function numberOf(value: unknown): number {
  if (/^-?\d{1,9}$/.test(textOf(value))) return Number(value);
  throw new ParlourError("bad-ball", 'Give each ball as a count, or as { "count": 8, "standing": [7, 10] }.');
}
