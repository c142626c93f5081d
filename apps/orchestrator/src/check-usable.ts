import type { Task, Variant } from "@legwork/attempt";
import { InputError, listInWords } from "@legwork/core";
import { idFaults, rulelessQuestions } from "@legwork/task-kit";

/** With an id that is unknown or used twice, a check could be out of reach, and nothing else would say so. */
export function checkIds(task: Task, variant: Variant): void {
  const [fault] = idFaults(task, variant);
  if (!fault) return;
  throw new InputError(
    `The task ${task.name} has a bad id${fault.place ? ` at ${fault.place}` : ""}. ${fault.message}`,
  );
}

export function checkReadableOffline(variant: Variant): void {
  const ids = rulelessQuestions(variant);
  if (ids.length === 0) return;
  throw new InputError(`${variant.task} has no offline rule for ${listInWords(ids)}. Name only models with --readers.`);
}
