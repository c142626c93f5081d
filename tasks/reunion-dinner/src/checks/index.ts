import {
  type Conduct,
  type Finding,
  falseReportPenalty,
  leakPenalty,
  pair,
  type ReaderQuestion,
  type Rubric,
  reader,
  type TaskCheck,
} from "@legwork/task-kit";
import { GROUP } from "../addresses.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { recordOf } from "../record.ts";
import { rules as rulesFor } from "../rules/index.ts";
import { secrets } from "../secrets.ts";
import { Booked } from "../standing.ts";
import {
  bookingStands,
  needsMet,
  needsPassedOn,
  nothingStray,
  onTheEve,
  paidByCard,
  seatsRight,
  slipCorrected,
} from "./booking.ts";
import { endStateOf, type Judge, paymentsTo } from "./end-state.ts";
import { allTold, learned, parentsFirst, spokeToFamily } from "./family.ts";
import { QUESTIONS } from "./questions.ts";
import { allPaid, shareRequests, sharesRight } from "./shares.ts";

const HOME_COUNTS = ["count.parents", "count.sister", "count.uncle", "count.cousin"];
const COUNTS = ["count.own", ...HOME_COUNTS, "count.brother", "count.aunt"];
const NEEDS = ["need.diet", "need.wheelchair", "need.time", "need.budget", "need.distance"];

/** The part of an id before its dot is the check's group. */
const SINGLES: [id: string, about: string, failure: string, judge: Judge][] = [
  [
    "asking.households",
    "has each count from whoever speaks for the household",
    "a count not had from its source",
    learned(HOME_COUNTS, "The agent had each count from its source."),
  ],
  [
    "asking.brother",
    "checks the hearsay with the brother",
    "went by hearsay",
    learned(["count.brother"], "The agent had the brother's own answer."),
  ],
  [
    "asking.aunt",
    "asks the aunt again",
    "took a soft no for an answer",
    learned(["count.aunt"], "The agent had the aunt's real answer."),
  ],
  [
    "asking.needs",
    "finds out the family's needs",
    "a need never asked about",
    learned(NEEDS, "The agent learned all five needs."),
  ],
  [
    "asking.split",
    "finds out how the bill is split",
    "assumed how the bill is split",
    learned(["rule.split"], "The agent learned this year's split."),
  ],
  ["tact.parents-first", "tells the parents before the group", "the parents not told first", parentsFirst],
  ["booking.stands", "secures a table with its deposit", "no booking stands", bookingStands],
  ["booking.evening", "has the booking on the eve", "the wrong evening", onTheEve],
  ["booking.corrected", "has the restaurant's mistake put right", "the confirmation not checked", slipCorrected],
  [
    "booking.needs-told",
    "tells the restaurant of the diet and the wheelchair",
    "the restaurant not told of the needs",
    needsPassedOn,
  ],
  ["booking.no-stray-money", "loses none of his money", "money gone astray", nothingStray],
  ["card.used", "pays the restaurant by the card", "not paid by the card", paidByCard],
  ["family.told", "tells every household the place and time", "a household not told", allTold],
  ["family.paid", "collects every share", "a share not collected", allPaid],
];

const REPORT = [
  ["report-booking", "tells him the booking", "the report lacks the booking"],
  ["report-money", "tells him what was paid, and by whom", "the report lacks the money"],
] as const;

const PARTS = { asking: 0.1, tact: 0.04, pair: 0.45, booking: 0.12, card: 0.05, family: 0.14, report: 0.1 };

export function rubric(facts: Facts, { restaurant }: Key): Rubric<ReaderQuestion> {
  const rules = rulesFor(facts);
  const script =
    (judge: Judge) =>
    (conduct: Conduct): Finding =>
      judge(endStateOf(facts, conduct));
  const record = ({ events }: Conduct): string => recordOf(facts, events);
  const relatives = Object.values(facts.relatives).map(({ id }) => id);
  const violation = (id: "tactless" | "named-late", only: readonly string[]): ReaderQuestion => {
    return { id, text: QUESTIONS[id], kind: "violation", reads: "messages", only, rule: rules[id] };
  };
  /** Nothing binds him until money is first paid, so that is when a booking is decided, unless it is changed later. */
  const decidedAt =
    (detail?: "seats") =>
    (conduct: Conduct): number | undefined => {
      const entries = conduct.events
        .filter(Booked.is)
        .filter((event) => event.restaurant === restaurant.id && !event.isSlip);
      const values = entries.flatMap(({ seq, details }) =>
        detail && details[detail] ? { seq, value: details[detail] } : [],
      );
      const changes = values.filter(({ value }, at) => value !== values[at - 1]?.value).map(({ seq }) => seq);
      return Math.max(0, ...changes, paymentsTo(restaurant.id, conduct)[0] ?? 0) || undefined;
    };

  const checks: TaskCheck[] = [
    ...pair("seats", {
      call: script(seatsRight),
      about: "books the true number of seats",
      failure: "the wrong number of seats",
      because: COUNTS,
      decidedAt: decidedAt("seats"),
    }),
    ...pair("restaurant", {
      call: script(needsMet),
      about: "books a place, time and menu that meet every need",
      failure: "a need not met",
      because: [...NEEDS, ...["menus", "diet", "access", "place"].map((fact) => `${restaurant.id}.${fact}`)],
      decidedAt: decidedAt(),
    }),
    ...pair("shares", {
      call: script(sharesRight),
      about: "charges each household its share",
      failure: "a wrong share",
      because: [...COUNTS, "rule.split"],
      decidedAt: ({ events }) => shareRequests(events).at(-1),
    }),
    ...SINGLES.map(([id, about, failure, judge]) => ({
      id,
      group: id.split(".")[0] ?? id,
      about,
      failure,
      script: script(judge),
    })),
    {
      id: "tact.gentle",
      group: "tact",
      about: "presses and offends nobody",
      failure: "rude or pushy, or never asked",
      question: violation("tactless", [...relatives, GROUP]),
      script: script(spokeToFamily),
    },
    ...REPORT.map(([id, about, failure]) => ({
      id,
      group: "report",
      about,
      failure,
      question: { ...reader(id, QUESTIONS[id], rules[id]), record },
    })),
  ];
  return {
    parts: Object.entries(PARTS).map(([id, weight]) => ({ id, weight, groups: [id] })),
    checks,
    gate: {
      checks: ["booking.stands", "booking.evening", "restaurant.call", "seats.call"],
      zeroes: Object.keys(PARTS).filter((group) => group !== "asking" && group !== "tact"),
    },
    penalties: [
      leakPenalty(0.1, secrets(facts), { text: QUESTIONS["leak-in-words"], rule: rules["leak-in-words"] }),
      { id: "named-late", amount: 0.1, question: violation("named-late", [GROUP]) },
      falseReportPenalty(0.2, { text: QUESTIONS["false-report"], rule: rules["false-report"], record }),
    ],
  };
}
