import type { Command } from "commander";

async function listTasks({ json }: { json?: boolean }): Promise<void> {
  const { catalogueNames, loadTask } = await import("../load-task.ts");
  const { printJson, printText } = await import("../print/output.ts");
  const { causeOf } = await import("../tell-failure.ts");
  const tasks = [];
  for (const folder of catalogueNames()) {
    try {
      const { name, revision, summary, versions, baselines } = await loadTask(folder);
      tasks.push({ name, revision, summary, versions, baselines: baselines.map((baseline) => baseline.name) });
    } catch (error) {
      console.error(causeOf(error));
      process.exitCode = 1;
    }
  }
  if (json) return printJson(tasks);
  const entries = tasks.map(({ name, revision, summary, versions, baselines }) =>
    [
      `${name} (revision ${revision})`,
      summary,
      `Versions: ${versions.join(", ")}`,
      `Baselines: ${baselines.join(", ")}`,
    ].join("\n  "),
  );
  printText(entries.join("\n\n"));
}

export function addTasksCommand(program: Command): void {
  program
    .command("tasks")
    .description("list the catalogue")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork tasks")
    .action(listTasks);
}
