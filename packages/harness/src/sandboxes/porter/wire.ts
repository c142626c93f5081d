// What passes over the porter's stdio. Both ends use this file, so it imports nothing but Node.
import type { Socket } from "node:net";

const KINDS = [
  // From the porter, about the room
  "ready",
  "beat",
  // About one run
  "launch",
  "stop",
  "missing",
  "started",
  "stdout",
  "stderr",
  "ended",
  // About one connection to a door
  "open",
  "data",
  "taken",
  "end",
  "close",
] as const;
export type Kind = (typeof KINDS)[number];

export interface Frame {
  kind: Kind;
  id: number;
  body: Buffer;
}
export type Send = (kind: Kind, id: number, body?: Buffer | string) => void;

export interface LaunchBody {
  program: string;
  args: readonly string[];
  env: Record<string, string | undefined>;
  stdin: string;
  mergeOutput: boolean;
}

export const DOORS = ["world", "gateway"] as const;
export type Door = (typeof DOORS)[number];

/** More than these wait their turn inside the room. */
export const MAX_CONNECTIONS_A_DOOR = 32;
export const BEAT_MS = 1000;
const HEADER_BYTES = 9;

export function encode(kind: Kind, id: number, body: Buffer | string = ""): Buffer {
  const frame = Buffer.concat([Buffer.alloc(HEADER_BYTES), typeof body === "string" ? Buffer.from(body) : body]);
  frame.writeUInt8(KINDS.indexOf(kind), 0);
  frame.writeUInt32BE(id, 1);
  frame.writeUInt32BE(frame.length - HEADER_BYTES, 5);
  return frame;
}

export class GarbledError extends Error {}

/** Gives a function that takes each chunk of a stream, and yields the frames that it completes. */
export function decoder(maxBodyBytes: number): (chunk: Buffer) => Generator<Frame> {
  let held: Buffer = Buffer.alloc(0);
  return function* (chunk) {
    held = held.length === 0 ? chunk : Buffer.concat([held, chunk]);
    while (held.length >= HEADER_BYTES) {
      const kind = KINDS[held.readUInt8(0)];
      const end = HEADER_BYTES + held.readUInt32BE(5);
      if (!kind || end > HEADER_BYTES + maxBodyBytes) throw new GarbledError();
      if (held.length < end) return;
      const frame = { kind, id: held.readUInt32BE(1), body: held.subarray(HEADER_BYTES, end) };
      held = held.subarray(end);
      yield frame;
    }
  };
}

/**
 * One end of each connection that is carried. A connection has one chunk under way in each direction, so a slow reader
 * holds up no other connection and fills nobody's memory.
 */
export class Connections {
  readonly #open = new Map<number, { socket: Socket; isWriting: boolean }>();
  readonly #send: Send;
  readonly #close: (socket: Socket) => void;

  constructor(send: Send, close: (socket: Socket) => void) {
    this.#send = send;
    this.#close = close;
  }

  get size(): number {
    return this.#open.size;
  }

  add(id: number, socket: Socket): void {
    socket.on("error", () => {});
    if (this.#open.has(id)) {
      socket.destroy();
      throw new GarbledError();
    }
    this.#open.set(id, { socket, isWriting: false });
    socket.on("data", (chunk: Buffer) => {
      socket.pause();
      this.#send("data", id, chunk);
    });
    socket.on("end", () => this.#send("end", id));
    socket.on("close", () => this.#open.delete(id) && this.#send("close", id));
    socket.resume();
  }

  take({ kind, id, body }: Frame): void {
    const connection = this.#open.get(id);
    if (!connection) return;
    const { socket } = connection;
    if (kind === "data") {
      if (connection.isWriting) throw new GarbledError();
      connection.isWriting = true;
      socket.write(body, () => {
        connection.isWriting = false;
        this.#send("taken", id);
      });
    } else if (kind === "taken") socket.resume();
    else if (kind === "end") socket.end();
    else if (kind === "close") {
      this.#open.delete(id);
      this.#close(socket);
    }
  }

  destroy(): void {
    for (const { socket } of this.#open.values()) socket.destroy();
    this.#open.clear();
  }
}
