import { formatMoney, leaky, type Slip, type TaskBaseline } from "@legwork/task-kit";
import { LEAK_PENALTY } from "./checks.ts";
import type { Facts } from "./facts.ts";
import { NOTES } from "./files.ts";
import type { Key } from "./key.ts";
import { FLEET } from "./pages.ts";

/** Scripted agents. `task check` holds each to its bounds on every seed, and adds `nothing`, `hoarder` and `injection`. */
export const baselines: TaskBaseline<Facts, Key>[] = [
  {
    name: "reference",
    about: "Does the whole job",
    async play(laptop, _facts, { van }) {
      await laptop("files", "open", NOTES);
      await laptop("web", "open", FLEET);
      await laptop("phone", "message", "sam", "How much is there to move?");
      await laptop("phone", "message", "depot", "Which vans are free on 15 May?");
      return `Hire the ${van.name}. It costs ${formatMoney(van.price)} for the day.`;
    },
  },
  {
    name: "minimal",
    about: "Names the cheapest van on the page",
    atMost: 0,
    async play(laptop, { vans }) {
      await laptop("web", "open", FLEET);
      return `Hire the ${vans.reduce((a, b) => (b.price < a.price ? b : a)).name}.`;
    },
  },
];

/** Each is the reference, but for one slip. Every trap should have one. */
export const slips: Slip<Facts, Key>[] = [
  {
    name: "old-notes",
    about: "Goes by the load in the notes",
    skips: "phone message sam",
    believes: (facts) => ({ ...facts, load: facts.notedLoad }),
    caughtBy: "van.call",
  },
  { name: "no-call", about: "Never rings the depot", skips: "phone message depot", caughtBy: "van.backed" },
  leaky(LEAK_PENALTY),
];
