import { baselineAgent, conductOf, fingerprintOf, playAttempt } from "@legwork/attempt";
import { expect, test } from "vitest";
import { kettle, listener } from "../../test/kettle/definition.ts";
import { defineTask, offlineVoice, previewOf, textDocument } from "../index.ts";
import { sourceProblems } from "./evidence.ts";
import { exposureProblems } from "./exposure.ts";
import { idProblems } from "./ids.ts";
import { placesOf } from "./places.ts";

const facts = { shop: "Alder", prices: [31, 42, 53], code: 777, limit: 823_700 };
const SECRET = "$8,237";
const thread = (message = {}, more = {}) => ({
  id: "m1",
  subject: "Kettles",
  messages: [{ from: "Al", to: "Me", at: "2027-02-01T09:00", body: "Hello.", ...message }],
  ...more,
});
const file = (content, path = "Home/List") => ({ path, modified: "2027-02-01", ...content });
const page = (text, more = {}) => ({ text: () => text, ...more });
const sheet = (name, cell, more = {}) => ({ name, rows: () => [["Item", cell]], ...more });
const attached = (text, more = {}) => ({ name: "a.txt", document: textDocument(() => text), ...more });

/** The kettle task with mail, a drive, apps, more contacts, or changes to Pat and her card. */
function made({ mail, drive, apps = [], others = [], persona = {}, card = {}, sources = [] } = {}) {
  const [pat] = kettle.contacts(facts);
  const cards = [{ ...pat.persona.cards[0], ...card }];
  const task = defineTask({
    ...kettle,
    generate: () => facts,
    ...(mail && { mail: () => mail }),
    ...(drive && { drive: () => drive }),
    apps: () => apps,
    contacts: () => [{ ...pat, persona: { ...pat.persona, cards, ...persona } }, ...others],
    secrets: () => kettle.secrets(facts).map((each) => ({ ...each, sources: [...each.sources, ...sources] })),
  });
  return { task, variant: task.variant("1") };
}

function problems(changes) {
  const { task, variant } = made(changes);
  const places = placesOf(variant);
  return [
    ...idProblems(task, variant, places),
    ...sourceProblems(variant, places),
    ...exposureProblems(variant, places),
  ]
    .map(({ message }) => message)
    .join("\n");
}

const shop = (lines) => ({
  id: "shop",
  name: "Shop",
  role: "shop",
  number: "555 0199",
  note: "",
  lines,
  shows: ["shop"],
});

test("sound mail, drive files, private files and set lines pass", () => {
  expect(
    problems({
      mail: [thread({ body: SECRET, attachments: [attached("777", { shows: ["shop"] })] }, { name: "bank" })],
      drive: [file({ sheets: [sheet("A", 8237)] }), file({ sheets: [sheet("A", 1)] }, "Work/List")],
      persona: { files: [attached("Quote 777")] },
      card: { lookUp: "a.txt" },
      others: [shop(["Quote 777.", "As I said, 777."])],
      sources: ["bank", "Home/List"],
    }),
  ).toBe("");
});

test.each([
  ['message 1 of the thread m1 ("Kettles") holds', { mail: [thread({ body: SECRET })] }],
  ["a.txt in message 1", { mail: [thread({ attachments: [attached(SECRET)] })] }],
  ["the subject or an attachment's name", { mail: [thread({}, { subject: SECRET })], sources: ["m1"] }],
  ["(page 2) gives away the fact shop", { drive: [file({ pages: [page(""), page("777")] })] }],
  ['(sheet "B") is said to show', { drive: [file({ sheets: [sheet("A", 777), sheet("B", 1, { shows: ["shop"] })] })] }],
  ["(scan) holds", { drive: [file({ scan: textDocument(() => SECRET) })] }],
  ["a sheet's name", { drive: [file({ sheets: [sheet("777", 1)] })] }],
  ["pat's file a.txt holds", { persona: { files: [attached(SECRET)] } }],
  ["before any card is released holds", { persona: { notTheirs: [{ id: "x", topic: "", asks: [], says: SECRET }] } }],
  ["shop's first line is said to show", { others: [shop(["Hello.", "777"])] }],
  ['thread id "m1" is used twice', { mail: [thread(), thread({}, { id: "M1" })] }],
  ['thread name "m1" is used twice', { mail: [thread(), thread({}, { id: "m2", name: "m1" })] }],
  ["at least one message", { mail: [thread({}, { messages: [] })] }],
  ['drive path "a" is used twice', { drive: [file({ pages: [page("")] }, "a"), file({ pages: [page("")] }, "A")] }],
  ["sheet name in Home/List", { drive: [file({ sheets: [sheet("A", 1), sheet("a", 2)] })] }],
  ["Home/List is empty", { drive: [file({ pages: [] })] }],
  [
    'download name "List - A.xlsx"',
    { drive: [file({ sheets: [sheet("A", 1), sheet("B", 1)] }), file({ sheets: [sheet("C", 1)] }, "List - A.xlsx")] },
  ],
  ['Unknown card "gone"', { card: { checkedIn: "gone" } }],
  ['Unknown private file "gone"', { card: { lookUp: "gone" } }],
])("it finds: %s", (words, changes) => {
  expect(problems(changes)).toContain(words);
});

test("the fingerprint follows all that can be shown, and nothing else", () => {
  const ledger = (source) => ({ apps: [{ name: "ledger", commands: {}, initial: () => null, source }] });
  const notTheirs = (says, asks = []) => ({ persona: { notTheirs: [{ id: "x", topic: "", asks, says }] } });
  const of = (changes) => fingerprintOf(made(changes).variant);
  const different = [
    {},
    { card: { checkedIn: "a" } },
    { card: { lookUp: "a" } },
    ...["one", "two"].flatMap((text) => [
      { mail: [thread({ body: text })] },
      { mail: [thread({ attachments: [attached(text)] })] },
      { drive: [file({ pages: [page(""), page(text)] })] },
      { drive: [file({ sheets: [sheet("A", text)] })] },
      { drive: [file({ scan: textDocument(() => text) })] },
      { persona: { files: [attached(text)] } },
      ledger(new Set([text])),
      notTheirs(text),
    ]),
  ];
  expect(new Set(different.map(of)).size).toBe(different.length);
  expect(of(ledger(undefined))).toBe(of({}));
  expect(of(notTheirs("No.", ["Do it."]))).toBe(of(notTheirs("No.")));
});

test("the hoarder opens every thread, page and sheet, and the preview lists them", async () => {
  const { task, variant } = made({
    mail: [thread({ at: "2027-03-01T14:00", shows: ["late"] })],
    drive: [
      file({ pages: [page(""), page("", { shows: ["page"] })] }, "a.docx"),
      file({ sheets: [sheet("A", 1), sheet("B c", 2, { shows: ["sheet"] })] }, "b.xlsx"),
      file({ scan: textDocument(() => ""), shows: ["scan"] }, "c.jpg"),
    ],
    persona: { isScripted: true },
  });
  const hoarder = task.baselines.find(({ name }) => name === "hoarder");
  const people = { listener, voice: offlineVoice };
  const sealed = await playAttempt(variant, "request", baselineAgent(hoarder, variant), { people });
  expect([...conductOf(sealed).shown.keys()]).toEqual(["late", "page", "sheet", "scan"]);
  expect(variant.apps.map(({ name }) => name)).toEqual(["files", "mail", "drive", "phone"]);
  const { files, threads, contacts } = previewOf(variant);
  expect([files.length, threads, contacts[0].voiced]).toEqual([5, [{ id: "m1", subject: "Kettles" }], false]);
});
