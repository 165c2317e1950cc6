import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { parlour } from "../../test/support/command.ts";
import { commandTree } from "../../test/support/command-tree.ts";

test("--help and --version succeed on standard output", () => {
  expect(parlour(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("bowling"), stderr: "" });
  expect(parlour(["--version"]).stdout).toBe(`${manifest.version}\n`);
});

test.each([
  [[], "Usage: parlour"],
  [["life"], "Usage: parlour life"],
  [["bowlign"], "Did you mean bowling?"],
  [["web", "--prot", "1"], "Did you mean --port?"],
  [["web", "--port", "many"], "Give a whole number"],
])("%j is bad usage, and says %j", (args, words) => {
  expect(parlour(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});

test("with --json, bad usage is also a problem on standard output", () => {
  const { status, json } = parlour(["lief", "--json"]);
  expect(status).toBe(2);
  expect(json).toEqual({ problems: [{ code: "bad-usage", message: expect.stringContaining("Did you mean life?") }] });
});

test("a command typed without its game gets a suggestion", () => {
  expect(parlour(["score"])).toMatchObject({ status: 2, stderr: expect.stringContaining("parlour bowling score?") });
});

test("a file and JSON cannot share standard output", () => {
  expect(parlour(["life", "run", "glider", "-o", "-", "--json"]).json.problems[0].code).toBe("bad-usage");
});

test.each([
  ["--help", []],
  ["life run glider -g 4", []],
  ["bowling score X 9/", []],
  ["beats ask rps rock paper", []],
  ["invaders run --frames 1", []],
  ["bowling score src/core/fixtures/scores.xlsx", ["fflate", "read-excel-file"]],
])("%s loads no heavy dependency but %j", (words, needed) => {
  const { stderr } = parlour(words.split(" "), { env: { ...process.env, NODE_DEBUG: "esm,module" } });
  const heavy = Object.keys(manifest.dependencies);
  expect(heavy.filter((name) => stderr.includes(`/node_modules/${name}/`))).toEqual(needed);
});

/** The words that a shell would hand to the command, up to the first pipe, redirection or comment. */
function argumentsOf(example) {
  const words = example.match(/"[^"]*"|'[^']*'|\S+/g);
  const end = words.findIndex((word) => /^[|<>#&]/.test(word));
  return words.slice(1, end < 0 ? undefined : end).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
}

async function expectToParse(example) {
  const tree = await commandTree();
  for (const command of tree.values()) if (command.commands.length === 0) command.action(() => {});
  await expect(tree.get("parlour").parseAsync(argumentsOf(example), { from: "user" }), example).resolves.toBeDefined();
}

test.each([...(await commandTree())])("%s --help has examples that the command accepts", async (words, command) => {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const examples = help.split(/^Examples?:$/m)[1]?.match(/parlour .*/g) ?? [];
  expect(examples.filter((example) => example.startsWith(words))).not.toEqual([]);
  for (const example of examples) await expectToParse(example);
});
