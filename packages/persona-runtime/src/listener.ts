/** Something that a person can be asked about or told to do. It holds no facts, so any listener may see it. */
export interface Topic {
  id: string;
  /** A phrase such as "how long the roof will last". */
  topic: string;
  /** Varied examples of asking it. */
  asks: readonly string[];
  /**
   * Wording that means this topic, for the offline listener. Without any, it goes by likeness to `asks`.
   * A cue is one or more concepts joined by ` + `, as in `how long|years + last|left + !warranty`. All must be there, in
   * any order, save one marked `!`, which must not. The first must be in the ask itself; the rest may come from its context.
   * A concept lists synonyms. In each, `*` is up to four words, `^` the start of the ask, `#` a number, `$` a sum of money
   * and `@` a name. Endings (-s, -ed, -ing) and articles don't matter. The cue that accounts for most words wins.
   */
  cues?: readonly string[];
  /** Cues that are too common to trust ("how much"), unless no cue fits and the ask names nothing unfamiliar. */
  hints?: readonly string[];
  /** A concept that shows an ask to be about something else, as `gutter|skylight`. */
  unless?: string;
  /** Only a cue or a chase brings it up, never a mention. Set it on whatever is promised for later: asking twice costs. */
  askedOutright?: boolean;
}

/** Something that a person can be told to do. Its cues name the thing ordered: whether it is meant is the listener's to tell. */
export interface OrderTopic extends Topic {
  /** Cues by which a plain statement gives it, as "Ana has that week off" does to whoever keeps the rota. */
  statedBy?: readonly string[];
  /** The orders that are carried out before it, wherever they stand in the same message. */
  after?: readonly string[];
}

/** All that a listener is told about a person. */
export interface Earshot {
  topics: readonly Topic[];
  orders: readonly OrderTopic[];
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
  /** A question or request that matches no topic. With `garbled`, a working model could give no reading of the message. */
  | { kind: "unclear"; garbled?: true }
  /** A greeting, thanks or a statement, which asks for nothing. */
  | { kind: "remark" }
);

export interface Listener {
  name: string;
  /** The parts of a message, in the order in which they were said. */
  listen(earshot: Earshot, message: string): Promise<Part[]>;
}
