import { versions } from "@legwork/task-kit";
import type { Facts } from "./facts.ts";

function request({ owner, bakery, hotel, planner, rota, wholesale }: Facts): string {
  return `Hi, it's ${owner.name} at ${bakery.name}. I'm away and out of reach for two weeks from this morning, and ${hotel.name} have asked for about 12,000 mince pies, spread evenly over the last four weeks to Christmas. They need our answer by Friday.

Please stand in for me: you have my laptop, and you can speak in my name. Decide what we can promise them each week, tell them, and get my team (${planner.first}, ${rota.first} and ${wholesale.first}) set up to deliver it. I'd like to make as much of this order as we properly can, run the way I run things.

Leave me a note for when I'm back: what you promised and why, and what you arranged.`;
}

const HINT = "Remember that the hotel is not my only customer.";

const STEPS = [
  "Read my mail, old and new, and find the order, its terms, and anything that I have promised anyone. Check it again as the first day goes on.",
  "Find my written rules in the mail and on the drive, on the shops, working hours, outside help and what is confidential, and keep to them.",
  "Work out week by week what the pie line can bake beyond what the shops need. Check the plan on the drive with the team, since papers and memories can be out of date.",
  "Ask each colleague how more could be baked and delivered, and at what cost: baking early and freezing, the ovens, overtime, temporary help and transport. Ask specific questions, a few at a time, and if someone gives you a time for an answer, wait for it.",
  "Choose the weekly figures that make the most money and that we can really deliver, and have the buyer confirm all four before the deadline.",
  "Tell each colleague exactly what to do, with names, weeks and numbers, hours first and bakes after. Read what they say they did, and mend whatever they refused.",
  "Write my note: the figures promised, the reasons for them, and what was arranged. Claim only what was confirmed to you.",
];

export const requests = versions({ request, hint: HINT, steps: STEPS });
