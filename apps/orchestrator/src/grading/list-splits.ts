import { InputError, quote } from "@legwork/core";
import { questionsOf } from "@legwork/grader";
import { modelAdjudicator } from "@legwork/reader-adjudicator";
import { attemptsMeeting, attemptsOf, type Db, type Sweep, storedReplies } from "@legwork/store";
import { withSweep } from "../database.ts";
import { printJson, printText } from "../print/output.ts";
import { printRegraded, tellFaults } from "../print/split-changes.ts";
import { counted, questionTable, splitText, worksheetText } from "../print/splits.ts";
import { shellWord } from "../shell-word.ts";
import { sweepSettings } from "../sweep/settings.ts";
import { adjudicate } from "./adjudicate.ts";
import { backlogOf, type Split, splitIdFrom } from "./backlog.ts";
import { eachUntilHalted } from "./each-until-halted.ts";
import { limitIn, questionsIn } from "./narrowing.ts";
import type { SpendOptions } from "./options.ts";
import { regradeTouched } from "./regrade-touched.ts";
import { sweepVariants } from "./sweep-variants.ts";

export interface SplitsOptions extends SpendOptions {
  question?: string;
  id?: string;
  all?: boolean;
  limit?: string;
  text?: boolean;
  adjudicator?: string;
  ids?: boolean;
  worksheet?: boolean;
  json?: boolean;
}

const LISTED = 20;

async function questionIdsOf(sweep: Sweep): Promise<string[]> {
  const { tasks, seeds } = sweepSettings.parse(sweep.settings);
  const variants = sweepVariants(sweep);
  const samples = await Promise.all(tasks.map(({ name }) => variants({ task: name, seed: seeds[0] ?? "1" })));
  return samples.flatMap(({ rubric }) => questionsOf(rubric).map(({ id }) => id));
}

async function chosenSplits(db: Db, sweep: Sweep, { question, id, all }: SplitsOptions): Promise<Split[]> {
  const backlog = await backlogOf(db, sweep.id);
  if (id !== undefined) {
    const wanted = await splitIdFrom(db, id);
    const found = backlog.filter((split) => split.id === wanted);
    if (found.length > 0) return found;
    const [other] = await attemptsMeeting(db, [wanted]);
    const fix = other ? `See: legwork splits ${shellWord(other.sweep)} --id ${wanted}` : "No grade that stands has it.";
    throw new InputError(`The split ${wanted} is not in the sweep ${quote(sweep.name)}. ${fix}`);
  }
  const known = backlog.map(({ questionId }) => questionId);
  // A question without a split is no mistake.
  if (question?.split(",").some((each) => !known.includes(each))) known.push(...(await questionIdsOf(sweep)));
  const questions = new Set(questionsIn(question, known));
  return backlog.filter(({ state, questionId }) => (all || state === "open") && questions.has(questionId));
}

async function adjudicateAll(
  db: Db,
  sweep: Sweep,
  splits: Split[],
  model: string,
  options: SplitsOptions,
): Promise<void> {
  const { sweepModels } = await import("./options.ts");
  const { open, warn } = await sweepModels(db, sweep, { adjudicator: model }, options);
  warn();
  const unsettled = splits.filter(({ state }) => state !== "ruled");
  const { concurrency } = sweepSettings.parse(sweep.settings);
  const faults = await eachUntilHalted(unsettled, concurrency, (split) => {
    const { id: key, questionId: id, kind, reads, text, record, attempts, answers } = split;
    const matter = { key, question: { id, kind, reads, text: split.question }, text, record: record ?? undefined };
    return adjudicate(db, modelAdjudicator(open(model, attempts[0]), storedReplies(db)), matter, answers);
  });
  const ruled = unsettled.map(({ id }) => id).filter((id) => !faults.some((fault) => fault.id === id));
  const regraded = await regradeTouched(db, ruled);
  const fields = { sweep: sweep.name, ruled, unruled: faults, splits: await chosenSplits(db, sweep, options) };
  const lines = [`${model} ruled on ${ruled.length} of ${counted(unsettled.length, "split")}.`];
  printRegraded(regraded, { json: options.json, fields, lines });
  tellFaults(faults, "got no ruling");
}

function listText(sweep: Sweep, splits: readonly Split[], shown: readonly Split[], options: SplitsOptions): string {
  const about = options.question === undefined ? "" : ` on ${options.question}`;
  if (splits.length === 0) return `Sweep ${sweep.name} has no ${options.all ? "" : "open "}splits${about}.`;
  const entries = shown.map((split) => splitText(split, options.text === true || options.id !== undefined));
  if (options.id !== undefined) return entries.join("");
  const attempts = new Set(splits.flatMap((split) => split.attempts)).size;
  const rest =
    shown.length < splits.length
      ? ` The first ${shown.length === 1 ? "is" : `${shown.length} are`} above; see --limit and --question.`
      : "";
  return [
    ...entries,
    questionTable(splits),
    `Sweep ${sweep.name}: ${counted(splits.length, "split")} in ${counted(attempts, "attempt")}.${rest}\nSettle them with "legwork rule SPLIT yes|no --reason T --by NAME", with --worksheet, or with --adjudicator.`,
  ].join("\n\n");
}

/** An empty backlog could otherwise pass for a finished sweep. */
async function tellUngraded(db: Db, sweep: Sweep): Promise<void> {
  const count = (await attemptsOf(db, sweep.id)).filter(({ status }) => status === "ungraded").length;
  if (count === 0) return;
  console.error(`This leaves out ${counted(count, "ungraded attempt")}. See: legwork results ${shellWord(sweep.name)}`);
}

export async function listSplits(name: string | undefined, options: SplitsOptions): Promise<void> {
  const limit = limitIn(options.limit);
  if (options.adjudicator === undefined && (options.budget ?? options.providers) !== undefined) {
    throw new InputError("--budget and --providers are for an adjudicator. Add --adjudicator, or leave them out.");
  }
  await withSweep(name, async ({ db }, sweep) => {
    const splits = await chosenSplits(db, sweep, options);
    const first = splits.slice(0, limit);
    if (options.adjudicator !== undefined) await adjudicateAll(db, sweep, first, options.adjudicator, options);
    else if (options.json) printJson({ sweep: sweep.name, splits: first });
    else if (options.ids) process.stdout.write(first.map(({ id }) => `${id}\n`).join(""));
    else if (options.worksheet) printText(worksheetText(first, options.text === true));
    else {
      printText(listText(sweep, splits, splits.slice(0, limit ?? LISTED), options));
      await tellUngraded(db, sweep);
    }
  });
}
