import type { Facts } from "../../facts.ts";
import { type Filed, paper } from "../filing.ts";

export function recruitment({ bakery, town, owner, rota, shops, breadLead, outsiders }: Facts): Filed[] {
  return [
    paper(
      "Staff/Recruitment/Advert - counter assistant (closed).docx",
      "2025-09-01",
      `COUNTER ASSISTANT, ${shops[0]?.name}\n
Can you be cheerful at seven in the morning and add up while someone changes their mind? ${bakery.name} needs you four days a week, Saturdays among them. We will teach you the coffee machine and the difference between a bloomer and a batard.\n
Drop a few lines about yourself in at the shop by 19 September 2025.\n\n[Closed]`,
    ),
    paper(
      "Staff/Recruitment/Advert - apprentice (closed).docx",
      "2025-06-16",
      `LEARN TO BAKE BREAD\n
A two-year apprenticeship under ${breadLead.name}, with a day a week at ${town} College. No experience is needed. You do need a way of getting here before the buses start.\n
You will begin by weighing and washing up. By the end you will be able to take a sourdough from bucket to shelf alone.\n
Write to ${rota.email} by 11 July 2025.\n\n[Closed]`,
    ),
    paper(
      "Staff/Recruitment/Advert - cleaner 2024 (closed).docx",
      "2024-03-04",
      `Evening cleaner wanted\n
Two hours a night, five nights a week, at our bakehouse in ${town}. It is mostly flour, and it gets everywhere. Would suit someone who likes a quiet building and a free loaf.\n
Ring ${owner.first} at the bakehouse. Closes 22 March 2024.\n\n[Closed]`,
    ),
    paper(
      "Staff/Recruitment/Interview questions.docx",
      "2025-09-22",
      `Questions for counter interviews\n
1. What did you last buy from a bakery, and was it any good?\n2. There are nine people waiting and the card reader dies. What do you do?\n3. A customer asks if the parkin has nuts in and you aren't sure. (Only one right answer: look it up.)\n4. Tell us about a mistake that you owned up to.\n5. What would you like to ask us?\n
Finish with ten minutes behind the counter. Watch whether they wash their hands unprompted.`,
    ),
    paper(
      "Staff/Recruitment/First day in a shop.docx",
      "2026-03-23",
      `FIRST DAY IN A SHOP: for the manager\n
Before: apron, name badge, till code, bank details to the office.\nMorning: fire exits, first aid box, the allergen folder, tongs and which is for what.\nMidday: shadow on the till. Taste everything.\nAfternoon: the slicer, guard down, with you beside them.\nLast thing: ask what confused them, and fix it for the next person.`,
    ),
    paper(
      "Staff/Recruitment/Reference 2025-02.docx",
      "2025-02-11",
      `${bakery.name}, ${town}\n11 February 2025\n\nTo whom it may concern\n
${outsiders[5]?.name} worked on our counters on Saturdays for fourteen months, and left to study. In that time the till was never out by more than small change, and several of our older customers timed their visits to suit.\n
I recommend ${outsiders[5]?.first} without reservation.\n\n${owner.name}, owner`,
    ),
  ];
}
