import * as v from "valibot";
import { RULES, type RulesName } from "../../../bowling/index.ts";
import { Preference } from "../../kit/storage/preference.ts";

export type Format = "open" | "teams" | "baker";

export interface Side {
  readonly name: string;
  readonly bowlers: readonly string[];
}

interface SetupForm {
  readonly rules: RulesName;
  readonly format: Format;
  readonly sides: readonly Side[];
}

const SHAPE = v.object({
  rules: v.picklist(Object.keys(RULES) as RulesName[]),
  format: v.picklist(["open", "teams", "baker"]),
  sides: v.pipe(v.array(v.object({ name: v.string(), bowlers: v.array(v.string()) })), v.length(2)),
});

const EMPTY_SIDE: Side = { name: "", bowlers: ["", ""] };

/** The form stays as it was left, since whoever bowled last is likely to bowl again. */
export const setupForm: Preference<SetupForm> = new Preference<SetupForm>("bowling.setup", {
  version: 1,
  empty: { rules: "tenpin", format: "open", sides: [EMPTY_SIDE, EMPTY_SIDE] },
  parse: (data) => v.parse(SHAPE, data),
});
