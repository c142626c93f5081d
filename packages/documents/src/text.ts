import type { Document } from "@legwork/core";
import { once } from "./once.ts";

/** Notes, chats and web pages. */
export function textDocument(build: () => string): Document {
  const text = once(build);
  return { kind: "text", text, render: async () => new TextEncoder().encode(text()) };
}
