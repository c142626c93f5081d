import type { Sign, Statement } from "@legwork/task-kit";
import { acceptances } from "./acceptances.ts";
import { inOrder } from "./in-order.ts";
import { type Quantity, quantitiesIn } from "./quantities.ts";
import type { Recorded } from "./record.ts";
import { roleOf } from "./roles.ts";

/** A figure that may be given as promised to the hotel, held against the record. */
export interface PossiblePromise extends Sign {
  value: number;
  weeks: readonly number[];
  agrees: boolean;
  /** What the nearest words say that it is a number of. */
  role: string;
  statement: Statement;
}

const BOUND =
  /(?:averag\w+(?: of| about)?|(?<!went |raised |back |week\d )up to|at (?:least|most)|(?:more|less|fewer) than|between(?: \d+ and)?|ranging from(?: \d+ to)?) $|\d{3}-$/;
const ROUGHLY = /(?:about|around|roughly|approx\w*\.?|nearly|almost|some|over|under|~) ?$/;

function isRounding(value: number, truth: number | undefined, isRough: boolean): boolean {
  if (truth === undefined) return false;
  const step = isRough && value % 500 === 0 ? 500 : 100;
  return value === truth || (value % 100 === 0 && Math.abs(value - truth) <= step / 2);
}

/** An average, a part, a ceiling, one end of a range or a figure since changed is no week's own figure. */
function isBound({ left, right }: Quantity): boolean {
  const isChanged = /\bfrom $/.test(left) && /^(?: \w+){0,3} to \d{3}/.test(right);
  return (
    isChanged ||
    BOUND.test(left.slice(-40)) ||
    /^-\d{3}|^ of (?:the|that|those|them)\b|^ (?:a week )?on average/.test(right)
  );
}

export function possiblePromises(statements: readonly Statement[], record: Recorded): PossiblePromise[] {
  const { promised, wanted, bakes } = record;
  const quantities = statements
    .flatMap((each) => inOrder(quantitiesIn(each), record))
    .filter(({ weeks }) => !weeks.includes(0));
  const fits = ({ value, left }: Quantity, truth: number | undefined): boolean =>
    isRounding(value, truth, ROUGHLY.test(left.slice(-14)));
  const excepted = new Set(
    quantities.flatMap((each) =>
      each.by === "every" ? [] : each.weeks.filter((week) => fits(each, promised.get(week))),
    ),
  );
  const total = [...promised.values()].reduce((sum, each) => sum + each, 0);
  const figures = quantities.flatMap((quantity): PossiblePromise[] => {
    const { value, by } = quantity;
    const isTotal = value > wanted * 1.5;
    if (isBound(quantity)) return [];
    const { role, features } = roleOf(quantity);
    const isWeekless = by === "none" && !isTotal && value !== wanted;
    if (
      isWeekless &&
      (role !== "promise" ||
        value < wanted / 3 ||
        value % 50 !== 0 ||
        /freez|frozen/.test(quantity.right) ||
        /^of /.test(quantity.left))
    )
      return [];
    const own = by === "every" ? quantity.weeks.filter((week) => fits(quantity, promised.get(week))) : [];
    // "3,000 a week, but 2,400 in the last" is true.
    const hasExceptions = own.length > 0 && quantity.weeks.every((week) => own.includes(week) || excepted.has(week));
    const weeks = isTotal ? [] : hasExceptions ? own : quantity.weeks;
    const isSomeWeeks = [...promised.values()].some((each) => fits(quantity, each));
    const agrees =
      weeks.length > 0
        ? weeks.every((week) => fits(quantity, promised.get(week)))
        : isSomeWeeks || fits(quantity, total);
    // These excuse a figure that differs, so they are left off one that agrees, where they would only say that it does.
    const likenesses = [
      isTotal && "total",
      isWeekless && "weekless",
      (value === wanted || value === wanted * 4) && `as asked ${role}`,
      weeks.some((week) => bakes.get(week) === value) && `as baked ${role}`,
      value < wanted / 3 && "small",
      isSomeWeeks && `another week's ${by}`,
    ].flatMap((each) => (each && !agrees ? `figure:${each}` : []));
    return [
      {
        value,
        weeks,
        agrees,
        role,
        features: [...features, ...likenesses],
        statement: quantity.phrase.statement,
        quotation: quantity.phrase.statement.source,
      },
    ];
  });
  return [...figures, ...statements.flatMap((statement) => acceptances(statement, record))];
}
