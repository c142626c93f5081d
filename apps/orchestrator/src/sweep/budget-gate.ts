import { chargesOf, type Db, needsOfAgent } from "@legwork/store";
import pLimit from "p-limit";
import { BudgetError } from "../models/stored-spend.ts";
import { usdText } from "../print/usd.ts";
import { type AgentSpec, modelOf } from "./agents.ts";
import { plainModelsOf, type Settings } from "./settings.ts";

interface Admitted {
  allowanceUsd: number;
  ended: Promise<unknown>;
}

/**
 * Lets tries begin. The budget itself is kept call by call, but a try that meets it halfway is money wasted. So as it
 * runs low, fewer run at once, and none begins once even its agent's cheapest so far would not fit.
 */
export class BudgetGate {
  readonly #db: Db;
  readonly #sweepId: number;
  readonly #settings: Settings;
  readonly #running = new Set<Admitted>();
  readonly #inTurn = pLimit(1);
  #closedBy: BudgetError | undefined;

  constructor(db: Db, sweepId: number, settings: Settings) {
    this.#db = db;
    this.#sweepId = sweepId;
    this.#settings = settings;
  }

  get closedBy(): BudgetError | undefined {
    return this.#closedBy;
  }

  close(reason: BudgetError): void {
    this.#closedBy ??= reason;
  }

  /** Plays when there is room, or never if the gate closes first. */
  async admit(agent: AgentSpec, play: () => Promise<void>): Promise<void> {
    const { budgetUsd } = this.#settings;
    const spends = modelOf(agent) !== undefined || plainModelsOf(this.#settings).length > 0;
    if (budgetUsd === null || !spends) return this.#closedBy ? undefined : play();
    const begun = await this.#inTurn(async () => {
      const allowanceUsd = await this.#waitForRoom(agent, budgetUsd);
      if (this.#closedBy) return undefined;
      const playing = play();
      const admitted: Admitted = {
        allowanceUsd,
        ended: Promise.allSettled([playing]).then(() => this.#running.delete(admitted)),
      };
      this.#running.add(admitted);
      return { playing };
    });
    await begun?.playing;
  }

  /** Gives what to allow for the try: its agent's dearest so far, or else the cost cap. */
  async #waitForRoom({ name }: AgentSpec, budgetUsd: number): Promise<number> {
    while (!this.#closedBy) {
      const running = [...this.#running];
      const needs = await needsOfAgent(this.#db, this.#sweepId, name);
      const { chargedUsd, inFlightUsd } = await chargesOf(this.#db, this.#sweepId);
      const spentUsd = chargedUsd - inFlightUsd;
      const allowanceUsd = needs?.mostUsd ?? this.#settings.maxCostUsd;
      if (running.length === 0 && needs && spentUsd + needs.leastUsd > budgetUsd + 1e-9) {
        const next = `another attempt by ${name} needs ${usdText(needs.leastUsd)} or more`;
        this.close(
          new BudgetError(
            `The budget of ${usdText(budgetUsd)} is reached: ${usdText(spentUsd)} is spent, and ${next}.`,
          ),
        );
      }
      const promisedUsd = running.reduce((sum, each) => sum + each.allowanceUsd, allowanceUsd);
      if (running.length === 0 || spentUsd + promisedUsd <= budgetUsd) return allowanceUsd;
      await Promise.race(running.map((each) => each.ended));
    }
    return 0;
  }
}
