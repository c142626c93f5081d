import { InputError, repliesInMemory } from "@legwork/core";
import { type Calibration, calibrate, type Labelled, stuckWarning } from "@legwork/reader-adjudicator";
import { storedReplies } from "@legwork/store";
import { evenSample, labelledMatters, loadSets } from "@legwork/task-kit";
import { withStore } from "../database.ts";
import { loadTask } from "../load-task.ts";
import { checkModel, openModel } from "../models/open-model.ts";
import { printJson, printText } from "../print/output.ts";
import { counted } from "../print/splits.ts";
import { readersOfOneFamily } from "../sweep/model-checks.ts";
import { causeOf } from "../tell-failure.ts";
import { calibrationText } from "./calibration-text.ts";
import { limitIn, questionsIn } from "./narrowing.ts";
import { openReaders, readerNames } from "./open-readers.ts";
import { providersIn } from "./options.ts";

export interface CalibrateOptions {
  readers: string;
  limit?: string;
  question?: string;
  set: "held-out" | "tuning";
  providers?: string;
  json?: boolean;
}

/** Gives nothing if a model's outage stopped it. */
async function measure(
  names: string[],
  labelled: readonly Labelled[],
  file: string | undefined,
): Promise<Calibration | undefined> {
  const providers = await providersIn(file);
  const models = names.filter((name) => name !== "offline");
  for (const id of models) checkModel(id, providers);
  if (models.length === 0) {
    const open = (id: string) => openModel(id, providers, { role: "readers" });
    return calibrate(openReaders(names, open, repliesInMemory()), labelled);
  }
  for (const warning of readersOfOneFamily({ readers: names, providers })) console.error(`Warning: ${warning}`);
  console.error(`Asking each model ${counted(labelled.length, "question")}.`);
  return withStore(({ db }) => {
    const open = (id: string) => openModel(id, providers, { db, role: "readers" });
    return calibrate(openReaders(names, open, storedReplies(db)), labelled).catch((error) => {
      if (process.env.LEGWORK_DEBUG) throw error;
      console.error(`${causeOf(error)} Replies are stored, so a second run asks only the rest.`);
      process.exitCode = 1;
      return undefined;
    });
  });
}

export async function calibrateReaders(source: string, options: CalibrateOptions): Promise<void> {
  const readers = readerNames(options.readers);
  const limit = limitIn(options.limit);
  const task = await loadTask(source);
  const all = labelledMatters(task, loadSets(task, options.set).passages);
  if (all.length === 0) {
    throw new InputError(`${task.name} has no labelled passages. Add some under sets/reader/${options.set}.`);
  }
  const known = all.map(({ question }) => question.id);
  const questions = new Set(questionsIn(options.question, known));
  const chosen = all.filter(({ question }) => questions.has(question.id));

  const calibration = await measure(readers, limit ? evenSample(chosen, limit) : chosen, options.providers);
  if (!calibration) return;
  const mute = calibration.overall.readers.filter(({ invalid }) => invalid === calibration.overall.total);
  const warnings = [
    ...calibration.stuck.map(stuckWarning),
    ...mute.map(({ reader }) => `The reader ${reader} gave no valid answer. Use another.`),
  ];
  if (options.json) printJson({ task: task.name, set: options.set, readers, ...calibration, warnings });
  else printText([`${task.name}, ${options.set} passages`, calibrationText(calibration), ...warnings].join("\n\n"));
  if (warnings.length > 0) process.exitCode = 1;
}
