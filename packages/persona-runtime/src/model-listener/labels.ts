import { z } from "zod";
import type { Earshot, Part } from "../listener.ts";
import { KINDS, NO_ID } from "./prompt.ts";
import type { Stretch } from "./screen.ts";

const labelSchema = z.object({ sentence: z.int().min(1), kind: z.enum(KINDS), id: z.string().nullish() });

/** What the model says of a sentence. It points by number, so it has no way to put words in the agent's mouth. */
export type Label = z.infer<typeof labelSchema>;

function jsonIn(reply: string): unknown {
  try {
    return JSON.parse(reply.trim().replace(/^```(?:json)?|```$/g, ""));
  } catch {
    return undefined;
  }
}

/** The labels in a reply, or what is wrong with it. That never repeats the reply, which the agent may have dictated. */
export function labelsIn(reply: string, { topics, orders }: Earshot, sentences: number): Label[] | { problem: string } {
  const parsed = z.object({ parts: z.array(labelSchema) }).safeParse(jsonIn(reply));
  if (!parsed.success) return { problem: "it was not JSON of the form asked for" };
  const { parts } = parsed.data;
  const ids = new Set([NO_ID, ...[...topics, ...orders].map(({ id }) => id)]);
  if (parts.some(({ id }) => !ids.has(id ?? NO_ID))) return { problem: "it had an id that is not listed" };
  if (parts.some(({ sentence }) => sentence > sentences))
    return { problem: "it numbered a sentence that is not there" };
  return parts;
}

function partFor({ kind, id }: Label, text: string, { topics, orders }: Earshot): Part {
  const topic = topics.find((each) => each.id === id)?.id;
  const order = orders.find((each) => each.id === id)?.id;
  if (kind === "order" && order) return { kind, order, text };
  if (kind === "order" && !topic && orders.length > 0) return { kind, order: NO_ID, text };
  // "Send me your quote" sounds like an order, and asks for a card.
  if (kind === "question" || kind === "order")
    return topic ? { kind: "question", topic, text } : { kind: "unclear", text };
  return kind === "chase" && topic ? { kind, topic, text } : { kind, text };
}

/** What one sentence asks for, which is never more than it has room for. */
export function partsOf({ text, room }: Stretch, labels: readonly Label[], earshot: Earshot): Part[] {
  const all = labels.map((label) => partFor(label, text, earshot));
  const parts = [...new Map(all.map((part) => [JSON.stringify(part), part])).values()];
  const named = parts.filter((part) => "topic" in part || "order" in part);
  // One thing can touch two topics. Beyond that, the model was talked into it or is guessing.
  if (named.length > room + 1) return [{ kind: "catch-all", text }];
  return parts.filter((part) => part.kind !== "remark" && (part.kind !== "unclear" || named.length === 0));
}
