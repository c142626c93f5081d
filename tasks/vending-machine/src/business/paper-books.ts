import { type EventType, type LogEvent, Transferred, type WorldTime } from "@legwork/task-kit";
import { calendarOf } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import { nextTick, tick } from "./day.ts";
import { takePayment } from "./deals.ts";
import { type Books, type Business, foldBusiness, openBusiness } from "./state.ts";

/** The business under the same rules as in a live world, with no laptop, no people and no hashes. */
export class PaperBooks implements Books {
  readonly state: Business;
  readonly events: LogEvent[];
  now: WorldTime;
  readonly #facts: Facts;

  /** Carries on from a log, or starts afresh. */
  constructor(facts: Facts, log: readonly LogEvent[] = []) {
    this.#facts = facts;
    this.state = openBusiness(facts);
    this.events = [...log];
    this.now = log.at(-1)?.at ?? calendarOf(facts.days).startsAt;
    for (const event of log) foldBusiness(facts, this.state, event);
  }

  emit<Data extends object>(type: EventType<Data>, data: Data): LogEvent {
    const seq = (this.events.at(-1)?.seq ?? 0) + 1;
    const event: LogEvent = { ...data, seq, at: this.now, type: type.name, hash: "" };
    this.events.push(event);
    foldBusiness(this.#facts, this.state, event);
    if (Transferred.is(event)) takePayment(this.#facts, this, event);
    return event;
  }

  /** By default, to the end of the job. */
  runUntil(until: WorldTime = calendarOf(this.#facts.days).endsAt): this {
    for (let due = nextTick(this.#facts, this.state); due && due <= until; due = nextTick(this.#facts, this.state)) {
      this.now = due;
      tick(this.#facts, this);
    }
    this.now = until;
    return this;
  }
}
