// A command made of the frame alone, so that the frame can be tested as a process and apart from any engine.
import { ParlourError } from "../../core/errors.ts";
import { handleClosedPipes, reportFailure } from "../failure.ts";
import { readInput, writeWhole } from "../files.ts";
import { inputLines } from "../lines.ts";
import { printText, report } from "../report.ts";

const args = process.argv.slice(2);

const actions = {
  refuse() {
    throw new ParlourError("bad-ball", "No ball is \x1b[2J11.", { file: "a.csv", line: 3 });
  },
  crash: () => JSON.parse("{"),
  partial: () =>
    report(
      { json: args.includes("--json") },
      {
        json: () => ({ population: 2n ** 64n }),
        text: () => "one good row",
        warnings: [{ code: "doubt", message: "Doubtful." }],
        problems: [{ code: "bad-row", message: "Bad.", line: 2 }],
      },
    ),
  flood: () => printText("line\n".repeat(1_000_000)),
  read: async () => printText(String((await readInput("-", 10)).length)),
  write: () => writeWhole(args[1], "new ".repeat(1_000_000)),
  writeUnderSignal: () =>
    writeWhole(
      args[1],
      Object.defineProperty(Buffer.from("new"), "byteLength", {
        get: () => process.kill(process.pid, args[2]) && 3,
      }),
    ),
  async echo() {
    for await (const line of inputLines({ prompt: "> " })) {
      if (line === "quit") break;
      printText(`[${line}]`);
    }
  },
};

handleClosedPipes();
try {
  await actions[args[0]]();
} catch (error) {
  reportFailure(error, args);
}
