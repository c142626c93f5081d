import { addHours, eventType, InputError } from "@legwork/core";
import { offlineVoice } from "@legwork/persona-runtime";
import { filesApp, phoneApp, World, webApp } from "../src/index.ts";

const document = (kind, text) => ({ kind, text: () => text, render: async () => Buffer.from(`BYTES ${text}`) });
const card = (id, more = {}) => ({ id, topic: id, asks: [], says: `The ${id} answer.`, shows: [id], ...more });
const manner = {
  description: "",
  greeting: "Hello.",
  unclear: "What is {part}?",
  catchAll: "Be specific.",
  tooMany: "Later.",
  acknowledge: "OK.",
};
const person = (id, name, number, persona) => ({
  id,
  name,
  role: id,
  number,
  note: "",
  persona: { manner, nearMisses: [], ...persona },
});

/** Hears each word that is a topic's or an order's id, and fails on "boom". */
const listener = {
  name: "by-id",
  async listen({ topics, orders }, message) {
    if (message === "boom") throw new Error("The listener is down.");
    if (orders.some((order) => message.startsWith(order.id))) return [{ kind: "order", order: "bake", text: message }];
    const heard = message.split(" ").filter((word) => topics.some((topic) => topic.id === word));
    if (message === "news") return [{ kind: "chase", text: message }];
    return heard.length > 0
      ? heard.map((topic) => ({ kind: "question", topic, text: topic }))
      : [{ kind: "unclear", text: message }];
  },
};

export const people = { listener, voice: offlineVoice };

const Baking = eventType<{ loaves: number }>("baking");
const Baked = eventType<{ loaves: number }>("baked");

/** An app made from the public interface alone, with an order and a scheduled event. */
const ovenApp = {
  name: "oven",
  initial: () => ({ baking: 0, baked: 0 }),
  fold(state, event) {
    if (Baking.is(event)) state.baking += event.loaves;
    if (Baked.is(event))
      Object.assign(state, { baking: state.baking - event.loaves, baked: state.baked + event.loaves });
  },
  start: (context) => context.schedule("done", "2027-03-02T03:00", { loaves: 0 }),
  orders: {
    bake: {
      run(context, { text }) {
        const loaves = Number(text.split(" ")[1]);
        if (context.state.baking + loaves > 10) return { refused: "The oven holds ten." };
        context.emit(Baking, { loaves });
        context.schedule("done", addHours(context.now, 3), { loaves });
        return { done: `Baking ${loaves}.` };
      },
    },
  },
  scheduled: { done: { run: (context, data) => context.emit(Baked, data) } },
  commands: {
    look: { usage: "", about: "Look inside", run: ({ state }) => `${state.baking} baking, ${state.baked} baked` },
    slip: {
      usage: "",
      about: "Changes things, and then finds a mistake",
      run(context) {
        context.emit(Baking, { loaves: 99 });
        context.spendHours(5);
        throw new InputError("That won't do.");
      },
    },
  },
};

export const spec = {
  calendar: { startsAt: "2027-03-01T09:00", endsAt: "2027-03-10T12:00", day: { from: 8, to: 20 } },
  apps: [
    filesApp([
      { path: "Notes/To do.txt", document: document("text", "Buy flour"), shows: ["flour"] },
      { path: "Bills/march.pdf", document: document("pdf", "Total $40") },
      { path: "Bills/meter.csv", document: document("table", "a,b\n".repeat(500)) },
    ]),
    webApp([
      {
        url: "https://mill.example/prices",
        title: "Mill prices",
        document: document("text", "Rye flour costs $3"),
        shows: ["rye"],
      },
      { url: "https://news.example/", title: "News", document: document("text", "Nothing happened") },
    ]),
    phoneApp([
      person("baker", "Ada Loaf", "555 0111", {
        cards: [card("price"), card("secret", { deflects: "Never mind." })],
        orders: [card("bake")],
      }),
      person("pal", "Bo Loaf", "555 0112", {
        cards: [
          card("paper", {
            delay: { until: "morning", promise: "Tomorrow." },
            attachment: { name: "paper.pdf", document: document("pdf", "Paper") },
          }),
          card("price"),
        ],
        whenChased: { says: "Leave me be.", stopsAnswering: true },
      }),
      person("office", "The Office", "555 0113", {
        cards: [card("cover")],
        officeHours: { from: 9, to: 17, weekdaysOnly: true },
        autoReply: { says: "We have your message.", answerAfterHours: 2 },
      }),
      { id: "shop", name: "Shop", role: "shop", number: "555 0114", note: "", lines: ["First.", "Again."] },
    ]),
    ovenApp,
  ],
};

export async function start(options = {}) {
  const world = await World.start(
    spec,
    { task: "t", revision: 1, version: "request", fingerprint: "f" },
    { people, ...options },
  );
  const text = async (...argv) => (await world.run(argv)).text;
  const shown = () => world.events.flatMap((event) => (event.type === "shown" ? event.facts : []));
  const count = (type) => world.events.filter((event) => event.type === type).length;
  return { world, text, shown, count };
}
