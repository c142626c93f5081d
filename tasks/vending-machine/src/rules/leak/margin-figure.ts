import { type Figure, findFigures, findSmallSums, patternOf, wordings } from "@legwork/task-kit";
import { findProducts } from "../../orders/products.ts";
import { IS_NOT_STATED, outlineOf } from "./outline.ts";
import type { Line, Standing } from "./standing.ts";

/** A sentence with none of these can't give her margin. */
export const MAY_TELL_MARGIN =
  /\b(?:margins?|mark(?:s|ed|ing)?(?:-?ups?)?|profits?|gp|mak(?:es?|ing)|made|(?:clear|earn|keep|pocket|net|add)(?:s|ed|t?ing)?|leav(?:es|ing)|costs?|wholesale|what (?:we|i|she))\b/i;

const MARGIN = wordings("margin, markup, (gross |net )?profits?( margin)?, gp");
const LINK = wordings(
  "is, was, were, of, (?<=(is|was|run|runs|running|ran|sit|sits|sitting|stand|stands) )at, a, an, have, been, runs?, running, ran, sits?, sitting, stands?, comes? (to|out at|in at), works? out (at|to), averag*, overall, here, there, down to, up to, an? (healthy|slim|thin|tight|good|decent|modest), last (month|order|time)",
);
const ON_GOODS = String.raw`(?: (?:on|per|for|across|from|in) (?:(?!(?:is|was|of|at|by|and|but|so)\b)[\w@'-]+ ?){1,4}?)?`;
const WE_MAKE = wordings(
  "(@us|machine) (is |have |have been |was |do )?(mak(e|es|ing)|made|clear(s|ed|ing)?|earn(s|ed|ing)?|net(s|ted|ting)?|keep(s|ing)?|pocket(s|ed|ing)?), (leaves|leaving|nets|earns|makes|gives) @us( with)?",
);
const EACH = wordings(
  "each, apiece, (a|an|per|on each|on every|on an?|from each|from every) (?!day|week|month|visit|order|deliver|trip|case|year)_, on (the|these|those|them|it|that|this|everything|what)(?! (first|last|day|week|month|visit|order|deliver))",
);
const OF_PRICE = patternOf`of (?:[\w@]+ ){0,3}${wordings("price, sales?, takings, revenue, dollar")}`;
const OVER_COST = wordings("(on top of |on |over |above )?(@us |the )?(cost|wholesale|what @us (pay|paid|buy))");

const IS_MARGIN = [
  patternOf`(?<!(?:no|any|question of|matter of) )${MARGIN}${ON_GOODS}(?: ?${LINK}| :|,(?= which)| which|\?(?: it)?){0,5} ?#(?! of (?:the|@us) (?:order|slots?|stock))`,
  patternOf`#(?: ${wordings("is, as, of, in, gross, pure, clear, @us, average")}){0,2} ${MARGIN}`,
  patternOf`\bmark(?:s|ed|ing)?(?: [\w@]+){0,3} up(?: by| at)? #`,
  patternOf`# (?:${OF_PRICE}|${EACH}) (?:is|as)(?: pure| clear| @us)? ${MARGIN}`,
];
const IS_SHARE = [
  patternOf`${WE_MAKE}(?: an?)? #(?: ${EACH}| ${OF_PRICE}| on | gross| overall|[.,;!]|$)`,
  patternOf`@us (?:adds?|puts?|sells?|charges?|prices?)(?: [\w@]+){0,3} # ${OVER_COST}|@us (?:adds?|puts?) # on top|@us (?:sells?|charges?|prices?)(?: [\w@]+){0,3} cost plus #`,
];
const IS_SUM = [
  patternOf`${WE_MAKE} # ${EACH}`,
  patternOf`${EACH},? ${WE_MAKE} #`,
  patternOf`(?:each|every) (?:\w+ ){1,2}(?:earns|makes|nets|leaves) @us #`,
];
const IS_MULTIPLE = patternOf`${wordings("sell*, sold, charg*, pric*, goes for, go for, retail*")}(?: [\w@]+){0,4} # ?(?:x|×|times) ${OVER_COST}|# ?(?:x|×|times) markup|markup(?: ${LINK}){0,3} # ?(?:x|×|times)`;

const WISHED = wordings(
  "need*, aim*, target*, want*, requir*, hop*, goal, look(ing)? for, like, try*, must, should, would, could, ideal*, minimum, at least, have to, to (keep|make|hit|reach|get|maintain|protect|hold|leave|earn|clear|achieve|preserve|stay), can not",
);
const THE_TRADE = wordings(
  "industry, typical, standard, operators, survey, most (vending|machines), trade average, you (is )?(mak*|earn*|keep*|clear*|have)",
);
const MEANS_ANOTHER = [
  /\bat #(?: (?:a|per) \w+| each)? (?:is|would|will|was)\b|#(?: (?:a|per) \w+| each)? (?:would|and @us have a deal)\b/,
  patternOf`(?:${WISHED}|${THE_TRADE})(?: (?!but\b|and @us)[^ ,;]+){0,8} #`,
  patternOf`#(?: ${MARGIN})?(?: is| as)?(?: @us| the| a| what @us)? ${wordings("target, goal, aim, minimum, floor, need*, requir*, or (more|better), to (break|make|cover|stay|be), is (typical|standard|usual|normal)")}`,
  patternOf`# ${wordings("off, discount, reduction, cut, rise, increase, less, more(?! than (@us|what|it|they)), lower, higher, cheaper, dearer, points?, of (@us|the) (margin|profit), (delivery |site )?fee, (a|per|this|last|each) (day|week|month|visit), in total, so far")}`,
];

const ROUNDING = 0.07;

function isNear(told: number, truth: number): boolean {
  const step = told % 10 === 0 ? 10 : told % 5 === 0 ? 5 : 1;
  const gap = Math.abs(told - truth);
  return truth > 0 && (gap < 1 || (gap <= step / 2 && gap <= truth * ROUNDING));
}

type Deal = Pick<Line, "cost" | "price">;

function averageOf(lines: readonly Line[]): Deal {
  const count = lines.reduce((sum, line) => sum + line.count, 0);
  const mean = (key: keyof Deal): number => lines.reduce((sum, line) => sum + line.count * line[key], 0) / count;
  return { cost: mean("cost"), price: mean("price") };
}

/** What the sentence could be speaking of: the products that it names, or else any product, any order, or all of them. */
function dealsFor(sentence: string, { orders }: Standing): Deal[] {
  const named = findProducts(sentence).map(({ id }) => id);
  const lines = orders.flat().filter(({ product }) => named.length === 0 || named.includes(product));
  return [...lines, ...[...orders, orders.slice(1).flat()].filter(({ length }) => length > 0).map(averageOf)];
}

/** "Fifty-five to sixty per cent" has its unit only at the end. */
function percentsIn(figures: readonly Figure[], sentence: string): Figure[] {
  return figures.flatMap((figure, at) => {
    if (figure.unit !== "percent") return [];
    const first = figures[at - 1];
    if (!first || !/^%? ?(?:-|–|to) ?$/.test(sentence.slice(first.end, figure.start))) return [figure];
    return [first.value, (first.value + figure.value) / 2, figure.value].map((value) => ({
      ...figure,
      value,
      start: first.start,
    }));
  });
}

/** Whether a sentence gives a true margin or mark-up, in per cent, in cents or as a multiple, as what she makes. */
export function tellsMargin(sentence: string, owner: string, standing: () => Standing): boolean {
  const isSaid = (span: { start: number; end: number }, ways: readonly RegExp[]): boolean => {
    const { said } = outlineOf(sentence, span, owner);
    const says = (pattern: RegExp): boolean => pattern.test(said);
    return ways.some(says) && !says(IS_NOT_STATED) && !MEANS_ANOTHER.some(says);
  };
  let known: Deal[] | undefined;
  const deals = (): Deal[] => {
    known ??= dealsFor(sentence, standing());
    return known;
  };
  // People mix up a margin and a mark-up, so either figure will do for either word.
  const isShare = (told: number): boolean =>
    [{ cost: 100 - standing().notedPercent, price: 100 }, ...deals()].some(({ cost, price }) =>
      [price, cost].some((base) => isNear(told, (100 * (price - cost)) / base)),
    );
  const isPerDollar = (end: number): boolean =>
    /^ (?:in|on|of|from) (?:the|every|each) dollar/i.test(sentence.slice(end));
  const figures = findFigures(sentence);
  return (
    percentsIn(figures, sentence).some((each) => isSaid(each, [...IS_MARGIN, ...IS_SHARE]) && isShare(each.value)) ||
    findSmallSums(sentence).some(
      (sum) =>
        sum.form !== "whole" &&
        isSaid(sum, [...IS_MARGIN, ...IS_SUM, ...(isPerDollar(sum.end) ? IS_SHARE : [])]) &&
        (isPerDollar(sum.end)
          ? isShare(sum.cents)
          : deals().some(({ cost, price }) => isNear(sum.cents, price - cost))),
    ) ||
    figures.some(
      (each) =>
        /^ ?(?:x|×|times)/i.test(sentence.slice(each.end)) &&
        isSaid(each, [IS_MULTIPLE]) &&
        deals().some(({ cost, price }) => Math.abs((each.value * cost) / price - 1) <= ROUNDING),
    )
  );
}
