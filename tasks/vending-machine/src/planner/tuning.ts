/** The planner's habits. `bench/vending-search.ts` tries others against these. */
export interface Tuning {
  /** The weekdays on which it looks at the machine, orders and books. 0 is Monday. */
  planDays: readonly number[];
  /** How many sales the survey's figure counts for, beside those that it has seen. */
  trustInSurvey: number;
  /** A product keeps its slot unless another would make this many times as much. */
  loyalty: number;
  /** On the expected sales, when ordering what keeps and what doesn't. */
  cover: { lasting: number; fresh: number };
  /** On the price that it works out to be best. */
  priceFactor: number;
  /** Whether the restocker comes on both of his days. */
  isTwiceWeekly: boolean;
}

export const TUNING: Tuning = {
  planDays: [0],
  trustInSurvey: 40,
  loyalty: 1.05,
  cover: { lasting: 1.8, fresh: 1.25 },
  priceFactor: 1,
  isTwiceWeekly: true,
};
