import type { Command } from "commander";

export function addTaskCommands(program: Command): void {
  const task = program
    .command("task")
    .description("write, check, preview or probe a task")
    .addHelpText("after", "\nExample:\n  legwork task check solar-plan");

  task
    .command("new")
    .description("write a small, complete task to start from")
    .argument("<name>", "a package name, in lower case")
    .option("--dir <folder>", "a new or empty folder, for a package of its own outside the catalogue")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork task new van-hire --dir van-hire")
    .action(async (name, options) => (await import("./new.ts")).newTask(name, options));

  task
    .command("link")
    .description("link this install's kit into a task's node_modules, for its editor and its tests")
    .argument("<folder>", "the task's folder")
    .addHelpText("after", "\nExample:\n  legwork task link van-hire")
    .action(async (folder) => (await import("./link.ts")).link(folder));

  task
    .command("check")
    .description("play every baseline, and hold the task to what every task must meet")
    .argument("<task>", "a catalogue name or a path")
    .option("--seeds <seeds>", "a range, a list or random:N", "1-20")
    .option("--people <model>", "a model to hear and voice the people, in place of the offline rules")
    .option("--readers <a,b>", "one or two models to read, in place of the offline reader")
    .option("--providers <file>", "a sweep file, for a provider that isn't built in")
    .option("--budget <usd>", "stop once the models have cost this much")
    .option("--record", "first add the task's revision to its revisions.json")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork task check solar-plan --seeds 1-200")
    .action(async (name, options) => (await import("./check.ts")).check(name, options));

  task
    .command("preview")
    .description("show what one variant holds, its answer key included")
    .argument("<task>", "a catalogue name or a path")
    .option("--seed <seed>", "any text", "1")
    .option("--out <folder>", "also write the documents, with an index.html, to a new folder")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork task preview solar-plan --seed 7 --out preview")
    .action(async (name, options) => (await import("./preview.ts")).preview(name, options));

  task
    .command("probe")
    .description('read {"to", "text"} a line, say each to a fresh world, and write what was heard and released')
    .argument("<task>", "a catalogue name or a path")
    .option("--seed <seed>", "any text", "1")
    .option("--to <contact>", "with --say, one message in place of stdin")
    .option("--say <text>", "the message for --to")
    .option("--text", "print for people to read, and not as JSON")
    .option("--json", "print JSON, as it does anyway")
    .addHelpText(
      "after",
      `\nExample:\n  echo '{"to":"ternvale-power","text":"What export rate would we get?"}' | legwork task probe solar-plan`,
    )
    .action(async (name, options) => (await import("./probe.ts")).probeLines(name, options));
}
