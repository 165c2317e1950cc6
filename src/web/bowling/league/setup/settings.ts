import { AWARDS, RULES } from "../../../../bowling/index.ts";
import { AWARD_TITLES } from "../../../../render/bowling/award-tables.ts";

export interface Setting {
  /** Where it stands in the bylaws, such as `handicap.basis`. */
  readonly path: string;
  readonly label: string;
  readonly hint?: string;
  /** The default is a number. */
  readonly kind?: "text" | "date" | "list" | "amounts";
  readonly choices?: Readonly<Record<string, string>>;
}

interface Group {
  readonly title: string;
  readonly settings: readonly Setting[];
}

export const MAIN_SETTINGS: readonly Group[] = [
  {
    title: "The season",
    settings: [
      { path: "name", label: "League name", kind: "text" },
      {
        path: "rules",
        label: "Rules",
        choices: Object.fromEntries(Object.values(RULES).map(({ name, title }) => [name, title])),
      },
      { path: "start", label: "First night", kind: "date" },
      { path: "weeks", label: "Weeks", hint: "Blank: until all have met twice." },
      { path: "games", label: "Games a night" },
      { path: "lineup", label: "Bowlers a team", hint: "Blank: as the longest roster." },
    ],
  },
  {
    title: "Handicap and points",
    settings: [
      { path: "handicap.percent", label: "Handicap percent", hint: "Blank for a scratch league." },
      { path: "handicap.basis", label: "Handicap basis" },
      { path: "points.game", label: "Points for a game" },
      { path: "points.series", label: "Points for the series" },
      { path: "absent.less", label: "Absent: average less" },
      { path: "vacancy", label: "Vacancy score" },
    ],
  },
];

export const FURTHER_SETTINGS: readonly Group[] = [
  {
    title: "Schedule",
    settings: [
      { path: "firstLane", label: "First lane" },
      { path: "positionRounds", label: "Position rounds", kind: "list", hint: "Weeks, such as 7, 14." },
      { path: "splitAfter", label: "Points restart after", kind: "list", hint: "Weeks, for a split season." },
      { path: "rollOffs", label: "Roll-off weeks", kind: "list", hint: "For a tie, or the halves' winners." },
      { path: "skip", label: "Nights off", kind: "list", hint: "Such as 2026-12-22." },
      { path: "openingWeek", label: "Weeks already bowled", hint: "To move over in mid-season." },
    ],
  },
  {
    title: "Averages and handicap",
    settings: [
      { path: "averages.enteringGames", label: "Entering average holds for", hint: "Games. Blank: one night." },
      { path: "averages.newcomer", label: "Newcomer's average", hint: "Blank: set on the first night." },
      { path: "averages.dropLimit", label: "Drop limit" },
      { path: "averages.officialGames", label: "Games for a final average", hint: "Blank: 21." },
      {
        path: "handicap.by",
        label: "Handicap comes from",
        choices: { bowler: "Each bowler", team: "The team average", difference: "The teams' difference" },
      },
      { path: "handicap.max", label: "Highest handicap" },
      { path: "handicap.negative", label: "Negative handicaps", choices: { false: "No", true: "Yes" } },
    ],
  },
  {
    title: "Baker",
    settings: [
      { path: "baker.games", label: "Baker games", kind: "list", hint: "Which of the night's, such as 3, 4." },
      {
        path: "baker.handicap",
        label: "Baker handicap",
        choices: { mean: "The lineup's mean", sum: "The whole team's", none: "None" },
      },
    ],
  },
  {
    title: "Absences and byes",
    settings: [
      { path: "absent.lessPercent", label: "Absent: less a percentage", hint: "In place of pins." },
      { path: "absent.score", label: "Absent: a fixed score", hint: "In place of pins." },
      { path: "legalLineup", label: "Fewest who must bowl", hint: "Blank: at least half." },
      { path: "bye", label: "Points on a bye", choices: { earn: "Must be earned", win: "Are all won", none: "None" } },
      { path: "earnWithin", label: "Earned within", hint: "Pins of average, a bowler." },
    ],
  },
  {
    title: "More points",
    settings: [
      { path: "points.bowlerGame", label: "For a bowler's game" },
      { path: "points.bowlerSeries", label: "For a bowler's series" },
      { path: "points.absenteesWin", label: "An absentee can win them", choices: { true: "Yes", false: "No" } },
      { path: "points.pinsPerPoint", label: "Pins a point", hint: "Petersen scoring." },
      {
        path: "tieBreak",
        label: "Ties in the standings",
        choices: { "scratch-pins": "Scratch pins", "handicap-pins": "Pins with handicap" },
      },
    ],
  },
];

export const PRIZE_SETTINGS: readonly Group[] = [
  {
    title: "Leaders",
    settings: [
      { path: "awards.places", label: "Places listed", hint: "Blank: 3." },
      { path: "awards.minGames", label: "Games to qualify", hint: "Blank: two-thirds." },
      { path: "awards.minPercent", label: "Percent to qualify", hint: "In place of games." },
      { path: "awards.substitutes", label: "Substitutes can lead", choices: { true: "Yes", false: "No" } },
      {
        path: "awards.onePrize",
        label: "One prize each",
        kind: "list",
        hint: "Yes, or in order, such as scratch-game, handicap-game.",
      },
      { path: "awards.gameOver", label: "Honour: game over average", hint: "Blank: 75." },
      { path: "awards.seriesOver", label: "Honour: series over average", hint: "Blank: 140." },
    ],
  },
  {
    title: "Dues, for each bowler and week",
    settings: [
      { path: "dues.lineage", label: "Lineage" },
      { path: "dues.secretary", label: "Secretary's fee" },
      { path: "dues.prizeFund", label: "To the prize fund" },
    ],
  },
  {
    title: "Team prizes",
    settings: [
      { path: "prizes.added", label: "Added to the fund", hint: "Such as a sponsor's." },
      { path: "prizes.champion", label: "For the champion" },
      { path: "prizes.eachTeam", label: "For each team" },
      { path: "prizes.places", label: "For each place", kind: "amounts", hint: "Such as 300, 200, 100." },
      { path: "prizes.shares", label: "Percent of the rest", kind: "list", hint: "By place, such as 50, 30, 20." },
      {
        path: "prizes.pointMoney",
        label: "The rest goes for points",
        choices: { "": "If not by place", true: "Yes", false: "No" },
      },
    ],
  },
  {
    title: "Prizes for leaders, by place, such as 20, 10",
    settings: AWARDS.map((award) => ({ path: `prizes.awards.${award}`, label: AWARD_TITLES[award], kind: "amounts" })),
  },
];

export const SETTINGS: readonly Setting[] = [...MAIN_SETTINGS, ...FURTHER_SETTINGS, ...PRIZE_SETTINGS].flatMap(
  ({ settings }) => settings,
);

export const OPENING_LABELS: Readonly<Record<string, string>> = {
  won: "Won",
  lost: "Lost",
  games: "Games so far",
  pins: "Pins so far",
};
