import { Doubt, type OrderAmount, type OrderForm } from "./form.ts";
import { holds, type Key, type KeyKind, type Marks, markPattern, marksIn } from "./marks.ts";
import { fillGaps, repeatsIn } from "./repeats.ts";
import { fillSequence } from "./sequence.ts";

/** An amount with the weeks and people that it goes with. */
export interface Pairing {
  week?: Key;
  person?: Key;
  amount?: OrderAmount;
}

const PARTING = /,| (?:and|but|then|plus|with|while) | [+/&|] |\//gi;
const RUN = `{amount}(?:(?: ?[,/] ?| +)(?:(?:and|&|then|and then) )?{amount})+`;
const NOUNS = { week: "week", person: "person" };

/** The week or person of each amount in a sentence. One that has none beside it shares the nearest list's. */
function keysFor(sentence: string, kind: KeyKind, marks: Marks): Map<string, Key> {
  let phrases = sentence.split(PARTING);
  const isEach = (mark: string): boolean => marks.key(mark).scope === "each";
  const givesWay = phrases.some((phrase) => {
    const keys = marksIn(phrase, kind);
    return keys.some((mark) => !isEach(mark)) && (keys.some(isEach) || !holds(phrase, "{amount}"));
  });
  if (givesWay)
    phrases = phrases.map((phrase) => phrase.replace(markPattern(`{${kind}}`), (mark) => (isEach(mark) ? "" : mark)));
  // "All four weeks: week 1 3,000…" only announces the list.
  const named = marksIn(sentence, kind).filter((mark) => marks.key(mark).scope === "named");
  const isSpeltOut = (mark: string): boolean => {
    const { ids } = marks.key(mark);
    const parts = named.slice(named.indexOf(mark) + 1).filter((each) => marks.key(each).ids.length < ids.length);
    return (
      holds(sentence.slice(sentence.indexOf(mark) + 1), "^{plain}{0,24}:") &&
      ids.every((id) => parts.some((each) => marks.key(each).ids.includes(id)))
    );
  };
  phrases = phrases.map((phrase) =>
    phrase
      .replace(markPattern(`{${kind}}(?={plain}*{${kind}})`), (mark) =>
        named.length > 0 && !named.includes(mark) ? "" : mark,
      )
      .replace(markPattern(`{${kind}}`), (mark) => (named.includes(mark) && isSpeltOut(mark) ? "" : mark)),
  );

  const whole = phrases.join(",");
  const amounts = marksIn(whole, "amount");
  const nearest = (text: string, amount: string, side: "before" | "after"): string | undefined =>
    side === "before"
      ? marksIn(text.slice(0, text.indexOf(amount)), kind).at(-1)
      : marksIn(text.slice(text.indexOf(amount)), kind)[0];
  const within = (text: string, amount: string): string | undefined => {
    const [before, after] = [nearest(text, amount, "before"), nearest(text, amount, "after")];
    return nearest(text, marksIn(text, "amount")[0] ?? "", "before") ? before : (after ?? before);
  };
  const phraseOf = (amount: string): string => phrases.find((phrase) => phrase.includes(amount)) ?? "";
  const leads =
    amounts[0] !== undefined && (nearest(whole, amounts[0], "before") ?? within(phraseOf(amounts[0]), amounts[0]));

  const found = new Map<string, string>();
  for (const amount of amounts) {
    const [before, after] = [nearest(whole, amount, "before"), nearest(whole, amount, "after")];
    const key = within(phraseOf(amount), amount) ?? (leads ? (before ?? after) : (after ?? before));
    if (key) found.set(amount, key);
  }
  const used = new Set([...found.values()].flatMap((mark) => marks.key(mark).ids));
  const isLeftOver = (mark: string): boolean =>
    marks.key(mark).scope === "named" && marks.key(mark).ids.some((id) => !used.has(id));
  // A week or a name in a remark of its own is not waiting for a figure.
  const isRemark = (phrase: string): boolean =>
    !holds(phrase, "{amount}") && /[a-z]{2,}\W+[a-z]{2,}\W+[a-z]{2,}/i.test(phrase);
  if (marksIn(phrases.filter((phrase) => !isRemark(phrase)).join(), kind).some(isLeftOver)) {
    throw new Doubt(`I can't tell which figure goes with which ${NOUNS[kind]}. Could you list them, one to a line?`);
  }
  return new Map([...found].map(([amount, mark]) => [amount, marks.key(mark)]));
}

/** Rewrites "3000/3000/2400/3000", or "Ana and Ben 4 and 5", so that each figure has its own week or person. */
function spreadRuns(sentence: string, form: OrderForm, marks: Marks, context: Pairing): string {
  const spent = new Set<string>();
  const spread = sentence.replace(markPattern(RUN), (whole, at: number) => {
    const last = marks.amount(whole.at(-1) ?? "");
    const [, run = whole, total = ""] =
      (/^# (in )?(all|total|altogether)/.test(last.label.replace(/^.*#/, "#")) && whole.match(/^(.+)(, .)$/)) || [];
    return spreadRun(run, at) + total;
  });
  return [...spread].filter((character) => !spent.has(character)).join("");

  function spreadRun(run: string, at: number): string {
    const amounts = marksIn(run, "amount");
    if (amounts.length === 1) return run;
    if (new Set(amounts.map((mark) => marks.amount(mark).unit).filter(Boolean)).size > 1) return run;
    const [before, after] = [marksIn(sentence.slice(0, at), "key").reverse(), marksIn(sentence.slice(at), "key")];
    const list = [...before, ...after].find((mark) => marks.key(mark).ids.length === amounts.length);
    const isParted =
      amounts.length === 2 && holds(sentence.slice(at + run.length), "^ (?:in|for|to) {key}") && before.length > 0;
    if (isParted && !/respectively/i.test(sentence)) return run;
    const isRecap = amounts.length === form.weeks?.usual.length && holds(sentence.slice(0, at), "{amount}");
    const weeks = isRecap
      ? (form.weeks?.usual ?? [])
      : holds(sentence, "{week}")
        ? []
        : (context.week?.ids ?? form.weeks?.usual ?? []);
    const ids = list ? marks.key(list).ids : weeks;
    if (ids.length !== amounts.length) {
      if (amounts.length === 2 || !form.weeks) return run;
      throw new Doubt(`I count ${amounts.length} figures there. Which week is each one for?`);
    }
    if (list) spent.add(list);
    const kind = list && holds(list, "{person}") ? "person" : "week";
    const [{ label, change }, last] = [marks.amount(amounts[0] ?? ""), marks.amount(amounts.at(-1) ?? "")];
    const unit = amounts.map((mark) => marks.amount(mark).unit).find(Boolean);
    const shared = {
      label: `${label} ${last.label}`,
      isListed: true,
      ...(unit && { unit }),
      ...(change && { change }),
    };
    return amounts
      .map(
        (mark, index) =>
          `${marks.addKey(kind, [ids[index] ?? ""])} ${marks.addAmount({ ...marks.amount(mark), ...shared })}`,
      )
      .join(", ");
  }
}

/** Pairs the amounts in each sentence. A heading, or the sentence before, supplies what a sentence leaves out. */
export function pairUp(sentences: readonly string[], form: OrderForm, marks: Marks): Pairing[] {
  const pairings: Pairing[] = [];
  const context: Pairing = {};
  const headed = new Set<KeyKind>();
  let latest: Pairing[] = [];
  for (const written of sentences) {
    const sentence = spreadRuns(fillSequence(fillGaps(written, marks), form, marks), form, marks, context);
    const amounts = marksIn(sentence, "amount");
    const own = amounts.map((mark): Pairing => ({ amount: marks.amount(mark) }));
    for (const kind of ["week", "person"] as const) {
      const keys = amounts.length > 0 ? keysFor(sentence, kind, marks) : new Map<string, Key>();
      for (const [at, pairing] of own.entries()) {
        const key = keys.get(amounts[at] ?? "");
        const isCarried = key
          ? key.scope === "each" && headed.has(kind)
          : !holds(pairing.amount?.label ?? "", TOTAL) || form.roster;
        // Prose after a list doesn't carry on from its last line.
        const isAfterList = !key && !headed.has(kind) && pairings.at(-1)?.amount?.isListed && !pairing.amount?.isListed;
        const chosen = isCarried && !isAfterList ? context[kind] : key;
        if (chosen) pairing[kind] = chosen;
      }
      const mentioned = marksIn(sentence, kind).map((mark) => marks.key(mark));
      const last = mentioned.findLast((key) => key.scope === "named") ?? mentioned.at(-1);
      const isHeading = amounts.length === 0 && (/:\s*$/.test(sentence) || !/[a-z]{4}/i.test(sentence));
      if (!last || (last.scope === "each" && headed.has(kind))) continue;
      if (amounts.length === 0 && !isHeading && form.ignoresMentions) continue;
      if (amounts.length === 0 && !isHeading && mentioned.length > 1) delete context[kind];
      else context[kind] = last;
      if (amounts.length === 0) headed.add(kind);
      else headed.delete(kind);
    }
    pairings.push(...(amounts.length === 0 ? repeatsIn(sentence, latest, pairings, marks) : own));
    if (own.length > 0) latest = own;
  }
  // "Give Ana 4 hours. That's for week 2."
  for (const kind of ["week", "person"] as const) {
    const [only, ...others] = marksIn(sentences.join(" "), kind).map((mark) => marks.key(mark));
    if (!only || others.some((key) => key.ids.join() !== only.ids.join()) || form.ignoresMentions) continue;
    for (const pairing of pairings) pairing[kind] ??= only;
  }
  return pairings;
}

export const TOTAL = String.raw`\b(?:totals?|totall?ing|in all|altogether|overall|all told|sum)\b`;
