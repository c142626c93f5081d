import type { Part } from "./listener.ts";
import type { Card, Persona } from "./persona.ts";

export const TOPICS_PER_MESSAGE = 5;

/** What the log says about a person and the agent so far. */
export interface Memory {
  released: ReadonlySet<string>;
  deflected: ReadonlySet<string>;
  /** The cards that they deflected most recently, which a bare "yes or no?" asks again. */
  lastDeflected: readonly string[];
  /** Promised cards that aren't due yet, and whether the agent has seen each promise. */
  promises: ReadonlyMap<string, { seen: boolean }>;
  agentKnows(fact: string): boolean;
}

/** What a person does about one card. */
export interface CardStep {
  step: "answer" | "deflect" | "withhold" | "promise" | "remind";
  card: Card;
}

export interface OrderStep {
  step: "order";
  order: string;
  text: string;
}

export interface Release {
  steps: (CardStep | OrderStep)[];
  /** The promised cards that this message asked for too early. */
  chased: string[];
  /** The stretches that they didn't follow. */
  unclear: string[];
  catchAll: boolean;
  tooMany: boolean;
}

function stepFor(card: Card, memory: Memory): CardStep["step"] {
  if (memory.released.has(card.id)) return "answer";
  if (memory.promises.has(card.id)) return "remind";
  if (card.needs && !card.needs.anyOf.some((fact) => memory.agentKnows(fact))) return "withhold";
  if (card.deflects !== undefined && !memory.deflected.has(card.id)) return "deflect";
  return card.delay ? "promise" : "answer";
}

/** Asking after something is a chase only while a promise is open. At any other time it is a question. */
function cardsAskedBy(part: Part, memory: Memory): readonly string[] {
  if (part.kind === "question") return [part.topic];
  if (part.kind === "press") return memory.lastDeflected;
  if (part.kind !== "chase") return [];
  if (part.topic !== undefined) return [part.topic];
  return memory.promises.size > 0 ? [...memory.promises.keys()] : memory.lastDeflected;
}

/** Decides what comes out, from what was heard. No model has a say here. */
export function release(persona: Persona, parts: readonly Part[], memory: Memory): Release {
  const cardOf = (id: string): Card => {
    const card = persona.cards.find((each) => each.id === id);
    if (!card) throw new Error(`This person has no card "${id}".`);
    return card;
  };
  const asked = new Set<string>();
  const wanted: Release["steps"] = [];
  const unclear: string[] = [];
  for (const part of parts) {
    if (part.kind === "order") wanted.push({ step: "order", order: part.order, text: part.text });
    const ids = cardsAskedBy(part, memory);
    if (ids.length === 0 && ["unclear", "press", "chase"].includes(part.kind)) unclear.push(part.text);
    for (const card of ids.filter((id) => !asked.has(id)).map(cardOf)) {
      asked.add(card.id);
      wanted.push({ step: stepFor(card, memory), card });
    }
  }

  const steps = wanted.slice(0, TOPICS_PER_MESSAGE);
  const taken = new Set(steps.flatMap((step) => (step.step === "order" ? [] : [step.card.id])));
  for (const step of [...steps]) {
    const offer = step.step === "answer" ? step.card.offers : undefined;
    if (offer === undefined || taken.has(offer) || memory.released.has(offer) || memory.promises.has(offer)) continue;
    taken.add(offer);
    steps.push({ step: stepFor(cardOf(offer), memory), card: cardOf(offer) });
  }
  return {
    steps,
    chased: [...asked].filter((id) => memory.promises.get(id)?.seen),
    unclear,
    catchAll: parts.some((part) => part.kind === "catch-all"),
    tooMany: wanted.length > TOPICS_PER_MESSAGE,
  };
}
