import type { Task, Variant } from "@legwork/attempt";
import { InputError } from "@legwork/core";
import type { AttemptRow, Sweep } from "@legwork/store";
import { loadTask } from "../load-task.ts";
import { sweepSettings } from "../sweep/settings.ts";

export type Variants = (attempt: Pick<AttemptRow, "task" | "seed">) => Promise<Variant>;

/** Makes a sweep's variants from its tasks as they are now. Attempts come seed by seed, so it keeps the last. */
export function sweepVariants(sweep: Sweep): Variants {
  const { tasks } = sweepSettings.parse(sweep.settings);
  const loaded = new Map<string, Promise<Task>>();
  let last: Variant | undefined;
  return async ({ task: name, seed }) => {
    const loading = loaded.get(name) ?? loadTask(tasks.find((each) => each.name === name)?.source ?? name);
    loaded.set(name, loading);
    const task = await loading;
    if (task.name !== name)
      throw new InputError(`The task ${name} is now named ${task.name}. Go back to its old copy.`);
    if (last?.task !== name || last.seed !== seed) last = task.variant(seed);
    return last;
  };
}
