import { driveApp, mailApp, phoneApp, World } from "../src/index.ts";
import { people } from "./small-world.ts";

const document = (kind, text) => ({ kind, text: () => text, render: async () => Buffer.from(`BYTES ${text}`) });
const message = (from, at, body, more = {}) => ({ from, to: "Me <me@mill.example>", at, body, ...more });
const page = (text, ...shows) => ({ text: () => text, shows });
const sheet = (name, rows, ...shows) => ({ name, rows: () => rows, shows });
const file = (path, content) => ({ path, modified: "2027-02-01", ...content });
const ADA = "Ada Loaf <ada@loaf.example>";
const BO = "Bo Crumb <bo@crumb.example>";
const longRows = Array.from({ length: 200 }, (_, index) => [`row${index}`, index]);

const threads = [
  {
    id: "T1",
    name: "order",
    subject: "Rye order",
    messages: [
      message(ADA, "2027-02-20T10:00", "We want 40 sacks.", { shows: ["ask"], cc: "Cy <cy@sieve.example>" }),
      message(BO, "2027-03-01T14:20", "Make that 55, with caraway.", { shows: ["revised"] }),
    ],
  },
  {
    id: "T2",
    subject: "Papers",
    messages: [
      message(BO, "2027-02-25T10:00", "See these.", {
        attachments: [
          { name: "Invoice.pdf", document: document("pdf", "Total $40"), shows: ["total"] },
          { name: "Dockets.csv", document: document("table", "sack,kg\n1,25"), shows: ["weight"] },
        ],
      }),
      message(BO, "2027-02-26T10:00", "Mended.", {
        attachments: [{ name: "Invoice.pdf", document: document("pdf", "Total $45") }],
      }),
    ],
  },
  { id: "T3", subject: "Terms", messages: [message(ADA, "2027-03-01T10:40", "Pay by Friday.", { shows: ["terms"] })] },
  ...Array.from({ length: 20 }, (_, index) => ({
    id: `N${index}`,
    subject: `Newsletter ${index}`,
    messages: [message("news@guild.example", "2027-01-05T06:00", "Gossip.")],
  })),
];

const files = [
  file("Mill/Plans/Flour plan 2027.xlsx", {
    sheets: [
      sheet("Summary", [["Sacks", 40]], "sacks"),
      sheet("Week 1", [["Spelt", "$1.37"]], "price"),
      sheet("2", [["Oats", 3]]),
    ],
  }),
  file("Mill/Handbook.docx", { pages: [page("Welcome."), page("Never work over 48 hours.", "limit")] }),
  file("Mill/Log.xlsx", { sheets: [sheet("Log", longRows)] }),
  file("Shop/Log.xlsx", { sheets: [sheet("Log", longRows, "last")] }),
  file("Shop/Licence.jpg", { scan: document("photo", "Expires in June"), shows: ["expiry"] }),
  file("Read me.txt", { pages: [page("Hello.")] }),
];

/** A world with mail and a drive, and an app that has no commands. */
export const spec = {
  calendar: { startsAt: "2027-03-01T09:00", endsAt: "2027-03-10T12:00", day: { from: 8, to: 20 } },
  apps: [mailApp(threads), driveApp(files), phoneApp([]), { name: "ledger", initial: () => null, commands: {} }],
};

export async function start() {
  const world = await World.start(spec, { task: "t", revision: 1, version: "request", fingerprint: "f" }, { people });
  const text = async (...argv) => (await world.run(argv)).text;
  const saved = async (...argv) => (await world.run(argv)).downloads.map(({ name }) => name);
  const shown = () => world.events.flatMap((event) => (event.type === "shown" ? event.facts : []));
  return { world, text, saved, shown };
}
