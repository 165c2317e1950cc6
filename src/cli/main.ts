#!/usr/bin/env node
import { handleClosedPipes, reportFailure } from "./failure.ts";
import { runProgram } from "./program.ts";

const args = process.argv.slice(2);

handleClosedPipes();
process.on("uncaughtException", (error) => {
  reportFailure(error, args);
  process.exit();
});
runProgram(args).catch((error: unknown) => reportFailure(error, args));
