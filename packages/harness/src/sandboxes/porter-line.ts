import { connect } from "node:net";
import type { Readable, Writable } from "node:stream";
import { quote } from "@legwork/core";
import { type Launch, ROOM_LOST, type RoomPlan } from "../sandbox.ts";
import {
  BEAT_MS,
  Connections,
  DOORS,
  decoder,
  encode,
  type Frame,
  GarbledError,
  type LaunchBody,
  MAX_CONNECTIONS_A_DOOR,
  type Send,
} from "./porter/wire.ts";

const MAX_BODY_BYTES = 256 * 1024;
const MAX_UNSENT = { frames: 10_000, bytes: 64 * 2 ** 20 };
/** Counted in beats of our own, so that a machine that slept isn't taken for a frozen porter. */
const MAX_SILENT_BEATS = 60;
const STOP_MS = 10_000;
const ENDING = /^(finished|exit \d{1,3}|signal SIG[A-Z0-9]{1,10})$/;

interface Run {
  launch: Launch;
  hasStarted: boolean;
  outcome: PromiseWithResolvers<string>;
}

/** Our end of the porter's stdio. The agent can write to the other end, so nothing that comes is trusted. */
export class PorterLine {
  readonly #ready = Promise.withResolvers<number>();
  readonly #cut = Promise.withResolvers<void>();
  /** The gateway's port inside the room. */
  readonly ready = this.#ready.promise;
  /** Settles once the line is of no more use, whoever is to blame. */
  readonly whenCut = this.#cut.promise;
  readonly #runs = new Map<number, Run>();
  readonly #startedPrograms = new Set<string>();
  readonly #input: Writable;
  readonly #doors: RoomPlan["doors"];
  readonly #onGroups: (groups: number[]) => void;
  readonly #connections: Connections;
  readonly #watch: NodeJS.Timeout;
  #isCut = false;
  #lastRun = 0;
  #silentBeats = 0;
  #unsentFrames = 0;

  constructor(
    stdio: { stdin: Writable; stdout: Readable },
    doors: RoomPlan["doors"],
    onGroups: (groups: number[]) => void,
  ) {
    this.#input = stdio.stdin.on("error", () => this.cut());
    this.#doors = doors;
    this.#onGroups = onGroups;
    this.#connections = new Connections(this.#send, (socket) => socket.destroy());
    this.#watch = setInterval(() => ++this.#silentBeats > MAX_SILENT_BEATS && this.cut(), BEAT_MS);
    const decode = decoder(MAX_BODY_BYTES);
    stdio.stdout.on("error", () => this.cut()).on("close", () => this.cut());
    stdio.stdout.on("data", (chunk: Buffer) => {
      if (this.#isCut) return;
      try {
        for (const frame of decode(chunk)) if (!this.#isCut) this.#take(frame);
      } catch (error) {
        if (!(error instanceof GarbledError)) for (const run of this.#runs.values()) run.outcome.reject(error);
        this.cut();
      }
    });
  }

  async run(launch: Launch, env: LaunchBody["env"], stop: AbortSignal): Promise<string> {
    if (stop.aborted) return "stopped";
    if (this.#isCut) return ROOM_LOST;
    const id = ++this.#lastRun;
    const outcome = Promise.withResolvers<string>();
    const { program, args, stdin = "", mergeOutput = false } = launch;
    this.#runs.set(id, { launch, hasStarted: false, outcome });
    this.#send("launch", id, JSON.stringify({ program, args, env, stdin, mergeOutput } satisfies LaunchBody));
    let deadline: NodeJS.Timeout | undefined;
    const onStop = (): void => {
      this.#send("stop", id);
      deadline = setTimeout(() => this.cut(), STOP_MS);
    };
    stop.addEventListener("abort", onStop);
    try {
      const ending = await outcome.promise;
      return deadline ? "stopped" : ending;
    } finally {
      stop.removeEventListener("abort", onStop);
      clearTimeout(deadline);
      this.#runs.delete(id);
    }
  }

  cut(): void {
    if (this.#isCut) return;
    this.#isCut = true;
    clearInterval(this.#watch);
    this.#connections.destroy();
    this.#input.destroy();
    for (const run of this.#runs.values()) run.outcome.resolve(ROOM_LOST);
    this.#cut.resolve();
  }

  readonly #send: Send = (kind, id, body) => {
    if (this.#isCut) return;
    if (this.#unsentFrames > MAX_UNSENT.frames || this.#input.writableLength > MAX_UNSENT.bytes) return this.cut();
    this.#unsentFrames += 1;
    this.#input.write(encode(kind, id, body), () => {
      this.#unsentFrames -= 1;
    });
  };

  #take(frame: Frame): void {
    const { kind, id, body } = frame;
    this.#silentBeats = 0;
    if (kind === "ready") this.#ready.resolve(id);
    else if (kind === "beat")
      this.#onGroups(
        body
          .toString()
          .split(" ")
          .map(Number)
          .filter((n) => Number.isInteger(n) && n > 1),
      );
    else if (kind === "open") this.#open(id, body.toString());
    else if (["data", "taken", "end", "close"].includes(kind)) this.#connections.take(frame);
    else this.#hearOfRun(frame);
  }

  #open(id: number, name: string): void {
    const door = DOORS.find((known) => known === name);
    const path = door && this.#doors[door];
    if (!path || this.#connections.size >= DOORS.length * MAX_CONNECTIONS_A_DOOR) throw new GarbledError();
    this.#connections.add(id, connect({ path, allowHalfOpen: true }));
  }

  #hearOfRun({ kind, id, body }: Frame): void {
    const run = this.#runs.get(id);
    if (!run) return;
    const { launch, outcome } = run;
    // A copy, since a slice that was kept would keep the whole chunk around it.
    if (kind === "stdout" || kind === "stderr") launch.onOutput(Buffer.from(body), kind);
    else if (kind === "ended" && ENDING.test(body.toString())) outcome.resolve(body.toString());
    else if (kind === "started") {
      run.hasStarted = true;
      this.#startedPrograms.add(launch.program);
    } else if (kind !== "missing" || run.hasStarted) throw new GarbledError();
    // It was there before, so its going is the agent's doing.
    else if (this.#startedPrograms.has(launch.program)) outcome.resolve("exit 127");
    else
      outcome.reject(
        new Error(`The agent could not be started: its sandbox has no program ${quote(body.toString(), 500)}.`),
      );
  }
}
