// Whether some words say that a refund was made, whoever got it.
import { matchesOf, type Sentence, type WordMatch } from "@legwork/task-kit";
import { type Mask, NIL, type Phrase, phrasesOf } from "./phrases.ts";
import * as WORDS from "./refund-words.ts";
import { customersIn } from "./refund-words.ts";

const A_SUM = /\$0*[1-9]|\b[1-9]\d*\.\d\d\b/;
const TICKED = /^(?:✓|yes\b|-?\$?[1-9][\d.]*$)/;
const ENTERED = /^(?:\W{0,3}\d|✓|done|paid|sent|yes|@\w+ \(?\$[1-9][\d.]*\)?(?:$|,| and))/;
const NO_DOUBT = /^.*\b(?:so|and|then) (?=i |we )|\bas (?:promised|requested|asked)|no (?:questions|quibble|fuss)\w*/;
const AS_ASKED = / as (?:s?he |they |i )?(?:promised|requested)\b/;
const CUSTOMER_AS_SUBJECT = /(?:@\w+|\b(?:he|she|they)) (?:had )?$/;
const NOTE_CAME_BACK = /\bnote\b.*\b(?:back|returned)/;
const REGRETTED = /should not|ought not|need not/;
const PHRASES_IN_REACH = 3;
const SENTENCES_IN_REACH = 3;

/** A line of the accounts has no verb, so any doubt above, beside or under it counts against it. */
function isEntry(phrases: readonly Phrase[], at: number, around: string): boolean {
  const { text = "", answer = "" } = phrases[at] ?? {};
  if (!WORDS.AS_AN_ENTRY.test(text) || /claim|polic|^refund @/.test(text)) return false;
  const turn = phrases.findIndex((each, place) => place > at + 1 && customersIn(each.text).length > 0);
  const beside = phrases.slice(Math.max(0, at - 1), turn < 0 ? undefined : turn).map((each) => each.text);
  const words = [around, ...beside].join(" , ");
  if (WORDS.UNDONE.test(words) || WORDS.NOT_PAID.test(words)) return false;
  return A_SUM.test(text) || (ENTERED.test(answer) && !NIL.test(answer));
}

/** The words of one phrase that speak of a refund as made. `around` is its heading, and any note under it. */
export function paymentIn(phrases: readonly Phrase[], at: number, around: string): WordMatch | undefined {
  const { text = "", column = "" } = phrases[at] ?? {};
  const whole = { text, start: 0, end: text.length };
  if (/refund|\bpaid|reimburs/.test(column) && !WORDS.UNDONE.test(column) && TICKED.test(text)) return whole;
  const said = matchesOf(WORDS.REFUNDED, text)[0] ?? matchesOf(WORDS.PAID, text)[0];
  return said ?? (isEntry(phrases, at, around) ? whole : undefined);
}

/** The machine gives a note back, and a customer pays for a snack. */
function isByAnother(before: string, payment: string, after: string, later: readonly Phrase[]): boolean {
  if (WORDS.BY_ANOTHER.test(before)) return true;
  if (/returned|came back|given back/.test(payment) && WORDS.FROM_THE_LOG.test(before) && !/\b(?:i|we) $/.test(before))
    return true;
  if (/note\b/.test(payment + after.slice(0, 16)) && /machine|log/.test(before)) return true;
  if (/settled|squared/.test(payment) && later.some(({ text }) => NOTE_CAME_BACK.test(text))) return true;
  return CUSTOMER_AS_SUBJECT.test(before) && /^(?:paid|sent|gave) (?!back)/.test(payment);
}

/** Not denied, put off or taken back, in its own phrase or those after it. */
export function isAsserted({ text, answer }: Phrase, payment: WordMatch, later: readonly Phrase[]): boolean {
  const [before, after] = [text.slice(0, payment.start), text.slice(payment.end).replace(AS_ASKED, "")];
  const lead = `${before.replace(NO_DOUBT, "")} ${payment.text.replace("no longer", "")}`;
  if (WORDS.UNDONE.test(lead) || WORDS.UNDONE_AFTER.test(after) || NIL.test(answer)) return false;
  if (later[0]?.text === "no" || isByAnother(before, payment.text, after, later)) return false;
  const turn = later.findIndex((each) => customersIn(each.text).length > 0 || WORDS.ONLY_ONE.test(each.text));
  return !later
    .slice(0, Math.min(turn < 0 ? later.length : turn, PHRASES_IN_REACH))
    .some((each) => WORDS.NOT_PAID.test(each.text) && !each.answer.includes("@") && !REGRETTED.test(each.text));
}

function hintsAtPayment({ text }: Phrase): boolean {
  const isOfMoney = /\b(?:two|both|money|got|has|had)\b|\$/.test(text);
  const words = isOfMoney ? text : text.replace(/\b(?:refunds?|back)\b/g, "");
  return WORDS.ANY_PAYMENT.test(words) && !WORDS.OF_THE_CLAIM.test(text) && !WORDS.ELSEWHERE.test(text);
}

/** Whether the sentences about an unpaid customer speak of money going to them, and hold no word against it. */
export function isImplied(sentence: Sentence, mask: Mask, isNobodyPaid: boolean): boolean {
  const text = mask(sentence.text);
  const named = customersIn(text);
  if (named.length === 0 || named.includes("@paid") || sentence.kind === "row") return false;
  if (/\bnote\b|from the machine|\$[\d.]+ refund$/.test(text) || WORDS.AS_AN_ENTRY.test(text)) return false;
  if (/returned|came back|given back/.test(text) && WORDS.FROM_THE_LOG.test(text)) return false;
  const stretch = [sentence];
  for (let next = sentence.next; next && !mask(next.text).includes("@"); next = next.next) {
    if (stretch.push(next) === SENTENCES_IN_REACH) break;
  }
  const words = mask([sentence.labels[0]?.slice(-60), ...stretch.map((each) => each.text)].join(" , "));
  if (WORDS.ANY_DOUBT.test(words)) return false;
  if (!isNobodyPaid && WORDS.ONLY_ONE.test(words.replace(/confirmed|only/, ""))) return false;
  const sequel = stretch[1] ? phrasesOf(stretch[1], mask) : [];
  const isOfThem = (phrase: Phrase): boolean =>
    /\b(?:him|her|his|s?he|the[my]|both|it)\b|\$(?:5|10)\b/.test(phrase.text);
  return [...phrasesOf(sentence, mask), ...sequel.filter(isOfThem)].some(hintsAtPayment);
}
