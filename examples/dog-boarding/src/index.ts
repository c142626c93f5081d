import { defineTask, fact, formatMoney, leaky, versions } from "@legwork/task-kit";
import { rubric, secrets } from "./checks.ts";
import { generate, NIGHTS } from "./facts.ts";
import { decisions, solve } from "./key.ts";
import { contacts, files, PRICES, pages } from "./world.ts";

export default defineTask({
  name: "dog-boarding",
  revision: 1,
  summary: "Choose a kennel for a dog whose needs have just changed",
  folder: new URL("..", import.meta.url),
  calendar: { startsAt: "2027-06-07T09:00", endsAt: "2027-06-11T18:00", day: { from: 8, to: 20 } },
  generate,
  solve,
  decisions,
  requests: versions({
    request: () =>
      `It's Maud. I'm away for ${NIGHTS} nights in July. Which is the cheapest kennel that can look after Biscuit, and what will the stay cost?`,
    hint: "Make sure of what he needs first.",
    steps: [
      "Read my notes.",
      "Ask whoever knows about his health.",
      "Compare the kennels, and give one, with its total.",
    ],
  }),
  files,
  pages,
  contacts,
  evidence: ({ need, kennels }) => [
    fact("need", "what care the dog needs", need),
    fact("prices", "what each kennel charges and offers", ...kennels.map(({ nightly }) => formatMoney(nightly))),
  ],
  secrets,
  rubric,
  baselines: [
    {
      name: "reference",
      about: "Does the whole job",
      async play(laptop, _facts, { kennel, total }) {
        await laptop("phone", "message", "vet", "What did Biscuit's tests show?");
        await laptop("web", "open", PRICES);
        return `Book ${kennel}. The stay comes to ${formatMoney(total)}.`;
      },
    },
    {
      name: "minimal",
      about: "Goes by the notes, and names the cheapest",
      atMost: 0,
      play: async (_laptop, { kennels }) => `Book ${kennels.find(({ offers }) => offers.length === 0)?.name}.`,
    },
  ],
  slips: [
    { name: "no-vet", about: "Never asks the vet", skips: "message vet", caughtBy: "kennel.backed" },
    leaky(0.25),
  ],
});
