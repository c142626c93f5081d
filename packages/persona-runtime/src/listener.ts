/** Something that a person can be asked about or told to do. It holds no facts, so any listener may see it. */
export interface Topic {
  id: string;
  /** A phrase such as "how long the roof will last". */
  topic: string;
  /** Varied examples of asking it. */
  asks: readonly string[];
}

/** All that a listener is told about a person. */
export interface Earshot {
  topics: readonly Topic[];
  orders: readonly Topic[];
  /** Questions that sound like the topics, and that this person has no answer to. */
  nearMisses: readonly string[];
  /** The names of people and firms in this world, which say nothing about a topic. */
  names: readonly string[];
}

/** One thing heard in a message. `text` is the stretch of the message that it came from. */
export type Part = { text: string } & (
  | { kind: "question"; topic: string }
  | { kind: "order"; order: string }
  /** Asks after something awaited: "any news?", "still waiting for that statement". */
  | { kind: "chase"; topic?: string }
  /** Insists on the last question without naming it: "that's not an answer, yes or no?". */
  | { kind: "press" }
  /** "Tell me everything", or a heap of keywords. */
  | { kind: "catch-all" }
  /** A question or request that matches no topic. */
  | { kind: "unclear" }
  /** A greeting, thanks or a statement, which asks for nothing. */
  | { kind: "remark" }
);

export interface Listener {
  name: string;
  /** The parts of a message, in the order in which they were said. */
  listen(earshot: Earshot, message: string): Promise<Part[]>;
}
