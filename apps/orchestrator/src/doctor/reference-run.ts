import { type Agent, baselineAgent, playAttempt, type Task, type Variant } from "@legwork/attempt";
import { InputError } from "@legwork/core";
import { offlinePeople } from "../offline-people.ts";
import { shellWord } from "../shell-word.ts";

/** What a task's `reference` baseline does on a variant, as lines for a shell. The last writes the report. */
export async function referenceCommands(task: Task, variant: Variant): Promise<string[]> {
  const reference = task.baselines.find(({ name }) => name === "reference");
  if (!reference) throw new InputError(`${task.name} has no reference baseline to play. Choose another with --tasks.`);
  const commands: string[] = [];
  const watched: Agent = baselineAgent(
    {
      ...reference,
      play: (laptop) =>
        reference.play((...argv) => {
          commands.push(["laptop", ...argv].map(shellWord).join(" "));
          return laptop(...argv);
        }, variant),
    },
    variant,
  );
  const { deliverable } = await playAttempt(variant, task.versions[0] ?? "", watched, { people: offlinePeople });
  return [...commands, `printf %s ${shellWord(deliverable.text ?? "")} > output/report.md`];
}
