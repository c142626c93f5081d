import { InputError } from "@legwork/core";
import type { Command } from "commander";

interface Options {
  seed?: string;
  version?: string;
  detach?: boolean;
  dir?: string;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  legwork play TASK --version rules
  legwork play TASK --detach --dir /tmp/job`;

async function playDetached(task: string, folder: string, options: Options): Promise<void> {
  const { withStore } = await import("../database.ts");
  const { checkFolderIsFree, planPlay, startPlay } = await import("../play/start-play.ts");
  const { printJson, printText } = await import("../print/output.ts");
  checkFolderIsFree(folder);
  const plan = await planPlay(task, options);
  const { id, dir } = await withStore((store) => startPlay(store, plan, folder));
  if (options.json) return printJson({ id, dir });
  printText(`Attempt ${id}\nRead ${dir}/request.md, and work through ${dir}/laptop.\nThen run: legwork finish ${id}`);
}

async function playHere(task: string, options: Options): Promise<void> {
  const { playInShell } = await import("../play/play-in-shell.ts");
  const { planPlay } = await import("../play/start-play.ts");
  const { printRecord } = await import("../print/attempt.ts");
  const record = await playInShell(await planPlay(task, options), options.json ? process.stderr : process.stdout);
  printRecord(record, options.json === true);
  if (!record.grade) process.exitCode = 1;
}

function play(task: string, options: Options): Promise<void> {
  if (options.detach && options.dir !== undefined) return playDetached(task, options.dir, options);
  if (options.detach || options.dir !== undefined)
    throw new InputError("--detach and --dir go together. Give both, or neither.");
  return playHere(task, options);
}

export function addPlayCommand(program: Command): void {
  program
    .command("play")
    .description("do a task yourself in a shell, or set it up for an agent of your own")
    .argument("<task>", "a catalogue name or a path")
    .option("--seed <seed>", "any string (default: random, and hidden until the end)")
    .option("--version <version>", "the wording of the request (default: the task's first)")
    .option("--detach", "write request.md and laptop into --dir, and return; finish grades it")
    .option("--dir <folder>", "the folder for --detach")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(play);
}
