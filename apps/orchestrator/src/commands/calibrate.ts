import { type Command, Option } from "commander";
import type { CalibrateOptions } from "../grading/calibrate.ts";

async function calibrate(task: string, options: CalibrateOptions): Promise<void> {
  const { calibrateReaders } = await import("../grading/calibrate.ts");
  await calibrateReaders(task, options);
}

export function addCalibrateCommand(program: Command): void {
  program
    .command("calibrate")
    .description("score readers on a task's labelled passages")
    .argument("<task>", "a catalogue name or a path")
    .requiredOption("--readers <a,b>", "one or two models, or offline")
    .option("--limit <n>", "ask each reader only n questions, spread evenly over questions and labels")
    .option("--question <ids>", "only these questions")
    .addOption(new Option("--set <name>", "which passages").choices(["held-out", "tuning"]).default("held-out"))
    .option("--providers <file>", "a sweep file, for a provider that isn't built in")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork calibrate solar-plan --readers anthropic/A,openai/B --limit 300")
    .action(calibrate);
}
