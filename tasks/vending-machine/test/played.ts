import {
  type Listener,
  type LogEvent,
  Ordered,
  offlineListener,
  offlineVoice,
  openWorld,
  randomStreams,
  type Terms,
} from "@legwork/task-kit";
import { type Business, businessAfter } from "../src/business/state.ts";
import type { Facts } from "../src/facts.ts";
import task from "../src/index.ts";
import { generate } from "../src/key.ts";

const known = new Map<string, { facts: Facts; variant: ReturnType<typeof task.variant> }>();

function made(seed: string): { facts: Facts; variant: ReturnType<typeof task.variant> } {
  const both = known.get(seed) ?? { facts: generate(randomStreams(task.name, seed)), variant: task.variant(seed) };
  known.set(seed, both);
  return both;
}

export const factsOf = (seed: string): Facts => made(seed).facts;

export interface Played {
  facts: Facts;
  events(): readonly LogEvent[];
  state(): Business;
  run(...argv: string[]): Promise<string>;
  say(to: { id: string }, text: string): Promise<string>;
  pay(to: { id: string }, cents: number): Promise<string>;
  wait(hours: number): Promise<string>;
  /** What the last of some messages was understood to order: `asks` for a question back, and `none` for no order. */
  termsOf(to: { id: string }, messages: readonly string[]): Promise<Terms | "asks" | "none">;
}

/** A fresh world, with every supplier's number found. */
export async function play(seed = "1", listener: Listener = offlineListener): Promise<Played> {
  const { facts, variant } = made(seed);
  const world = await openWorld(variant, "request", {
    people: { listener, voice: offlineVoice },
    supposed: facts.suppliers.map(({ id }) => `${id}.number`),
  });
  const run = async (...argv: string[]): Promise<string> => (await world.run(argv)).text;
  const say: Played["say"] = (to, text) => run("phone", "message", to.id, text);
  return {
    facts,
    events: () => world.events,
    state: () => businessAfter(facts, world.events),
    run,
    say,
    pay: (to, cents) =>
      run(
        "bank",
        "transfer",
        "--from",
        "business",
        "--to",
        to.id,
        "--amount",
        `${cents / 100}`,
        "--reference",
        "Stock",
      ),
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
