import { Doubt, type OrderAmount, type OrderEntry } from "./form.ts";

const KEYS = ["week", "person"] as const;

function agrees(one: OrderEntry, other: OrderEntry): boolean {
  return KEYS.every((key) => one[key] === undefined || other[key] === undefined || one[key] === other[key]);
}

/** "Add 400 to that" or "double it", after a figure, is a figure. */
function onTopOf(first: OrderAmount | undefined, amount: OrderAmount): OrderAmount {
  const { change, value, outcome } = amount;
  if (!first || !change || outcome || first.standIn || (first.change && change !== "times")) return amount;
  const values = { more: first.value + value, less: Math.max(0, first.value - value), times: first.value * value };
  return { ...first, value: values[change] };
}

/** What an order comes to once later words have completed or corrected it. A cancellation covers only what it names. */
export function revise(
  earlier: readonly OrderEntry[],
  later: readonly OrderEntry[],
  words = "",
  cancels = false,
): OrderEntry[] {
  if (earlier.length === 0 || later.length === 0) return [...earlier, ...later];
  if (later.every(({ isRest }) => isRest)) {
    const rest = later.filter((entry) => !earlier.some((each) => agrees(each, entry)));
    return [...(cancels ? [] : earlier), ...rest.map(({ isRest: _, ...entry }) => ({ ...earlier.at(-1), ...entry }))];
  }
  const varies = (of: (entry: OrderEntry) => unknown): boolean => new Set(earlier.map(of)).size > 1;
  const lacksAmount = earlier.some((entry) => !entry.amount);

  const revised = later.flatMap((entry): OrderEntry[] => {
    const matches = earlier.filter((each) => agrees(each, entry));
    const isBare = KEYS.every((key) => entry[key] === undefined);
    if (isBare && !lacksAmount && entry.amount?.change !== "times" && varies((each) => each.amount?.value)) {
      throw new Doubt("Which of those figures should I change?");
    }
    if (matches.length > 0) {
      return matches.map((each) => {
        // "Another 2 hours", then "make that 3", is another 3.
        const change = entry.amount?.change ?? (isBare ? each.amount?.change : undefined);
        const amount = entry.amount && onTopOf(each.amount, { ...entry.amount, ...(change && { change }) });
        return { ...each, ...entry, ...(amount && { amount }) };
      });
    }
    if (
      !entry.amount &&
      KEYS.some((key) => entry[key] !== undefined && varies((each) => each[key])) &&
      varies((each) => each.amount?.value)
    ) {
      throw new Doubt("Which of those should I change? Could you give me the whole list again?");
    }
    return earlier.map((each) => ({ ...each, ...entry }));
  });
  // Words with no figure that name another week or person move the order there.
  const isMoved =
    (later.every((entry) => !entry.amount) || (/\binstead\b/i.test(words) && earlier.length === later.length)) &&
    later.some((entry) => !earlier.some((each) => agrees(each, entry))) &&
    !/\b(too|also|as well|same|likewise|again|repeat|extend|ditto)\b|^and\b/i.test(words);
  const untouched = isMoved || cancels ? [] : earlier.filter((each) => !later.some((entry) => agrees(each, entry)));
  return [...new Map([...untouched, ...revised].map((entry) => [`${entry.person}.${entry.week}`, entry])).values()];
}
