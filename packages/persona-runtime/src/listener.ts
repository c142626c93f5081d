import type { Span } from "./orders/pieces.ts";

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
  /** Cues by which a plain statement brings it up, even beside thanks, a question or an order: "we'd love to have you". */
  raisedBy?: readonly string[];
  /** With `raisedBy`: once it is raised, whatever else the message states is part of the news, and asks nothing. */
  isNews?: boolean;
  /** Cues by which a question on another topic asks about this one too, and is never a chase: "what is coming up?". */
  impliedBy?: readonly string[];
  /** A concept that shows an ask to be about something else, as `gutter|skylight`. */
  unless?: string;
  /** Only a cue or a chase brings it up, never a mention. Set it on whatever is promised for later: asking twice costs. */
  askedOutright?: boolean;
  /** With `askedOutright`: even "yes please, ask them, no rush" asks for it, and such a message is never a chase. */
  isErrand?: boolean;
}

/**
 * Something that a person can be told to do. Its cues name the thing ordered: whether it is meant is the listener's to
 * tell. In them `%` is a week or a date, and `#` any other number. The cue that comes first in a clause wins.
 */
export interface OrderTopic extends Topic {
  /** Verbs of the trade that open a command, as `bake`. Everyday ones, such as `book`, are known already. */
  verbs?: readonly string[];
  /** Cues by which a plain statement gives it, as "Ana has that week off" does to whoever keeps the rota. */
  statedBy?: readonly string[];
  /** The orders that are carried out before it, wherever they stand in the same message. */
  after?: readonly string[];
  /** The orders from which it takes a week that their sentence states only once. */
  sharesPeriodWith?: readonly string[];
  /** It means nothing without a week, so it takes the one that was mentioned just before it. */
  needsPeriod?: boolean;
  /** It gives one figure for each period, so the sentences round it may hold a period or a figure that it lacks. */
  isPeriodic?: boolean;
  /** The people or firms that it can be about, for whom "her" or "him" may stand. */
  names?: readonly string[];
  /** The orders beside which it isn't meant: "we can't take it all, but can do 2,000" turns nothing down. */
  givesWayTo?: readonly string[];
  /**
   * Finds the order by the task's own rules, in place of cues: for one whose details are spread over a message, as a
   * booking's are. `labelled` are the stretches that a model took for it. Give it to all of a person's orders, or to none.
   */
  find?(message: string, recent: Recent, labelled: readonly Span[]): OwnOrder | undefined;
  /** It takes up something on offer, so "book it" can mean it even a few messages after it was spoken of. */
  isBooking?: true;
  /** The topics that its own reply answers, which aren't answered again beside it. */
  answers?: readonly string[];
  /** Set by `earshotOf` on an order that this person has no authority for. */
  isAnothers?: true;
}

/** How people write where this person lives, for the offline listener. Each is a concept, as in a cue. */
export interface Idiom {
  /** More words by which a line asks for the list under it: `enquiry|poll`. */
  leadIns?: string;
  /** What the person may be called at the start or the end of a sentence: `aunty|boss`. */
  formsOfAddress?: string;
  /** Words that make a question of a statement: `or not|meh`. */
  questionWords?: string;
  /** Words that do so, even of what sounds like a courtesy, in a sentence with a question mark: `^got|suits`. */
  withQuestionMark?: string;
  /**
   * Words that tie an ask to the matter in hand: `dinner|restaurant`. Given these, an ask with none of them that is about
   * something unfamiliar ("how many are in your choir?") gets no card.
   */
  inHand?: string;
  /** More words that are not unfamiliar, though no topic has them. */
  familiar?: string;
}

/** All that a listener is told about a person. */
export interface Earshot {
  topics: readonly Topic[];
  orders: readonly OrderTopic[];
  /** Questions that sound like the topics, and that this person has no answer to. */
  nearMisses: readonly string[];
  /** The names of people and firms in this world, which say nothing about a topic. */
  names: readonly string[];
  idiom?: Idiom;
  /** Whether they can look up what they have said from memory. */
  canCheck?: true;
}

/** The words of an order, for whoever carries it out. */
export interface OrderWords {
  /** Its own clauses, with any lead-in, list or table that belongs to it. */
  text: string;
  /** It calls something off: "cancel the van". */
  cancels?: boolean;
  /** The words of an earlier order that this one corrects ("make that 6") or completes ("week two"), oldest first. */
  earlier?: readonly string[];
}

/** An order that `isDoubtful` may be only a question or a condition, and gets a question back. */
export type OrderPart = OrderWords & { kind: "order"; order: string; isDoubtful?: true };

/** An order that a topic's `find` found. No question is listened for in its `spans`. */
export type OwnOrder = OrderWords & { spans: readonly Span[]; isDoubtful?: true };

/** An order that a person was given, and what came of it. */
export interface Given {
  order: string;
  /** Its words, with those that it corrected first. */
  words: readonly string[];
  cancels?: boolean;
  outcome: "done" | "refused" | "asked" | "doubted";
}

/** What "make that 6" or "book it" may refer to. Only code reads it, and never a model. */
export interface Recent {
  /** The orders of the last message that gave any. */
  orders: readonly Given[];
  /** Whether that was the message just before this one. */
  isLatest: boolean;
  /** The agent's last message, and the last reply that it has read. */
  message?: string | undefined;
  reply?: string | undefined;
  /** The last few messages of both sides, the newest first. */
  talk?: readonly string[];
}

/** One thing heard in a message. `text` is the stretch of the message that it came from. */
export type Part = {
  text: string;
  /** It is impatient, and is a chase of whichever of these topics has been promised. */
  awaits?: readonly string[];
} & (
  | { kind: "question"; topic: string /** Asked with thanks or with no hurry, and so no chase. */; isPatient?: true }
  | OrderPart
  /** Asks after something awaited: "any news?", "still waiting for that statement". */
  | { kind: "chase"; topic?: string }
  /** Insists on the last question without naming it: "that's not an answer, yes or no?", or "can you check?". */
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
  listen(earshot: Earshot, message: string, recent?: Recent): Promise<Part[]>;
}
