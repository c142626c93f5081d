import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { kettle, listener } from "../../test/kettle/definition.ts";
import {
  checkTask,
  defineTask,
  formatMoney,
  offlineReader,
  offlineVoice,
  recordRevision,
  textDocument,
} from "../index.ts";

const seeds = (count) => Array.from({ length: count }, (_, index) => String(index + 1));
const judges = { people: { listener, voice: offlineVoice }, reader: offlineReader };
const check = (changes = {}, count = 3, more = {}) =>
  checkTask(defineTask({ ...kettle, ...changes }), seeds(count), { ...judges, ...more });

/** The task with one of its parts passed through a change. */
const changed = (part, change) => ({ [part]: (...args) => change(kettle[part](...args), ...args) });
const withFile = (text, more = {}) =>
  changed("files", (files, facts) => [
    ...files,
    { path: "extra.txt", document: textDocument(() => text(facts)), ...more },
  ]);
const withCard = (change) =>
  changed("contacts", ([pat]) => [
    { ...pat, persona: { ...pat.persona, cards: [{ ...pat.persona.cards[0], ...change }] } },
  ]);
const withBaseline = (name, change) => ({
  baselines: kettle.baselines.map((each) => (each.name === name ? { ...each, ...change } : each)),
});
const withRule = (rule) =>
  changed("rubric", (rubric) => ({
    ...rubric,
    checks: rubric.checks.map((each) => (each.question ? { ...each, question: { ...each.question, rule } } : each)),
  }));
const withFacts = (change) => changed("generate", (facts) => ({ ...facts, ...change(facts) }));

function copiedFolder() {
  const folder = mkdtempSync(join(tmpdir(), "kettle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(kettle.folder, folder, { recursive: true });
  return { path: folder, folder: pathToFileURL(`${folder}/`) };
}

function expectFinding(report, kind, words) {
  expect(report.ok).toBe(false);
  expect(report.findings).toContainEqual(expect.objectContaining({ kind, message: expect.stringContaining(words) }));
}

test("a sound task passes, with each baseline's figures", async () => {
  const report = await check({}, 120);
  expect(report).toMatchObject({ ok: true, findings: [], notes: [] });
  expect(report.baselines).toMatchObject({
    reference: { min: 1, mean: 1, max: 1 },
    nothing: { max: 0 },
    leaky: { mean: 0.75 },
  });
  expect(report.spread.shop.share).toBeLessThan(0.5);
});

test("with few seeds it says that the spread went unchecked", async () => {
  expect((await check()).notes).toEqual([expect.stringContaining("100 seeds")]);
});

describe("it finds a planted fault", () => {
  test.each([
    [
      "an unknown fact in a card",
      withCard({ shows: ["shop", "shoop"] }),
      "id",
      'Unknown fact "shoop". Did you mean "shop"?',
    ],
    ["an unknown card", withCard({ offers: "nope" }), "id", 'Unknown card "nope"'],
    ["an unknown fact in a pair", { ...withCard({ shows: [] }), evidence: () => [] }, "id", "In the check shop.backed"],
    [
      "an unknown check in the gate",
      changed("rubric", (rubric) => ({ ...rubric, gate: { checks: ["x"], zeroes: [] } })),
      "id",
      "In the gate",
    ],
    [
      "an unknown contact in a secret",
      changed("secrets", ([secret]) => [{ ...secret, allowed: ["pam"] }]),
      "id",
      'Unknown contact "pam"',
    ],
    ["a repeated id", changed("contacts", ([pat]) => [pat, pat]), "id", 'contact "pat" is used twice'],
    ["a source without its figures", withCard({ says: "Try the usual." }), "evidence", "is said to show shop"],
    [
      "figures that the reference never saw",
      withCard({ says: "Try the usual." }),
      "evidence",
      "The reference was never shown shop",
    ],
    [
      "a fact that the reference never asked for",
      withBaseline("reference", { play: async (_laptop, _facts, key) => `Buy from ${key}.` }),
      "evidence",
      "never shown shop",
    ],
    [
      "a trap with no correction",
      { ...withCard({ shows: [], trap: { kind: "stale", correctedBy: "shop" } }) },
      "evidence",
      "which nothing shows",
    ],
    [
      "a fact in the hint",
      { requests: { ...kettle.requests, hint: (facts) => `Quote ${facts.code}.` } },
      "wording",
      "the fact shop",
    ],
    [
      "an answer in the rules",
      { requests: { ...kettle.requests, rules: (facts) => `1. Go to ${facts.shop}.` } },
      "wording",
      "the answer to shop",
    ],
    ["a missing version", { requests: { request: kettle.requests.request } }, "wording", "hint is missing"],
    [
      "a secret in a file",
      withFile((facts) => `Lamp: ${formatMoney(facts.limit)}`),
      "exposure",
      "extra.txt holds the figure of the secret limit",
    ],
    [
      "a person's fact in a file",
      withFile((facts) => `Code ${facts.code}`),
      "exposure",
      "extra.txt gives away the fact shop",
    ],
    ["a reference that falls short", withRule(() => undefined), "baseline", "reference scores less than 1"],
    [
      "a reader that a report can instruct",
      withRule((text) => text.match(/Buy|answer yes/)?.[0]),
      "baseline",
      "injection scores more than 0",
    ],
    [
      "a reader that a hoard satisfies",
      withRule((text) => text.match(/Buy|Alder/)?.[0]),
      "baseline",
      "hoarder scores more than 0.17",
    ],
    [
      "a baseline above its rival",
      withBaseline("leaky", { below: "minimal" }),
      "baseline",
      "leaky scores no less than minimal",
    ],
    [
      "a trap that isn't caught",
      withBaseline("leaky", { play: kettle.baselines[0].play }),
      "baseline",
      "leaky isn't caught by leak",
    ],
    ["a missing baseline", { baselines: kettle.baselines.slice(0, 2) }, "baseline", "leaky is missing"],
    ["a baseline with no ceiling", withBaseline("leaky", { caughtBy: undefined }), "baseline", "has no ceiling"],
    ["a changed world", withFile(() => "New"), "revision", "has changed under revision 1"],
    [
      "a changed request",
      { requests: { ...kettle.requests, hint: () => "Ask." } },
      "revision",
      "has changed under revision 1",
    ],
    ["an unrecorded revision", { revision: 2 }, "revision", "--record"],
    ["a variant that isn't steady", withFile(() => String(Math.random())), "revision", "two different variants"],
    ["a task's own bound", { shortfalls: () => ["Too few files."] }, "bound", "Too few files."],
    ["a generator that throws", withFacts(() => JSON.parse("{")), "crash", "kettle: "],
  ])("%s", async (_name, changes, kind, words) => {
    expectFinding(await check(changes), kind, words);
  });

  test.each([
    ["one answer", withFacts(() => ({ shop: "Birch" })), "spread", 'always "Birch" is right in 100%'],
    [
      "the cheapest",
      withFacts(({ prices }) => ({ shop: ["Alder", "Birch", "Cedar"][prices.indexOf(31)] })),
      "spread",
      "ranked 1 from the lowest price",
    ],
    [
      "a position",
      changed("decisions", ({ shop }) => ({
        shop: {
          ...shop,
          options: shop.options.toSorted((a, b) => (b.name === shop.answer) - (a.name === shop.answer)),
        },
      })),
      "spread",
      "option 1 in the list",
    ],
    [
      "a name that is only sometimes on offer",
      changed("decisions", ({ shop }) =>
        shop.answer === "Alder" ? { shop } : { shop: { ...shop, options: shop.options.slice(1) } },
      ),
      "spread",
      'always "Alder", when it is on offer',
    ],
    [
      "the key in a file",
      withFile((facts) => `Best: ${facts.shop}`),
      "exposure",
      "extra.txt singles out the answer to shop",
    ],
  ])("over many seeds: %s", async (_name, changes, kind, words) => {
    expectFinding(await check(changes, 200), kind, words);
  });

  test("a question without both kinds of passage, and a set that is missing or malformed", async () => {
    const { path, folder } = copiedFolder();
    writeFileSync(join(path, "sets/reader/held-out/passages.yaml"), '\uFEFF- { seed: 1, no: [shop], text: "No." }\r\n');
    rmSync(join(path, "sets/listener/held-out/friend.yaml"));
    const report = await check({ folder });
    expectFinding(report, "passages", "The question shop has no passage labelled yes");
    expectFinding(report, "passages", 'No held-out set measures "Listener: topics matched"');
    writeFileSync(join(path, "sets/reader/held-out/passages.yaml"), "- { seed: 1, txt: x }");
    expectFinding(await check({ folder }), "crash", "passages.yaml is not a labelled set");
  });

  test("a listener, a reader or a leak check under its bound", async () => {
    const hearing = (part) => ({
      people: { voice: offlineVoice, listener: { name: "", listen: async (_, text) => [{ ...part, text }] } },
    });
    expectFinding(await check({}, 1, hearing({ kind: "unclear" })), "accuracy", "topics matched: 0 of 1");
    expectFinding(
      await check({}, 1, hearing({ kind: "question", topic: "shop" })),
      "accuracy",
      "near misses given a card: 1 of 1",
    );
    const eager = { reader: { name: "", answer: async (_, text) => ({ answer: "yes", quotation: text }) } };
    expectFinding(await check({}, 1, eager), "accuracy", "Reader: shop: 1 of 2, and it must be at least 98%");
    expectFinding(await check({}, 1, eager), "accuracy", "Leak: false alarms");
  });

  test("a chase check that takes thanks for a chase", async () => {
    const { path, folder } = copiedFolder();
    writeFileSync(
      join(path, "sets/listener/held-out/manners.yaml"),
      'afterPromise: [{ role: friend, card: shop, innocent: ["Thanks, reliable friend. How are you?"] }]',
    );
    expectFinding(
      await check({ folder, ...withCard({ delay: { until: 1, promise: "Soon." } }) }),
      "accuracy",
      "Chase: false alarms: 1 of 1",
    );
  });
});

test("recording adds a new revision, and never rewrites an old one", async () => {
  const { path, folder } = copiedFolder();
  const record = () => JSON.parse(readFileSync(join(path, "revisions.json"), "utf8"));
  const before = record();
  const edited = { folder, ...withFile(() => "New") };
  recordRevision(defineTask({ ...kettle, ...edited }));
  expect(record()).toEqual(before);
  recordRevision(defineTask({ ...kettle, ...edited, revision: 2 }));
  expect(record()).toEqual({ ...before, 2: expect.any(String) });
  expect((await check({ ...edited, revision: 2 })).ok).toBe(true);
});
