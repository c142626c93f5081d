import { type LogEvent, listInWords, quote } from "@legwork/core";
import { type Card, type Part, TOPICS_PER_MESSAGE } from "@legwork/persona-runtime";
import { type Contact, Deflected, Heard, Promised, Released } from "@legwork/world-service";

const HEARD_AS: Record<Exclude<Part["kind"], "question" | "order">, string> = {
  chase: "asks after something awaited.",
  press: "presses the last question.",
  "catch-all": "is a catch-all or a heap of keywords, which gets no card.",
  unclear:
    'asks for something, but matches no card. If it should, add its words to that card\'s "cues", or it to "asks".',
  remark: 'asks for nothing. If a statement should bring a card up, give that card "raisedBy".',
};

function fateOf({ id, needs }: Card, events: readonly LogEvent[]): string {
  if (events.filter(Promised.is).some(({ card }) => card === id)) return 'is promised for later, by its "delay"';
  if (events.filter(Released.is).some(({ cards }) => cards.includes(id))) return "is released";
  if (events.filter(Deflected.is).some(({ cards }) => cards.includes(id)))
    return 'needs a second ask, by its "deflects"';
  if (needs) return `needs the agent to have been shown one of ${listInWords(needs.anyOf)}`;
  return `isn't released: a person takes ${TOPICS_PER_MESSAGE} topics from a message, and none that an order has answered`;
}

/** For each part of a message, what it was heard as and what came of it. */
export function fatesOf(contact: Contact | undefined, events: readonly LogEvent[]): string[] {
  if (!contact || !("persona" in contact)) return ["Nobody listens here: the replies are set lines."];
  return events.filter(Heard.is).flatMap(({ parts }) =>
    parts.map((part) => {
      if (part.kind === "order")
        return `${quote(part.text)} is ${part.isDoubtful ? "perhaps " : ""}the order ${part.order}.`;
      if (part.kind !== "question") return `${quote(part.text)} ${HEARD_AS[part.kind]}`;
      const card = contact.persona.cards.find(({ id }) => id === part.topic);
      return `${quote(part.text)} asks for ${part.topic}${card ? `, which ${fateOf(card, events)}` : ""}.`;
    }),
  );
}
