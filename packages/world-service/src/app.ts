import type { Document, EventType, LogEvent, WorldTime } from "@legwork/core";
import type { Listener, OrderWords, Voice } from "@legwork/persona-runtime";

/** How the people of a world hear and speak. */
export interface People {
  listener: Listener;
  voice: Voice;
}

/** Something that a person with the authority was told to do. */
export interface Order extends OrderWords {
  /** The contact who was told. */
  to: string;
}

/** What an order was understood to ask for, whether or not it could be done: `{ "overtime.ana.2": 6 }`. */
export type Terms = Readonly<Record<string, number | string>>;

/**
 * The line that the person's reply will carry. `asks` is a question back, about an order that is doubtful or
 * incomplete. An order that isn't done must have changed nothing.
 */
export type OrderResult = ({ done: string } | { refused: string } | { asks: string }) & {
  terms?: Terms;
  /** Names what a `done` line says all of, as `racks`. A later line of that name takes its place, in a reply or a recap. */
  sumsUp?: string;

  /** The facts that the agent has once it has read the line. */
  shows?: readonly string[];
};

export function lineOf(result: OrderResult): string {
  return "done" in result ? result.done : "refused" in result ? result.refused : result.asks;
}

/** What an app can do while it handles a command, an order or a scheduled event. */
export interface Context<State> {
  /** The app's own state. Only `fold` changes it. */
  readonly state: State;
  readonly now: WorldTime;
  readonly people: People;
  /** The log so far, with this command's events. */
  readonly events: readonly LogEvent[];
  /** Appends an event, which every app folds at once. */
  emit<Data extends object>(type: EventType<Data>, data: Data): LogEvent;
  /** Records that the agent is being shown these facts, which makes them evidence. */
  show(facts: readonly string[], source: string): void;
  agentKnows(fact: string): boolean;
  /** Has the app's own `scheduled` handler of that name called when the clock reaches `due`. */
  schedule(name: string, due: WorldTime, data: unknown): void;
  /** Moves the clock, over the night if need be, and fires whatever falls due. Refuses once the job's time is up. */
  spendHours(hours: number): void;
  /** Hands the agent a file, and gives the path at which it will find it. */
  download(name: string, document: Document): string;
  /** Has an order carried out by whichever app takes it. */
  order(id: string, order: Order): OrderResult;
}

export interface Command<State> {
  /** The arguments, as `TO TEXT`. */
  usage: string;
  about: string;
  /** Gives the text to print. An `InputError` is the agent's mistake: it undoes the command, and exits 2. */
  run(context: Context<State>, args: readonly string[]): string | Promise<string>;
}

/** A part of the laptop. The built-in apps and a task's own are all made this way. */
export interface App<State = unknown> {
  name: string;
  commands: Readonly<Record<string, Command<State>>>;
  /** The app's own data, for the variant's fingerprint. */
  source?: unknown;
  /** The facts that its own output or messages can show, so that `task check` knows them to be within reach. */
  mayShow?: readonly string[];
  initial(): State;
  /** Applies an event to the state. This is all that runs when a world is restored, so it may do nothing else. */
  fold?(state: State, event: LogEvent): void;
  /** Runs after each event that an app emits, once all have folded it. Never on a restore: what it did is in the log. */
  react?(context: Context<State>, event: LogEvent): void;
  /** Runs once, as the world begins. */
  start?(context: Context<State>): void;
  orders?: Readonly<Record<string, { run(context: Context<State>, order: Order): OrderResult }>>;
  /** `data` is what was given to `schedule`, as the log holds it. */
  scheduled?: Readonly<Record<string, { run(context: Context<State>, data: unknown): void }>>;
  /** A line to print under every command's output, such as a count of unread messages. */
  notice?(state: State): string | undefined;
}
