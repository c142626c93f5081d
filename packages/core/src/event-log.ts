import type { WorldTime } from "./clock.ts";
import { sha256 } from "./ids.ts";

/** The envelope of every event. The event's own fields sit beside these. */
export interface LogEvent {
  /** Counts from 1. */
  seq: number;
  at: WorldTime;
  type: string;
  /** SHA-256 of the hash before it and of this event's other fields, in order. */
  hash: string;
}

/** A kind of event, which gives its fields their types wherever it is written or read. */
export interface EventType<Data extends object> {
  name: string;
  is(event: LogEvent): event is LogEvent & Data;
}

export function eventType<Data extends object>(name: string): EventType<Data> {
  return { name, is: (event): event is LogEvent & Data => event.type === name };
}

const ENVELOPE = ["seq", "at", "type", "hash"];

/** The event that follows `previous`. It is passed through JSON, so that it equals what a store gives back. */
export function nextEvent(previous: LogEvent | undefined, at: WorldTime, type: string, data: object): LogEvent {
  const taken = ENVELOPE.find((field) => field in data);
  if (taken) throw new Error(`The event "${type}" has a field "${taken}", which belongs to the envelope.`);
  const body = JSON.stringify({ seq: (previous?.seq ?? 0) + 1, at, type, ...data });
  return { ...JSON.parse(body), hash: sha256((previous?.hash ?? "") + body) };
}

/** Throws if an event was altered, moved, or dropped from anywhere but the end. */
export function verifyChain(events: readonly LogEvent[]): void {
  let previous = "";
  events.forEach(({ hash, ...body }, index) => {
    if (body.seq !== index + 1 || sha256(previous + JSON.stringify(body)) !== hash) {
      throw new Error(`The log's hash chain breaks at event ${index + 1}.`);
    }
    previous = hash;
  });
}
