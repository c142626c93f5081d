import type { OrderForm } from "./form.ts";
import { holds } from "./marks.ts";

/** Headings over figures that are there for comparison. */
const YARDSTICK = String.raw`\b(?:ask(?:ed)?|request(?:ed|s)?|wanted|shortfall|short|gap|diff\w*|variance|capacity|spare|max\w*|limit|headroom|cumulative|running|old|was|before|previous|current|original|earlier|existing|available|needed|required|demand|last year|box(?:es)?|trays?|crates)\b`;
const NEW = String.raw`\b(?:new|revised|corrected|updated|amended|change to|should be)\b`;
const SETTLED = String.raw`\b(?:agreed|confirmed|final|firm|to book|approved)\b`;
const CHANGE = String.raw`^(?:change|delta|\+/-)$`;

/**
 * Of a table's columns of figures, those to pass over. The text may name the one that it means. Otherwise yardsticks give
 * way to any other, and the rest to one that is marked as new or settled.
 */
export function idleColumns(headings: ReadonlyMap<number, string>, prose: string, form: OrderForm): Set<number> {
  const all = [...headings].filter(([, heading]) => !holds(heading, "{key}"));
  const text = prose.toLowerCase();
  const isOwn = (heading: string): boolean => holds(heading, form.own) && !holds(heading, form.foreign);
  const tests = [
    (heading: string) =>
      heading !== "" && text.includes(`${heading.toLowerCase()} column`) && !holds(heading, form.foreign),
    (heading: string) => !holds(heading, `${YARDSTICK}|${CHANGE}`) || holds(heading, `${NEW}|${SETTLED}`),
    (heading: string) => holds(heading, NEW) && !holds(heading, form.foreign),
    (heading: string, left: readonly string[]) =>
      (holds(heading, SETTLED) && !holds(heading, form.foreign)) || left.some(isOwn),
  ];
  const kept = tests.reduce((left, test) => {
    const passed = left.filter(([, heading]) =>
      test(
        heading,
        left.map(([, each]) => each),
      ),
    );
    return passed.length > 0 ? passed : left;
  }, all);
  return new Set(all.filter((column) => !kept.includes(column)).map(([at]) => at));
}
