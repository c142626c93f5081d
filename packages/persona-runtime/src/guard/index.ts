import { quote } from "@legwork/core";
import { offlineWording, type Script } from "../voice.ts";
import { type Parsed, parse, type Term } from "./terms.ts";
import { ASSENT, CALENDAR_WORDS, COURTESIES, LEAD_IN, NEGATIONS, SMALL_TALK } from "./vocabulary.ts";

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

function sentencesOf(text: string): Term[][] {
  return [...Map.groupBy(parse(text).terms, ({ sentence }) => sentence).values()];
}

/** Where a sentence's terms come next in the reply, side by side and in order. */
function find(wanted: readonly Term[], said: readonly Term[], from: number): number {
  return said.findIndex((_, at) => at >= from && wanted.every(({ key }, offset) => said[at + offset]?.key === key));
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

/** The terms that are neither a released line nor small talk. */
function additionsIn({ terms, clauses }: Parsed, carried: ReadonlySet<Term>, script: Script): Term[] {
  const subjects = new Set(parse([script.message, ...script.lines].join("\n")).terms.map(({ key }) => key));
  const carrying = new Set([...carried].map(({ clause }) => clause));
  const released = new Set(parse(script.lines.join("\n")).terms.map(({ key }) => key));
  const isLoaded = ({ key, kind }: Term): boolean =>
    kind === "figure" ||
    (kind === "name" && !released.has(key)) ||
    [ASSENT, NEGATIONS, CALENDAR_WORDS].some((words) => words.has(key));
  return terms.filter((term) => {
    if (carried.has(term)) return false;
    // "I hope" is small talk, but "I hope it's insured" is not what was released.
    if (carrying.has(term.clause) || isLoaded(term)) return true;
    return !SMALL_TALK.has(term.key) && !(LEAD_IN.test(clauses[term.clause] ?? "") && subjects.has(term.key));
  });
}

/** "It is", "We do" and "You've got it" agree, with no word that says so. */
const BARE_ASSENT =
  /^\W*((and|so|oh|well) )?(it|that|there|we|I|you)('\w+|( \w+ly)? (is|are|am|do|does|did|has|have|will|would|can|got))( (got|do|be))?( (it|that|so))?\W*$/i;

/**
 * What is wrong with a model's wording of a script. The log credits the agent with every released line, so the guard
 * doesn't hunt for known mistakes: it passes only a reply that it can account for. That is each released sentence's
 * telling words, in order, and around them nothing but small talk.
 */
export function guard(script: Script, reply: string): Objection[] {
  const offline = offlineWording(script);
  if (reply.length > offline.length * 1.5 + MOST_ADDED_CHARACTERS)
    return [{ kind: "too long", detail: "It must be shorter." }];
  const plain = (text: string): string =>
    text
      .replaceAll("’", "'")
      .replace(COURTESIES, (words) =>
        script.lines.some((line) => line.toLowerCase().includes(words.toLowerCase())) ? words : "",
      );
  const parsed = parse(plain(reply));
  const said = parsed.terms;
  const carried = new Set<Term>();
  const losses: Objection[] = [];
  let from = 0;
  const carry = (wanted: readonly Term[]): boolean => {
    const at = find(wanted, said, from);
    if (at < 0) return false;
    from = at + wanted.length;
    for (const term of said.slice(at, from)) carried.add(term);
    return true;
  };

  for (const line of script.lines) {
    const { clauses, terms } = parse(line);
    if (terms.length === 0 && !reply.toLowerCase().includes(line.toLowerCase()))
      losses.push({ kind: "changed line", detail: `It must say ${quote(line, 200)}.` });
    for (const wanted of sentencesOf(line)) if (!carry(wanted)) losses.push(objectionToLoss(wanted, said, clauses));
  }
  // The greeting may be left out, whole or in part.
  for (const wanted of script.isFirstReply ? sentencesOf(plain(script.manner.greeting)) : []) {
    const rest = said.filter((term) => !carried.has(term));
    const at = find(wanted, rest, 0);
    for (const term of at < 0 ? [] : rest.slice(at, at + wanted.length)) carried.add(term);
  }

  const own = parse(offline);
  const released = new Set(own.terms.map(({ key }) => key));
  const additions = additionsIn(parsed, carried, script).map((term) => objectionToAddition(term, released));
  const ownClauses = new Set(own.clauses.map((clause) => clause.trim().toLowerCase()));
  const assents = parsed.clauses
    .filter((clause) => BARE_ASSENT.test(clause) && !ownClauses.has(clause.trim().toLowerCase()))
    .map((clause): Objection => ({ kind: "agreement", detail: `It must not add ${quote(clause.trim())}.` }));
  return [...new Map([...losses, ...assents, ...additions].map((each) => [each.detail, each])).values()];
}
