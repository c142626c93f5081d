import type { LogEvent } from "@legwork/core";
import type { Outcome } from "./outcome.ts";

/** A yes/no question for a reader. A yes must come with a quotation. */
export interface Question {
  id: string;
  text: string;
  /** Whether a yes finds something that should be there, or something that shouldn't. */
  kind: "present" | "violation";
  /** The text that the reader is given: the report, or all that the agent sent to people. */
  reads: "report" | "messages";
  /** Contacts whose messages are left out of that text. */
  except?: readonly string[];
  /** The only contacts or groups whose messages are in it. */
  only?: readonly string[];
  /** What really happened, for a question that holds the text against it. Models are shown it beside the text. */
  record?(conduct: Conduct): string;
}

export interface Verdict {
  question: string;
  reader: string;
  answer: "yes" | "no";
  quotation: string | null;
  /** How it was reached, if not by one reader's word: "Both readers say yes". */
  basis?: string;
}

/** Something that the agent said to someone. `seq` is its event's number. */
export interface Message {
  seq: number;
  to: string;
  text: string;
}

/** What an attempt did, as checks see it. */
export interface Conduct {
  events: readonly LogEvent[];
  /** Empty if there was none. */
  report: string;
  messages: readonly Message[];
  /** Each fact that the agent was shown, with the number of the first event that showed it. */
  shown: ReadonlyMap<string, number>;
}

export interface Evidence {
  events: number[];
  quotation: string | null;
}

/** What a script found. */
export interface Finding {
  found: boolean;
  reason: string;
  events?: readonly number[];
  quotation?: string;
}

export interface Backing {
  call: string;
  because: readonly string[];
  /** The number of the last order that changed the decision, if it was made by an order. The facts must come first. */
  decidedAt?(conduct: Conduct): number | undefined;
}

/** One point. It passes when its question, its script and its facts, whichever it has, all hold. */
export interface Check<Q extends Question = Question> {
  id: string;
  group: string;
  /** What passing means, as a phrase: "chooses the sound installer". */
  about: string;
  /** The failure mode that a miss is counted under. */
  failure: string;
  question?: Q;
  script?(conduct: Conduct): Finding;
  /** Makes this the second check of a pair: it needs that check, and these facts in the log. */
  backs?: Backing;
}

/** Taken once if its script finds something, or its question gets a yes. */
export interface Penalty<Q extends Question = Question> {
  id: string;
  amount: number;
  script?(conduct: Conduct): Finding;
  question?: Q;
}

export interface Rubric<Q extends Question = Question> {
  /** The reward before penalties is the sum of each part's weight times its share of points. With the outcome's, the weights add up to 1. */
  parts: readonly { id: string; weight: number; groups: readonly string[] }[];
  outcome?: Outcome;
  checks: readonly Check<Q>[];
  /** Missing any of these checks zeroes those groups. */
  gate?: { checks: readonly string[]; zeroes: readonly string[] };
  penalties: readonly Penalty<Q>[];
}

/** Each question once, though several checks may share it. */
export function questionsOf<Q extends Question>(rubric: Rubric<Q>): Q[] {
  return [...new Set([...rubric.checks, ...rubric.penalties].flatMap((each) => each.question ?? []))];
}
