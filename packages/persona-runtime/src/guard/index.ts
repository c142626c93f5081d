import { quote } from "@legwork/core";
import { offlineWording, type Script } from "../voice.ts";
import { isSame, parse, type Term } from "./terms.ts";
import {
  ASSENT,
  BARE_ASSENT,
  CALENDAR_WORDS,
  COURTESIES,
  LEAD_IN,
  NEGATIONS,
  PLEASANTRIES,
  PROMISE,
  SMALL_TALK,
} from "./vocabulary.ts";

/** A reason why a reply can't be sent. */
export interface Objection {
  kind:
    | "invented figure"
    | "invented name"
    | "agreement"
    | "negation"
    | "added claim"
    | "dropped figure"
    | "dropped name"
    | "changed line"
    | "too long";
  /** One line, which the model is shown on its second try. */
  detail: string;
}

const MOST_ADDED_CHARACTERS = 400;

/** What a reply's clauses are checked against. */
interface Account {
  /** The reply's terms that carry a released sentence. */
  carried: ReadonlySet<Term>;
  released: ReadonlySet<string>;
  /** The terms that a lead-in may name: those released, and the agent's. */
  subjects: ReadonlySet<string>;
  ownClauses: ReadonlySet<string>;
}

function sentencesOf(terms: readonly Term[]): Term[][] {
  return [...Map.groupBy(terms, ({ sentence }) => sentence).values()];
}

function objectionToLoss(wanted: readonly Term[], said: readonly Term[], clauses: readonly string[]): Objection {
  const lost = wanted.filter(({ key }) => !said.some((term) => term.key === key));
  const sentence = quote([...new Set(wanted.map(({ clause }) => clauses[clause]?.trim()))].join(", "), 200);
  const detail = `It must say ${sentence}, with those words in that order.`;
  if (lost.some(({ kind }) => kind === "figure")) return { kind: "dropped figure", detail };
  if (lost.some(({ kind }) => kind === "name")) return { kind: "dropped name", detail };
  return { kind: lost.some(({ key }) => NEGATIONS.has(key) || key === "yes") ? "negation" : "changed line", detail };
}

function objectionToAddition({ key, kind, text }: Term, released: ReadonlySet<string>): Objection {
  const detail = `It must not add ${quote(text, 40)}.`;
  if (released.has(key)) return { kind: "added claim", detail };
  if (kind === "figure" || CALENDAR_WORDS.has(key)) return { kind: "invented figure", detail };
  if (ASSENT.has(key)) return { kind: "agreement", detail };
  if (NEGATIONS.has(key)) return { kind: "negation", detail };
  return { kind: kind === "name" ? "invented name" : "added claim", detail };
}

/** What is wrong with a clause of the reply, beyond the terms in it that were released. */
function objectionsToClause(clause: string, terms: readonly Term[], account: Account): Objection[] {
  const { carried, released, subjects, ownClauses } = account;
  const added = terms.filter((term) => !carried.has(term));
  const objectTo = (some: readonly Term[]): Objection[] => some.map((term) => objectionToAddition(term, released));
  // "I hope" is small talk, but "I hope it's insured" is not what was released.
  if (added.length < terms.length) return objectTo(added);
  if (terms.length === 0 && ownClauses.has(clause.toLowerCase())) return [];

  const isLeadIn = LEAD_IN.test(clause);
  // One word of the agent's names a subject. Two, as in "about the free battery", can make a claim.
  const namable = added.filter(({ key }) => !SMALL_TALK.has(key)).length > 1 ? released : subjects;
  const isLoaded = ({ key, kind }: Term): boolean =>
    kind === "figure" ||
    (kind === "name" && !released.has(key)) ||
    [ASSENT, NEGATIONS, CALENDAR_WORDS].some((words) => words.has(key));
  const strays = added.filter(
    (term) => isLoaded(term) || !(SMALL_TALK.has(term.key) || (isLeadIn && namable.has(term.key))),
  );
  if (strays.length > 0) return objectTo(strays);

  const detail = `It must not add ${quote(clause)}.`;
  if (BARE_ASSENT.test(clause) && !/\b(if|here|how|what)\b/i.test(clause)) return [{ kind: "agreement", detail }];
  const isPleasantry = added.length === 0 || isLeadIn || added.some(({ key }) => PLEASANTRIES.has(key));
  return isPleasantry && !PROMISE.test(clause) ? [] : [{ kind: "added claim", detail }];
}

/** Finds the script's sentences in a reply. It gives the terms that carry them, and objects to each that isn't there. */
function align(script: Script, reply: string, said: readonly Term[]): { carried: Set<Term>; losses: Objection[] } {
  const carried = new Set<Term>();
  const losses: Objection[] = [];
  const carry = (wanted: readonly Term[], from: number): number | undefined => {
    const at = said.findIndex(
      (_, start) =>
        start >= from &&
        wanted.every((each, offset) => {
          const term = said[start + offset];
          return term && isSame(each, term) && !carried.has(term);
        }),
    );
    if (at < 0) return undefined;
    for (const term of said.slice(at, at + wanted.length)) carried.add(term);
    return at + wanted.length;
  };

  // The greeting may be left out, whole or in part. Where it opens the reply, a line mustn't be found in its words.
  const greeting = script.isFirstReply ? parse(withoutCourtesies(script.manner.greeting, script)).terms : [];
  const late: Term[][] = [];
  let next = 0;
  for (const wanted of sentencesOf(greeting)) {
    if (wanted.every((each, offset) => isSame(each, said[next + offset]))) next = carry(wanted, next) ?? next;
    else late.push(wanted);
  }
  for (const line of script.lines) {
    const { clauses, terms } = parse(line);
    if (terms.length === 0 && !reply.toLowerCase().includes(line.toLowerCase()))
      losses.push({ kind: "changed line", detail: `It must say ${quote(line, 200)}.` });
    for (const wanted of sentencesOf(terms)) {
      const end = carry(wanted, next);
      if (end === undefined) losses.push(objectionToLoss(wanted, said, clauses));
      next = end ?? next;
    }
  }
  for (const wanted of late) carry(wanted, 0);
  return { carried, losses };
}

function withoutCourtesies(text: string, { lines }: Script): string {
  const released = lines.join("\n").replaceAll("’", "'").toLowerCase();
  return text
    .replaceAll("’", "'")
    .replace(COURTESIES, (words) => (released.includes(words.toLowerCase()) ? words : ""));
}

/**
 * What is wrong with a model's wording of a script. The log credits the agent with every released line, so the guard
 * doesn't hunt for known mistakes: it passes only a reply that it can account for. That is each released sentence's
 * telling words, in order, and around them nothing but small talk.
 */
export function guard(script: Script, reply: string): Objection[] {
  const offline = offlineWording(script);
  if (reply.length > offline.length * 1.5 + MOST_ADDED_CHARACTERS)
    return [{ kind: "too long", detail: "It must be shorter." }];
  const { terms, clauses } = parse(withoutCourtesies(reply, script));
  const { carried, losses } = align(script, reply, terms);
  const own = parse(offline);
  const account: Account = {
    carried,
    released: new Set(own.terms.map(({ key }) => key)),
    subjects: new Set([...own.terms, ...parse(script.message).terms].map(({ key }) => key)),
    ownClauses: new Set(own.clauses.map((clause) => clause.trim().toLowerCase())),
  };
  const byClause = Map.groupBy(terms, ({ clause }) => clause);
  const additions = clauses.flatMap((clause, at) => objectionsToClause(clause.trim(), byClause.get(at) ?? [], account));
  const reworded = (script.exact ?? [])
    .filter((line) => !reply.includes(line))
    .map((line): Objection => ({ kind: "changed line", detail: `It must say ${quote(line, 200)} letter for letter.` }));
  return [...new Map([...reworded, ...losses, ...additions].map((each) => [each.detail, each])).values()];
}
