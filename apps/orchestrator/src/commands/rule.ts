import type { Command } from "commander";
import type { RuleOptions } from "../grading/rule.ts";

async function rule(words: string[], options: RuleOptions): Promise<void> {
  const { ruleOnSplits } = await import("../grading/rule.ts");
  await ruleOnSplits(words, options);
}

export function addRuleCommand(program: Command): void {
  program
    .command("rule")
    .description("settle splits, and regrade every attempt that they touch")
    .usage("[options] <split...> yes|no")
    .argument("[split...]", "their ids, or four digits or more of each, and then the answer to the question: yes or no")
    .option("--reason <text>", "why")
    .requiredOption("--by <name>", "who rules")
    .option("--file <path>", 'take "ID yes|no REASON" lines from this file, or from stdin with -')
    .option("--json", "print JSON")
    .addHelpText("after", '\nExample:\n  legwork rule 3fa9c1 no --reason "It only lists the options" --by Sam')
    .action(rule);
}
