import type { Model } from "@legwork/core";
import { modelListener, modelVoice } from "@legwork/persona-runtime";
import { type Db, storedReplies } from "@legwork/store";
import type { People } from "@legwork/world-service";
import type { Grading } from "../grade-stored.ts";
import type { Payer } from "../models/stored-spend.ts";
import { offlinePeople } from "../offline-people.ts";
import { plainModelsOf, type Settings } from "./settings.ts";

type Account = Omit<Payer, "role"> & { db: Db };

/** The agent's clock is paused while their model is asked, since its speed and its stalls are not the agent's doing. */
export async function peopleOf(
  { people, providers, budgetUsd, sandbox }: Settings,
  account: Account,
  pauseClock: () => (() => void) | undefined,
): Promise<People> {
  if (people === "offline") return offlinePeople;
  const { openModel } = await import("../models/open-model.ts");
  const { name, ask } = openModel(people, providers, { ...account, budgetUsd, sandbox, role: "people" });
  const model: Model = {
    name,
    ask(request) {
      const resume = pauseClock();
      return ask(request).finally(resume);
    },
  };
  const replies = storedReplies(account.db);
  return { listener: modelListener(model, replies), voice: modelVoice(model, replies) };
}

/** Nothing if the offline reader is the only one. */
export async function gradingOf(settings: Settings, account: Account): Promise<Grading | undefined> {
  const { readers, adjudicator, onSplit, providers, budgetUsd, sandbox } = settings;
  if (plainModelsOf({ readers }).length === 0) return undefined;
  const { openModel } = await import("../models/open-model.ts");
  const payer = { ...account, budgetUsd, sandbox, role: "readers" } as const;
  return { readers, adjudicator, onSplit, open: (id) => openModel(id, providers, payer) };
}
