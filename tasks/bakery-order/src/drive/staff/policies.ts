import { formatMoney } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Filed, paper, stale } from "../filing.ts";

function oldHandbooks({ bakery, owner, rota, bookkeeper, works }: Facts): Filed[] {
  const overtime = (less: number): string => formatMoney(works.prices.overtime - less);
  return [
    stale(
      "cost.overtime",
      paper(
        "Staff/Policies/Staff handbook 2024.docx",
        "2024-01-08",
        `${bakery.name}: STAFF HANDBOOK 2024\nSUPERSEDED. Kept for the record; see the current handbook.\n
1. Welcome\nWe are small enough that everyone's work shows. Turn up on time, wash your hands, and say so when something has gone wrong.\n
2. Pay\nWages go in on the last working day of the month. Overtime is ${overtime(700)} an hour. Write it on the sheet by the door on the day, since nobody remembers a week later.\n
3. Breaks\nBreaks are paid. Tea is free. Mugs stay out of the bakehouse.`,
        `Staff handbook 2024 (superseded), page 2\n
4. Bread\nTake a loaf home on each day that you work, from the returns shelf.\n
5. Lockers\nBring your own padlock. We can't answer for anything left on the bench.\n
6. Moving on\nPlease give a month's notice, and hand back your whites and your key.\n\n${owner.name}, January 2024`,
      ),
    ),
    stale(
      "cost.overtime",
      paper(
        "Staff/Policies/Staff handbook 2025 changes.docx",
        "2025-01-06",
        `Changes to the staff handbook for 2025\nSUPERSEDED by the 2026 handbook, which was rewritten from the start.\n
- Overtime goes up to ${overtime(400)} an hour.\n- The sheet by the door is gone. Give your hours to ${rota.first}.\n- Payslips now come by mail from ${bookkeeper.first}.\n- We will pay for one pair of non-slip shoes a year.\n- The bicycle rack has moved behind the bins. Sorry.`,
      ),
    ),
  ];
}

export function policies(facts: Facts): Filed[] {
  const { owner, rota, bakery, accountant } = facts;
  return [
    ...oldHandbooks(facts),
    paper(
      "Staff/Policies/Whites and personal hygiene.docx",
      "2026-02-02",
      `WHITES AND PERSONAL HYGIENE\n
Change at work. Whites that have been on the bus are not clean whites. Hair goes under a hat, and a beard under a snood.\n
A plain ring may stay on. Watches, stones, nail varnish and false lashes may not. Cover any cut with a blue plaster, and if you lose the plaster, stop the line and say so.\n
Wash your hands on coming in, after raw meat or egg, after the bins, and after touching your phone. Gloves are no substitute.\n
Dirty whites go in the hamper by Thursday noon.`,
    ),
    paper(
      "Staff/Policies/Sickness and fitness to work.docx",
      "2026-10-06",
      `SICKNESS AND FITNESS TO WORK\nReviewed October 2026\n
If you are too ill to come in, ring ${rota.first} or your shop's manager before your shift. Ring, please: a text at four in the morning may not be seen.\n
After sickness or diarrhoea you must stay away from food until you have been clear for two whole days. You will be paid for them, so there is nothing to gain by being brave.\n
Tell us about boils, infected cuts, or a cough that comes on around flour. For more than a week away we need a doctor's note.`,
    ),
    paper(
      "Staff/Policies/Grievances.docx",
      "2025-05-12",
      `IF SOMETHING IS WRONG AT WORK\n
Step 1. Talk to the person, or to whoever runs your shift. Most things end here.\n
Step 2. Write to ${owner.name}. She will meet you within the week, and you may bring a colleague. You will get her decision in writing.`,
      `Step 3. If you think the decision unfair, or the complaint is about ${owner.first} herself, write to ${accountant.person.name} at ${accountant.name}, who has agreed to hear appeals.\n
Nobody will be treated worse for raising a complaint in good faith. Notes are kept in the locked cabinet for two years and then shredded.`,
    ),
    paper(
      "Staff/Policies/Phones and social media.docx",
      "2024-10-14",
      `Phones and social media\n
Phones live in lockers during a shift. Managers keep theirs for work, away from the counter.\n
We love it when you post the bread. Ask before you post a colleague, never post a customer, and check what is on the wall behind you. If someone is rude about ${bakery.name} online, don't answer, however wrong they are. Send it to the office.`,
    ),
    paper(
      "Staff/Policies/Staff discount 2026.docx",
      "2026-04-07",
      `Staff discount, from April 2026\n
A fifth off anything in the shops, for you and whoever lives with you. Someone else must ring it up. It doesn't stretch to gift cards, or to your cousin's wedding.\n
Your daily loaf is free, as ever.`,
    ),
  ];
}
