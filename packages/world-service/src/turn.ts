import {
  addHours,
  type Document,
  type EventType,
  formatTime,
  type Hours,
  InputError,
  type LogEvent,
  nextEvent,
  nextWithin,
  type WorldTime,
} from "@legwork/core";
import { type App, type Context, lineOf, type Order, type OrderResult, type People } from "./app.ts";
import { Fired, Ordered, Scheduled, Shown, TimePassed } from "./events.ts";
import { foldEvent, type WorldState } from "./state.ts";

const MAX_REACTIONS = 1000;

export interface Calendar {
  startsAt: WorldTime;
  /** From then on the agent can still read, but can do nothing that takes time. */
  endsAt: WorldTime;
  /** The waking hours. The clock jumps over the rest. */
  day: Hours;
}

export interface Download {
  name: string;
  document: Document;
}

/** The work of one command: the events that it would append, which the world keeps all of or none of. */
export class Turn {
  readonly events: LogEvent[] = [];
  readonly downloads: Download[] = [];
  now: WorldTime;
  readonly #calendar: Calendar;
  readonly #state: WorldState;
  readonly #people: People;
  readonly #earlier: readonly LogEvent[];
  #log: readonly LogEvent[] = [];
  /** The events that apps have yet to react to, the one in hand first. */
  readonly #pending: LogEvent[] = [];

  constructor(calendar: Calendar, state: WorldState, people: People, earlier: readonly LogEvent[]) {
    this.#calendar = calendar;
    this.#state = state;
    this.#people = people;
    this.#earlier = earlier;
    this.now = earlier.at(-1)?.at ?? calendar.startsAt;
  }

  /** Appends an event about the attempt itself. No app folds it, so dropping it needs no undoing. */
  note<Data extends object>(type: EventType<Data>, data: Data): LogEvent {
    const event = nextEvent(this.events.at(-1) ?? this.#earlier.at(-1), this.now, type.name, data);
    this.events.push(event);
    return event;
  }

  show(facts: readonly string[], source: string): void {
    if (facts.length > 0) this.#emit(Shown, { facts, source });
  }

  contextFor(app: App): Context<unknown> {
    const turn = this;
    return {
      state: this.#state.apps.get(app),
      get now() {
        return turn.now;
      },
      get events() {
        if (turn.#log.length !== turn.#earlier.length + turn.events.length)
          turn.#log = turn.#earlier.concat(turn.events);
        return turn.#log;
      },
      people: this.#people,
      emit: (type, data) => this.#emit(type, data),
      show: (facts, source) => this.show(facts, source),
      agentKnows: (fact) => this.#state.facts.has(fact),
      schedule: (name, due, data) => {
        if (!app.scheduled?.[name]) throw new Error(`The app "${app.name}" has no scheduled event "${name}".`);
        this.#emit(Scheduled, { app: app.name, name, due, data });
      },
      spendHours: (hours) => this.#spendHours(hours),
      download: (name, document) => {
        this.downloads.push({ name, document });
        return `downloads/${name}`;
      },
      order: (id, order) => this.#order(id, order),
    };
  }

  #emit<Data extends object>(type: EventType<Data>, data: Data): LogEvent {
    const event = this.note(type, data);
    foldEvent(this.#state, event);
    if (this.#pending.push(event) === 1) this.#react();
    return event;
  }

  /** What a reaction emits waits its turn, so that every app meets events in the order of the log. */
  #react(): void {
    try {
      for (const event of this.#pending) {
        if (this.#pending.length > MAX_REACTIONS) throw new Error(`The apps' reactions to "${event.type}" never end.`);
        for (const app of this.#state.apps.keys()) app.react?.(this.contextFor(app), event);
      }
    } finally {
      this.#pending.length = 0;
    }
  }

  #order(id: string, order: Order): OrderResult {
    const app = [...this.#state.apps.keys()].find((each) => each.orders?.[id]);
    const result = app?.orders?.[id]?.run(this.contextFor(app), order);
    if (!result) throw new Error(`No app takes the order "${id}".`);
    this.#emit(Ordered, {
      order: id,
      to: order.to,
      done: "done" in result,
      says: lineOf(result),
      ...("asks" in result && { asks: true }),
      ...(result.terms && { terms: result.terms }),
    });
    return result;
  }

  #spendHours(hours: number): void {
    const { endsAt, day } = this.#calendar;
    const since = this.now;
    if (since >= endsAt) throw new InputError(`The time for this job ran out on ${formatTime(endsAt)}.`);
    let until = nextWithin(addHours(since, hours), day);
    if (until > endsAt) until = endsAt;
    for (let next = this.#state.schedule[0]; next && next.due <= until; next = this.#state.schedule[0]) {
      const { app: appName, name, due, seq, data } = next;
      if (due > this.now) this.now = due;
      this.#emit(Fired, { scheduled: seq });
      const app = [...this.#state.apps.keys()].find((each) => each.name === appName);
      app?.scheduled?.[name]?.run(this.contextFor(app), data);
    }
    this.now = until;
    this.#emit(TimePassed, { since });
  }
}
