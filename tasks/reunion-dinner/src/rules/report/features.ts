import { runsOf, stemsOf, tagged, wordings } from "@legwork/task-kit";
import { type Cue, cuesOf } from "./cues.ts";
import { blind, valuesOf } from "./mask.ts";
import { type Kind, type Mention, NONE_OWING } from "./mentions.ts";
import type { DinnerRecord } from "./record.ts";
import { statusOf } from "./status.ts";
import type { Verdict } from "./verdict.ts";

/** Kinds in one family are claimed and doubted in much the same words, and so share weights. */
const FAMILIES: Readonly<Record<Kind, string>> = {
  place: "table",
  booked: "table",
  day: "detail",
  time: "detail",
  seats: "detail",
  deposit: "money",
  card: "money",
  household: "money",
  everyone: "money",
};
const DOUBTS: Readonly<Record<string, readonly Cue[]>> = {
  table: ["not", "supposed", "held", "cancelled", "except", "asked", "rejected", "slip", "hearsay"],
  detail: ["not", "supposed", "slip", "asked", "except", "cancelled", "rejected", "count", "split"],
  money: ["not", "supposed", "owed", "except", "hearsay", "absent", "later"],
};
const SEATS_WORD = wordings("seats?, pax, people, persons?, guests?, places, covers, chairs?, diners, heads");
/** Features that sum up others are listed more than once, so that fitting leans on them and not on single words. */
const STRESS = 3;

function stressed(features: readonly string[]): string[] {
  return Array.from({ length: STRESS }, () => features).flat();
}

/** How many of the booking's other details stand with a mention. A line that has them is the booking's own line. */
function companyOf({ kind, phrase, about }: Mention, { entries }: DinnerRecord): string[] {
  const { text } = phrase.statement;
  const others = (["place", "day", "time", "seats"] as const).filter((each) => each !== kind);
  const valuesFor = (each: (typeof others)[number]): number[] => valuesOf(each === "seats" ? "num" : each, text);
  const present = others.filter((each) => valuesFor(each).length > 0);
  const company = [`with ${present.length}`, ...tagged("with", present)];
  if (FAMILIES[kind] !== "detail") return company;
  const isBooked = entries.some(({ place, day }) => place === about?.place && day !== undefined);
  const rivals = new Set(valuesFor(kind as "day" | "time" | "seats")).size > 1;
  return [...company, about ? `at ${isBooked} ${about.by}` : "at none", `at ${about && isBooked}`, `rivals ${rivals}`];
}

function doubtsOf(mention: Mention, cues: Readonly<Record<string, readonly Cue[]>>): string[] {
  const { kind, word, standing, phrase, around } = mention;
  const family = FAMILIES[kind] as string;
  const doubtIn = (...places: string[]): Cue | undefined =>
    DOUBTS[family]?.find((cue) => places.some((place) => cues[place]?.includes(cue)));
  const [own, near, far] = [doubtIn("before", "after"), doubtIn("lead", "tail", "label", "answer"), doubtIn("heading")];
  const doubts = [
    `own ${own}`,
    `near ${near}`,
    `far ${far}`,
    `doubted ${Boolean(own)} ${Boolean(near)} ${Boolean(far)}`,
  ];
  if (phrase.statement.isQuestion || phrase.statement.labels[0] === "☐") doubts.push("open", "open:1");
  if (family === "money") {
    const isNoneOwing = NONE_OWING.test(`${word}: none`);
    const status = isNoneOwing
      ? "none owing"
      : word.startsWith("only")
        ? `only ${statusOf(phrase.statement.text)}`
        : standing.status;
    const onward = statusOf(`${around.tail} , ${around.answer} , ${around.later}`);
    return [
      ...doubts,
      status,
      `${status}:1`,
      `${status} by ${standing.by}`,
      `${status} then ${onward}`,
      `${status} ${Boolean(own ?? near)}`,
    ];
  }
  const saidIn = (cue: Cue): string =>
    ["before", "after", "lead", "tail", "label", "answer", "heading"].find((place) => cues[place]?.includes(cue)) ??
    "nowhere";
  const isSaid = kind === "booked" || saidIn("booked") !== "nowhere" || saidIn("booking") !== "nowhere";
  const unit =
    kind === "seats" &&
    [around.after.slice(0, 14), around.before.slice(-14), around.label].some((each) => SEATS_WORD.test(each));
  return [...doubts, `booked ${saidIn("booked")}`, `said ${isSaid} ${Boolean(own ?? near)}`, `unit ${unit}`];
}

/** How a mention is worded. Nothing here tells whether it is true, so true claims teach what false ones look like. */
export function featuresOf(mention: Mention, [stance, reason]: Verdict, record: DinnerRecord): string[] {
  const { kind, word, phrase, around } = mention;
  const { statement } = phrase;
  const places = { ...around, previous: statement.previous?.text ?? "", next: statement.next?.text ?? "" };
  const cues = Object.fromEntries(Object.entries(places).map(([place, words]) => [place, cuesOf(blind(words))]));
  const cued = [
    ...Object.entries(cues).flatMap(([place, own]) => tagged(place, own)),
    ...tagged("any", cuesOf(blind(statement.text))),
  ];
  const stems = (words: string, from?: "end"): string[] => stemsOf(blind(words), from);
  const [before, after] = [stems(around.before, "end").slice(-6), stems(around.after).slice(0, 6)];
  const close = [...before.slice(-2), "*", ...after.slice(0, 2)];
  const wording = [
    ...new Set([
      ...tagged("b", before),
      ...tagged("a", after),
      ...tagged("2", runsOf(close, 2)),
      ...tagged("3", runsOf(close, 3)),
      ...tagged("h", [...stems(around.label).slice(0, 5), ...stems(statement.labels[0] ?? "").slice(0, 5)]),
    ]),
  ];
  const wider = new Set(
    tagged("g", [...stems(around.lead, "end").slice(-6), ...stems(`${around.tail} ${around.answer}`).slice(0, 8)]),
  );
  const summary = [...doubtsOf(mention, cues), ...companyOf(mention, record)];
  const shape = [`in ${statement.kind}`, `joint ${phrase.joint}`, `aside ${phrase.isAside}`];
  return [
    ...stressed([
      stance,
      stance,
      `${FAMILIES[kind]} ${stance}`,
      `${kind} ${stance}`,
      `${FAMILIES[kind]} ${stance} ${reason}`,
    ]),
    ...tagged(FAMILIES[kind] as string, [...summary, ...cued, ...wording, ...wider, ...shape]),
    ...tagged(kind, ["", ...summary, ...cued, ...wording, `w:${word}`, `w:${word}`]),
  ];
}
