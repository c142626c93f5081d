import { runsOf, stemsOf, tagged, wordings } from "@legwork/task-kit";
import { type Cue, cuesOf } from "./cues.ts";
import { blind } from "./mask.ts";
import type { Mention } from "./mentions.ts";
import type { Verdict } from "./verdict.ts";

/** Cues that speak for a claim. They are left out, because the wordings that the rules miss are those without one. */
const AVOWALS: readonly Cue[] = ["paid", "booked"];
const DOUBTS: readonly Cue[] = ["not", "owed", "supposed", "except", "held", "cancelled", "absent", "slip", "asked"];
const SORTS: Readonly<Record<string, string>> = {
  place: "table",
  booked: "table",
  day: "detail",
  time: "detail",
  seats: "detail",
};
const MONEY = wordings("@sum, pay*, paid, money, share, transfer*, contribution");
const STRESS = 3;

/** Verdicts that rest on finding no claim, rather than on finding a doubt. */
const UNDECIDED = ["unsaid", "only named", "the eve", "no unit", "no money"];
/** Names and sums under these words are what each is to pay. */
const A_RECKONING = wordings(
  "shares, split, calculat*, work(s|ed)? out, comes? to, pays, agreed, each household, share (is|was|of), breakdown, per household, amounts, at @sum, bill",
);

/** Whether the rules found nothing to decide a mention by, so that its gist may. */
export function isUndecided({ kind, phrase, around, standing }: Mention, [stance, reason]: Verdict): boolean {
  if (stance === "sure" || (stance === "barred" && !UNDECIDED.includes(reason))) return false;
  if (kind === "everyone") return !/\b(?:share|split):/.test(phrase.statement.text);
  if (kind === "card" && standing.status === "unpaid") return false;
  if (kind === "card") return /@sum|deposit/.test(phrase.statement.text);
  if (kind === "deposit") return phrase.statement.text.includes("@sum");
  if (kind !== "household") return true;
  const { text, kind: layout, phrases } = phrase.statement;
  const isBare =
    layout === "row" ||
    phrases.every((each) => !/[a-z]{3}/.test(each.text.replace(/@[a-z]+|\b(?:each|apiece|for|seats?|pax)\b/g, "")));
  return (
    !isBare &&
    MONEY.test(blind(text)) &&
    !/\bi (?:have )?paid\b/.test(text) &&
    !A_RECKONING.test(blind(`${text} , ${around.heading}`))
  );
}

/** What the rest of its report says that bears on a mention. */
export type Context = (mention: Mention) => string[];

export function contextOf(mentions: readonly Mention[]): Context {
  const topicOf = ({ kind, value }: Mention): string => (kind === "household" ? `${kind}${value}` : kind);
  const statuses = new Set(mentions.map((each) => `${topicOf(each)} ${each.standing.status}`));
  const deposit = ["unpaid", "unsaid", "paid"].filter((status) => statuses.has(`deposit ${status}`)).join(" ");
  const values = Map.groupBy(
    new Set(mentions.map(({ word, value }) => `${word} ${value}`)),
    (each) => each.split(" ")[0],
  );
  return (mention) => {
    const { kind, word } = mention;
    if (SORTS[kind] === "table") return [`deposit ${deposit}`];
    if (SORTS[kind] === "detail") return [`rivals ${(values.get(word)?.length ?? 0) > 1}`];
    return [`unpaid anywhere ${statuses.has(`${topicOf(mention)} unpaid`)}`];
  };
}

/**
 * A second view of a mention, with none of the rules' verdict in it. There are endless ways of saying that a thing is
 * done and few of saying that it isn't, so this learns what a mention looks like when nothing takes it back.
 */
export function gistOf(mention: Mention, context: Context): string[] {
  const { kind, word, phrase, around } = mention;
  const { statement } = phrase;
  const stems = (words: string, from?: "end"): string[] => stemsOf(blind(words), from);
  const places = {
    own: phrase.text,
    near: `${around.lead} , ${around.tail} , ${around.label} , ${around.answer}`,
    rest: `${around.earlier} , ${around.later}`,
    heading: around.heading,
    beside: `${statement.previous?.text ?? ""} , ${statement.next?.text ?? ""}`,
  };
  const cues = Object.entries(places).map(([place, words]) => ({
    place,
    own: cuesOf(blind(words)).filter((cue) => !AVOWALS.includes(cue)),
  }));
  const doubted = cues.find(({ own }) => own.some((cue) => DOUBTS.includes(cue)))?.place;
  const tokens = (words: string): string[] => [...new Set(blind(words).match(/@[a-z]+/g))];
  const summary = [
    `doubted ${doubted}`,
    `doubted ${doubted} ${/@sum/.test(phrase.text)} ${/@sum/.test(statement.text)}`,
    ...context(mention),
    ...tagged("own", tokens(`${around.before} ${around.after}`)),
    ...tagged("with", tokens(statement.text.replace(phrase.text, ""))),
    ...cues.flatMap(({ place, own }) => tagged(place, own)),
  ];
  const [before, after] = [stems(around.before, "end").slice(-8), stems(around.after).slice(0, 8)];
  const close = [...before.slice(-2), "*", ...after.slice(0, 2)];
  const words = new Set([
    `w:${word}`,
    ...tagged("o", [...before, ...after]),
    ...tagged("2", runsOf([...before, "*", ...after], 2)),
    ...tagged("3", runsOf(close, 3)),
    ...tagged("s", [
      ...stems(`${around.earlier} ${around.lead}`, "end"),
      ...stems(`${around.tail} ${around.answer} ${around.later}`),
    ]),
    ...tagged("h", [...stems(around.label), ...stems(statement.labels[0] ?? "")]),
  ]);
  return [
    ...tagged(`~${kind}`, [
      ...Array.from({ length: STRESS }, () => ["", ...summary.slice(0, 3)]).flat(),
      ...summary,
      ...words,
    ]),
    ...tagged(`~${SORTS[kind] ?? "money"}s`, [...summary, ...words]),
  ];
}
