import { expect, test } from "vitest";
import { earshotOf } from "./persona.ts";
import { release } from "./release.ts";

const card = (id, more = {}) => ({ id, topic: id, asks: [], says: `SAYS ${id}`, ...more });
const persona = {
  manner: {},
  nearMisses: [],
  cards: [
    ...["a", "b", "c", "d", "e", "f"].map((id) => card(id)),
    card("shy", { deflects: "SAYS never mind" }),
    card("match", { needs: { anyOf: ["quote"], otherwise: "SAYS show me" } }),
    card("slow", { delay: { until: 3, promise: "SAYS later" } }),
    card("chatty", { offers: "slow" }),
  ],
};
const memory = (more = {}) => ({
  released: new Set(),
  deflected: new Set(),
  lastDeflected: [],
  promises: new Map(),
  agentKnows: () => false,
  ...more,
});
const ask = (...topics) => topics.map((topic) => ({ kind: "question", topic, text: topic }));
const steps = (parts, more) =>
  release(persona, parts, memory(more)).steps.map((each) => `${each.step} ${each.card.id}`);
const promised = (seen) => ({ promises: new Map([["slow", { seen }]]) });

test("a person takes five topics, and a repeated one counts once", () => {
  expect(steps(ask("a", "a", "b", "c", "d", "e", "f"))).toEqual(["a", "b", "c", "d", "e"].map((id) => `answer ${id}`));
  expect(release(persona, ask("a", "b", "c", "d", "e", "f"), memory()).tooMany).toBe(true);
  expect(release(persona, ask("a", "a", "b", "c", "d", "e"), memory()).tooMany).toBe(false);
});

test("a catch-all and an unclear question release nothing", () => {
  const decided = release(
    persona,
    [
      { kind: "catch-all", text: "all" },
      { kind: "unclear", text: "eh" },
    ],
    memory(),
  );
  expect(decided).toMatchObject({ steps: [], catchAll: true, unclear: ["eh"] });
});

test("a second ask must come in a later message, and may be a bare insistence", () => {
  expect(steps(ask("shy", "shy"))).toEqual(["deflect shy"]);
  const later = { deflected: new Set(["shy"]), lastDeflected: ["shy"] };
  expect(steps(ask("shy"), later)).toEqual(["answer shy"]);
  expect(steps([{ kind: "press", text: "yes or no" }], later)).toEqual(["answer shy"]);
});

test("a card can need a fact in the log", () => {
  expect(steps(ask("match"))).toEqual(["withhold match"]);
  expect(steps(ask("match"), { agentKnows: (fact) => fact === "quote" })).toEqual(["answer match"]);
});

test("a delayed card is promised, and repeated at once when it has come", () => {
  expect(steps(ask("slow"))).toEqual(["promise slow"]);
  expect(steps(ask("slow"), { released: new Set(["slow"]) })).toEqual(["answer slow"]);
});

test("a card brings up its offer once, and doing so is no chase", () => {
  expect(steps(ask("chatty"))).toEqual(["answer chatty", "promise slow"]);
  expect(steps(ask("chatty"), promised(true))).toEqual(["answer chatty"]);
  expect(release(persona, ask("chatty"), memory(promised(true))).chased).toEqual([]);
});

test("only asking for a promised thing, after seeing the promise, is a chase", () => {
  const chased = (parts, more) => release(persona, parts, memory(more)).chased;
  const nudge = [{ kind: "chase", text: "any news" }];
  expect(chased(nudge, promised(true))).toEqual(["slow"]);
  expect(chased(ask("slow"), promised(true))).toEqual(["slow"]);
  expect(chased(ask("slow"), promised(false))).toEqual([]);
  expect(chased(nudge, {})).toEqual([]);
  expect(chased([...ask("a"), { kind: "remark", text: "thanks" }], promised(true))).toEqual([]);
});

test("a listener is shown no fact", () => {
  expect(JSON.stringify(earshotOf(persona, []))).not.toContain("SAYS");
});
