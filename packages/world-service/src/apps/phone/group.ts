import type { Context } from "../../app.ts";
import type { Tells } from "../tells.ts";
import { type PhoneState, Received, threadWith } from "./state.ts";

export interface Group {
  id: string;
  name: string;
  /** Contacts' ids. */
  members: readonly string[];
  /** One comes after each post, in turn, whatever it says. The last is repeated. */
  lines: readonly (Tells & { from: string; text: string })[];
}

/** Logs the reply to the post that has just been sent. */
export function answerPost(context: Context<PhoneState>, { id, lines }: Group): void {
  const line = lines[threadWith(context.state, id).sent - 1] ?? lines.at(-1);
  if (!line) return;
  const { from, text, shows } = line;
  context.emit(Received, { from, group: id, text, cards: [], promises: [], ...(shows && { shows }) });
}
