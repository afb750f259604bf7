#!/usr/bin/env node
import { errorCode, explainFileError } from "../base/errors.js";
import { fail, runCommand } from "./program.js";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    // A reader that has seen enough, such as `head`, is no reason to stop half-way through writing files.
    if (errorCode(error) === "EPIPE") return;
    if (stream === process.stdout) fail(explainFileError(error, "standard output"));
  });
}

await runCommand(process.argv.slice(2));
