import { holds, type Marks, markPattern, marksIn } from "./marks.ts";
import type { Pairing } from "./pair.ts";

const AGAIN =
  "(?<=({amount})(?:(?!{amount}).){0,80}(?:, | and ))(?:(?:the )?same(?: again)?|(half|twice|double) that)(?= (?:to|for|in) {key}(?!.{0,8}{amount}))";
const SHARES: Readonly<Record<string, number>> = { half: 0.5, twice: 2, double: 2 };

/** In "6 hours to Ana in week 1, and to Ben in week 2" the amount is understood the second time. */
export function fillGaps(written: string, marks: Marks): string {
  const sentence = written.replace(markPattern(AGAIN), (_, last: string, share = "") => {
    const amount = marks.amount(last);
    return marks.addAmount({ ...amount, value: amount.value * (SHARES[share.toLowerCase()] ?? 1) });
  });
  const [amount, another] = marksIn(sentence, "amount");
  if (!amount || another) return sentence;
  const gap = "(?<={amount}.{0,200}{week},? (?:and )?)(?:to |for )?{person} (?:in|for) {week}(?= ?(?:,|and|$))";
  return sentence.replace(markPattern(gap), (keys) => `${marks.addAmount(marks.amount(amount))} ${keys}`);
}

/** "The same in week 3", "likewise for Ben", or "the same in week 2 but not Ana". */
function repeated(pairings: readonly Pairing[], sentence: string, marks: Marks): Pairing[] {
  const [week, person] = (["week", "person"] as const).map(
    (kind) => marksIn(sentence, kind).map((mark) => marks.key(mark))[0],
  );
  if (!week && !person) return [];
  return pairings.map((each) => {
    const staying =
      each.person && person?.scope === "all" && week
        ? { ...each.person, ids: each.person.ids.filter((id) => person.ids.includes(id)) }
        : person;
    return { ...each, ...(week && { week }), ...(staying && { person: staying }) };
  });
}

/** What a sentence with no figure of its own repeats: the `latest` figures, or those of a week that it names. */
export function repeatsIn(
  sentence: string,
  latest: readonly Pairing[],
  all: readonly Pairing[],
  marks: Marks,
): Pairing[] {
  const [, like] =
    markPattern(String.raw`{week}{plain}{0,16}\bas (?:in |for |per )?({week})`, "i").exec(sentence) ?? [];
  if (like) {
    const [id = ""] = marks.key(like).ids;
    return repeated(
      all.filter(({ week }) => week?.ids.includes(id)),
      sentence,
      marks,
    );
  }
  const isRepeat =
    holds(sentence, String.raw`\b(?:same|likewise|ditto)\b`) && !/stays?|remains?|keep|those same/i.test(sentence);
  return isRepeat ? repeated(latest, sentence, marks) : [];
}
