import type { Given, OrderStep, Persona, Recent } from "@legwork/persona-runtime";
import { type Context, lineOf } from "../../app.ts";
import type { Done, PhoneState, Thread } from "./state.ts";

const TALK_IN_MIND = 10;

/** What came of an order. One that was another's to carry out leaves nothing `given`. */
export interface Taken {
  line: string;
  shows: readonly string[];
  given?: Given;
  done?: Done;
}

/** The lines that no later one has taken the place of. */
export function standing<Line extends Done>(lines: readonly Line[]): Line[] {
  return lines.filter(({ sumsUp }, at) => !sumsUp || !lines.slice(at + 1).some((later) => later.sumsUp === sumsUp));
}

/** What the message that has just been sent may refer to. */
export function recentIn({ instructed, sent, exchange }: Thread): Recent {
  const last = (by: string): string | undefined => exchange.slice(0, -1).findLast((said) => said.by === by)?.text;
  return {
    orders: instructed.orders,
    isLatest: instructed.sent === sent - 1,
    message: last("agent"),
    reply: last("person"),
    talk: exchange
      .slice(-1 - TALK_IN_MIND, -1)
      .map(({ text }) => text)
      .reverse(),
  };
}

export function takeOrder(context: Context<PhoneState>, persona: Persona, to: string, step: OrderStep): Taken {
  const { step: _, order, isDoubtful, ...words } = step;
  const anothers = persona.notTheirs?.find(({ id }) => id === order);
  if (anothers) return { line: anothers.says, shows: [] };

  const given = { order, words: [...(words.earlier ?? []), words.text], ...(words.cancels && { cancels: true }) };
  if (isDoubtful) {
    const topic = persona.orders?.find(({ id }) => id === order)?.topic;
    const line = `About ${topic}: do you want me to do that now, or are you only asking? I've done nothing about it yet.`;
    return { line, shows: [], given: { ...given, outcome: "doubted" } };
  }
  const result = context.order(order, { to, ...words });
  const outcome = "done" in result ? "done" : "refused" in result ? "refused" : "asked";
  const done = "done" in result && { done: { says: result.done, ...(result.sumsUp && { sumsUp: result.sumsUp }) } };
  return { line: lineOf(result), shows: result.shows ?? [], given: { ...given, outcome }, ...done };
}
