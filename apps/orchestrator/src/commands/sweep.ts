import { type Command, Option } from "commander";
import type { Choices } from "../sweep/choices.ts";
import { SWEEP_FLAGS, type SweepKey, type TypedSettings, UNAVAILABLE_FLAGS } from "../sweep/flags.ts";

const EXAMPLES = `
Lists take commas. Each flag is also a key in the file, and a flag overrides its key.
The file can also name providers, and give an agent a label and a reasoning effort.

Examples:
  legwork sweep
  legwork sweep --name mine --agents reference,command:./agent.sh --seeds random:5
  legwork sweep --models anthropic/A,openai/B --people anthropic/C --readers anthropic/C,openai/D --budget 100
  legwork sweep --name mine`;

function typedFlags(command: Command): TypedSettings {
  const given = command.options.flatMap((option) => {
    const value = command.getOptionValue(option.attributeName());
    return value === undefined ? [] : [[option.name(), { value: String(value), label: option.long, folder: "." }]];
  });
  return Object.fromEntries(given);
}

/** What a sweep file and the command's flags ask for. */
export async function choicesOf(file: string | undefined, command: Command): Promise<Choices> {
  const fromFile = file === undefined ? {} : await (await import("../sweep/read-sweep-file.ts")).readSweepFile(file);
  const { parseChoices } = await import("../sweep/choices.ts");
  return parseChoices({ ...fromFile, ...typedFlags(command) });
}

async function sweep(file: string | undefined, { json }: { json?: boolean }, command: Command): Promise<void> {
  const choices = await choicesOf(file, command);
  const { runSweep } = await import("../sweep/run-sweep.ts");
  process.exitCode = await runSweep(choices, json === true);
}

export function addSweepFlags(command: Command, keys?: readonly SweepKey[]): void {
  for (const { key, value, about } of SWEEP_FLAGS.filter((flag) => keys?.includes(flag.key) ?? true)) {
    const option = new Option(`--${key} ${value}`.trim(), about);
    // A list that is given twice is added to, so that no agent or seed is silently dropped.
    if (value === "<list>") option.argParser((more, earlier?: string) => (earlier ? `${earlier},${more}` : more));
    command.addOption(option);
  }
}

export function addSweepCommand(program: Command): void {
  const command = program
    .command("sweep")
    .description("play and grade agents × tasks × versions × seeds; with no settings, every baseline on every task")
    .argument("[file]", "a YAML file of settings");
  addSweepFlags(command);
  for (const { key, value } of UNAVAILABLE_FLAGS) command.addOption(new Option(`--${key} ${value}`.trim()).hideHelp());
  command.option("--json", "print JSON").addHelpText("after", EXAMPLES).action(sweep);
}
