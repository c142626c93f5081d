/** Sums of prices aren't exact in binary. */
const ROUNDING_USD = 1e-9;

/**
 * Lets an agent call until it has spent its cap, so it can pass the cap by one call at most. Refusing a call on its
 * worst case would stop a dear model far short of a cheap one. Calls that might reach the cap together go one by one.
 */
export class CostCap {
  #spentUsd = 0;
  readonly #capUsd: number;
  readonly #underWay = new Map<Promise<void>, number>();

  constructor(capUsd: number) {
    this.#capUsd = capUsd - ROUNDING_USD;
  }

  /** Gives the way to say what the call cost, or nothing if the cap is spent. */
  async admit(worstCaseUsd: number): Promise<((costUsd: number) => void) | undefined> {
    while (this.#spentUsd < this.#capUsd) {
      const heldUsd = this.#underWay.values().reduce((sum, usd) => sum + usd, 0);
      if (this.#spentUsd + heldUsd < this.#capUsd) return this.#hold(worstCaseUsd);
      await Promise.race(this.#underWay.keys());
    }
    return undefined;
  }

  #hold(worstCaseUsd: number): (costUsd: number) => void {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#underWay.set(promise, worstCaseUsd);
    return (costUsd) => {
      this.#spentUsd += costUsd;
      this.#underWay.delete(promise);
      resolve();
    };
  }
}
