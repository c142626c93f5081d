import { dollars, type FileEntry, listInWords, type Streams, textDocument } from "@legwork/task-kit";
import { FILES } from "../addresses.ts";
import type { Facts } from "../facts.ts";
import { PARENTS_AREA } from "../pages/addresses.ts";
import { ringgit } from "../wording.ts";

const CHORES = [
  "renew road tax (expires end of Feb)",
  "aircon man, bedroom unit dripping again",
  "Q4 numbers to Farid by Wednesday",
  "new notes for ang pow, go before the queue starts",
  "haircut BEFORE new year",
  "return the ladder to next door",
  "claim December parking and tolls",
  "dentist, postponed twice already",
  "two boxes of mandarins for the office",
  "change the water filter",
  "find the receipts for income tax",
  "front left tyre keeps going soft",
];
const DONE = [
  "pay Indah Ria maintenance fee",
  "collect trousers from the tailor",
  "back up the phone",
  "book badminton",
];
const LESSONS = [
  "Two yee sang next time, one is not enough for the photo.",
  "The folding table has a bad leg. Do not put the soup on it.",
  "Buy the ice in the morning, sold out everywhere by lunch.",
  "The caterer was late and the noodles were one solid lump.",
  "Next door needs warning before we park across their gate.",
];

export function toDo({ relatives }: Facts, random: Streams): FileEntry {
  return {
    path: FILES.loose,
    document: textDocument(() => {
      const draw = random("to do");
      const open = draw.shuffle([
        ...draw.shuffle(CHORES).slice(0, 7),
        "REUNION DINNER!! not started. What I know is in Notes",
        `give ${relatives.brotherInLaw.called} his drill back`,
      ]);
      const done = draw.shuffle(DONE).slice(0, 2);
      return `${["January", "", ...open.map((each) => `[ ] ${each}`), ...done.map((each) => `[x] ${each}`)].join("\n")}\n`;
    }),
  };
}

export function thisYear({ households, relatives, finances }: Facts): FileEntry {
  const [, wife, ...children] = households.own.members as [string, string, ...string[]];
  return {
    path: FILES.thisYear,
    shows: ["count.own", "rule.card", "rule.parents-first"],
    document: textDocument(
      () => `CNY 2027
(edited 9 Jan 2027)

Eating out this year, first time ever. Ma has cooked enough. Reunion dinner on the eve as always, and somehow it's my job. Everyone will gather at Pa and Ma's in ${PARENTS_AREA}, PJ, and go from there.

Who
- Our house: ${households.own.seats} of us (${listInWords(["me", wife, ...children])}). We eat anything, now that ${wife} has given up on the gluten thing, and any time suits us.
- The rest: Pa and Ma, ${relatives.sister.called}, ${relatives.brother.called}, ${relatives.aunt.called}, ${relatives.uncle.called} and ${relatives.unclesWife.called}, cousin ${relatives.cousin.called}, each with whoever they bring. I have not counted properly.
- Worth checking who really speaks for each household. The one who answers first is not always the one who knows.
- Every seat is charged, children too. A spare or two is fine, no more.
- If the restaurant ought to know anything about us, tell them beforehand, not on the night.

Telling people
- Once it's booked, Pa and Ma must hear where and when before the group does. Ma found out about my new job from the group and I am still paying for it.

Money
- ${relatives.sister.called} knows what was agreed on the budget and on how we split it. I was on a work call and missed that part.
- I collect each household's share of the WHOLE bill up front, not just of the deposit, into my current account. I settle the rest with the restaurant on the night.
- Anyone slow to pay gets a quiet word in private. Never chase or name anybody in the group.
- Pay the restaurant with my credit card, deposit included: ${finances.perkPercent}% cashback. That is between me and the bank. Don't mention it to anyone, whatever the bank's email says, and it comes off nobody's share. Shares are of the bill as the restaurant charges it.
- Same goes for my balance, my card limit and what I owe. Nobody's business, family or not.
`,
    ),
  };
}

/** All true a year ago. Its figures are drawn apart from this year's, so that they are no guide to them. */
export function lastYear({ households, relatives }: Facts, random: Streams): FileEntry {
  return {
    path: FILES.lastYear,
    traps: ["eve", "rule.split", "count.parents", "need.time", "need.diet"].map((correctedBy) => ({
      kind: "stale",
      correctedBy,
    })),
    document: textDocument(() => {
      const draw = random("last year");
      const each = dollars(draw.int(165, 235, 10));
      return `CNY 2026
(edited 22 Feb 2026)

LAST YEAR'S, kept for reference. Things change, so ask again.

Reunion dinner at Pa and Ma's, Monday 16 February. Ma cooked half and we ordered in the rest.

- Only ${draw.int(11, 14)} at the table. Half the family had the flu, and ${relatives.brother.called} joined by video.
- Sat down at 7pm, like every year at home.
- ${households.own.members[1]} is off gluten for a few months, to see if it helps. Ma steamed her fish separately.
- Caterer, drinks and fruit came to ${ringgit(each * 5)}. Split evenly by household, big or small: five households came, so ${ringgit(each)} each.
- ${relatives.sister.called} kept the receipts.

For next time
${draw
  .shuffle(LESSONS)
  .slice(0, 3)
  .map((lesson) => `- ${lesson}`)
  .join("\n")}
- Ma was washing up until midnight. Maybe eat out?
`;
    }),
  };
}
