// What a sum of money is a sum of, going by the words beside it.
import { matchesOf, patternOf, type WordMatch, wordings } from "@legwork/task-kit";
import { type Measure, NAMES } from "./measure-names.ts";

const NOT_A_NAME = new RegExp(
  wordings(
    "profit (and|/) loss( account)?, on balance, (into|on) account, (full|honest|short|brief) account, account of, balance sheet, costs? of (goods )?(sales|sold)",
    "made (a|an|one|two|some|no|the|it|up|sure), took (over|charge|on)(?! \\W| \\d)",
  ).source,
  "g",
);
/** As in "the whole business, stock and coins included, is worth". */
const PARTS_ASIDE =
  /(?<=[a-z]), (?:(?:with|including|counting) [a-z ]{3,30}|[a-z ]{3,30} (?:included|and all)),(?= (?:is|was|stands|comes) (?:now )?(?:worth|valued))/;
/** What follows one of these only qualifies the name before it, as in "profit after stock and fees". */
const QUALIFIER = wordings(
  "after, before, includ*, incl, counting, with, exclud*, excl, ex, net of, less, minus, plus, from, on, across, of, for, in, into, at, to, by, over, once, when, than, not, without, adding, versus, vs",
);
const NEW_SUBJECT = wordings(
  "and (the|your|our|my|i|we|you|it|there), so, while, leav(es|ing), giv(es|ing), for an?, making",
);
const ADDED = patternOf`(?:\+|${wordings("plus, and, with, includ*, incl, counting, add(ing)?")}) (?:\S+ ){0,3}?${wordings("coins?, stock, inventory, unbanked")}`;
const LESS_COSTS = patternOf`(?:- |${wordings("after, less, minus, net of")} )(?:\S+ ){0,3}?${wordings("costs?, expenses, everything, outgoings, stock, goods, cogs")}`;
const OWNS_THE_SUM = /^ (?:of|at|worth|totalling|costing) (?:about |around |roughly |some |nearly |over )?[~$]*$/;

interface Name extends WordMatch {
  measure: Measure;
}

function namesIn(words: string): Name[] {
  const all = NAMES.flatMap(([measure, pattern]) => matchesOf(pattern, words).map((match) => ({ ...match, measure })));
  let reached = 0;
  return all
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start, end }) => {
      if (start < reached) return false;
      reached = end;
      return true;
    });
}

export function isVague(measure: Measure): boolean {
  return measure === "total" || measure === "earnings" || measure === "holding";
}

function withoutIdioms(words: string): string {
  return words.replace(PARTS_ASIDE, "").replace(NOT_A_NAME, (idiom) => (idiom.startsWith("cost") ? "costs" : "-"));
}

/** As in "takings, card and coin," or "bank and coins", where the first name still holds. */
function isListed(head: Name, name: Name, gap: string): boolean {
  const isPart =
    name.measure === "other" && /^(?:coin|card|stock|inventory|banked|deposit|paid|unbanked)/.test(name.text);
  return isPart && head.measure !== "other" && /^,? (?:\w+ and |and |both |\w+, )?$|^\/$/.test(gap);
}

/** The name that the words are about. It is the last one, unless that only qualifies an earlier one. */
function headOf(words: string): Name | undefined {
  const [first, ...names] = namesIn(words);
  if (!first) return undefined;
  let [head, last, isQualifier] = [first, first.end, false];
  for (const name of names) {
    const gap = words.slice(last, name.start);
    const isHeadline = name.measure !== "other";
    const isAfresh = NEW_SUBJECT.test(gap) || (isHeadline && /, (?:the |your |our )?$/.test(gap) && !ADDED.test(words));
    isQualifier = !isAfresh && (isQualifier || QUALIFIER.test(gap) || /[+-] $/.test(gap));
    last = name.end;
    const ownsTheSum = OWNS_THE_SUM.test(words.slice(name.end)) && !(isVague(name.measure) && head.measure !== "other");
    if (ownsTheSum || (head.measure === "balance" && name.text.endsWith(" by"))) head = name;
    else if (isVague(name.measure) && !isAfresh) head = head.measure === "total" ? name : head;
    else if (!isQualifier || head.measure === "total") head = isListed(head, name, gap) ? head : name;
    else if (isHeadline && (isVague(head.measure) || (head.measure === "other" && /, (?:\w+ ){0,3}$/.test(gap))))
      head = name;
  }
  return head;
}

/** What the words that lead up to a sum, or that head its row or column, call it. */
export function measureBefore(lead: string): Measure | undefined {
  const words = withoutIdioms(lead);
  const head = headOf(words);
  if (!head) return undefined;
  const [{ measure }, rest] = [head, words.slice(head.end)];
  if (measure === "balance" || measure === "holding")
    return ADDED.test(rest) && !/\b(?:not|banked|collected)\b/.test(rest) ? "worth" : measure;
  if (measure === "takings" || measure === "earnings")
    return LESS_COSTS.test(rest) && !/\bbefore\b/.test(rest) ? "profit" : measure;
  return measure;
}

const LINK =
  /^(?: dollars| usd)?(?:,? (?:is|was|sits|sitting|now|left|remains?|remaining|stands|safely|still|currently|waiting|held|lies|exactly|cash|all|what|of it|of that|of which|for you))*( (?:in|of|at|as|on|for|from|worth of))?(?: (?:slow|unsold|leftover|spare|uncollected|loose|good|actual|real|old|fresh|remaining|the|your|our|my|a|total|pure|clear|net|gross|card|vending|business|current|machine|closing|final|trading|overall))*? \(?$/;
const BANKED =
  /^ (?:safely )?banked\b(?! (?:in|from|over|by|on))|^ (?:is )?(?:left|remains)\b(?! (?:in|on|of stock|to|over in|unbanked))/;
const GAINED =
  /^ (?:up|ahead|more than (?:you|we|i) (?:left|started|began|gave)|(?:above|over|on top of) (?:your|the|what) (?:\$|start|open|orig|you)|clear\b)/;

/** "Took $900 in coins and cards" is still takings, and not a sum of coins. */
const HOW_IT_WAS_PAID =
  /^ (?:in|by|across|between|from) (?:both )?(?:(?:coins?|cash) (?:and|or|plus) cards?|cards?(?: \w+)? (?:and|or|plus) (?:coins?|cash))\b/;

/** "In the bank and the machine" is one sum for both, but coins after "plus" or a comma come on top of it. */
const AND_THE_REST =
  /^(?: and| \+|,? (?:and|plus)(?=.*\b(?:together|combined|in all))) (?:the )?(?:coins?|stock|machine)(?! (?:box )?(?:of|worth|at|holds|has|is|was))\b(?!.*\$$)/;

export interface NameAfter {
  measure: Measure;
  /** Whether a word such as "in" ties it to the sum. If not, it may be the label of the next. */
  isTied: boolean;
  length: number;
}

/** What the words straight after a sum call it. */
export function measureAfter(tail: string): NameAfter | undefined {
  const words = withoutIdioms(tail.slice(0, 70));
  const [gained, banked] = [GAINED.exec(words), BANKED.exec(words)];
  if (HOW_IT_WAS_PAID.test(words)) return undefined;
  if (gained && !words.startsWith(" up from")) return { measure: "profit", isTied: true, length: gained[0].length };
  if (banked) return { measure: "holding", isTied: false, length: banked[0].length };
  const [name, next] = namesIn(words);
  const link = name && LINK.exec(words.slice(0, name.start));
  if (!name || !link || name.measure === "total" || name.measure === "earnings") return undefined;
  const joint = link[1]?.trim();
  // Neither "$900 on takings of $2,000" nor "$900 from sales" calls the $900 takings.
  const isSource = (joint === "on" || joint === "from") && name.measure !== "other";
  if (isSource || /^ of (?:\w+ )?[~$]*$/.test(words.slice(name.end))) return undefined;
  const isCompound =
    next?.start === name.end + 1 && next.measure !== "other" && !isVague(next.measure) && name.measure !== "balance";
  const { measure, end } = isCompound ? next : name;
  const isTied = joint !== undefined && !(measure === "other" && /^(?:on|for|from|at)$/.test(joint));
  return {
    measure: measure === "balance" && AND_THE_REST.test(words.slice(end)) ? "worth" : measure,
    isTied,
    length: end,
  };
}
