import { type Command, Option } from "commander";
import type { SplitsOptions } from "../grading/list-splits.ts";

async function splits(name: string | undefined, options: SplitsOptions): Promise<void> {
  const { listSplits } = await import("../grading/list-splits.ts");
  await listSplits(name, options);
}

export function addSplitsCommand(program: Command): void {
  program
    .command("splits")
    .description("list what the readers disagree on, with the splits that move the rewards most first")
    .argument("[sweep]", "its name (default: the one last run)")
    .option("--question <ids>", "only these questions")
    .option("--id <split>", "only this split, ruled or not, with its whole text")
    .option("--all", "also those that are settled")
    .option("--limit <n>", "only the first n (default: 20 in the plain list, and otherwise all)")
    .option("--text", "print the whole text that the readers were given")
    .option("--adjudicator <model>", "have this model rule on them, in its own name")
    .option("--providers <file>", "take providers from this sweep file too")
    .option("--budget <usd>", "the most that the sweep may have cost in all (default: its own budget)")
    .addOption(new Option("--ids", "print only the ids").conflicts(["json", "worksheet", "adjudicator"]))
    .addOption(
      new Option("--worksheet", 'print a file to fill in for "rule --file"').conflicts(["json", "adjudicator"]),
    )
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork splits mine --question battery --worksheet > rulings.txt")
    .action(splits);
}
