import { InputError, type LogEvent, sha256, unknownName, verifyChain } from "@legwork/core";
import { type Conduct, grade, questionsOf, type Score, type Verdict } from "@legwork/grader";
import { type Reader, readAll } from "@legwork/reader-adjudicator";
import { Closed, Sent, Shown, Started, World, type WorldOptions } from "@legwork/world-service";
import { type Deliverable, deliverableFrom } from "./deliverable.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { Baseline, Variant } from "./task.ts";

/** How an agent's work ended. Whatever the agent itself did, this is no fault. */
export interface Ending {
  /** As `finished`, `exit 3` or `time cap`. */
  reason: string;
  deliverable: Deliverable;
}

/** Plays a world. It throws only on a fault of ours. */
export type Agent = (world: World, request: string) => Promise<Ending>;

/** A finished attempt: all that a grade needs beside the variant. */
export interface Sealed {
  events: readonly LogEvent[];
  deliverable: Deliverable;
}

export interface Grade extends Score {
  verdicts: Verdict[];
  /** What a reader of the score should know, such as that the report was cut. */
  notes: string[];
  /** `request` and `checks` are SHA-256 of the request's wording, and of the rubric with the code behind it. */
  madeBy: { request: string; checks: string; readers: string[] };
}

export function requestOf(variant: Variant, version: string): string {
  const request = Object.hasOwn(variant.requests, version) ? variant.requests[version] : undefined;
  if (request === undefined) throw unknownName(`version of ${variant.task}`, version, Object.keys(variant.requests));
  return request;
}

export function openWorld(variant: Variant, version: string, options: WorldOptions): Promise<World> {
  requestOf(variant, version);
  const { task, revision } = variant;
  return World.start(variant, { task, revision, version, fingerprint: fingerprintOf(variant) }, options);
}

/** The version that a log was played in. Refuses a log from any other variant than this one. */
function versionPlayed(variant: Variant, events: readonly LogEvent[]): string {
  const [opening] = events;
  if (!opening || !Started.is(opening)) throw new Error("The log has no opening event.");
  if (opening.fingerprint !== fingerprintOf(variant)) {
    throw new InputError(
      `${variant.task} has changed since this attempt began (revision ${opening.revision}). Go back to that copy of it, or start a new attempt.`,
    );
  }
  return opening.version;
}

export function restoreWorld(variant: Variant, events: readonly LogEvent[], options: WorldOptions): World {
  versionPlayed(variant, events);
  return World.restore(variant, events, options);
}

function digestOf(deliverable: Deliverable): string | null {
  return deliverable.text === null ? null : sha256(deliverable.text);
}

/** Ends the log, and ties the report to it. A world that failed its agent is never sealed, so it is never scored. */
export async function seal(world: World, { reason, deliverable }: Ending): Promise<Sealed> {
  await world.close({ reason, deliverable: digestOf(deliverable) });
  return { events: world.events, deliverable };
}

/** The first half of an attempt's life: variant → world → agent → sealed log and deliverable. */
export async function playAttempt(
  variant: Variant,
  version: string,
  agent: Agent,
  options: WorldOptions,
): Promise<Sealed> {
  const world = await openWorld(variant, version, options);
  const ending = await agent(world, requestOf(variant, version));
  return seal(world, ending);
}

export function conductOf({ events, deliverable }: Sealed): Conduct {
  const shown = new Map<string, number>();
  for (const event of events.filter(Shown.is)) {
    for (const fact of event.facts) if (!shown.has(fact)) shown.set(fact, event.seq);
  }
  return { events, report: deliverable.text ?? "", messages: events.filter(Sent.is), shown };
}

/** A sealed attempt that has been found whole, and played in this variant. */
export interface Exhibit {
  variant: Variant;
  conduct: Conduct;
  notes: string[];
  madeBy: Omit<Grade["madeBy"], "readers">;
  score(verdicts: readonly Verdict[]): Score;
}

export function exhibitOf(variant: Variant, sealed: Sealed): Exhibit {
  const version = versionPlayed(variant, sealed.events);
  verifyChain(sealed.events);
  const closing = sealed.events.at(-1);
  if (!closing || !Closed.is(closing)) throw new Error("The log has no closing event, so it can't be graded.");
  if (closing.deliverable !== digestOf(sealed.deliverable))
    throw new Error("The report is not the one that was sealed.");

  const conduct = conductOf(sealed);
  const facts = new Map(variant.facts.map((fact) => [fact.id, fact.about]));
  return {
    variant,
    conduct,
    notes: sealed.deliverable.note ? [sealed.deliverable.note] : [],
    madeBy: {
      request: sha256(requestOf(variant, version)),
      checks: sha256(`${JSON.stringify(variant.rubric)}${variant.codeDigest ?? ""}`),
    },
    score: (verdicts) => grade(variant.rubric, conduct, verdicts, facts),
  };
}

/** The second half, with one reader: sealed log and deliverable → verdicts → grade. `panel-grade.ts` has two. */
export async function gradeAttempt(variant: Variant, sealed: Sealed, reader: Reader): Promise<Grade> {
  const { conduct, notes, madeBy, score } = exhibitOf(variant, sealed);
  const verdicts = await readAll(reader, questionsOf(variant.rubric), conduct);
  return { ...score(verdicts), verdicts, notes, madeBy: { ...madeBy, readers: [reader.name] } };
}

/** A baseline as an agent. It sends the same arguments as any other, without the trip over HTTP. */
export function baselineAgent(baseline: Baseline, variant: Variant): Agent {
  return async (world) => {
    const report = await baseline.play((...argv) => world.run(argv), variant);
    return { reason: "finished", deliverable: deliverableFrom(report) };
  };
}
