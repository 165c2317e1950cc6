import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/support/command.ts";
import { readInput, writeWhole } from "./files.ts";

test("says in plain words why a file cannot be read or written", async () => {
  const folder = scratchFolder();
  await expect(readInput(join(folder, "none"), 10)).rejects.toThrow("there is no such file");
  await expect(readInput(folder, 10)).rejects.toThrow("it is a folder");
  expect(() => writeWhole(folder, "a")).toThrow("it is a folder");
  expect(() => writeWhole(join(folder, "none/a"), "a")).toThrow("there is no such file or folder");
  fs.symlinkSync("loop", join(folder, "loop"));
  expect(() => writeWhole(join(folder, "loop"), "a")).toThrow("in a circle");
});

test("reads a file up to its limit and no further", async () => {
  const file = join(scratchFolder(), "a".repeat(255));
  writeWhole(file, "12345");
  expect(await readInput(file, 5)).toHaveLength(5);
  await expect(readInput(file, 4)).rejects.toMatchObject({ code: "limit-exceeded", file });
});

test("a replaced file keeps its permissions, whatever the umask", () => {
  const file = join(scratchFolder(), "a");
  fs.writeFileSync(file, "old");
  fs.chmodSync(file, 0o662);
  writeWhole(file, "new");
  expect([fs.readFileSync(file, "utf8"), fs.statSync(file).mode & 0o777]).toEqual(["new", 0o662]);
});

test("writes through a symbolic link, whether or not its target exists", () => {
  const folder = scratchFolder();
  const link = join(folder, "link");
  fs.symlinkSync("target", link);
  for (const content of ["first", "second"]) {
    writeWhole(link, content);
    expect([fs.readlinkSync(link), fs.readFileSync(join(folder, "target"), "utf8")]).toEqual(["target", content]);
  }
});
