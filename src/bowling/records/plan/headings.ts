// What each column holds, going by its heading alone.
import { headingKey, type NamedColumns, namedRoles, rolesByHeading } from "../../../core/sheet/headings.ts";
import { foldName } from "../../../core/text.ts";
import { FRAMES } from "../../scoring/rules.ts";
import { has, SCORE_ROLES, SCORES, type ScoreColumn, type ScoreRole } from "./plan.ts";

export const NAME_HEADINGS: Readonly<Record<"bowler" | "firstName" | "lastName", string>> = {
  bowler:
    "bowler,player,bowler name,player name,name,full name,member,who,athlete,spieler,joueur,nom,jugador,nombre,naam",
  firstName: "first name,given name,forename,first,vorname,prenom",
  lastName: "last name,surname,family name,last,nachname",
};

const LIKELY: Readonly<Partial<Record<ScoreRole, string>>> = {
  ...NAME_HEADINGS,
  team: "team,team name,club,equipe,mannschaft,equipo",
  event: "event,tournament,session",
  league: "league,league name",
  ball: "bowling ball,ball used,ball name,strike ball,ball",
  oilPattern: "oil pattern,pattern,oil,lane condition,lane pattern",
  centre: "centre,center,bowling centre,bowling center,location,house,alley,bowling alley,venue",
  practice: "practice,is practice",
  date: "date,date bowled,game date,played,played on,bowled,when,day,night,datetime,timestamp,datum,fecha",
  week: "week,week no,week number,wk,round",
  game: "game no,game num,game number,game,gm,string",
  for: "for,sub for,substitute for,subbing for,replaces,in place of",
  rules: "rules,rule set,scoring",
  type: "game type,type,format,kind,score type",
  baker: "baker,baker order",
  status: "status",
  absent: "absent,blind,is absent,is blind,absentee",
  id: "parlour id",
  frame: "frame,frame no,frame num,frame number",
  marks: "marks,frames,balls,rolls,throws,shots,notation,scoresheet,scorecard,line score,game string",
  total:
    "scratch,scratch score,score,game score,final score,total score,total,final,pinfall,total pins,pins,result,scores,ergebnis",
  running: "running,running total,running totals,running score,running scores,cumulative,frame scores",
  series: "scratch series,series,series total",
  handicap: "handicap,hdcp,hcp,hdc",
};

/** Headings of columns that are known to hold neither games nor bowlers, so that leaving them out is no doubt. */
export const KNOWN_ASIDE =
  /av(?:era)?g|^ave$|h(?:an)?di?ca?p|^hcp|high|^hi|low|best|total|series|sum$|^h?[gs]s?$|strike|spare|split|open|gutter|foul|miss|pct|percent|lanes?|pair|^pos|^place|^rank|points|^pts|^won|^lost|^age|year|season|id$|^(?:no|nr|num|number|row|index|#|%)$|number$|cost|paid|fee|dues|price|calories|minutes|time|speed|rpm|weight|ball|oil|pattern|location|cent(?:er|re)|house|alley|venue|notes?$|comment|remark|sex|gender|division/;

const FRAME = "(?:frame|frm|fr|f|box)";
const BALL = "(?:ball|throw|roll|shot|delivery|b|t|r)";
const A_BALL = `^${FRAME}?#${BALL}?#`;
const MOST_IN_A_RUN = 200;

/** Headings with numbers, each of which stands here as #. */
const NUMBERED: readonly (readonly [RegExp, ScoreRole])[] = [
  [/^(?:game|gm|g|string|score|spiel|partie)#(?:score|scratch|total)?$|^#(?:st|nd|rd|th)(?:game)?$/, "games"],
  [new RegExp(`^${FRAME}#$|^#(?:st|nd|rd|th)frame$`), "frames"],
  [new RegExp(`^${BALL}#$`), "balls"],
  [new RegExp(`^${FRAME}#(?:score|total|running|cumulative)$|^(?:running|cumulative|cum|total)#$`), "frameScores"],
  [new RegExp(`(?:^${FRAME}#|${A_BALL})(?:bowler|player)$`), "frameBowlers"],
  [new RegExp(`${A_BALL}(?:count|score|pinfall)?$`), "count"],
  [new RegExp(`${A_BALL}(?:pins)?(?:leave|left|standing)?$`), "leave"],
  [new RegExp(`${A_BALL}(?:is)?split$`), "split"],
  [new RegExp(`${A_BALL}(?:is)?foul$`), "foul"],
];

export function columnsOf(headings: readonly string[]): ScoreColumn[] {
  const roles = rolesByHeading(headings, LIKELY);
  const seen = new Set<string>();
  let columns = headings.map((heading, at): ScoreColumn => {
    const found = roles[at] ? { role: roles[at] } : numbered(heading);
    const isRepeat = seen.size === seen.add(JSON.stringify(found)).size;
    return { column: at + 1, heading, role: "unused", ...(!isRepeat && found) };
  });
  columns = withBareNumbers(columns);
  const count = (role: ScoreRole): number => columns.filter((column) => column.role === role).length;
  // Beside a frame's number, "Ball" is a ball's.
  if (has(columns, "frame")) columns = recast(columns, "ball", "unused");
  // Beside the balls, "Score 1" to "Score 10" are frames' scores, not ten games.
  if (has(columns, "count", "frames", "balls") && count("games") === FRAMES)
    columns = recast(columns, "games", "frameScores");
  if (count("firstName") + count("lastName") === 1 && columns.some(({ heading }) => /^(?:name|nom)$/i.test(heading))) {
    columns = recast(columns, "bowler", has(columns, "lastName") ? "firstName" : "lastName");
  }
  const isFill = ({ heading }: ScoreColumn): boolean => /^(bonus|fill|extra)(ball)?\d?$/.test(headingKey(heading));
  return count("frames") === FRAMES ? columns.map((one) => (isFill(one) ? { ...one, role: "frames" } : one)) : columns;
}

export function recast(columns: readonly ScoreColumn[], from: ScoreRole, role: ScoreRole): ScoreColumn[] {
  return columns.map((column) => (column.role === from ? { ...column, role } : column));
}

function numbered(heading: string): Pick<ScoreColumn, "role" | "number" | "ball"> | undefined {
  const text = foldName(heading).replace(/(?<=\d)[ _.-]?([abc])$/, (_, letter) => ` ${"abc".indexOf(letter) + 1}`);
  const shape = text
    .replace(/\d+/g, "\0")
    .replace(/[^a-z\0]+/g, "")
    .replaceAll("\0", "#");
  const [number = 0, ball] = text.match(/\d+/g)?.map(Number) ?? [];
  const role = NUMBERED.find(([pattern]) => pattern.test(shape))?.[1];
  if (!role || number < 1 || number > MOST_IN_A_RUN) return undefined;
  if (ball === undefined) return { role, number };
  return number <= FRAMES + 2 && ball >= 1 && ball <= 3 ? { role, number, ball } : undefined;
}

/** Headings of 1, 2, 3 (or -1-, #1) are games; up to 10, frames; up to 21, balls. */
function withBareNumbers(columns: ScoreColumn[]): ScoreColumn[] {
  const keys = columns.map(({ heading }) => /^(?:\d+|[-#(] ?\d+ ?[-)]?)$/.test(heading) && headingKey(heading));
  const places: number[] = [];
  while (places.length < MOST_IN_A_RUN && keys.includes(String(places.length + 1)))
    places.push(keys.indexOf(String(places.length + 1)));
  const { length } = places;
  const isHeader =
    length > 1 ? columns.some(({ role }) => role !== "unused") : has(columns, "bowler") && !has(columns, "games");
  if (length < FRAMES && !isHeader) return columns;
  const role = length > FRAMES + 2 ? "balls" : length >= FRAMES ? "frames" : "games";
  return columns.map((one, at) => (places.includes(at) ? { ...one, role, number: places.indexOf(at) + 1 } : one));
}

/** Lays the caller's columns over those that were found. Naming a run, or the marks, replaces the other balls and games. */
export function withNamed(found: readonly ScoreColumn[], named: NamedColumns<ScoreRole>): ScoreColumn[] {
  const roles = namedRoles(
    named,
    found.map(({ heading }) => heading),
    SCORE_ROLES,
  );
  const replaced = new Set(roles.values());
  if (named.games ?? named.frames ?? named.balls ?? named.marks) {
    for (const role of [...SCORES, "split", "foul"] as const)
      if (!/total|running|Scores/.test(role)) replaced.add(role);
  }
  const places = [...roles.keys()];
  return Array.from({ length: Math.max(found.length, ...places.map((at) => at + 1)) }, (_, at): ScoreColumn => {
    const [plain, role] = [{ column: at + 1, heading: found[at]?.heading ?? "" }, roles.get(at)];
    if (!role) return found[at] && !replaced.has(found[at].role) ? found[at] : { ...plain, role: "unused" };
    const run = places.filter((other) => roles.get(other) === role);
    return { ...plain, role, number: run.length > 1 && role !== "unused" ? run.indexOf(at) + 1 : undefined };
  });
}
