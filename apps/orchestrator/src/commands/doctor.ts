import type { Command } from "commander";
import type { Remedies } from "../doctor/examine.ts";
import { addSweepFlags, choicesOf } from "./sweep.ts";

const EXAMPLES = `
It makes the checks that a sweep makes before it spends anything, and calls no model.
A key is looked for only if a model is named.

Examples:
  legwork doctor --play
  legwork doctor --build-image --sandbox docker --play
  legwork doctor --models anthropic/A --people offline --readers anthropic/C,openai/D`;

async function doctor(
  file: string | undefined,
  options: Remedies & { json?: boolean },
  command: Command,
): Promise<void> {
  const choices = await choicesOf(file, command);
  const { examine } = await import("../doctor/examine.ts");
  const { printJson, printText } = await import("../print/output.ts");
  const checks = await examine(choices, options);
  const ok = checks.every(({ status }) => status !== "problem");
  const lines = checks.map(({ id, status, detail }) => `${status.padEnd(8)} ${id.padEnd(11)} ${detail}`);
  if (options.json) printJson({ ok, checks });
  else printText(lines.join("\n"));
  process.exitCode = ok ? 0 : 1;
}

export function addDoctorCommand(program: Command): void {
  const command = program
    .command("doctor")
    .description("say what is installed, what is missing and how to get it")
    .argument("[file]", "a sweep file to check this machine against");
  addSweepFlags(command, ["tasks", "agents", "models", "people", "readers", "adjudicator", "sandbox"]);
  command
    .option("--build-image", "build the agent image, with the engine that --sandbox names (default: docker)")
    .option("--install-clis", "install the agent CLIs now, which a sweep otherwise does when it first needs them")
    .option("--play", "play a task's reference in the sandbox, and check that it scores 1")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(doctor);
}
