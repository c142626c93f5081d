import { type Command, Option } from "commander";
import type { RegradeOptions } from "../grading/regrade.ts";

async function regrade(name: string | undefined, options: RegradeOptions): Promise<void> {
  const { regradeSweep } = await import("../grading/regrade.ts");
  await regradeSweep(name, options);
}

export function addRegradeCommand(program: Command): void {
  program
    .command("regrade")
    .description("give a sweep's attempts new grades from their stored logs, and list the scores that moved")
    .argument("[sweep]", "its name (default: the one last run)")
    .option("--readers <a,b>", "one or two models, or offline (default: the sweep's own)")
    .option("--adjudicator <model>", "a model that rules on splits")
    .addOption(new Option("--on-split <what>", "wait for a ruling, or count against the agent").choices(["wait", "no"]))
    .addOption(
      new Option("--unanswered <what>", "what a question becomes if a reader can't answer it (default: fault)").choices(
        ["fault", "split"],
      ),
    )
    .option("--providers <file>", "take providers from this sweep file too")
    .option("--budget <usd>", "the most that the sweep may have cost in all (default: its own budget)")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork regrade mine --readers anthropic/A,openai/B")
    .action(regrade);
}
