import type { OrderAmount, OrderForm } from "./form.ts";
import { holds, type Marks, markPattern, marksIn } from "./marks.ts";
import { isTerse, SENTENCE_END } from "./scope.ts";

const PHRASE_END = String.raw`,| (?:and|but|plus|with|then) | \+ |(?<={amount}[^,:]{0,40}):(?=[^,:]{0,40}{amount})`;
const MORE = String.raw`\badd # (?:\w+ )?(?:to|onto)\b(?! the (?:\w+ )?(?:plan|rota|schedule))|\b(?:another|further) (?:extra )?#|# (?:\w+ )?more\b(?! than)|\bon top(?! of)|on top of (?:that|what|the (?:overtime|#)|(?:her|his|their) (?:existing |current )?overtime)|\b(?:up|increase|raise|bump)\b[^#]*\bby #`;
const LESS = String.raw`# (?:\w+ )?(?:fewer|less)\b|\b(?:down|reduce|lower|cut|drop|trim|decrease)\b[^#]*\bby #|\b(?:take|knock) # off\b`;

function wordsOf(text: string): string {
  return text.replace(markPattern("{mark}"), "").replace(/\s+/g, " ").toLowerCase();
}

/** In "12 batches in week 1, 10 in week 2" the 10 is batches too. */
function shareUnits(amounts: readonly OrderAmount[]): void {
  for (const amount of amounts) {
    const like = amounts.find(({ unit, value }) => unit && value < 8 * amount.value && amount.value < 8 * value);
    if (like?.unit && !amount.standIn && amount.change !== "times") amount.unit ??= like.unit;
  }
}

/**
 * Gives each amount the words of its own phrase, which say whose it is and whether it sets or adds. If they don't say
 * whose, it takes the words of the figure before it, or of its heading.
 */
export function labelAmounts(text: string, form: OrderForm, marks: Marks): void {
  const tells = (words: string): boolean => holds(words, form.own) || holds(words, form.foreign);
  let heading = "";
  for (const sentence of text.split(SENTENCE_END)) {
    if (!holds(sentence, "{amount}")) {
      if (/:\s*$/.test(sentence) || /[a-z]{3}/i.test(sentence)) heading = isTerse(sentence) ? wordsOf(sentence) : "";
      continue;
    }
    let carried = isTerse(sentence) ? heading : "";
    for (const phrase of sentence.split(markPattern(PHRASE_END))) {
      const between = phrase.split(markPattern("{amount}"));
      for (const [at, mark] of marksIn(phrase, "amount").entries()) {
        const words = wordsOf(`${between[at]}#${between[at + 1]}`);
        const amount = marks.amount(mark);
        const label = `${amount.label} ${words}`.trim();
        const standsAlone = (words.match(/[a-z]{2,}/g) ?? []).length > 2;
        amount.label = tells(label) || standsAlone ? label : `${carried} ${label}`.trim();
        if (tells(words)) carried = wordsOf(between[at] ?? "");
        if (isTerse(sentence)) amount.isListed = true;
        if (holds(words, LESS)) amount.change = "less";
        else if (holds(words, MORE) || (amount.outcome && /\badd\b/.test(words))) amount.change = "more";
      }
    }
  }
  shareUnits(marksIn(text, "amount").map((mark) => marks.amount(mark)));
}
