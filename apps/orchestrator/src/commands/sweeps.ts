import type { Command } from "commander";

async function sweeps({ json }: { json?: boolean }): Promise<void> {
  const { listSweeps } = await import("@legwork/store");
  const { withExistingStore } = await import("../database.ts");
  const { columns, printJson, printText } = await import("../print/output.ts");
  const { usdText } = await import("../print/usd.ts");
  const found = await withExistingStore(async (store) => (store ? listSweeps(store.db) : []));
  if (json) return printJson(found);
  if (found.length === 0) return printText('There are no sweeps yet. Run one with "legwork sweep".');
  const rows = found.map(({ name, lastRunAt, graded, total, awaitingRuling, faulted, tasks, costUsd }) => {
    const when = lastRunAt.toISOString().slice(0, 16).replace("T", " ");
    return [
      name,
      when,
      `${graded}/${total}`,
      String(awaitingRuling),
      String(faulted),
      usdText(costUsd),
      tasks.join(", "),
    ];
  });
  printText(columns(["sweep", "last run (UTC)", "graded", "awaiting", "faults", "cost", "tasks"], rows));
}

export function addSweepsCommand(program: Command): void {
  program
    .command("sweeps")
    .description("list the sweeps, the latest first")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork sweeps")
    .action(sweeps);
}
