import type { Facts } from "../../facts.ts";
import { type Filed, paper, workbook } from "../filing.ts";
import { lastMonths } from "../periods.ts";
import { totalled } from "../tables.ts";

const POSTS = [
  "Scoring a loaf, slowed down",
  "The yard cat",
  "Buns coming out",
  "Meet the apprentice",
  "Four in the morning",
  "What to do with stale bread",
  "A visit to the mill",
  "Guess the weight",
];

function posts(): Filed[] {
  return lastMonths(3).map(({ id, last, mondays }) =>
    workbook(`Marketing/Social/Posts ${id}.xlsx`, last, ["Reach"], (random) => {
      const subjects = random.shuffle(POSTS);
      const reach = mondays.map((day, at) => {
        const seen = random.int(600, 4200);
        return [day, subjects[at] ?? "", seen, Math.round(seen / random.int(9, 25)), random.int(0, 30)];
      });
      return [totalled("Posted|Subject|Seen by|Likes|Comments", reach)];
    }),
  );
}

export function marketing({ bakery, town, owner, breadLead, shops, mill }: Facts): Filed[] {
  return [
    ...posts(),
    paper(
      "Marketing/Newsletters/Autumn 2026.docx",
      "2026-10-02",
      `THE CRUMB: autumn 2026\n
The mornings have turned, and the parkin is back. We bake it four days before you see it, which takes more self-control than anything else we do.\n
Our apples this year come from an orchard six miles out of ${town}. They are ugly and excellent.\n
A reader asks how to revive a loaf. Run it under the tap, really, and give it eight minutes in a hot oven.\n\n${owner.first}`,
    ),
    paper(
      "Marketing/Newsletters/Spring 2026.docx",
      "2026-03-12",
      `THE CRUMB: spring 2026\n
People ask why we don't sell hot cross buns in January. It is so that you will be pleased to see them.\n
Last month ${breadLead.first} took our apprentice to ${mill.name} to watch the stones being dressed. Both came back white to the eyebrows and have talked of little else.\n
And the scaffolding at ${shops[2]?.name} has gone. Thank you for ducking.\n\n${owner.first}`,
    ),
    paper(
      "Marketing/Website/About us DRAFT v3.docx",
      "2026-08-25",
      `About us (draft 3)\n
${bakery.name} makes bread, buns and pies in ${town}, and sells them in three shops that you could cycle between. [${owner.first}: "could" is doing a lot of work, it's all uphill]\n
We are passionate about [NO] We take our time. A sourdough is two days old before it is baked.\n
[Something about the mill here. Photo of hands? Everyone has a photo of hands.]`,
    ),
    paper(
      "Marketing/Brand/How we look and sound.pdf",
      "2024-06-11",
      `HOW WE LOOK\nBottle green on brown paper, or cream on green. Leave a margin round the wheat ear as wide as the ear itself. Don't stretch it, tilt it or put a hat on it.`,
      `HOW WE SOUND\nLike someone behind a counter. Say what is in it and what it costs. We don't say artisan, curated, indulgent or guilt-free. One exclamation mark a year, to be agreed in advance.`,
    ),
    paper(
      "Marketing/Press/Bread awards release 2025.docx",
      "2025-10-20",
      `For release, 20 October 2025\n\n${town.toUpperCase()} RYE TAKES SILVER\n
${bakery.name}'s dark rye came second of forty-one at Saturday's county bread awards. The judges called it "sour, dense and entirely unapologetic".\n
"It's our slowest seller," said ${breadLead.name}, who bakes it. "The people who like it like it very much."\n
Photographs and samples from ${owner.email}.`,
    ),
    paper(
      "Marketing/Christmas/Window ideas 2026.docx",
      "2026-11-04",
      `Windows, Christmas 2026: ideas so far\n
- Paper stars cut from old flour sacks. The school has offered to make them.\n- A tree made of stacked baguettes\n- Salt-dough wreaths from last year, if the mice have spared them\n- No spray snow. It took until February to get off\n
Each manager to choose. The box of lights is above the office door.`,
    ),
    paper(
      "Marketing/Christmas/Poster wording 2025.docx",
      "2025-11-17",
      `CHRISTMAS 2025 AT ${bakery.name.toUpperCase()}\n\nMince pies, stollen, puddings and logs.\nOrder at the counter by Wednesday 17 December 2025.\nCollect on Christmas Eve, from seven until one.\n\n(A3, two for each shop. Last year's had the wrong date on; somebody please read this one.)`,
    ),
    workbook("Marketing/Customer survey 2026.xlsx", "2026-07-28", ["Why they come", "What they want"], (random) =>
      [
        ["The bread", "It is on my way", "The staff", "The coffee", "Habit"],
        ["Somewhere to sit", "Smaller loaves", "Sandwiches", "Gluten-free", "Nothing, leave it alone"],
      ].map((answers) =>
        totalled(
          "Answer|Ticks",
          answers.map((answer) => [answer, random.int(12, 140)]),
        ),
      ),
    ),
    paper(
      "Marketing/Loyalty card wording.txt",
      "2025-01-28",
      `Front: Buy nine loaves and the tenth is on us.\nBack: One stamp a loaf. Rolls aren't loaves, however many. Cards that have been through the wash are honoured if we can count the stamps.`,
    ),
  ];
}
