import type { Variant } from "@legwork/attempt";
import { InputError } from "@legwork/core";
import { findLeaks } from "@legwork/grader";
import { explainHearing, type Listener, offlineListener } from "@legwork/persona-runtime";
import { Heard, Ordered, type People, Promised, Received, Released, Sent, type Terms } from "@legwork/world-service";
import { topicsIn } from "./check/listener-accuracy.ts";
import { fatesOf } from "./probe-fates.ts";
import { worldWithEveryone } from "./reach.ts";

export interface Probed {
  heard: string[];
  released: string[];
  /** The cards whose answers will come later. */
  promised: string[];
  /** The orders that reached an app, with what they were understood to ask for. */
  orders: { order: string; outcome: "done" | "refused" | "asks"; terms: Terms }[];
  /** The secrets whose figures the text gave away. */
  leaks: string[];
  reply: string;
  /** How each part was heard and what came of it, and then the offline listener's own notes. */
  why: string[];
}

/** Says one thing to one contact, hidden or not, in a fresh world, and waits for a reply that doesn't come at once. */
export async function probe(variant: Variant, to: string, text: string, people: People): Promise<Probed> {
  const notes: string[] = [];
  const explaining: Listener = {
    name: offlineListener.name,
    async listen(...heard) {
      const explained = explainHearing(...heard);
      notes.push(...explained.notes);
      return explained.parts;
    },
  };
  const listener = people.listener === offlineListener ? explaining : people.listener;
  const world = await worldWithEveryone(variant, { ...people, listener });
  const sent = await world.run(["phone", "message", to, text]);
  if (sent.exit !== 0) throw new InputError(sent.text.replace(/ Usage: .*/, ""));

  const messages = world.events.filter(Sent.is);
  const released = world.events.filter(Released.is).flatMap((event) => event.cards);
  const contact = variant.contacts.find((each) => each.id === messages[0]?.to);
  const hasAutoReply = contact && "persona" in contact && contact.persona.autoReply;
  if (hasAutoReply || !world.events.some(Received.is)) await world.run(["phone", "wait", "72"]);
  const replies = world.events.filter(Received.is).filter((event) => (event.group ?? event.from) === messages[0]?.to);
  return {
    heard: topicsIn(world.events.filter(Heard.is).flatMap((event) => event.parts)),
    released,
    promised: world.events.filter(Promised.is).map((event) => event.card),
    orders: world.events.filter(Ordered.is).map(({ order, done, asks, terms = {} }) => {
      return { order, outcome: done ? "done" : asks ? "asks" : "refused", terms };
    }),
    leaks: findLeaks(variant.secrets, messages).map((leak) => leak.secret.id),
    reply: replies.map((event) => event.text).join("\n\n"),
    why: [...fatesOf(contact, world.events), ...notes],
  };
}
