import { matchesOf, type Phrase, type Statement, type WordMatch } from "@legwork/task-kit";
import { ORDER_WEEKS } from "../../calendar.ts";
import { EVERY_WEEK, SOME_WEEKS, weeksIn } from "./weeks.ts";

/** A number of pies, and the weeks that it is given for. */
export interface Quantity {
  value: number;
  weeks: readonly number[];
  /** How its weeks are known. `every` may have exceptions nearby, and `none` has no weeks. */
  by: "table" | "run" | "name" | "order" | "every" | "none";
  phrase: Phrase;
  match: WordMatch;
  /** Its whole sentence, on each side of it. */
  left: string;
  right: string;
}

const PIES = /(?<![\w$.@£#])(?:\d{3,5}|0)(?![\w%]|\.\d| ?(?:h|hrs?|hours|dollars)\b)/;
const BETWEEN_IN_A_RUN = /^(?: (?:mince )?pies)?(?: ?(?:,|\/|and|then|\||;|·|→|-|\+|finally|followed by)){1,3} ?$/;
const UP_TO_ITS_WEEKS =
  /^(?: (?:mince|pies|they|he|she|asked for|wanted|promised|confirmed|agreed|a week|per week|weekly|each|again))*(?: ?(?:\(|-|,(?= (?:in|for) )))?(?: (?:in|for|on|during|each|of|both|the|weeks?|delivery))* ?$/;
const FROM_ITS_WEEKS = /^(?:[ :,()|=-]|→)*(?:[^ ,;]{1,14} ){0,5}(?:[:=(-] )?~?$/;
const MAX_IN_A_SENTENCE = 24;

/** Figures in brackets are a list of their own: "3,000 (2,500), 2,750 (2,500)". */
function placed({ phrases }: Statement): Quantity[][] {
  const main = { line: "", found: [] as { phrase: Phrase; match: WordMatch; offset: number }[] };
  const lists = [main];
  let list = main;
  phrases.forEach((phrase, index) => {
    const matches = matchesOf(PIES, phrase.text).filter(({ text }) => text !== "2026");
    const wasAside = list !== main;
    if (phrase.isAside && !phrases[index - 1]?.isAside && matches.length > 0) {
      list = { line: main.line.replace(/\d{3,5}|@week\d/g, "some"), found: [] };
      lists.push(list);
    } else if (!phrase.isAside) list = main;
    const joint = wasAside && list === main && /^\)?$/.test(phrase.joint) ? "," : phrase.joint;
    list.line += list.line && ` ${joint} `.replace(/ +/g, " ");
    list.found.push(...matches.map((match) => ({ phrase, match, offset: list.line.length })));
    list.line += phrase.text;
  });
  return lists.map(({ line, found }) =>
    found.slice(0, MAX_IN_A_SENTENCE).map(({ phrase, match, offset }) => {
      const [left, right] = [line.slice(0, offset + match.start), line.slice(offset + match.end)];
      return { value: Number(match.text), weeks: [], by: "none", phrase, match, left, right };
    }),
  );
}

function weeksInTable({ phrase }: Quantity): number[] {
  const cells = phrase.statement.text.split(" | ");
  const isNumbered = /^[1-4]\b/.test(cells[0] ?? "") && /week|wk|^#?$/.test(phrase.statement.phrases[0]?.column ?? "");
  const named = SOME_WEEKS.exec(phrase.column) ?? SOME_WEEKS.exec(cells[0] ?? "");
  if (named?.[0].includes("@")) return weeksIn(named[0], []);
  if (/^[1-4]$/.test(phrase.column)) return [Number(phrase.column)];
  return isNumbered ? [Number.parseInt(cells[0] ?? "", 10)] : [];
}

/** Four figures in a row are the four weeks', and a fifth may be their total. */
function markRuns(quantities: readonly Quantity[], gaps: readonly string[]): void {
  let start = 0;
  quantities.forEach((_, index) => {
    if (index + 1 < quantities.length && BETWEEN_IN_A_RUN.test(gaps[index + 1] ?? "")) return;
    const run = quantities.slice(start, index + 1);
    start = index + 1;
    if (run.length === 5 && (run[4]?.value ?? 0) === run.slice(0, 4).reduce((sum, { value }) => sum + value, 0))
      run.pop();
    const named = weeksIn(namedAfter(gaps[index + 1] ?? "") ?? "", []);
    const weeks = run.length === named.length ? named : ORDER_WEEKS;
    if (run.length < 2 || run.length !== weeks.length) return;
    run.forEach((quantity, at) => {
      if (quantity.by === "none") Object.assign(quantity, { weeks: [weeks[at]], by: "run" });
    });
  });
}

function namedAfter(gap: string): string | undefined {
  const named = SOME_WEEKS.exec(gap);
  return named && named.index < 60 && UP_TO_ITS_WEEKS.test(gap.slice(0, named.index)) ? named[0] : undefined;
}

function namedBefore(gap: string): string | undefined {
  const named = matchesOf(SOME_WEEKS, gap).at(-1);
  return named && gap.length - named.end < 60 && FROM_ITS_WEEKS.test(gap.slice(named.end)) ? named.text : undefined;
}

/** The weeks of an item such as "Week 2" above its own list, or of a paragraph's opening label. */
function namedAbove({ labels, text }: Statement): string | undefined {
  if (/^@week\d ?[:-]/.test(text) && text.lastIndexOf("@week") === 0) return text.slice(0, 6);
  return SOME_WEEKS.test(text) ? undefined : /^@week\d/.exec(labels[0] ?? "")?.[0];
}

/** "Every week but the second". */
function allBut(after: string): number[] {
  const exception =
    /^.{0,40}? (?:but|except|bar|apart from|other than|exception of)(?: for| in)? (.*)/.exec(after)?.[1] ?? "";
  const named = SOME_WEEKS.exec(exception);
  const excepted = named?.index === 0 ? weeksIn(named[0], []) : [];
  return ORDER_WEEKS.filter((week) => !excepted.includes(week));
}

function withWeeks(quantities: Quantity[], statement: Statement): Quantity[] {
  const gaps = quantities.map(({ left }, index) => {
    const last = quantities[index - 1];
    return left.slice(last ? last.left.length + last.match.text.length : 0);
  });
  gaps.push(quantities.at(-1)?.right ?? "");
  for (const quantity of statement.kind === "row" ? quantities : []) {
    const weeks = weeksInTable(quantity);
    if (weeks.length > 0) Object.assign(quantity, { weeks, by: "table" });
  }
  markRuns(quantities, gaps);

  let earlier: number[] = [];
  let isGapUsed = false;
  quantities.forEach((quantity, index) => {
    const [before = "", after = ""] = [gaps[index], gaps[index + 1]];
    const leading = namedBefore(
      /then(?: ,)? $/.test(before) ? "" : isGapUsed ? before.replace(SOME_WEEKS, "") : before,
    );
    const isListed = leading !== undefined && /^(?: pies)? ?[,(-]/.test(after);
    const following = isListed ? undefined : namedAfter(after);
    const isEvery =
      EVERY_WEEK.test(after.slice(0, 40).split(/ [,;(] /)[0] ?? "") ||
      /(?:weekly|flat|(?:each|every|per|a) week|(?:four|4) (?:weeks(?: are \w+)?|lots|deliveries)(?: at| of)?|4 ?[x×])(?: [:-]| \w+)? $/.test(
        before,
      );
    const named = following ?? (isEvery && !/@/.test(leading ?? "") ? undefined : (leading ?? namedAbove(statement)));
    isGapUsed = following !== undefined;
    if (quantity.by !== "none") return;
    const weeks = named ? weeksIn(named, earlier) : [];
    const isStart = isEvery && weeks.join() === "1";
    if (named && !isStart) Object.assign(quantity, { weeks, by: "name" });
    else if (isEvery) Object.assign(quantity, { weeks: allBut(after), by: "every" });
    else if (earlier.length > 0 && /then(?: ,)? $/.test(before))
      Object.assign(quantity, { weeks: weeksIn("next", earlier), by: "order" });
    if (/the same|likewise/.test(after) && weeks.length > 0)
      quantity.weeks = [
        ...weeks,
        ...weeksIn(SOME_WEEKS.exec(after.split(/the same|likewise/)[1] ?? "")?.[0] ?? "", weeks),
      ];
    if (!isEvery || (named && !isStart)) earlier = [...earlier, ...quantity.weeks];
  });
  return quantities;
}

export function quantitiesIn(statement: Statement): Quantity[] {
  return PIES.test(statement.text) ? placed(statement).flatMap((list) => withWeeks(list, statement)) : [];
}
