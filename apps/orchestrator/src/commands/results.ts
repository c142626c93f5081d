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
  const { readerWarnings } = await import("../grading/reader-warnings.ts");
  await withSweep(name, async ({ db }, sweep) => {
    const attempts = await attemptsOf(db, sweep.id);
    if (json) return printJson(sweepJson(sweep.name, attempts));
    if (csv) return void process.stdout.write(sweepCsv(sweep.name, attempts));
    const means = summaryText(sweep.name, attempts, await readerWarnings(db, attempts));
    printText(summary ? means : `${attemptsText(attempts)}\n\n${means}`);
  });
}

export function addResultsCommand(program: Command): void {
  program
    .command("results")
    .description("list a sweep's attempts with their ids, its mean rewards and its cost")
    .argument("[sweep]", "its name (default: the one last run)")
    .addOption(new Option("--summary", "print only the means").conflicts(["json", "csv"]))
    .addOption(new Option("--csv", "print a row for each attempt").conflicts("json"))
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork results mine --csv > mine.csv")
    .action(results);
}
