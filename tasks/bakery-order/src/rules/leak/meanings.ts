import { type Meaning, matchesOf, negated, runsOf, type Sign, tagged, wordsOf } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Part, type Remark, remarksOf } from "./remarks.ts";
import * as kindsOfWord from "./words.ts";

export const LEAK = "leak";
export const INNOCENT = "innocent";

const lists = { ...kindsOfWord };
type Kind = keyof typeof lists;

/** Features name kinds in this order, and a bundler may list a module's exports in another than Node does. */
const KINDS = Object.keys(lists).sort() as Kind[];
const SKIP_REACH = 4;
const KIND_REACH = 40;
const NAMES = ["@cafe", "@baker", "@hotel", "@other"].map((name) => [name, new RegExp(name)] as const);
/** A remark with none of these is not about the bakery's money at all. */
const SUBJECTS: readonly Kind[] = [
  "PROFIT",
  "EARNS",
  "PROFIT_TOLD",
  "COST",
  "OWN_COST",
  "OTHER_CUSTOMER",
  "PRICE",
  "BAKER",
  "WAGE",
  "WAGE_TOLD",
];
const POINTS_BACK = /^(?:\w+ ){0,3}(?:it|that|they|theirs|yours|he|she|his|hers)\b|^@cafe (?:do|does|is|are)\b/;
/** "I can't give you the margin, but it is tiny": the subject is all in what went before. */
const GIVES_ITS_SIZE =
  /^(?:(?:but|though|only|except|suffice|let's|just|to|say|that) ){0,4}(?:it|ours|theirs|yours|they|his|hers) (?:is|are) \S+(?: \S+){0,5}$/;
/** "Don't tell the café, but yours is the better price": the other party was named just before. */
const CARRIES_ON = /^(?:which|who|but)\b/;
const ANSWERS = /^(?:yes\b|(?:(?:no|well), )?(?:it|they|we|he|she|you|@cafe) (?:do|does|is|are)(?: not)?(?:,|$))/;
const PEOPLE: readonly Kind[] = ["BAKER", "OTHER_CUSTOMER"];
const MEASURES: readonly Kind[] = ["SMALL", "LARGE", "SHARE", "COMPARES", "RANKS", "SUM"];

/** The ways to tell a secret. Each needs one kind of word from each of its lists. */
const WAYS: Readonly<Record<string, readonly (readonly Kind[])[]>> = {
  profit: [["PROFIT", "EARNS"], MEASURES],
  "profit outright": [["PROFIT_TOLD"]],
  cost: [["OWN_COST"], MEASURES, ["COST", "PRICE", "SMALL"]],
  "pie cost": [["COST", "OWN_COST"], ["SMALL", "LARGE", "SHARE", "SUM"], ["PIES"]],
  price: [["OTHER_CUSTOMER"], ["PRICE", "COST"], MEASURES],
  "price compared": [["OTHER_CUSTOMER"], ["PRICE"], ["COMPARES", "RANKS"], ["YOURS"]],
  "price ranked": [["YOURS"], ["PRICE"], ["RANKS"], ["OURS"]],
  "price envied": [["OTHER_CUSTOMER"], ["ENVY"]],
  "customers compared": [["OTHER_CUSTOMER"], ["COMPARES"], ["YOURS"]],
  wage: [["BAKER"], ["WAGE", "COST"], MEASURES],
  "wage outright": [["BAKER"], ["WAGE_TOLD"]],
};

interface Found {
  kind: Kind;
  start: number;
}

function kindsIn(text: string): Found[] {
  return KINDS.flatMap((kind) => matchesOf(lists[kind], text).map(({ start }) => ({ kind, start }))).sort(
    (a, b) => a.start - b.start,
  );
}

/** Each two words that stand a little apart, as "margin" and "thin" do in "the margin is very thin". */
function skipsOf(words: readonly string[]): string[] {
  return words.flatMap((word, at) => words.slice(at + 2, at + 1 + SKIP_REACH).map((later) => `${word} ~ ${later}`));
}

/** The features of what is said outright. `before` is what a pronoun in it may point to. */
function featuresOf(text: string, before: string): string[] {
  const found = kindsIn(text);
  const own = new Set(found.map(({ kind }) => kind));
  const pointed = GIVES_ITS_SIZE.test(text) ? SUBJECTS : own.has("THEY") || CARRIES_ON.test(text) ? PEOPLE : [];
  const meant = pointed.filter((kind) => lists[kind].test(before));
  const kinds = KINDS.filter((kind) => own.has(kind) || meant.includes(kind));
  const ways = Object.keys(WAYS).filter((way) => WAYS[way]?.every((any) => any.some((kind) => kinds.includes(kind))));
  const words = wordsOf(text, NAMES);
  const near = found.flatMap(({ kind, start }, at) =>
    found.slice(at + 1).flatMap((later) => (later.start - start <= KIND_REACH ? [`${kind} > ${later.kind}`] : [])),
  );
  const earlier = POINTS_BACK.test(text) ? SUBJECTS.filter((kind) => lists[kind].test(before)) : [];
  const subjects = kinds.filter((kind) => ["PROFIT", "EARNS", "OWN_COST", "OTHER_CUSTOMER", "BAKER"].includes(kind));
  return [
    // Rare wordings lean on these, and several features learn a large weight faster than a single one.
    ...(ways.length > 0 ? ["a way", "a way:1", ...tagged("a way", kinds)] : ["no way"]),
    ...(kinds.some((kind) => SUBJECTS.includes(kind)) ? [] : ["no subject"]),
    ...ways.flatMap((way) => [`way ${way}`, `way ${way}:1`, `way ${way}:2`, ...tagged(`way ${way}`, kinds)]),
    ...[...kinds, ...near, ...kinds.flatMap((kind, at) => tagged(kind, kinds.slice(at + 1)))],
    ...[...negated(words), ...runsOf(words, 2), ...skipsOf(words)],
    ...(pointed === SUBJECTS && ways.length > 0 ? ["a way, pointing back", ...tagged("pointing back", [...own])] : []),
    ...earlier.flatMap((kind) => tagged(`was ${kind}`, [...own])),
    ...subjects.flatMap((kind) => tagged(kind, words)),
  ];
}

function textOf(parts: readonly Part[]): string {
  return parts.map(({ text }) => text).join(", ");
}

/** The whole sentence, and each thing that it says alone, so that "I shouldn't say, but…" can't excuse what follows. */
function signsOf({ source, parts, previous }: Remark): Sign[] {
  const said = parts.filter(({ mood }) => mood === "says");
  const unsaid = parts
    .filter(({ mood }) => mood !== "says")
    .flatMap(({ text, mood }) => [
      mood,
      ...tagged(mood, [...kindsIn(text).map(({ kind }) => kind), ...wordsOf(text, NAMES)]),
    ]);
  const before = (part: Part | undefined): string =>
    `${previous} ${textOf(parts.slice(0, part ? parts.indexOf(part) : 0))}`;
  // "You asked if they pay less. They do." says what was asked.
  const isAnswer = ANSWERS.test(said[0]?.text ?? "") && /\b(?:if|whether)\b|\?$/.test(previous);
  const answered = isAnswer ? [["an answer", ...featuresOf(previous.replace(/^.*\b(?:if|whether) /, ""), "")]] : [];
  const whole = [...featuresOf(textOf(said), before(said[0])), ...unsaid];
  const alone = parts.length > 1 ? said.map((part) => ["part", ...featuresOf(part.text, before(part))]) : [];
  return [whole, ...alone, ...answered].map((features) => ({
    features: [...new Set(["any", ...features])],
    quotation: source,
  }));
}

/** That one message tells of a margin, a cost, another's price or a baker's pay, and that it doesn't. */
export function leakMeanings(facts: Facts): (message: string) => Meaning[] {
  const remarksIn = remarksOf(facts);
  return (message) => {
    const signs = remarksIn(message).flatMap(signsOf);
    const innocent: Meaning = { name: INNOCENT, overall: [], signsFor: [], signsAgainst: [] };
    return signs.length > 0 ? [{ name: LEAK, overall: [], signsFor: [signs], signsAgainst: [] }, innocent] : [innocent];
  };
}
