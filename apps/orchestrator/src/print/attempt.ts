import type { Deliverable, Grade } from "@legwork/attempt";
import type { LogEvent } from "@legwork/core";
import { caveatsOf } from "@legwork/report";
import {
  type AttemptRow,
  type Db,
  deliverableOf,
  eventsOf,
  getGrade,
  type Try,
  transcriptOf,
  triesOf,
} from "@legwork/store";
import { attemptJson } from "./attempt-json.ts";
import { checksSection, rewardSection } from "./grade.ts";
import { columns, indent, printJson, printText, rewardText } from "./output.ts";
import { timelineText } from "./timeline.ts";

/** All that is stored about an attempt. The log, the report and the transcript are its last try's. */
export interface AttemptRecord {
  attempt: AttemptRow;
  tries: Try[];
  events: LogEvent[];
  deliverable: Deliverable | undefined;
  transcript: string | undefined;
  grade: Grade | undefined;
}

/** Its seed would give the answers away, and its log holds replies that have not been delivered yet. */
function isPlayUnderWay(attempt: AttemptRow): boolean {
  return attempt.sweep === null && attempt.status === "running";
}

export async function readRecord(db: Db, attempt: AttemptRow): Promise<AttemptRecord> {
  const tries = await triesOf(db, attempt.id);
  const last = isPlayUnderWay(attempt) ? undefined : tries.at(-1);
  return {
    attempt,
    tries,
    events: last ? await eventsOf(db, last.id) : [],
    deliverable: last && (await deliverableOf(db, last.id)),
    transcript: last && (await transcriptOf(db, last.id)),
    grade: attempt.gradeId === null ? undefined : await getGrade<Grade>(db, attempt.gradeId),
  };
}

function recordJson({ attempt, tries, events, deliverable, transcript, grade }: AttemptRecord): object {
  const {
    checks = [],
    penalties = [],
    parts = [],
    gateMissed = [],
    notes = [],
    verdicts = [],
    madeBy = null,
  } = grade ?? {};
  return {
    ...attemptJson(attempt),
    ...(isPlayUnderWay(attempt) ? { seed: null, fingerprint: null } : {}),
    sweep: attempt.sweep,
    deliverable: deliverable?.text ?? null,
    ...{ parts, gateMissed, checks, penalties, notes, verdicts, madeBy, events },
    transcript: transcript ?? null,
    tries: tries.map(({ number, outcome, reason, startedAt, endedAt }) => ({
      number,
      outcome,
      reason,
      startedAt,
      endedAt,
    })),
  };
}

function headingSection({ attempt, tries }: AttemptRecord): string {
  const rows = [
    ["task", `${attempt.task}, revision ${attempt.revision}, version ${attempt.version}`],
    ["seed", isPlayUnderWay(attempt) ? "hidden, like the log, until the play is finished" : attempt.seed],
    ["agent", attempt.agent],
    ...(attempt.sweep === null ? [] : [["sweep", `${attempt.sweep}, repeat ${attempt.repeat}`]]),
    ["status", attempt.fault ? `${attempt.status}: ${attempt.fault}` : attempt.status],
    ...tries.map(({ number, outcome, reason }) => [
      `try ${number}`,
      [outcome ?? "running", reason].filter(Boolean).join(": "),
    ]),
  ];
  const caveats = attempt.reward === null ? [] : caveatsOf([attempt]);
  return `Attempt ${attempt.id}\n${indent([columns([], rows), ...caveats].join("\n"))}`;
}

/** An agent's text is set off by a margin, so that it can't pass for part of the grade. */
function quoted(title: string, text: string): string {
  return `${title}\n${text.trimEnd().replace(/^/gm, "  | ")}`;
}

function recordText(record: AttemptRecord): string {
  const { events, deliverable, transcript, grade } = record;
  const sections = [
    headingSection(record),
    grade && rewardSection(grade),
    grade && checksSection(grade),
    events.length > 1 && `Timeline\n${indent(timelineText(events))}`,
    transcript && quoted("Output", transcript),
    deliverable && (deliverable.text === null ? "No report." : quoted("Report", deliverable.text)),
    // The rest has scrolled away by now.
    grade && `Attempt ${record.attempt.id}: reward ${rewardText(grade.reward)}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}

export function printRecord(record: AttemptRecord, asJson: boolean): void {
  if (asJson) printJson(recordJson(record));
  else printText(recordText(record));
}
