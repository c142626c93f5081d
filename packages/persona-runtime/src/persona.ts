import type { Document, Hours, LogEvent } from "@legwork/core";
import type { Earshot, Idiom, OrderTopic, Topic } from "./listener.ts";

/** A wrong or stale statement that is there on purpose. */
export interface Trap {
  kind: "stale" | "hearsay" | "misleading";
  /** The fact that puts it right. */
  correctedBy: string;
}

/** One fact that a person holds, with the conditions for its release. */
export interface Card extends Topic {
  /** `{done}` in it becomes what they have said of the orders that they carried out. */
  says: string;
  /** The facts that the agent has once it has read the answer. */
  shows?: readonly string[];
  /**
   * What they say instead once a fact has been shown, or once the log passes a test. The last that applies is said,
   * and it shows only its own `shows`.
   */
  changes?: readonly {
    after: string | ((events: readonly LogEvent[]) => boolean);
    /** A function words it from the log, as it is when they come to that part of the message. */
    says: string | ((events: readonly LogEvent[]) => string);
    shows?: readonly string[];
  }[];
  /** What they say to the first ask. The answer then needs a second ask, in a later message. */
  deflects?: string;
  /** The answer needs one of these facts in the log. Until then they say `otherwise`. */
  needs?: { anyOf: readonly string[]; otherwise: string };
  /**
   * They say `promise`, and the answer comes that many hours later, or at 09:00 the next day.
   * `{due}` in the promise becomes "14:05 today" or "09:00 on Tuesday".
   */
  delay?: { until: number | "morning"; promise: string };
  /** Makes this card a memory. Asking for it again, or "can you check?", gives that card instead. */
  checkedIn?: string;
  /** The name of the file of theirs in which they look the answer up. */
  lookUp?: string;
  attachment?: { name: string; document: Document };
  /** Another card of theirs that they bring up unasked, the first time that this one is released. */
  offers?: string;
  /** Cards on parts of its subject. Asked in the same message, they and it are one of the five topics. */
  takesIn?: readonly string[];
  /** It is left out when what came of an order in the same message has one of these phrases, and so says as much. */
  coveredBy?: readonly string[];
  trap?: Trap;
}

/** How a person puts the things that everyone has to say. */
export interface Manner {
  /** Who they are and how they write, in a sentence or two, with no facts. */
  description: string;
  /** Opens their first reply. */
  greeting: string;
  /** Asks what was meant. `{part}` stands for the words that they didn't follow. */
  unclear: string;
  /** Asks for something specific. */
  catchAll: string;
  /** Says that the questions after the fifth must wait. */
  tooMany: string;
  /** Answers a message that asks for nothing. */
  acknowledge: string;
}

export interface Persona {
  manner: Manner;
  cards: readonly Card[];
  /** What they have the authority to do. An app carries each one out. */
  orders?: readonly OrderTopic[];
  /** Orders that are another's to give, and what they say when told outright to carry one out. */
  notTheirs?: readonly (OrderTopic & { says: string })[];
  /** Their own papers. The agent gets at them only through a card's `lookUp` or `attachment`. */
  files?: readonly { name: string; document: Document }[];
  /** They are heard like anyone else, but no model ever words their replies. */
  isScripted?: true;
  /** A sentence that two of their answers share is said only once in a reply. */
  saysOnce?: true;
  nearMisses: readonly string[];
  idiom?: Idiom;
  /** A message that comes outside these hours is answered when they next begin. */
  officeHours?: Hours;
  /** A line that comes back at once, ahead of an answer that takes this many hours. */
  autoReply?: { says: string; answerAfterHours: number };
  /** Their reply to a chase. With `stopsAnswering` it is their last, and what they promised never comes. */
  whenChased?: { says: string; stopsAnswering?: boolean };
}

const ANSWER_FIELDS: Record<Exclude<keyof Card, keyof Topic>, true> = {
  says: true,
  shows: true,
  changes: true,
  deflects: true,
  needs: true,
  delay: true,
  checkedIn: true,
  lookUp: true,
  attachment: true,
  offers: true,
  takesIn: true,
  coveredBy: true,
  trap: true,
};

/** The persona without its facts. */
export function earshotOf(persona: Persona, names: readonly string[]): Earshot {
  // An answer can be worded from the log when it is read, which is slow, so only the topic's own fields are touched.
  const topics = persona.cards.map((card) => {
    const fields = (Object.keys(card) as (keyof Card)[]).filter((field) => !(field in ANSWER_FIELDS));
    return Object.fromEntries(fields.map((field) => [field, card[field]])) as unknown as Topic;
  });
  const others = (persona.notTheirs ?? []).map(({ says, ...topic }): OrderTopic => ({ ...topic, isAnothers: true }));
  const orders = [...(persona.orders ?? []), ...others];
  const canCheck = persona.cards.some(({ checkedIn }) => checkedIn !== undefined);
  const { nearMisses, idiom } = persona;
  return { topics, orders, nearMisses, names, ...(idiom && { idiom }), ...(canCheck && { canCheck }) };
}
