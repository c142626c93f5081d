import "./quick-imports.ts";
import { CommanderError } from "commander";
import { buildProgram } from "./program.ts";
import { tellFailure } from "./tell-failure.ts";

// A reader that has seen enough, such as `head`, is no reason to stop work that is under way.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
  });
}

try {
  await buildProgram().parseAsync();
} catch (error) {
  // Commander has already printed its line, or the help.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else process.exitCode = tellFailure(error);
}

// A task's own code may have left a timer running. Once the output is written, nothing of ours is.
process.stdout.write("", () => setTimeout(() => process.exit(), 1000).unref());
