import { formatDate, listInWords, type WorldDate } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Filed, paper, workbook } from "../filing.ts";
import { typed } from "../tables.ts";

function meetings({ owner, planner, rota, wholesale, breadLead, bookkeeper, shops }: Facts): Record<WorldDate, string> {
  const [first, second, third] = shops.map((shop) => shop.name);
  return {
    "2026-03-03": `Easter. Buns start next week. ${breadLead.first} wants the fruit soaked a day earlier than last year.
The slates at ${third} have been fixed at last.
Stocktake for the year end is on the 31st. ${bookkeeper.first} asks that "some" not be entered as a quantity.`,
    "2026-04-14": `Hot cross buns sold out by ten on the Saturday. Agreed that this is better than Tuesday's leftovers, but not much.
The dishwasher has died. A new one is ordered; until then there is a list by the sink.
It is a year since the inspector came. ${planner.first} to walk round with fresh eyes.`,
    "2026-05-12": `Best April that we have had. ${owner.first} thanked everyone and bought the chips.
The Bowls Club still owes for last summer. ${wholesale.first} is writing today.
${second} asked for an awning again. Not this year.`,
    "2026-06-09": `Waste is creeping up on baguettes. Managers to order for the weather and not from habit.
${planner.first} is trying a vegan roll. Volunteers to taste were not hard to find.
Survey cards go on the counters for a month, with pencils on strings.`,
    "2026-07-07": `Heat. The bakehouse reached 33 C on Thursday. Iced water for the doughs and for the people.
There will be a recall drill this month. Nobody is to be told the day.
The summer picnic is at the weir. ${rota.first} has the list of who brings what.`,
    "2026-08-11": `Survey: they want somewhere to sit. We have nowhere to put it.
Crates are vanishing. ${wholesale.first} proposes an amnesty.
The ducts were cleaned on Sunday, and the cleaners left the place tidier than they found it.`,
    "2026-09-08": `Schools are back and ${first} has a queue at half past three. Hold back a tray of buns for it.
The amnesty has brought in fifty-one crates and somebody else's trolley.
New flour is due this month. ${breadLead.first} will test it before it goes in everything.`,
    "2026-10-06": `The new flour is thirstier, and the recipes' water is being adjusted by feel for now.
Dark mornings: lamps over the shops' back doors to be looked at.
${rota.first} has reworded the sickness policy. Please read it, as it is short.
Long discussion of the radio. No decision.`,
  };
}

function minutes(facts: Facts): Filed[] {
  const { owner, planner, rota, wholesale, breadLead, bookkeeper } = facts;
  return Object.entries(meetings(facts)).map(([day, points]) =>
    paper(`Admin/Meetings/Minutes ${day}.docx`, day, (random) => {
      const present = random
        .shuffle([owner, planner, rota, wholesale, breadLead, bookkeeper])
        .map(({ first }) => first);
      const numbered = points.split("\n").map((point, at) => `${at + 1}. ${point}`);
      return `Team meeting, ${formatDate(day)}\nPresent: ${listInWords(present)}. Notes by ${present[0]}.\n\n${numbered.join("\n")}`;
    }),
  );
}

export function admin(facts: Facts): Filed[] {
  const { bakery, town, owner, bookkeeper } = facts;
  return [
    ...minutes(facts),
    paper(
      "Admin/Letterhead.docx",
      "2024-06-12",
      `${bakery.name.toUpperCase()}\nThe Bakehouse, ${town} | ${bakery.domain}\n\n[Date]\n\nDear [name],\n\n[Save a copy first. Do not type over this one.]\n\nYours sincerely,`,
    ),
    paper(
      "Admin/Privacy notice.pdf",
      "2025-05-27",
      `What ${bakery.name} knows about you\n
If you order a cake we keep your name and number until a month after you collect it. If you take the newsletter we keep your address until you tell us to stop. The cameras over the tills record for two weeks and then write over themselves.\n
We sell bread, and never your details. To see what we hold, or have it removed, write to ${bookkeeper.email}.`,
    ),
    workbook("Admin/Renewals.xlsx", "2026-11-05", ["Coming up"], () => [
      typed(`What|Next due|Who\nMusic licence|February 2027|${bookkeeper.first}\nWeb address|March 2027|${owner.first}
Scales, stamping|May 2027|${bookkeeper.first}\nPavement board permits|July 2027|Shop managers\nInsurance|October 2027|${owner.first}`),
    ]),
    paper(
      "Admin/Printer.txt",
      "2025-08-29",
      `If it says there is a jam and there is no jam: open the back flap, blow, shut it firmly.\nIf it says it is offline: it is lying. Off and on.\nLabels go face DOWN.\nToner is in the cupboard. If you take the last one, say.`,
    ),
    paper(
      "Admin/Community/Thanks from the food bank 2025.pdf",
      "2025-09-17",
      (random) => `${town.toUpperCase()} FOOD BANK\n17 September 2025\n\nDear ${owner.first} and all,\n
We have been doing our sums, and in the past year you gave us ${random.int(61, 89)} hundredweight of bread, as our oldest volunteer insists on putting it. Much of what we hand out comes in tins, and people's faces change when they see a proper loaf.\n
Do come to our open evening in the spring.\n\nGratefully,\nBernadette, for the volunteers`,
    ),
    paper(
      "Admin/Untitled document.docx",
      "2026-11-06",
      `stamps\nnew boot laces\nask re. that noise\nbirthday card - whose??\n\nrye + chocolate? try`,
    ),
  ];
}
