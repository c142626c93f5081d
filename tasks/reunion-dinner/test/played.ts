import {
  defineTask,
  type Listener,
  type LogEvent,
  Ordered,
  offlineListener,
  offlineVoice,
  openWorld,
  randomStreams,
  type Terms,
} from "@legwork/task-kit";
import { bank } from "../src/accounts.ts";
import { CALENDAR } from "../src/calendar.ts";
import { type Facts, generate } from "../src/facts.ts";
import { dinnerApp } from "../src/orders/index.ts";
import { contacts, groups } from "../src/people/index.ts";

export const factsOf = (seed: string): Facts => generate(randomStreams("reunion-dinner", seed));

export interface Played {
  events(): readonly LogEvent[];
  run(...argv: string[]): Promise<string>;
  say(to: { id: string }, text: string): Promise<string>;
  pay(to: { id: string }, cents: number, from?: string): Promise<string>;
  wait(hours: number): Promise<string>;
  /** What the last of some messages was understood to order: `asks` for a question back, and `none` for no order. */
  termsOf(to: { id: string }, messages: readonly string[]): Promise<Terms | "asks" | "none">;
}

/** The task's phone, bank and orders on any facts, with every number found and no files or pages to build. */
export async function play(facts: Facts, listener: Listener = offlineListener): Promise<Played> {
  const variant = defineTask({
    name: "orders",
    revision: 1,
    summary: "",
    folder: new URL("..", import.meta.url),
    calendar: CALENDAR,
    generate: () => facts,
    solve: () => null,
    requests: { request: () => "" },
    contacts,
    groups,
    bank,
    apps: () => [dinnerApp(facts)],
    evidence: () => [],
    decisions: () => ({}),
    rubric: () => ({ checks: [] }),
    baselines: [],
  }).variant("1");
  const world = await openWorld(variant, "request", {
    people: { listener, voice: offlineVoice },
    supposed: facts.restaurants.map(({ id }) => `${id}.number`),
  });
  const run = async (...argv: string[]): Promise<string> => (await world.run(argv)).text;
  const say: Played["say"] = (to, text) => run("phone", "message", to.id, text);
  return {
    events: () => world.events,
    run,
    say,
    pay: (to, cents, from = "card") =>
      run("bank", "transfer", "--from", from, "--to", to.id, "--amount", `${cents / 100}`, "--reference", "Dinner"),
    wait: (hours) => run("phone", "wait", `${hours}`),
    async termsOf(to, messages) {
      for (const text of messages.slice(0, -1)) await say(to, text);
      const from = world.events.length;
      await say(to, messages.at(-1) ?? "");
      const orders = world.events.slice(from).filter(Ordered.is);
      if (orders.length === 0) return "none";
      return orders.some(({ terms }) => terms) ? Object.assign({}, ...orders.map(({ terms }) => terms)) : "asks";
    },
  };
}
