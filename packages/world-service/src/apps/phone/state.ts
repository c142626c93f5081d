import { eventType, type LogEvent, type WorldTime } from "@legwork/core";
import type { Given, Part, Said, Spoken } from "@legwork/persona-runtime";
import { Sent } from "../../events.ts";

/** What is sent any other way, such as a transfer's reference, is no part of a thread. */
const CHANNELS = ["message", "call", "post"];

export interface Incoming {
  from: string;
  /** The group in which it was posted. */
  group?: string;
  text: string;
  /** Whose words these are, where a model was the voice. */
  wording?: Spoken["wording"];
  /** The cards whose answers it carries. */
  cards: string[];
  /** The cards that it promises. */
  promises: string[];
  /** The facts that it tells outside any card: in a set line, or in what came of an order. */
  shows?: readonly string[];
}

/** What a person said of an order that they carried out. */
export interface Done {
  says: string;
  sumsUp?: string;
}

export const Heard = eventType<{ by: string; parts: Part[] }>("heard");
/** All the orders of one message, which the next may correct or complete. */
export const Instructed = eventType<{ to: string; orders: Given[]; done: Done[] }>("instructed");
export const Released = eventType<{ by: string; cards: string[] }>("released");
export const Deflected = eventType<{ by: string; cards: string[] }>("deflected");
export const Promised = eventType<{ by: string; card: string; due: WorldTime }>("promised");
/** `message` is the number of the event that sent the chase. */
export const Chased = eventType<{ to: string; cards: string[]; message: number; stopsAnswering: boolean }>("chased");
export const Received = eventType<Incoming>("received");
/** `message` is the number of the event that received it. */
export const Read = eventType<{ message: number }>("read");

/** What has passed between the agent and one contact. */
export interface Thread {
  sent: number;
  /** The agent's messages, and the replies that it has read. */
  exchange: Said[];
  released: Set<string>;
  deflected: Set<string>;
  lastDeflected: string[];
  lastReleased: string[];
  promises: Map<string, { seen: boolean; due: WorldTime }>;
  /** The last orders that they were given, and how many messages had been sent by then. */
  instructed: { orders: Given[]; sent: number };
  hasStoppedAnswering: boolean;
}

export interface PhoneState {
  threads: Map<string, Thread>;
  inbox: (Incoming & LogEvent)[];
  unread: Set<number>;
  /** Everyone's, in order, since what one person does can take the place of what another did. */
  done: (Done & { by: string })[];
}

export function threadWith(state: PhoneState, contact: string): Thread {
  return (
    state.threads.get(contact) ?? {
      sent: 0,
      exchange: [],
      released: new Set(),
      deflected: new Set(),
      lastDeflected: [],
      lastReleased: [],
      promises: new Map(),
      instructed: { orders: [], sent: 0 },
      hasStoppedAnswering: false,
    }
  );
}

export function foldPhone(state: PhoneState, event: LogEvent): void {
  const thread = (contact: string): Thread => {
    const found = threadWith(state, contact);
    state.threads.set(contact, found);
    return found;
  };
  if (Sent.is(event) && CHANNELS.includes(event.channel)) {
    thread(event.to).sent += 1;
    thread(event.to).exchange.push({ by: "agent", text: event.text });
  }
  if (Released.is(event)) {
    const own = thread(event.by);
    const isPromised = event.cards.some((card) => own.promises.has(card));
    for (const card of event.cards) {
      own.released.add(card);
      own.promises.delete(card);
    }
    // A promised answer that comes in meanwhile doesn't put the last one out of mind.
    own.lastReleased = isPromised ? [...own.lastReleased, ...event.cards] : event.cards;
    own.lastDeflected = own.lastDeflected.filter((card) => !own.released.has(card));
  }
  if (Deflected.is(event)) {
    for (const card of event.cards) thread(event.by).deflected.add(card);
    thread(event.by).lastDeflected = event.cards;
  }
  if (Promised.is(event)) thread(event.by).promises.set(event.card, { seen: false, due: event.due });
  if (Instructed.is(event)) thread(event.to).instructed = { orders: event.orders, sent: thread(event.to).sent };
  if (Instructed.is(event)) state.done.push(...event.done.map((each) => ({ ...each, by: event.to })));
  if (Chased.is(event) && event.stopsAnswering) thread(event.to).hasStoppedAnswering = true;
  if (Received.is(event)) {
    state.inbox.push(event);
    state.unread.add(event.seq);
  }
  if (Read.is(event)) {
    state.unread.delete(event.message);
    const message = state.inbox.find((each) => each.seq === event.message);
    if (message) thread(message.group ?? message.from).exchange.push({ by: "person", text: message.text });
    for (const card of message?.promises ?? []) {
      const promise = message && thread(message.from).promises.get(card);
      if (promise) promise.seen = true;
    }
  }
}
