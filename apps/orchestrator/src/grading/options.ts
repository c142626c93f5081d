import { InputError, type Model, quote } from "@legwork/core";
import type { Providers } from "@legwork/models";
import type { Db, Sweep } from "@legwork/store";
import { checkModel, openModel, resolvePlainModel } from "../models/open-model.ts";
import { parseChoices } from "../sweep/choices.ts";
import { judgingWarnings } from "../sweep/model-checks.ts";
import { parseProviders } from "../sweep/model-choices.ts";
import { readSweepFile } from "../sweep/read-sweep-file.ts";
import { plainModelsOf, sweepSettings } from "../sweep/settings.ts";
import { oneLine } from "../tell-failure.ts";

export interface SpendOptions {
  providers?: string;
  budget?: string;
}

export async function providersIn(file: string | undefined): Promise<Providers> {
  if (file === undefined) return {};
  const { providerMap } = await readSweepFile(file);
  if (!providerMap)
    throw new InputError(`The sweep file ${quote(file, 500)} has no providers. Add them, or leave out --providers.`);
  return parseProviders(providerMap);
}

export interface SweepModels {
  providers: Providers;
  budgetUsd: number | null;
  /** Says on stderr where the choice of models may tilt the scores. */
  warn(): void;
  open(id: string, attemptId: string | undefined): Model;
}

/** Checks readers and an adjudicator before anything is spent. Their calls are charged to the sweep. */
export async function sweepModels(
  db: Db,
  sweep: Sweep,
  { readers, adjudicator }: { readers?: readonly string[]; adjudicator: string | null },
  options: SpendOptions,
): Promise<SweepModels> {
  if (adjudicator === "offline") throw new InputError("The offline reader can't adjudicate. Name a model.");
  const settings = sweepSettings.parse(sweep.settings);
  const providers = { ...settings.providers, ...(await providersIn(options.providers)) };
  const budget = options.budget === undefined ? undefined : { value: options.budget, label: "--budget", folder: "" };
  const budgetUsd = parseChoices({ budget }).budgetUsd ?? settings.budgetUsd;
  for (const id of plainModelsOf({ readers: [...(readers ?? [])], adjudicator })) {
    checkModel(id, providers);
    if (budgetUsd !== null && !resolvePlainModel(id, providers).spec.isPriced) {
      throw new InputError(`The price of ${id} is unknown, so the budget can't be kept. Give it with --providers.`);
    }
  }
  const judges = { providers, people: "offline", readers: [...(readers ?? settings.readers)], adjudicator };
  const warn = (): void => {
    for (const warning of judgingWarnings({ ...settings, ...judges })) console.error(`Warning: ${oneLine(warning)}`);
  };
  const payer = { db, sweepId: sweep.id, budgetUsd, role: "readers", sandbox: settings.sandbox } as const;
  return { providers, budgetUsd, warn, open: (id, attemptId) => openModel(id, providers, { ...payer, attemptId }) };
}
