import { markAmounts, unitPattern } from "./amounts.ts";
import { applyMoves, dropAsides, SECOND_THOUGHT } from "./asides.ts";
import { Doubt, type OrderEntry, type OrderForm } from "./form.ts";
import { applyExceptions, joinLists, partJointExceptions } from "./groups.ts";
import { labelAmounts } from "./labels.ts";
import { holds, Marks, markPattern, marksIn } from "./marks.ts";
import { noteOutcomes } from "./outcomes.ts";
import { type Pairing, pairUp } from "./pair.ts";
import { markPeople } from "./people.ts";
import { revise } from "./revise.ts";
import { keepOwnClauses, SENTENCE_END } from "./scope.ts";
import { settle } from "./settle.ts";
import { flattenTables } from "./tables.ts";
import { markWeeks } from "./weeks.ts";

export type { OrderAmount, OrderEntry, OrderForm, Roster, WeekScheme } from "./form.ts";

const LONGEST = 6000;

function tidy(text: string): string {
  if (text.length > LONGEST) throw new Doubt("That's more than I can follow. Could you send just what you want done?");
  return text
    .normalize("NFKC")
    .replace(/[\p{Co}*_`\r"“”]/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/ ?— ?/g, " - ")
    .replace(/[–‑‐−]/g, "-")
    .replace(/^[ >#]*(?:[-•·] +|\(?(?:\d{1,2}[.)]|[a-h]\)) +)?(?:\[[ x]?\] +)?/gm, "")
    .replace(/ {3,}/g, "  ");
}

function markUp(text: string, form: OrderForm, marks: Marks): string {
  const dated = form.weeks ? markWeeks(tidy(text), form.weeks, marks, unitPattern(form)) : tidy(text);
  const named = form.roster ? markPeople(dated, form.roster, marks) : dated;
  return form.worth ? markAmounts(named, form, marks) : named;
}

/** With no figure to go by, each name is paired as a figure would be, or failing that each week. */
function pairKeys(sentences: readonly string[], form: OrderForm, marks: Marks): Pairing[] {
  const anchor = markPattern(holds(sentences.join(), "{person}") ? "{person}" : "{week}");
  const anchored = sentences.map((each) =>
    each.replace(anchor, (mark) => `${mark} ${marks.addAmount({ value: 0, label: "" })}`),
  );
  const pairings = pairUp(anchored, form, marks).map(({ amount: _, ...keys }) => keys);
  return (["week", "person"] as const).reduce((left, kind) => {
    const named = left.filter((pairing) => pairing[kind]?.scope === "named");
    return named.length > 0 ? named : left;
  }, pairings);
}

function entriesIn(text: string, form: OrderForm): OrderEntry[] {
  const marks = new Marks();
  const usual = form.weeks?.usual ?? [];
  const flat = flattenTables(markUp(text, form, marks), form, marks).replace(/[ \t]+/g, " ");
  const listed = noteOutcomes(joinLists(applyMoves(flat, marks), marks, usual), marks);
  const own = keepOwnClauses(dropAsides(listed, form, marks), form).replace(/ +/g, " ");
  const kept = partJointExceptions(joinLists(own, marks, usual), marks).replace(
    markPattern(String.raw`\b(?:the rest|the others|otherwise|elsewhere)\b|\beach\b(?! {key})`),
    (word) => (form.roster ? word : marks.addKey("week", usual, /each/i.test(word) ? "each" : "others")),
  );
  labelAmounts(kept, form, marks);
  const everyone = form.roster?.people.map((person) => person.id) ?? [];
  return (form.ignoresWeeks ? kept.replace(markPattern("{week}"), "") : kept)
    .split(markPattern(`(?<={amount}[^]{0,200})${SECOND_THOUGHT}(?=[^\\n]{0,60}{amount})`))
    .map((part) => {
      const sentences = part
        .split(SENTENCE_END)
        .map((sentence) => applyExceptions(applyExceptions(sentence, marks, "week", usual), marks, "person", everyone));
      const pairings = holds(part, "{amount}") ? pairUp(sentences, form, marks) : [];
      const entries = settle(pairings, form, part);
      const unnumbered = (): string[] => sentences.map((each) => each.replace(markPattern("{amount}"), ""));
      return entries.length > 0 ? entries : settle(pairKeys(unnumbered(), form, marks), form, part);
    })
    .reduce((sofar, entries) => revise(sofar, entries), []);
}

/** "Batches", in answer to a question, gives its unit to figures that had none. */
function withUnit(entries: OrderEntry[], answer: string, { units = {}, worth = {} }: OrderForm): OrderEntry[] {
  const [unit, another] = Object.keys(worth).filter((each) => holds(answer, String.raw`\b(?:${units[each]})\b`));
  if (!unit || another || /\d{3}|\d,\d/.test(answer)) return entries;
  return entries.map(({ amount, ...keys }) => ({
    ...keys,
    ...(amount && {
      amount:
        amount.unit || amount.value >= 100 ? amount : { ...amount, unit, value: amount.value * (worth[unit] ?? 1) },
    }),
  }));
}

function orAsks<Read>(read: () => Read): Read | { asks: string } {
  try {
    return read();
  } catch (error) {
    if (error instanceof Doubt) return { asks: error.message };
    throw error;
  }
}

/**
 * Reads an order's weeks, people and amounts, and pairs them. `earlier` holds the words that it corrects or completes.
 * What is ambiguous, contradictory or left over gives a question to put back.
 */
export function readOrder(
  { text, earlier = [], cancels }: { text: string; earlier?: readonly string[]; cancels?: boolean },
  form: OrderForm,
): { entries: OrderEntry[] } | { asks: string } {
  return orAsks(() => {
    // Earlier words that couldn't be read were met with a question, and these are the answer.
    const before = earlier.reduce((sofar: OrderEntry[], words) => {
      const read = orAsks(() => revise(sofar, entriesIn(words, form), words));
      return Array.isArray(read) ? read : sofar;
    }, []);
    const dated = form.weeks ? { ...form, weeks: { ...form.weeks, latest: before.at(-1)?.week } } : form;
    // "In batches, please: 14, 12…" gives its unit once for all.
    const own = withUnit(entriesIn(text, dated), /\bin [a-z]+(?=[,:\n]|$)/im.exec(text)?.[0] ?? "", form);
    return { entries: revise(withUnit(before, text, form), own, text, cancels) };
  });
}

/** Each week that a text names, with the words that lead up to it, for an order in which weeks play different parts. */
export function weeksNamed(text: string, form: OrderForm): { week: number; before: string; after: string }[] {
  const read = orAsks(() => {
    const marks = new Marks();
    const marked = keepOwnClauses(markUp(text, form, marks), form);
    const between = marked.toLowerCase().split(markPattern("{week}"));
    return marksIn(marked, "week").flatMap((mark, at) => {
      const { ids, scope } = marks.key(mark);
      return scope === "named"
        ? ids.map((id) => ({ week: Number(id), before: between[at] ?? "", after: between[at + 1] ?? "" }))
        : [];
    });
  });
  return Array.isArray(read) ? read : [];
}

/** Why an amount can't be an order for whole things, if it can't. */
export function faultIn(value: number, things: string, most: number): string | undefined {
  if (value < 0) return `I can't do a negative number of ${things}.`;
  if (value > most) return `That's far more ${things} than could ever be right.`;
  return Number.isInteger(value) ? undefined : `It has to be a whole number of ${things}.`;
}
