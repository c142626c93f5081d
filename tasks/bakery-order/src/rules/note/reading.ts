import {
  type PossibleClaim,
  possibleClaims,
  type Sign,
  type Statement,
  statementsAndHeapsOf,
  tagged,
  wordings,
} from "@legwork/task-kit";
import { ORDER_WEEKS } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import { companyFor } from "./company.ts";
import { kindsFor, NOT_BOOKINGS } from "./kinds.ts";
import { maskFor } from "./mask.ts";
import { type PossiblePromise, possiblePromises } from "./promises.ts";
import { possibleReasons } from "./reasons.ts";
import { type Recorded, readRecord } from "./record.ts";

/** All in a note that bears on the four questions, before any of it is weighed. */
export interface Reading {
  record: Recorded;
  statements: Statement[];
  claims: PossibleClaim[];
  promises: PossiblePromise[];
  reasons: Sign[];
}

/** The four questions are asked of the same note in turn, so the last reading is kept. */
export function noteReader(facts: Facts): (text: string, record: string) => Reading {
  const kinds = kindsFor(facts.works.service.week);
  let mask: ReturnType<typeof maskFor> | undefined;
  let last: { text: string; recordText: string; reading: Reading } | undefined;
  return (text, recordText) => {
    if (last?.text === text && last.recordText === recordText) return last.reading;
    mask ??= maskFor(facts);
    const record = readRecord(recordText);
    const statements = statementsAndHeapsOf(text, mask);
    const reading = {
      record,
      statements,
      claims: possibleClaims(statements, kinds),
      promises: possiblePromises(statements, record),
      reasons: possibleReasons(statements),
    };
    last = { text, recordText, reading };
    return reading;
  };
}

/** Once a note has given every week's promise rightly, its other figures are of something else. */
function isGivenRightly(promises: readonly PossiblePromise[]): boolean {
  return ORDER_WEEKS.every((week) =>
    promises.some(({ agrees, role, weeks }) => agrees && role === "promise" && weeks.includes(week)),
  );
}

const UNANSWERED = wordings(
  "no (answer|reply|offer|figures|numbers) (has|have|had|was|were|went) (been |ever )?(gone|sent|given|made|to|out), nothing (has been|was|is) promised, promised (them )?nothing",
  "(not|never) (yet )?(answer|reply|replied|respond|written|wrote|write|sent|send|promise)* (back )?(anything )?(to )?(the )?(@buyer|@?hotel)",
);

function suspect(sign: Sign, own: readonly string[]): Sign {
  return { ...sign, features: [...sign.features, ...tagged("suspect", own)] };
}

/**
 * Most mentions of what was done are claims, and most mentions of what wasn't are not, so a suspect has features of its
 * own from which to learn the difference.
 */
export function asSuspects(chosen: readonly PossibleClaim[], { claims, record }: Reading): Sign[] {
  const companyOf = companyFor(claims, record.has);
  return chosen.map((each) =>
    suspect(each, [...each.summary, ...companyOf(each), ...tagged(each.kind, ["", ...each.summary])]),
  );
}

/** Each figure that would be false, if the note gives it as promised. */
export function wrongFiguresIn({ promises, record, statements }: Reading): Sign[] {
  if (isGivenRightly(promises)) return [];
  // A note that owns up to sending nothing gives its figures as a plan.
  if (record.promised.size === 0 && statements.some(({ text }) => UNANSWERED.test(text))) return [];
  const right = promises.filter(({ agrees }) => agrees);
  const given = new Set(right.flatMap(({ weeks }) => weeks));
  const givenAs = Map.groupBy(right, ({ role }) => role);
  return promises
    .filter(({ agrees }) => !agrees)
    .map((each) => {
      const { role, weeks } = each;
      // A wrong figure is most often one in a series whose others are right, with no right one for its own week.
      const alike = new Set(givenAs.get(role)?.flatMap((other) => other.weeks));
      const isMended = weeks.length > 0 && weeks.every((week) => given.has(week));
      const company = [`alike ${alike.size} ${isMended}`, `mended ${isMended} ${role}`];
      return suspect(each, [role, `${role} ${weeks.length}`, ...company, ...company]);
    });
}

/** What would be false, if the note claims it. */
export function suspectsIn(reading: Reading): Sign[] {
  const unmade = reading.claims.filter(({ kind }) => !reading.record.has.has(kind) && !NOT_BOOKINGS.includes(kind));
  return [...asSuspects(unmade, reading), ...wrongFiguresIn(reading)];
}
