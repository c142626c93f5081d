import type { Command } from "commander";

async function finish(id: string, { json }: { json?: boolean }): Promise<void> {
  const { withAttempt } = await import("../database.ts");
  const { finishPlay } = await import("../play/finish-play.ts");
  const { printRecord } = await import("../print/attempt.ts");
  const record = await withAttempt(id, (store, attempt) => finishPlay(store, attempt.id));
  printRecord(record, json === true);
  if (!record.grade) process.exitCode = 1;
}

export function addFinishCommand(program: Command): void {
  program
    .command("finish")
    .description("end a detached play, and grade its output/report.md")
    .argument("<attempt>", "the id that play printed, or the start of it")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork finish 3fa9c1")
    .action(finish);
}
