import type { Command } from "commander";

async function show(id: string, { json, transcript }: { json?: boolean; transcript?: boolean }): Promise<void> {
  const { withAttempt } = await import("../database.ts");
  const { printRecord, printTranscript, readRecord } = await import("../print/attempt.ts");
  const record = await withAttempt(id, ({ db }, attempt) => readRecord(db, attempt));
  (transcript ? printTranscript : printRecord)(record, json === true);
}

export function addShowCommand(program: Command): void {
  program
    .command("show")
    .description("show an attempt's grade, spend, timeline and report")
    .argument("<attempt>", "its id, or the start of it")
    .option("--transcript", "print only what the agent said and ran")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork show 3fa9c1")
    .action(show);
}
