import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fingerprintOf, type Task } from "@legwork/attempt";
import { InputError, sha256 } from "@legwork/core";
import { z } from "zod";
import type { Problem } from "./finding.ts";

const FILE = "revisions.json";
/** Enough seeds that a change to a rare branch of a generator is very likely to show. */
const WITNESS_SEEDS = Array.from({ length: 24 }, (_, index) => `revision-witness-${index}`);
const recordSchema = z.record(z.string(), z.string());

function digestOf(task: Task): string {
  return sha256(WITNESS_SEEDS.map((seed) => fingerprintOf(task.variant(seed))).join());
}

function recorded(task: Task): Record<string, string> {
  const file = new URL(FILE, task.folder);
  if (!existsSync(file)) return {};
  try {
    return recordSchema.parse(JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, "")));
  } catch {
    throw new InputError(
      `${task.name}'s ${FILE} is not a JSON object of revisions and digests. Restore it from version control.`,
    );
  }
}

/** The world and the requests must be those that were recorded for this revision. */
export function revisionProblems(task: Task): Problem[] {
  const known = recorded(task)[task.revision];
  if (known === digestOf(task)) return [];
  const message =
    known === undefined
      ? `Revision ${task.revision} isn't in ${FILE}. Run "task check --record" to add it.`
      : `The world or a request has changed under revision ${task.revision}. Raise "revision", and run "task check --record".`;
  return [{ kind: "revision", subject: FILE, message }];
}

/** Adds the current revision to the record. One that is there already is never rewritten. */
export function recordRevision(task: Task): void {
  const known = recorded(task);
  if (known[task.revision] !== undefined) return;
  const text = JSON.stringify({ ...known, [task.revision]: digestOf(task) }, null, 2);
  writeFileSync(new URL(FILE, task.folder), `${text}\n`);
}
