import { type Command, Option } from "commander";

interface Options {
  json?: boolean;
  csv?: boolean;
  summary?: boolean;
}

async function results(name: string | undefined, { json, csv, summary }: Options): Promise<void> {
  const { attemptsOf } = await import("@legwork/store");
  const { withSweep } = await import("../database.ts");
  const { printJson, printText } = await import("../print/output.ts");
  const { attemptsText, summaryText, sweepCsv, sweepJson } = await import("../print/sweep.ts");
  await withSweep(name, async ({ db }, sweep) => {
    const attempts = await attemptsOf(db, sweep.id);
    if (json) printJson(sweepJson(sweep.name, attempts));
    else if (csv) process.stdout.write(sweepCsv(sweep.name, attempts));
    else printText(`${summary ? "" : `${attemptsText(attempts)}\n\n`}${summaryText(sweep.name, attempts)}`);
  });
}

export function addResultsCommand(program: Command): void {
  program
    .command("results")
    .description("list a sweep's attempts with their ids, and its mean rewards")
    .argument("[sweep]", "its name (default: the one last run)")
    .addOption(new Option("--summary", "print only the means").conflicts(["json", "csv"]))
    .addOption(new Option("--csv", "print a row for each attempt").conflicts("json"))
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork results mine --csv > mine.csv")
    .action(results);
}
