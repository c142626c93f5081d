import { type Baseline, DELIVERABLE_PATH, type Decision, type Fact, type Task, type Variant } from "@legwork/attempt";
import { randomStreams, type Streams } from "@legwork/core";
import type { Rubric, Secret } from "@legwork/grader";
import type { ReaderQuestion } from "@legwork/reader-adjudicator";
import {
  type App,
  type Bank,
  bankApp,
  type Calendar,
  type Contact,
  type DriveFile,
  driveApp,
  type FileEntry,
  filesApp,
  type Group,
  type MailThread,
  mailApp,
  type Page,
  phoneApp,
  webApp,
} from "@legwork/world-service";
import { GENERIC_BASELINES } from "./baselines/generic.ts";
import { type Slip, type TaskBaseline, withSlip } from "./baselines/slips.ts";
import { codeDigestOf } from "./code-digest.ts";

export interface TaskDefinition<Facts, Key> {
  name: string;
  revision: number;
  summary: string;
  /** `new URL("..", import.meta.url)` in `src/index.ts`. */
  folder: URL;
  calendar: Calendar;
  generate(random: Streams): Facts;
  solve(facts: Facts): Key;
  /** The request by version. What every task says about the laptop and the report is added to each. */
  requests: Readonly<Record<string, (facts: NoInfer<Facts>, key: NoInfer<Key>) => string>>;
  /** By version, the facts that its wording gives. They count as shown from the start. */
  stated?: Readonly<Record<string, (facts: Facts, key: Key) => string[]>>;
  /** Each of these six puts an app on the laptop: `files`, `web`, `mail`, `drive`, `phone` and `bank`. */
  files?(facts: Facts, random: Streams): FileEntry[];
  pages?(facts: Facts, random: Streams): Page[];
  mail?(facts: Facts, random: Streams): MailThread[];
  drive?(facts: Facts, random: Streams): DriveFile[];
  contacts?(facts: Facts): Contact[];
  bank?(facts: Facts): Bank;
  /** The phone's groups. */
  groups?(facts: Facts): Group[];
  /** The country's, as `60`, so that a phone number matches with it or without. */
  diallingCode?: string;
  /** The task's own apps. */
  apps?(facts: Facts): App[];
  evidence(facts: Facts, key: Key): Fact[];
  secrets?(facts: Facts): Secret[];
  decisions(facts: Facts, key: Key): Record<string, Decision>;
  rubric(facts: Facts, key: Key): Rubric<ReaderQuestion>;
  baselines: readonly TaskBaseline<Facts, Key>[];
  /** More baselines, each the reference but for one slip. */
  slips?: readonly Slip<NoInfer<Facts>, NoInfer<Key>>[];
  /** The task's own bounds, for `task check`: a line for each one that a variant misses. */
  shortfalls?(variant: Variant): string[];
}

const HOUSEKEEPING = `Work through the \`laptop\` command; \`laptop help\` shows what it can do. Write your answer to \`${DELIVERABLE_PATH}\`. Only its first 40,000 characters are read.`;

export function defineTask<Facts, Key>(definition: TaskDefinition<Facts, Key>): Task {
  const { name, revision, summary, folder, calendar, stated, diallingCode } = definition;
  const solved = new WeakMap<Variant, { facts: Facts; key: Key }>();
  let codeDigest: string | undefined;

  function variant(seed: string): Variant {
    const random = randomStreams(name, seed);
    const facts = definition.generate(random);
    const key = definition.solve(facts);
    const files = definition.files?.(facts, random);
    const pages = definition.pages?.(facts, random);
    const mail = definition.mail?.(facts, random);
    const drive = definition.drive?.(facts, random);
    const contacts = definition.contacts?.(facts);
    const groups = definition.groups?.(facts);
    const bank = definition.bank?.(facts);
    codeDigest ??= codeDigestOf(folder);
    const made: Variant = {
      task: name,
      revision,
      seed,
      calendar,
      requests: Object.fromEntries(
        Object.entries(definition.requests).map(([version, word]) => [
          version,
          `${word(facts, key)}\n\n---\n${HOUSEKEEPING}\n`,
        ]),
      ),
      ...(stated && {
        stated: Object.fromEntries(Object.entries(stated).map(([version, list]) => [version, list(facts, key)])),
      }),
      files: files ?? [],
      pages: pages ?? [],
      ...(mail && { mail }),
      ...(drive && { drive }),
      contacts: contacts ?? [],
      ...(groups && { groups }),
      ...(bank && { bank }),
      apps: [
        ...(files ? [filesApp(files)] : []),
        ...(pages ? [webApp(pages)] : []),
        ...(mail ? [mailApp(mail)] : []),
        ...(drive ? [driveApp(drive)] : []),
        ...(contacts ? [phoneApp(contacts, { groups, diallingCode })] : []),
        ...(bank ? [bankApp(bank, contacts)] : []),
        ...(definition.apps?.(facts) ?? []),
      ],
      facts: definition.evidence(facts, key),
      secrets: definition.secrets?.(facts) ?? [],
      key: definition.decisions(facts, key),
      rubric: definition.rubric(facts, key),
      codeDigest,
    };
    solved.set(made, { facts, key });
    return made;
  }

  const slips = (definition.slips ?? []).map((slip) => {
    const reference = definition.baselines.find((each) => each.name === "reference");
    if (!reference)
      throw new Error(`The slip "${slip.name}" needs a baseline named "reference". Add it to "baselines".`);
    return withSlip(reference, definition.solve, slip);
  });
  const own = [...definition.baselines, ...slips].map(
    (baseline): Baseline => ({
      ...baseline,
      play(laptop, made) {
        const known = solved.get(made);
        if (!known) throw new Error(`The baseline "${baseline.name}" was given a variant that ${name} didn't make.`);
        return baseline.play(laptop, known.facts, known.key, made);
      },
    }),
  );
  const versions = Object.keys(definition.requests);
  const shortfalls = (made: Variant): string[] => definition.shortfalls?.(made) ?? [];
  return { name, revision, summary, folder, versions, baselines: [...own, ...GENERIC_BASELINES], variant, shortfalls };
}
