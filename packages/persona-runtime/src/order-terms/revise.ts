import { Doubt, type OrderEntry } from "./form.ts";

const KEYS = ["week", "person"] as const;

function agrees(one: OrderEntry, other: OrderEntry): boolean {
  return KEYS.every((key) => one[key] === undefined || other[key] === undefined || one[key] === other[key]);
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
    if (isBare && !lacksAmount && varies((each) => each.amount?.value)) {
      throw new Doubt("Which of those figures should I change?");
    }
    if (matches.length > 0) {
      return matches.map((each) => {
        // "Another 2 hours", then "make that 3", is another 3.
        const change = entry.amount?.change ?? (isBare ? each.amount?.change : undefined);
        const amount = entry.amount && { ...entry.amount, ...(change && { change }) };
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
    !/\b(too|also|as well|same|likewise)\b|^and\b/i.test(words);
  const untouched = isMoved || cancels ? [] : earlier.filter((each) => !later.some((entry) => agrees(each, entry)));
  return [...new Map([...untouched, ...revised].map((entry) => [`${entry.person}.${entry.week}`, entry])).values()];
}
