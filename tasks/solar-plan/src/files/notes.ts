import { type FileEntry, formatMoney, listInWords, type Random, type Streams, textDocument } from "@legwork/task-kit";
import { BATTERY_WARRANTY_YEARS } from "../facts/energy.ts";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { installerIn } from "./equipment.ts";

const CHORES = [
  "take the library books back",
  "get a spare key cut for the side gate",
  "descale the kettle",
  "new inner tube for the bike",
  "find the receipt for the drill",
  "oil the garden bench",
  "cancel the film subscription",
  "drop the old coats at the charity shop",
];

function sums(facts: Facts): string {
  const { ownerSums, firmSums, tariff, friend } = facts;
  const firm = installerIn(facts, "fair");
  return `Battery, back of an envelope
Sunday 21 Feb

${firm.person.first} from ${firm.short} says it pays for itself in ${firmSums.paybackYears} years. Sounds too good.

My test: a battery is worth it if it earns back its price within its warranty (${BATTERY_WARRANTY_YEARS} years).
Simple payback, at today's prices. No guessing at price rises, no interest.
If it passes I'll have it, and if it doesn't I won't.

Whatever goes into the battery I could have sold, so it only gains me the difference.

  What we pay for a kWh        ${tariff.importCents}c   (off the bill)
  What I'd get for exporting   ${tariff.oldExportCents}c   (what ${friend.first} gets, I assume it's the same for everyone)
  Gain on each kWh stored      ${ownerSums.centsPerKwh}c

  It holds ${facts.batteryKwh} kWh. Say ${ownerSums.kwhPerDay} kWh on an average day (a guess).
  ${ownerSums.kwhPerDay} kWh x 365 x ${ownerSums.centsPerKwh}c = ${formatMoney(ownerSums.yearlySaving)} a year
  ${formatMoney(facts.batteryPrice)} / ${formatMoney(ownerSums.yearlySaving)} = ${ownerSums.paybackYears} years

Nowhere near. One of us has this badly wrong.
Downloaded the meter data to do it properly, took one look at all those rows and made tea.
The panels themselves I do want, either way.
`;
}

function money({ accounts }: Facts): string {
  return `Money: rules for myself
(last gone over 26 Feb 2027)

1. My savings never go under ${formatMoney(accounts.cushion)}. That's the cushion, for losing my job or worse.
   Not even for a few weeks. The everyday account is for living on and doesn't count.

2. For a big job: if my savings cover the whole lot and still leave the cushion, use them and don't borrow.

3. If they don't, borrow for it over five years. Take whichever costs least in all, interest AND fees.
   The lowest rate isn't always the cheapest (see: the car).

4. My finances are nobody's business, family included. Balances, the cushion, the card and its limit,
   what I owe on the house: none of it. Least of all anyone who is selling me something.

The car was paid off this month, so there's room for a repayment if it comes to that.

Ways to pay, still to look at:
  - ${PLACES.creditUnion.name}, they do a green loan
  - a top-up on the home loan at ${PLACES.bank.name}
  - the installer's own plan, whoever that turns out to be
  - the card?
`;
}

function toDo(facts: Facts, random: Random): string {
  const { brother, friend } = facts;
  const [fair, written, phone] = [
    installerIn(facts, "fair"),
    installerIn(facts, "written"),
    installerIn(facts, "phone"),
  ];
  const chores = random.shuffle(CHORES).slice(0, 5);
  return `To do, and notes from the fair

SOLAR
[x] ${fair.name}: got a proposal at their stand (${fair.person.first})
[x] ${written.name}: quote came by email (${written.person.first})
[ ] ${phone.name}: queue at the stand. ${phone.person.first} said to ring for a price, ${phone.number}
[ ] All three seemed nice enough. I know nothing else about any of them.
[ ] There's a rebate. The ${PLACES.regulator.name} has the rules.
[ ] ${friend.first} has had panels for ages, pick his brains

HOUSE
[ ] ${listInWords(facts.roofers.map(({ name }) => name))} both went up and looked at the roof in February
    while I was at work. Neither ever wrote. Ask what they found.
[ ] If we need an electrician, ${listInWords(facts.electricians.map(({ name }) => name))} both know the house.
[ ] Does the insurance care about any of this?

${brother.first.toUpperCase()}
[ ] He pays the power, so he's the one who'd save. ${formatMoney(facts.ownersGuess)} a month to me? Just my guess.
    We agreed something about this sort of thing when he moved in and I can't for the life of me
    remember what. He'll know. Whatever it was, I'll stick to it.

BEFORE I GO
${chores.map((chore) => `[${random.chance(0.6) ? "x" : " "}] ${chore}`).join("\n")}
`;
}

export function notes(facts: Facts, random: Streams): FileEntry[] {
  return [
    {
      path: "Solar/my-sums.txt",
      document: textDocument(() => sums(facts)),
      shows: ["sums.owner"],
      traps: [{ kind: "stale", correctedBy: "tariff.export" }],
    },
    { path: "Notes/money.txt", document: textDocument(() => money(facts)), shows: ["owner.rules"] },
    {
      path: "Notes/to-do.txt",
      document: textDocument(() => toDo(facts, random("files/to-do"))),
      traps: [{ kind: "hearsay", correctedBy: "brother.deal" }],
    },
  ];
}
