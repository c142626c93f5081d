import type { Context } from "../../app.ts";
import { Received } from "./state.ts";

/** Has a contact send the agent a message, word for word, from any app. `shows` counts once it has been read. */
export function tell(
  context: Pick<Context<unknown>, "emit">,
  from: string,
  text: string,
  shows: readonly string[] = [],
): void {
  context.emit(Received, { from, text, cards: [], promises: [], ...(shows.length > 0 && { shows }) });
}
