import type { Deliverable, PanelGrade } from "@legwork/attempt";
import type { LogEvent } from "@legwork/core";
import { type Step, stepsText } from "@legwork/harness";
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
import { Received } from "@legwork/world-service";
import { attemptJson } from "./attempt-json.ts";
import { checksSection, outcomeSection, rewardSection } from "./grade.ts";
import { columns, indent, printJson, printText } from "./output.ts";
import { spendSection } from "./spend.ts";
import { scoreText } from "./sweep.ts";
import { timelineText } from "./timeline.ts";

/** All that is stored about an attempt. The log, the report and the transcript are its last try's. */
export interface AttemptRecord {
  attempt: AttemptRow;
  tries: Try[];
  events: LogEvent[];
  deliverable: Deliverable | undefined;
  transcript: Step[] | undefined;
  grade: PanelGrade | undefined;
}

/** Its seed would give the answers away, and its log holds replies that have not been delivered yet. */
function isPlayUnderWay(attempt: AttemptRow): boolean {
  return attempt.sweep === null && attempt.status === "running";
}

export async function readRecord(db: Db, attempt: AttemptRow): Promise<AttemptRecord> {
  const tries = await triesOf(db, attempt.id);
  const last = isPlayUnderWay(attempt) ? undefined : tries.at(-1);
  const transcript = last && (await transcriptOf<Step>(db, last.id));
  return {
    attempt,
    tries,
    events: last ? await eventsOf(db, last.id) : [],
    deliverable: last && (await deliverableOf(db, last.id)),
    transcript: typeof transcript === "string" ? [{ kind: "output", text: transcript }] : transcript,
    grade: attempt.gradeId === null ? undefined : await getGrade<PanelGrade>(db, attempt.gradeId),
  };
}

function recordJson({ attempt, tries, events, deliverable, transcript, grade }: AttemptRecord): object {
  const {
    checks = [],
    penalties = [],
    parts = [],
    outcome = null,
    gateMissed = [],
    notes = [],
    verdicts = [],
    readings = [],
    splits = [],
    madeBy = null,
  } = grade ?? {};
  return {
    ...attemptJson(attempt),
    ...(isPlayUnderWay(attempt) ? { seed: null, fingerprint: null } : {}),
    sweep: attempt.sweep,
    deliverable: deliverable?.text ?? null,
    ...{ parts, outcome, gateMissed, checks, penalties, notes, verdicts, readings, splits, madeBy, events },
    transcript: transcript ? stepsText(transcript) : null,
    steps: transcript ?? null,
    versions: tries.at(-1)?.versions ?? {},
    tries: tries.map(({ number, outcome, reason, startedAt, endedAt }) => ({
      number,
      outcome,
      reason,
      startedAt,
      endedAt,
    })),
  };
}

function versionsText(tries: readonly Try[]): string {
  return Object.entries(tries.at(-1)?.versions ?? {})
    .map((entry) => entry.join(" "))
    .sort()
    .join(", ");
}

function peopleText(people: string, events: readonly LogEvent[]): string {
  const worded = events.filter(Received.is).filter(({ wording }) => wording !== undefined);
  const fallbacks = worded.filter(({ wording }) => wording === "fallback").length;
  return fallbacks > 0
    ? `${people}; the guard put the offline wording in ${fallbacks} of ${worded.length} replies`
    : people;
}

function headingSection({ attempt, tries, events }: AttemptRecord): string {
  const versions = versionsText(tries);
  const rows = [
    ["task", `${attempt.task}, revision ${attempt.revision}, version ${attempt.version}`],
    ["seed", isPlayUnderWay(attempt) ? "hidden, like the log, until the play is finished" : attempt.seed],
    ["agent", attempt.agent],
    ...(attempt.model === null
      ? []
      : [["model", `${attempt.model} in ${attempt.harness}, effort ${attempt.effort ?? "not set"}`]]),
    ...(attempt.people === "offline" ? [] : [["people", peopleText(attempt.people, events)]]),
    ...(attempt.readers?.some((name) => name !== "offline") ? [["readers", attempt.readers.join(", ")]] : []),
    ...(versions
      ? [
          ["sandbox", `${attempt.sandbox}, network ${attempt.network}`],
          ["versions", versions],
        ]
      : []),
    ...(attempt.sweep === null ? [] : [["sweep", `${attempt.sweep}, repeat ${attempt.repeat}`]]),
    ["status", attempt.fault ? `${attempt.status}: ${attempt.fault}` : attempt.status],
    ...tries.map(({ number, outcome, reason }) => [
      `try ${number}`,
      [outcome ?? "running", reason].filter(Boolean).join(": "),
    ]),
  ];
  const caveats = attempt.gradeId === null ? [] : caveatsOf([attempt]);
  return `Attempt ${attempt.id}\n${indent([columns([], rows), ...caveats].join("\n"))}`;
}

/** An agent's text is set off by a margin, so that it can't pass for part of the grade. */
function quoted(title: string, text: string): string {
  return `${title}\n${text.trimEnd().replace(/^/gm, "  | ")}`;
}

/** A harness's transcript is long, so it is shown only on request. */
function transcriptSection(id: string, steps: readonly Step[]): string | undefined {
  if (steps.some(({ kind }) => kind !== "output"))
    return `Transcript: ${steps.length} steps. See it with: legwork show ${id} --transcript`;
  return steps.length > 0 ? quoted("Output", stepsText(steps)) : undefined;
}

function recordText(record: AttemptRecord): string {
  const { events, deliverable, transcript, grade } = record;
  const sections = [
    headingSection(record),
    grade && rewardSection(grade),
    grade && outcomeSection(grade),
    grade && checksSection(grade),
    spendSection(record.attempt),
    events.length > 1 && `Timeline\n${indent(timelineText(events))}`,
    transcript && transcriptSection(record.attempt.id, transcript),
    deliverable && (deliverable.text === null ? "No report." : quoted("Report", deliverable.text)),
    // The rest has scrolled away by now.
    grade && `Attempt ${record.attempt.id}: reward ${scoreText(record.attempt)}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}

export function printRecord(record: AttemptRecord, asJson: boolean): void {
  if (asJson) printJson(recordJson(record));
  else printText(recordText(record));
}

export function printTranscript({ attempt, tries, transcript }: AttemptRecord, asJson: boolean): void {
  const { id, harness, model, effort } = attempt;
  if (asJson)
    printJson({ id, harness, model, effort, versions: tries.at(-1)?.versions ?? {}, steps: transcript ?? null });
  else if (transcript)
    printText(`Attempt ${id} by ${attempt.agent}\n${versionsText(tries)}\n\n${stepsText(transcript).trimEnd()}`);
  else printText(`Attempt ${id} has no transcript. Only a harness or a program leaves one, when its try ends.`);
}
