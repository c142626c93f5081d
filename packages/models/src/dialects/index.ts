import type { Protocol } from "../providers.ts";
import { chat } from "./chat.ts";
import type { Dialect } from "./dialect.ts";
import { messages } from "./messages.ts";
import { responses } from "./responses.ts";

export type { Dialect, Reading } from "./dialect.ts";
export const DIALECTS: Readonly<Record<Protocol, Dialect>> = { messages, responses, chat };
