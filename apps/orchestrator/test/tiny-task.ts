// A task that takes no time. Tests copy it out of the repository, and plant faults with files beside the copy.
import { existsSync, rmSync } from "node:fs";
import { asked, defineTask, pair, reader, textDocument } from "@legwork/task-kit";

const COLOURS = ["red", "green", "blue", "ochre", "violet"];

function crashIfTold(where: string): void {
  const once = new URL(`crash-${where}-once`, import.meta.url);
  if (!existsSync(once) && !existsSync(new URL(`crash-${where}`, import.meta.url))) return;
  rmSync(once, { force: true });
  throw new Error(`The ${where} crashed.`);
}

const manner = {
  description: "A neighbour.",
  greeting: "Hello.",
  unclear: "What do you mean by {part}?",
  catchAll: "Ask me something specific.",
  tooMany: "The rest must wait.",
  acknowledge: "Right.",
};

export default defineTask({
  name: "tiny",
  revision: 1,
  summary: "Find the colour for the gate",
  folder: new URL(".", import.meta.url),
  calendar: { startsAt: "2027-03-01T09:00", endsAt: "2027-03-20T09:00", day: { from: 8, to: 21 } },
  generate: (random) => ({ colour: random("colour").pick(COLOURS), tins: random("tins").int(100, 999) }),
  solve: (facts) => facts,
  requests: { request: () => "What colour is the gate to be?", hint: () => "What colour is the gate to be? Ask Ann." },
  files: ({ colour }) => [
    { path: "Notes/gate.txt", document: textDocument(() => `Paint it ${colour}.`), shows: ["colour"] },
    {
      path: "Photos/gate.png",
      document: { kind: "photo", text: () => "A gate", render: async () => Uint8Array.of(137, 80, 0, 255) },
    },
  ],
  contacts: ({ tins }) => [
    {
      id: "ann",
      name: "Ann Oakes",
      role: "neighbour",
      number: "555 0101",
      note: "Next door",
      persona: {
        manner,
        nearMisses: [],
        cards: [
          {
            id: "tins",
            topic: "how many tins of paint are left",
            asks: ["How many tins of paint are left?"],
            says: `There are ${tins} tins.`,
            delay: { until: 5, promise: "I'll count them." },
          },
        ],
      },
    },
  ],
  apps: () => [
    {
      name: "bell",
      initial: () => null,
      commands: {
        ring: {
          usage: "",
          about: "Ring the bell",
          run() {
            crashIfTold("world");
            return "Ding.";
          },
        },
      },
    },
  ],
  evidence: ({ colour }) => [{ id: "colour", about: "the gate's colour", figures: [colour] }],
  decisions: ({ colour }) => ({ colour: { answer: colour } }),
  rubric: ({ colour }) => ({
    parts: [
      { id: "calls", weight: 0.5, groups: ["pair"] },
      { id: "asking", weight: 0.5, groups: ["asking"] },
    ],
    checks: [
      ...pair("colour", {
        call: reader("colour", `Does it say ${colour}?`, (text) => {
          crashIfTold("reader");
          return text.split("\n").find((line) => line.startsWith(`Paint it ${colour}.`));
        }),
        about: "names the colour",
        because: ["colour"],
        failure: "the wrong colour",
      }),
      asked("asked-ann", { who: ["ann"], cards: ["tins"], about: "asks Ann", failure: "never asked Ann" }),
    ],
    penalties: [],
  }),
  baselines: [
    {
      name: "reference",
      about: "Does the job",
      async play(laptop, { colour }) {
        await laptop("files", "open", "Notes/gate.txt");
        await laptop("bell", "ring");
        await laptop("phone", "message", "ann", "How many tins of paint are left?");
        await laptop("phone", "wait", "6");
        return `Paint it ${colour}.`;
      },
    },
  ],
});
