import type { Command } from "commander";

async function show(id: string, { json }: { json?: boolean }): Promise<void> {
  const { withAttempt } = await import("../database.ts");
  const { printRecord, readRecord } = await import("../print/attempt.ts");
  printRecord(await withAttempt(id, ({ db }, attempt) => readRecord(db, attempt)), json === true);
}

export function addShowCommand(program: Command): void {
  program
    .command("show")
    .description("show an attempt's grade, timeline and report")
    .argument("<attempt>", "its id, or the start of it")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork show 3fa9c1")
    .action(show);
}
