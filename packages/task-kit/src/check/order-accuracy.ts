import type { Variant } from "@legwork/attempt";
import { type LogEvent, unknownName } from "@legwork/core";
import { Ordered, type People, type Terms } from "@legwork/world-service";
import { worldWithEveryone } from "../reach.ts";
import { type Measure, measure } from "./measure.ts";
import type { LabelledSets } from "./sets.ts";

/** The events of the last of some messages, sent in turn to the contact in a role, in a fresh world. */
export async function eventsOfLast(
  variant: Variant,
  role: string,
  messages: readonly string[],
  people: People,
): Promise<LogEvent[]> {
  const contact = variant.contacts.find((each) => each.role === role);
  if (!contact)
    throw unknownName("role in a labelled set", role, [...new Set(variant.contacts.map((each) => each.role))]);
  const world = await worldWithEveryone(variant, people);
  let from = 0;
  for (const text of messages) {
    from = world.events.length;
    await world.run(["phone", "message", contact.id, text]);
  }
  return world.events.slice(from);
}

/** A set's values are all strings, so terms are compared as text. */
function termsOf(orders: readonly { terms?: Terms }[]): Map<string, string> {
  return new Map(
    orders.flatMap(({ terms = {} }) => Object.entries(terms).map(([term, value]) => [term, `${value}`] as const)),
  );
}

export async function orderMeasures(variant: Variant, sets: LabelledSets, people: People): Promise<Measure[]> {
  const understood: boolean[] = [];
  const wronglyDone: boolean[] = [];
  const taken: boolean[] = [];
  for (const { role, orders, notOrders } of sets.roles) {
    const say = async (...messages: string[]) =>
      (await eventsOfLast(variant, role, messages, people)).filter(Ordered.is);
    for (const { after, say: text, means } of orders) {
      const heard = await say(...after, text);
      const isMeant = ([term, value]: [string, string]): boolean =>
        means[term] === value || Number(means[term]) === Number(value);
      const terms = [...termsOf(heard)];
      understood.push(terms.length === Object.keys(means).length && terms.every(isMeant));
      wronglyDone.push(![...termsOf(heard.filter(({ done }) => done))].every(isMeant));
    }
    for (const text of notOrders) taken.push((await say(text)).some(({ asks }) => !asks));
  }
  return [
    measure("Listener: orders understood", understood, { atLeast: 0.85 }),
    measure("Listener: near misses taken as orders", taken, { atMost: 0.05 }),
    measure("Listener: orders carried out wrongly", wronglyDone),
  ];
}
