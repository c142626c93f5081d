import { fingerprintOf, type OnSplit } from "@legwork/attempt";
import { InputError, quote } from "@legwork/core";
import { type AttemptRow, attemptsOf, findSweep, type Store, type Sweep, setSweepGrading } from "@legwork/store";
import { withSweep } from "../database.ts";
import { type Grading, regradeStored } from "../grade-stored.ts";
import { printRegraded } from "../print/split-changes.ts";
import { sweepSettings } from "../sweep/settings.ts";
import { changeOf } from "./changes.ts";
import { eachUntilHalted } from "./each-until-halted.ts";
import { readerNames } from "./open-readers.ts";
import { type SpendOptions, sweepModels } from "./options.ts";
import { readerWarnings } from "./reader-warnings.ts";
import { sweepVariants, type Variants } from "./sweep-variants.ts";

export interface RegradeOptions extends SpendOptions {
  readers?: string;
  adjudicator?: string;
  onSplit?: OnSplit;
  unanswered?: Grading["unanswered"];
  json?: boolean;
}

const SEALED: readonly AttemptRow["status"][] = ["ungraded", "awaiting-ruling", "graded"];

async function refuseChangedVariants(attempts: readonly AttemptRow[], variants: Variants): Promise<void> {
  for (const attempt of attempts) {
    if (attempt.fingerprint === fingerprintOf(await variants(attempt))) continue;
    throw new InputError(
      `${attempt.task} has changed since ${attempt.id} was played (revision ${attempt.revision}): its fingerprint differs. Go back to that copy of it, or run a new sweep.`,
    );
  }
}

/** Readers that are named anew don't inherit an adjudicator that they can't use, and a named rule replaces the other. */
function gradingOf(sweep: Sweep, options: RegradeOptions): Pick<Grading, "readers" | "adjudicator" | "onSplit"> {
  const stored = sweepSettings.parse(sweep.settings);
  const readers = options.readers === undefined ? stored.readers : readerNames(options.readers);
  if (options.adjudicator !== undefined && options.onSplit === "no") {
    throw new InputError("--adjudicator and --on-split no would both settle the splits. Keep one.");
  }
  const canSplit = readers.length > 1 || options.unanswered === "split";
  if (options.adjudicator !== undefined && !canSplit) {
    throw new InputError("One reader can't split, so an adjudicator would have nothing to do. Give two --readers.");
  }
  const keepsRule = canSplit && options.adjudicator === undefined && options.onSplit === undefined;
  return {
    readers,
    adjudicator: keepsRule ? stored.adjudicator : (options.adjudicator ?? null),
    onSplit: keepsRule ? stored.onSplit : (options.onSplit ?? "wait"),
  };
}

async function regrade({ db }: Store, sweep: Sweep, options: RegradeOptions): Promise<void> {
  const chosen = gradingOf(sweep, options);
  const { open, providers, budgetUsd, warn } = await sweepModels(db, sweep, chosen, options);
  const before = (await attemptsOf(db, sweep.id)).filter(({ status }) => SEALED.includes(status));
  const variants = sweepVariants(sweep);
  await refuseChangedVariants(before, variants);
  warn();

  const faults = await eachUntilHalted(before, sweepSettings.parse(sweep.settings).concurrency, async (attempt) => {
    const grading = { ...chosen, unanswered: options.unanswered, open: (id: string) => open(id, attempt.id) };
    await regradeStored(db, attempt.id, await variants(attempt), grading);
  });
  const failed = new Set(faults.map(({ id }) => id));
  const after = new Map((await attemptsOf(db, sweep.id)).map((attempt) => [attempt.id, attempt]));
  const changes = before.filter(({ id }) => !failed.has(id)).map((each) => changeOf(each, after.get(each.id) ?? each));
  if (changes.length > 0) await setSweepGrading(db, sweep.id, { ...chosen, providers, budgetUsd });
  const warnings = await readerWarnings(db, [...after.values()]);
  const fields = { sweep: sweep.name, readers: chosen.readers, warnings };
  printRegraded({ changes, faults }, { json: options.json, fields, lines: warnings });
}

export async function regradeSweep(name: string | undefined, options: RegradeOptions): Promise<void> {
  await withSweep(name, async (store, sweep) => {
    if (!(await store.lock(`sweep/${sweep.name}`).tryTake())) {
      throw new InputError(`The sweep ${quote(sweep.name)} is being run or regraded. Try again when that has ended.`);
    }
    // Its settings may have changed before the lock was ours.
    await regrade(store, (await findSweep(store.db, sweep.name)) ?? sweep, options);
  });
}
