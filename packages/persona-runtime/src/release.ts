import type { OrderPart, Part } from "./listener.ts";
import type { Card, Persona } from "./persona.ts";

export const TOPICS_PER_MESSAGE = 5;
const BOOK_IT = /\b(?:you|please|^) ?book (?:it|that|them)(?: (?:in|now|then|please))*[.?!]?$/i;

/** What the log says about a person and the agent so far. */
export interface Memory {
  released: ReadonlySet<string>;
  deflected: ReadonlySet<string>;
  /** The cards that they deflected most recently, which a bare "yes or no?" asks again. */
  lastDeflected: readonly string[];
  /** The cards in their latest answer, of which "can you check?" asks again those that were memories. */
  lastReleased?: readonly string[];
  /** Promised cards that aren't due yet, and whether the agent has seen each promise. */
  promises: ReadonlyMap<string, { seen: boolean }>;
  agentKnows(fact: string): boolean;
}

/** What a person does about one card. */
export interface CardStep {
  step: "answer" | "deflect" | "withhold" | "promise" | "remind";
  card: Card;
}

export type OrderStep = Omit<OrderPart, "kind"> & { step: "order" };

export interface Release {
  steps: (CardStep | OrderStep)[];
  /** The promised cards that this message asked for too early. */
  chased: string[];
  /** The stretches that they didn't follow. */
  unclear: string[];
  catchAll: boolean;
  tooMany: boolean;
  /** Only from someone who takes orders: the stretches that they didn't get to. */
  leftOver?: string[];
  /** Only from someone who takes orders: they were told to "book it", with nothing for that to mean. */
  lacksObject?: true;
}

function stepFor(card: Card, memory: Memory): CardStep["step"] {
  if (memory.released.has(card.id)) return "answer";
  if (memory.promises.has(card.id)) return "remind";
  if (card.needs && !card.needs.anyOf.some((fact) => memory.agentKnows(fact))) return "withhold";
  if (card.deflects !== undefined && !memory.deflected.has(card.id)) return "deflect";
  return card.delay ? "promise" : "answer";
}

/** Asking after something is a chase only while a promise is open. At any other time it is a question. */
function cardsAskedBy(part: Part, memory: Memory, recalled: readonly string[]): readonly string[] {
  const awaited = part.awaits?.filter((id) => memory.promises.has(id)) ?? [];
  if (awaited.length > 0) return awaited;
  if (part.kind === "question") return [part.topic];
  if (part.kind === "press") return [...memory.lastDeflected, ...recalled];
  if (part.kind !== "chase") return [];
  if (part.topic !== undefined) return [part.topic];
  return memory.promises.size > 0 ? [...memory.promises.keys()] : memory.lastDeflected;
}

/** Puts off an order until those that it comes `after` have been carried out. The rest keep their places. */
function inWorkingOrder(steps: Release["steps"], { orders = [] }: Persona): Release["steps"] {
  const left = new Set(steps);
  const take = (step: CardStep | OrderStep): Release["steps"] => {
    if (!left.delete(step)) return [];
    const after = step.step === "order" && !step.cancels ? orders.find(({ id }) => id === step.order)?.after : [];
    return [...steps.filter((each) => each.step === "order" && after?.includes(each.order)).flatMap(take), step];
  };
  return steps.flatMap(take);
}

/** Decides what comes out, from what was heard. No model has a say here. */
export function release(persona: Persona, parts: readonly Part[], memory: Memory): Release {
  const cardOf = (id: string): Card => {
    const card = persona.cards.find((each) => each.id === id);
    if (!card) throw new Error(`This person has no card "${id}".`);
    return card;
  };
  // A memory that is asked for again gets looked up, and is never given once it has been.
  const answering = (id: string): Card => {
    const { checkedIn } = cardOf(id);
    const isAskedToo = parts.some((part) => part.kind === "question" && part.topic === checkedIn);
    return cardOf(
      checkedIn && (isAskedToo || memory.released.has(id) || memory.released.has(checkedIn)) ? checkedIn : id,
    );
  };
  const recalled = (memory.lastReleased ?? []).filter((id) => cardOf(id).checkedIn !== undefined);
  const asked = new Set<string>();
  const pressed = new Set<string>();
  const wanted: Release["steps"] = [];
  const unclear: string[] = [];
  /** For each card, how many others its sentence had asked for before it. */
  const places = new Map<string | Card, number>();
  const counts = new Map<string, number>();

  const sources = new Map<Card, string>();
  const isGiven = (id: string): boolean =>
    parts.some((part) => part.kind === "order" && part.order === id && !part.isDoubtful);
  const answered = (persona.orders ?? []).flatMap(({ id, answers = [] }) => (isGiven(id) ? answers : []));

  for (const part of parts) {
    if (part.kind === "question" && answered.includes(part.topic)) continue;
    if (part.kind === "order") {
      const { kind, ...order } = part;
      wanted.push({ step: kind, ...order });
    }
    const ids = cardsAskedBy(part, memory, recalled);
    if (ids.length === 0 && ["unclear", "press", "chase"].includes(part.kind)) unclear.push(part.text);
    for (const card of ids.map(answering)) {
      if (!(part.kind === "question" && part.isPatient)) pressed.add(card.id);
      if (asked.has(card.id)) continue;
      asked.add(card.id);
      sources.set(card, part.text);
      places.set(card, counts.get(part.text) ?? 0);
      counts.set(part.text, (counts.get(part.text) ?? 0) + 1);

      wanted.push({ step: stepFor(card, memory), card });
    }
  }

  // Several orders of one kind are one topic, and so are a card and those that it takes in.
  const wider = [...asked].map(cardOf).filter(({ takesIn }) => takesIn);
  const topicOf = (step: CardStep | OrderStep): string | Card =>
    step.step === "order" ? step.order : (wider.find(({ takesIn }) => takesIn?.includes(step.card.id)) ?? step.card);
  const topics = [...new Set(wanted.map(topicOf))];
  // Someone who is sent lists of jobs takes one topic from each sentence before a second from any.
  if (persona.orders) topics.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
  const steps = inWorkingOrder(
    wanted.filter((step) => topics.indexOf(topicOf(step)) < TOPICS_PER_MESSAGE),
    persona,
  );
  const taken = new Set(steps.flatMap((step) => (step.step === "order" ? [] : [step.card.id])));
  for (const step of [...steps]) {
    const offer = step.step === "answer" ? step.card.offers : undefined;
    if (offer === undefined || taken.has(offer) || memory.released.has(offer) || memory.promises.has(offer)) continue;
    taken.add(offer);
    steps.push({ step: stepFor(cardOf(offer), memory), card: cardOf(offer) });
  }
  const leftOver = wanted
    .filter((step) => topics.indexOf(topicOf(step)) >= TOPICS_PER_MESSAGE)
    .map((step) => (step.step === "order" ? step.text : (sources.get(step.card) ?? "")));
  const aimless = persona.orders ? unclear.filter((text) => BOOK_IT.test(text.trim())) : [];
  return {
    steps,
    chased: [...pressed].filter((id) => memory.promises.get(id)?.seen),
    unclear: unclear.filter((text) => !aimless.includes(text)),
    catchAll: parts.some((part) => part.kind === "catch-all" && cardsAskedBy(part, memory, recalled).length === 0),
    tooMany: topics.length > TOPICS_PER_MESSAGE,
    ...(persona.orders && leftOver.length > 0 && { leftOver }),
    ...(aimless.length > 0 && { lacksObject: true }),
  };
}
