import { HaltError, InputError, type Model, NoReplyError } from "@legwork/core";
import { storedReplies } from "@legwork/store";
import { type CheckReport, type Judges, modelListener, modelVoice, type Reader } from "@legwork/task-kit";
import { withStore } from "../../database.ts";
import { openReaders, readerNames } from "../../grading/open-readers.ts";
import { providersIn, type SpendOptions } from "../../grading/options.ts";
import { checkModel, openModel, type Payer, resolvePlainModel } from "../../models/open-model.ts";
import { offlinePeople } from "../../offline-people.ts";
import { usdText } from "../../print/usd.ts";
import { parseChoices } from "../../sweep/choices.ts";
import { causeOf } from "../../tell-failure.ts";

export interface JudgeOptions extends SpendOptions {
  people?: string;
  readers?: string;
}

const STORED = "Replies are stored, so a second run asks only the rest.";

/** Runs a check with models as its people or readers. `costUsd` is null if a price is unknown. */
export async function withModels(
  options: JudgeOptions,
  run: (judges: Judges) => Promise<CheckReport>,
): Promise<{ report: CheckReport; readers: string[]; costUsd: number | null }> {
  const { people = "offline" } = options;
  const readers = readerNames(options.readers ?? "offline");
  const providers = await providersIn(options.providers);
  const budget = options.budget === undefined ? undefined : { value: options.budget, label: "--budget", folder: "" };
  const budgetUsd = parseChoices({ budget }).budgetUsd ?? Infinity;
  for (const id of [people, ...readers].filter((each) => each !== "offline")) {
    checkModel(id, providers);
    if (budgetUsd < Infinity && !resolvePlainModel(id, providers).spec.isPriced) {
      throw new InputError(`The price of ${id} is unknown, so the budget can't be kept. Give it with --providers.`);
    }
  }

  let costUsd: number | null = 0;
  const onCall: Payer["onCall"] = (call) => {
    costUsd = costUsd === null || call.costUsd === null ? null : costUsd + call.costUsd;
  };
  return withStore(async ({ db }) => {
    // An outage halts the check, since it would otherwise be taken for a crash in the task.
    const open = (id: string, role: Payer["role"]): Model => {
      const { name, ask } = openModel(id, providers, { db, role, onCall });
      return {
        name,
        async ask(request) {
          if ((costUsd ?? 0) >= budgetUsd)
            throw new HaltError(`The budget of ${usdText(budgetUsd)} is reached. ${STORED}`);
          return ask(request).catch((cause: unknown) => {
            throw cause instanceof NoReplyError ? cause : new HaltError(`${causeOf(cause)} ${STORED}`, { cause });
          });
        },
      };
    };
    const replies = storedReplies(db);
    const [reader, secondReader] = openReaders(readers, (id) => open(id, "readers"), replies) as [Reader, Reader?];
    const model = people === "offline" ? undefined : open(people, "people");
    const voiced = model && { listener: modelListener(model, replies), voice: modelVoice(model, replies) };
    const report = await run({ people: voiced ?? offlinePeople, reader, secondReader });
    return { report, readers, costUsd };
  });
}
