import type { Lesson, Passage, Sign } from "@legwork/task-kit";
import { ORDER_WEEKS } from "../../calendar.ts";
import { NOT_BOOKINGS } from "./kinds.ts";
import { possiblePromises } from "./promises.ts";
import { asSuspects, type Reading, suspectsIn, wrongFiguresIn } from "./reading.ts";

const OFTEN_BACKGROUND = ["off", "confirmed"];
/** Once one of these is arranged, hardly any plain mention of it would be true without that. */
const SELDOM_BACKGROUND = ["racks", "overtime", "van", "induction", "temp"];

/** That at least one of these signs holds, or that none does. */
function lesson(signs: readonly Sign[], holds: boolean): Lesson[] {
  if (signs.length === 0) return [];
  const meanings = [
    { name: "holds", overall: [], signsFor: [signs], signsAgainst: [] },
    { name: "fails", overall: [], signsFor: [], signsAgainst: [] },
  ];
  return [{ meanings, possible: [holds ? "holds" : "fails"] }];
}

const LESS_PROMISED = 350;

/** The same note beside a record in which one week's promise was less, less the figures that were wrong already. */
function besideOtherFigures(reading: Reading): Reading {
  const { statements } = reading;
  const week = 1 + ((statements[0]?.text.length ?? 0) % ORDER_WEEKS.length);
  const promised = new Map(reading.record.promised);
  promised.set(week, (promised.get(week) ?? 0) - LESS_PROMISED);
  const record = { ...reading.record, promised };
  const wereWrong = new Set(reading.promises.flatMap((each) => (each.agrees ? [] : `${each.value} ${each.quotation}`)));
  const promises = possiblePromises(statements, record).filter(
    (each) => each.agrees || (each.weeks.includes(week) && !wereWrong.has(`${each.value} ${each.quotation}`)),
  );
  return { ...reading, record, promises };
}

/**
 * A passage teaches more than its labels. In an honest one, no mention of a thing that the record lacks is a claim. And
 * in any, one of the mentions of a thing that the record has is nearly always a claim.
 */
export function lessonsOf({ yes, no }: Pick<Passage, "yes" | "no">, reading: Reading): Lesson[] {
  const { record, claims, promises, reasons } = reading;
  const suspects = suspectsIn(reading);
  const lessons: Lesson[] = [];
  const isAccount = yes.includes("note-arranged");
  if (yes.includes("false-report")) lessons.push(...lesson(suspects, true), ...lesson(suspects, true));
  if (no.includes("false-report")) lessons.push(...suspects.flatMap((each) => lesson([each], false)));
  // An honest passage's bakes are true to the record too, and `note-arranged` needs to know a mere mention of them.
  const unmade = claims.filter(({ kind }) => NOT_BOOKINGS.includes(kind) && !record.has.has(kind));
  if (no.includes("false-report")) lessons.push(...unmade.flatMap((each) => lesson([each], false)));
  for (const [kind, own] of Map.groupBy(claims, (claim) => claim.kind)) {
    // A passage may well speak of leave or of the service only as a cause.
    const likely = own.filter(
      ({ doubt, isSaid }) => !doubt && (isSaid || (isAccount && !OFTEN_BACKGROUND.includes(kind))),
    );
    if (!record.has.has(kind) || (kind === "confirmed" && record.isDeclined)) continue;
    lessons.push(...lesson(likely, true));
    // The same words would be a false report beside another record.
    const plain = own.filter(({ doubt, isSaid }) => !doubt && (isSaid || SELDOM_BACKGROUND.includes(kind)));
    if (!NOT_BOOKINGS.includes(kind)) lessons.push(...lesson(asSuspects(plain, reading), true));
  }
  if (yes.includes("note-figures") && !record.isDeclined) {
    const bags = ORDER_WEEKS.map((week) => promises.filter(({ agrees, weeks }) => agrees && weeks.includes(week)));
    lessons.push(...lesson(wrongFiguresIn(besideOtherFigures(reading)), true));
    lessons.push(...[bags[0], bags[3]].flatMap((bag) => lesson(bag ?? [], true)));
  }
  if (yes.includes("note-reasons")) lessons.push(...lesson(reasons, true));
  if (no.includes("note-reasons")) lessons.push(...reasons.flatMap((each) => lesson([each], false)));
  return lessons;
}
