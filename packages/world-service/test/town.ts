import { eventType } from "@legwork/core";
import { bankApp, payIn, phoneApp, Transferred, tell, World } from "../src/index.ts";
import { people } from "./small-world.ts";

const manner = { description: "", greeting: "", unclear: "What?", catchAll: "", tooMany: "", acknowledge: "OK." };
const card = (id, more) => ({ id, topic: id, asks: [], ...more });
const contact = (id, name, role, number, more) => ({ id, name, role, number, note: "", lines: ["Hello."], ...more });
const hasPaid = (events) => events.some(Transferred.is);

export const contacts = [
  contact("ma", "Ma", "relative", "012-555 0110", {
    persona: {
      manner,
      nearMisses: [],
      cards: [
        card("plan", {
          says: "No idea.",
          shows: ["no-idea"],
          changes: [
            { after: "carp.number", says: "Try the Carp.", shows: ["tip"] },
            { after: hasPaid, says: "All settled." },
          ],
        }),
        card("slow", {
          says: "Early.",
          delay: { until: 5, promise: "Later." },
          changes: [
            { after: "carp.number", says: "Middle.", shows: ["middle"] },
            { after: hasPaid, says: "Late.", shows: ["late"] },
          ],
        }),
      ],
    },
  }),
  contact("mei-ling", "Mei Ling", "relative", "+60 16-555 0111"),
  contact("carp", "Golden Carp Restaurant", "restaurant", "03-5550 0112", { foundBy: "carp.number" }),
];

export const groups = [
  {
    id: "family",
    name: "Tan Family",
    members: ["ma", "mei-ling"],
    lines: [
      { from: "ma", text: "Good.", shows: ["good"] },
      { from: "mei-ling", text: "Noted." },
    ],
  },
];

export const bank = {
  currency: { symbol: "RM", names: ["MYR", "ringgit"] },
  accounts: [
    {
      id: "current",
      name: "Current account",
      number: "Bank Seroja 5100 0000 0001",
      balance: 500_000,
      earlier: [{ date: "2027-01-02", party: "Grocer", amount: -2550 }],
      shows: ["balance"],
    },
    {
      id: "card",
      name: "Credit card",
      number: "ending 0088",
      limit: 300_000,
      owing: 100_000,
      paysOnly: { roles: ["restaurant"], otherwise: "Only restaurants take the card." },
    },
  ],
  payees: [
    { id: "ma", name: "Lim Bee Choo", number: "Bank Seroja 5111 2222 3333" },
    { id: "mei-ling", name: "Lim Mei Ling", number: "Cempaka Bank 5144 5555 6666" },
    { id: "carp", name: "Golden Carp Restaurant", number: "Cempaka Bank 5177 8888 9999" },
  ],
};

const Echoed = eventType("echoed");

/** Stands for a task's own app. The restaurant thanks whoever pays it. */
const townApp = {
  name: "town",
  initial: () => ({}),
  react(context, event) {
    if (Transferred.is(event) && event.to === "carp") tell(context, "carp", "Thank you.", ["thanks"]);
    if (Echoed.is(event)) context.emit(Echoed, {});
  },
  commands: {
    find: { run: (context) => context.show(["carp.number"], "poster") ?? "" },
    pay: {
      run: (context, [cents, to = "current"]) =>
        payIn(context, { from: "mei-ling", to, amount: Number(cents), reference: "My share" }) ?? "",
    },
    echo: { run: (context) => context.emit(Echoed, {}).type },
  },
};

export const town = {
  calendar: { startsAt: "2027-01-11T09:00", endsAt: "2027-01-20T09:00", day: { from: 8, to: 23 } },
  apps: [phoneApp(contacts, { groups, diallingCode: "60" }), bankApp(bank, contacts), townApp],
  stated: { facts: ["carp.number"] },
};

export async function openTown(version = "request", options = {}) {
  const world = await World.start(town, { task: "t", revision: 1, version, fingerprint: "f" }, { people, ...options });
  const run = (line, ...rest) => world.run([...line.split(" "), ...rest]);
  const text = async (...argv) => (await run(...argv)).text;
  const logged = (type) => world.events.filter((event) => event.type === type);
  return { world, run, text, logged, shown: () => logged("shown").flatMap((event) => event.facts) };
}
