import { Command } from "commander";
import { addCalibrateCommand } from "./commands/calibrate.ts";
import { addDoctorCommand } from "./commands/doctor.ts";
import { addFinishCommand } from "./commands/finish.ts";
import { addPlayCommand } from "./commands/play.ts";
import { addRegradeCommand } from "./commands/regrade.ts";
import { addResultsCommand } from "./commands/results.ts";
import { addRuleCommand } from "./commands/rule.ts";
import { addShowCommand } from "./commands/show.ts";
import { addSplitsCommand } from "./commands/splits.ts";
import { addSweepCommand } from "./commands/sweep.ts";
import { addSweepsCommand } from "./commands/sweeps.ts";
import { addTaskCommands } from "./commands/task/index.ts";
import { addTasksCommand } from "./commands/tasks.ts";
import { oneLine } from "./tell-failure.ts";

/** Has a usage mistake told in one line, and thrown so that `main` chooses the exit code. */
function tellMistakesInOneLine(command: Command, path: string): void {
  command.exitOverride().configureOutput({
    outputError(text, write) {
      const [cause = "", guess] = text.replace(/^error: /, "").split(/\n\((Did you mean .*)\)/);
      const sentence = oneLine(cause).replace(/\.?$/, ".");
      write(`${sentence.charAt(0).toUpperCase()}${sentence.slice(1)} ${guess ?? `See "${path} --help".`}\n`);
    },
  });
  for (const child of command.commands) tellMistakesInOneLine(child, `${path} ${child.name()}`);
}

export function buildProgram(): Command {
  const program = new Command("legwork")
    .description("Everyday jobs for AI agents, and the platform that runs and grades them")
    .addHelpText("after", "\nExample:\n  legwork sweep");
  addTasksCommand(program);
  addSweepCommand(program);
  addSweepsCommand(program);
  addResultsCommand(program);
  addShowCommand(program);
  addPlayCommand(program);
  addFinishCommand(program);
  addSplitsCommand(program);
  addRuleCommand(program);
  addRegradeCommand(program);
  addCalibrateCommand(program);
  addTaskCommands(program);
  addDoctorCommand(program);
  tellMistakesInOneLine(program, "legwork");
  return program;
}
