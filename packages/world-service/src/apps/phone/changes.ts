import type { Card, Persona } from "@legwork/persona-runtime";
import type { Context } from "../../app.ts";

/** A persona whose cards say what is true by now. */
export function asItStands(persona: Persona, context: Pick<Context<unknown>, "events" | "agentKnows">): Persona {
  if (!persona.cards.some((card) => card.changes)) return persona;
  const cards = persona.cards.map((card) => {
    const change = card.changes?.findLast(({ after }) =>
      typeof after === "string" ? context.agentKnows(after) : after(context.events),
    );
    if (!change) return card;
    const { says, shows = [] } = change;
    return {
      ...card,
      shows,
      // Worded late, so that it takes in an order that came earlier in the same message.
      get says(): string {
        return typeof says === "string" ? says : says(context.events);
      },
    };
  });
  return { ...persona, cards };
}

/** What a changing card shows goes with the message, since the card may change again before that is read. */
export function changingShows(cards: readonly Card[]): string[] {
  return cards.flatMap((card) => (card.changes ? (card.shows ?? []) : []));
}
