import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test("the pinsetter example drives a lane", () => {
  const output = execFileSync(process.execPath, ["--import", "tsx", join(import.meta.dirname, "pinsetter.ts")], {
    encoding: "utf8",
  });
  expect(output).toContain('{"type":"dead-ball"} -> [{"type":"respot","pins":[7,10],"count":2}]');
  expect(output).toContain("Ben: F/, at most 290");
});
