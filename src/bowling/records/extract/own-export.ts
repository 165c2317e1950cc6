// Parlour's own JSON needs no guessing: it goes through its schema.
import * as v from "valibot";
import { ParlourError } from "../../../core/errors.ts";
import { isMapping } from "../../mapping.ts";
import type { Document } from "../documents.ts";
import { EXPORT_FORMAT, EXPORT_VERSION } from "../export.ts";
import type { RawRecord } from "./raw.ts";

export function isOwnExport({ value }: Document): boolean {
  return isMapping(value) && value.format === EXPORT_FORMAT;
}

export function* extractOwnExport({ value, problems, lineOf }: Document): Generator<RawRecord> {
  const [text, count] = [v.optional(v.string()), v.optional(v.pipe(v.number(), v.integer()))];
  const flag = v.optional(
    v.pipe(
      v.boolean(),
      v.transform((isSet) => isSet || undefined),
    ),
  );
  const schema = v.object({
    ...{ id: text, bowler: text, team: text, event: text, date: text, week: count, game: count, substituteFor: text },
    ...{ league: text, ball: text, oilPattern: text, centre: text, practice: flag, extra: flag, framesBowled: count },
    ...{
      rules: v.optional(v.string(), "tenpin"),
      marks: text,
      total: count,
      frameBowlers: v.optional(v.array(v.string())),
    },
    status: v.optional(v.picklist(["absent", "vacant"])),
  });
  if (!isMapping(value) || ![1, EXPORT_VERSION].includes(Number(value.version))) {
    throw new ParlourError("unknown-version", "These scores were saved by a later Parlour. Update it to read them.");
  }
  for (const problem of problems) yield { problem };
  for (const list of ["games", "absences"]) {
    for (const [index, item] of [value[list] ?? []].flat().entries()) {
      const line = lineOf([list, index]);
      const { issues, output, success } = v.safeParse(schema, item);
      if (!success) {
        const message = `${v.getDotPath(issues[0]) ?? "A game"} is ${issues[0].received}, and must be ${issues[0].expected}.`;
        yield { problem: { code: "bad-json", message, line } };
        continue;
      }
      const [{ marks, status, framesBowled }, details] = [output, Object.assign(output, { line })];
      const total = `${output.total ?? ""}${framesBowled ? ` in ${framesBowled}` : ""}`;
      if (status) yield { details, score: { form: "absence", reason: status } };
      else
        yield { details, score: marks ? { form: "marks", cells: [marks] } : { form: "game", cells: [total] }, total };
    }
  }
}
