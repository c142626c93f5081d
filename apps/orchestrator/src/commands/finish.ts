import { InputError } from "@legwork/core";
import type { Db } from "@legwork/store";
import type { Command } from "commander";
import type { Grading } from "../grade-stored.ts";

interface Options {
  readers?: string;
  providers?: string;
  json?: boolean;
}

/** A play is in no sweep, where a split could wait for its ruling, so it takes one reader. */
async function gradingBy({
  readers = "offline",
  providers: file,
}: Options): Promise<(db: Db, attemptId: string) => Grading | undefined> {
  if (readers === "offline") return () => undefined;
  if (readers.includes(",")) throw new InputError("A play takes one reader. Give --readers one model.");
  const { checkModel, openModel } = await import("../models/open-model.ts");
  const providers = await (await import("../grading/options.ts")).providersIn(file);
  checkModel(readers, providers);
  return (db, attemptId) => ({
    readers: [readers],
    adjudicator: null,
    onSplit: "wait",
    open: (id) => openModel(id, providers, { db, attemptId, role: "readers" }),
  });
}

async function finish(id: string, { json, ...options }: Options): Promise<void> {
  const { withAttempt } = await import("../database.ts");
  const { finishPlay } = await import("../play/finish-play.ts");
  const { printRecord } = await import("../print/attempt.ts");
  const gradingOf = await gradingBy(options);
  const record = await withAttempt(id, (store, attempt) =>
    finishPlay(store, attempt.id, gradingOf(store.db, attempt.id)),
  );
  printRecord(record, json === true);
  if (!record.grade) process.exitCode = 1;
}

export function addFinishCommand(program: Command): void {
  program
    .command("finish")
    .description("end a detached play, and grade its output/report.md")
    .argument("<attempt>", "the id that play printed, or the start of it")
    .option("--readers <model>", "one model to read it, in place of the offline reader")
    .option("--providers <file>", "a sweep file, for a provider that isn't built in")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  legwork finish 3fa9c1")
    .action(finish);
}
