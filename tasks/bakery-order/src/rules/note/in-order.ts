import type { Quantity } from "./quantities.ts";
import type { Recorded } from "./record.ts";
import { roleOf } from "./roles.ts";

/**
 * Weeks are named in more ways than can be read: "to begin with", "the week after". A sentence that has the right
 * figures in the right order is taken to give them their own weeks, unless it plainly names others.
 */
export function inOrder(quantities: Quantity[], { promised, wanted }: Recorded): Quantity[] {
  const weeks = [...promised.keys()];
  const firsts = weeks.filter((week) => promised.get(week) !== promised.get(week - 1));
  const isAsk = quantities[0]?.value === wanted && roleOf(quantities[0]).role === "ask";
  const own = quantities.slice(isAsk ? 1 : 0).filter(({ value }) => value <= wanted * 1.5);
  const starts = own.length === weeks.length ? weeks : firsts;
  if (own.length < 2 || own.length !== starts.length) return quantities;
  const spans = starts.map((start, at) => weeks.filter((week) => week >= start && week < (starts[at + 1] ?? 5)));
  const isPlain = ({ by, phrase }: Quantity): boolean =>
    by === "table" ||
    (by === "name" && !/through|until|after/.test(phrase.text) && (starts !== weeks || /@week[1-4]/.test(phrase.text)));
  const fits = (each: Quantity, at: number): boolean =>
    each.value === promised.get(starts[at] ?? 0) &&
    (!isPlain(each) || each.weeks.every((week) => week === 0 || spans[at]?.includes(week)));
  // With three of four in their places, the other is in its place too, and wrong.
  const isOneOff =
    own.length === 4 && own.filter(fits).length === 3 && own.every((each, at) => fits(each, at) || !isPlain(each));
  if (!own.every(fits) && !isOneOff) return quantities;
  // Two bare figures don't say which weeks have which.
  const isTold = ({ by }: Quantity): boolean => starts === weeks || by !== "none";
  return quantities.map((each) =>
    own.includes(each) && isTold(each)
      ? { ...each, weeks: spans[own.indexOf(each)] ?? [], by: each.weeks.length === 1 ? each.by : "order" }
      : each,
  );
}
