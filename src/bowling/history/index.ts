export { type GameMatch, matchGames } from "./match.ts";
