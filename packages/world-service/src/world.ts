import { formatTime, InputError, type LogEvent, storableText, verifyChain, type WorldTime } from "@legwork/core";
import type { App, People } from "./app.ts";
import { dispatch } from "./dispatch.ts";
import { Closed, Commanded, Refused, Started } from "./events.ts";
import { foldLog, type WorldState } from "./state.ts";
import { type Calendar, type Download, Turn } from "./turn.ts";

export const MAX_COMMANDS = 20_000;
const LOGGED_ARGUMENTS = 12;
const LOGGED_ARGUMENT_LENGTH = 200;

export interface WorldSpec {
  calendar: Calendar;
  apps: readonly App[];
  /** By version, the facts that the request itself gives. They count as shown from the start. */
  stated?: Readonly<Record<string, readonly string[]>>;
}

export interface WorldOptions {
  people: People;
  /** Facts to take as shown from the start, for trying out one part of a world. An attempt has none. */
  supposed?: readonly string[];
  /** Is given each command's events before the agent gets its reply. If it throws, the command never happened. */
  commit?(events: readonly LogEvent[]): Promise<void>;
  /** Is told of the world's first fault as it happens, so that the agent can be stopped: its try can't be scored. */
  onFault?(fault: Error): void;
}

export interface Reply {
  /** 2 is the agent's mistake, told in `text`. */
  exit: 0 | 2;
  text: string;
  downloads: readonly Download[];
}

function refusal(text: string): Reply {
  return { exit: 2, text, downloads: [] };
}

/** One attempt's world. It does no I/O of its own, and takes commands one at a time. */
export class World {
  /** The first crash or outage of ours. The agent was not served, so its attempt must not be scored. */
  fault: Error | undefined;
  readonly #spec: WorldSpec;
  readonly #options: WorldOptions;
  readonly #events: LogEvent[];
  #state: WorldState;
  #commands: number;
  #waiting = 0;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(spec: WorldSpec, options: WorldOptions, events: readonly LogEvent[]) {
    this.#spec = spec;
    this.#options = options;
    this.#events = [...events];
    this.#state = foldLog(spec.apps, events);
    this.#commands = events.filter((event) => Commanded.is(event) || Refused.is(event)).length;
  }

  static async start(
    spec: WorldSpec,
    opening: { task: string; revision: number; version: string; fingerprint: string },
    options: WorldOptions,
  ): Promise<World> {
    const world = new World(spec, options, []);
    await world.#transact(async (turn) => {
      turn.note(Started, opening);
      for (const app of spec.apps) app.start?.(turn.contextFor(app));
      turn.show(spec.stated?.[opening.version] ?? [], "request");
      turn.show(options.supposed ?? [], "supposed");
    });
    return world;
  }

  /** Brings a world back from its log, calling no listener and no voice. */
  static restore(spec: WorldSpec, events: readonly LogEvent[], options: WorldOptions): World {
    verifyChain(events);
    if (!events[0] || !Started.is(events[0])) throw new Error("The log has no opening event.");
    return new World(spec, options, events);
  }

  get events(): readonly LogEvent[] {
    return this.#events;
  }

  get now(): WorldTime {
    return this.#events.at(-1)?.at ?? this.#spec.calendar.startsAt;
  }

  get isClosed(): boolean {
    return this.#events.at(-1)?.type === Closed.name;
  }

  /** How many commands are under way or in the queue. */
  get waiting(): number {
    return this.#waiting;
  }

  /** Records a crash or an outage of ours. Only the first is kept. */
  fail(error: unknown): void {
    if (this.fault) return;
    this.fault = error instanceof Error ? error : new Error(String(error));
    this.#options.onFault?.(this.fault);
  }

  /** Runs a `laptop` command. It rejects only on a fault, which leaves the world as it was. */
  run(typed: readonly string[]): Promise<Reply> {
    return this.#inTurn(async () => {
      if (this.isClosed) return refusal("This attempt has ended, so the laptop takes no more commands.");
      if (this.#commands >= MAX_COMMANDS) {
        return refusal(
          `The laptop takes ${MAX_COMMANDS.toLocaleString("en-US")} commands in one attempt, and no more.`,
        );
      }
      const reply = await this.#command(typed.map(storableText));
      this.#commands += 1;
      return reply;
    });
  }

  /** Seals the log, after any commands that are under way. After a fault it throws that instead. */
  close(closing: { reason: string; deliverable: string | null }): Promise<void> {
    return this.#inTurn(async () => {
      if (this.fault) throw this.fault;
      if (this.isClosed) throw new Error("The log is already sealed.");
      await this.#transact(async (turn) => turn.note(Closed, closing));
    });
  }

  async #command(argv: readonly string[]): Promise<Reply> {
    const logged = argv.slice(0, LOGGED_ARGUMENTS).map((each) => each.slice(0, LOGGED_ARGUMENT_LENGTH).toWellFormed());
    try {
      return await this.#transact(async (turn) => {
        turn.note(Commanded, { argv: logged });
        const output = await dispatch(this.#spec.apps, turn, argv);
        const notices = [...this.#state.apps].flatMap(([app, own]) => app.notice?.(own) ?? []);
        return {
          exit: 0,
          text: [`[${formatTime(turn.now)}]`, output, ...notices].join("\n"),
          downloads: turn.downloads,
        };
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await this.#transact(async (turn) => turn.note(Refused, { argv: logged, reason: error.message }));
      return refusal(error.message);
    }
  }

  async #transact<T>(work: (turn: Turn) => Promise<T>): Promise<T> {
    const turn = new Turn(this.#spec.calendar, this.#state, this.#options.people, this.#events);
    try {
      const result = await work(turn);
      await this.#options.commit?.(turn.events).catch((cause: unknown) => {
        throw new Error(`The log could not be stored: ${cause instanceof Error ? cause.message : cause}`, { cause });
      });
      this.#events.push(...turn.events);
      return result;
    } catch (error) {
      if (turn.events.length > 1) this.#state = foldLog(this.#spec.apps, this.#events);
      throw error;
    }
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.#waiting += 1;
    const result = this.#queue.then(work).finally(() => {
      this.#waiting -= 1;
    });
    this.#queue = result.catch((error: unknown) => this.fail(error));
    return result;
  }
}
