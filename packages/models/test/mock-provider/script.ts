import type { Json } from "../../src/json.ts";
import type { Protocol } from "../../src/providers.ts";
import type { Usage } from "../../src/spend.ts";

/** What the mock was asked, in the same form for every protocol. */
export interface MockRequest {
  /** Its place in `requests`. */
  index: number;
  protocol: Protocol;
  path: string;
  headers: Record<string, string>;
  body: Json;
  model: string;
  key: string | undefined;
  effort: string | undefined;
  isStream: boolean;
  system: string;
  /** All that the user said. */
  prompt: string;
  /** The JSON Schema that the reply should follow. */
  schema: Json | undefined;
  /** The name of each tool on offer, or its type if it has none. */
  tools: string[];
  toolResults: string[];
  /** How many rounds of tool results the conversation holds. A retry has the same turn. */
  turn: number;
}

export type MockFault =
  /** Sends the start of the reply and then nothing, or nothing at all if it isn't streamed. */
  | "stall"
  /** Drops the connection halfway. */
  | "cut"
  /** Ends the response cleanly, but halfway. */
  | "short"
  /** Answers 200, and then reports an overload in the body. */
  | "stream-error"
  | { status: number; message?: string; code?: string; retryAfterSeconds?: number };

export interface MockReply {
  text?: string;
  /** Commands for whichever shell tool the request offers. */
  shell?: string | readonly string[];
  /** Any tool. A string `input` is sent as it is, so that it can be malformed. */
  tool?: { name: string; input: Json | string };
  /** Replaces fields of the mock's usage. Null reports none. */
  usage?: Partial<Usage> | null;
  /** Stops at the token limit. */
  isCutOff?: boolean;
  delayMs?: number;
  fault?: MockFault;
  /** The whole of a 200, for a shape that the other fields can't give. */
  body?: Json;
}

/** A list is indexed by `turn`, and its last reply repeats. */
export type MockScript = readonly MockReply[] | ((request: MockRequest) => MockReply | Promise<MockReply>);

export interface ToolCall {
  id: string;
  name: string;
  namespace?: string;
  /** JSON, or free text for a custom tool. */
  input: string;
  isCustom: boolean;
}

export interface Answer {
  id: string;
  text: string;
  calls: ToolCall[];
  usage: Usage | null;
  isCutOff: boolean;
}

/** One protocol's spelling of an answer. Each frame is a whole server-sent event. */
export interface Wire {
  whole(answer: Answer, request: MockRequest): Json;
  frames(answer: Answer, request: MockRequest): string[];
  error(message: string, code: string): Json;
  overloadFrame: string;
}

export function namedFrame(event: Json): string {
  return `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
}

/** Clients must join the pieces of a stream, so nothing is sent in one. */
export function halves(text: string): string[] {
  const letters = [...text];
  const middle = Math.ceil(letters.length / 2);
  return [letters.slice(0, middle).join(""), letters.slice(middle).join("")].filter(Boolean);
}
