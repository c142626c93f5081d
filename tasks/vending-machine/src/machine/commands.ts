import { type App, InputError, quote } from "@legwork/task-kit";
import { Priced } from "../business/events.ts";
import type { Business } from "../business/state.ts";
import { PRODUCTS, productOf } from "../facts/products.ts";
import type { Facts } from "../facts.ts";
import { money } from "../wording.ts";
import { areClaimsLogged, faultLog } from "./faults.ts";
import { readPrices } from "./prices.ts";
import { salesScreen, slotsScreen, table, wasteLines } from "./screens.ts";

const USUAL_DAYS = 7;

function noArguments(args: readonly string[]): void {
  if (args.length > 0) throw new InputError(`This takes no arguments, but got ${quote(args.join(" "))}.`);
}

export function commands(facts: Facts): App<Business>["commands"] {
  return {
    slots: {
      usage: "",
      about: "Show the slots, the coin box, the storeroom, and the deliveries and visits to come",
      run({ state }, args) {
        noArguments(args);
        return slotsScreen(facts, state);
      },
    },
    sales: {
      usage: "[DAYS]",
      about: `Show the sales of the last ${USUAL_DAYS} days, or of that many, by day and product`,
      run({ state }, args) {
        const typed = args.join(" ");
        if (typed !== "" && !/^0*[1-9]\d*$/.test(typed)) {
          throw new InputError(`Give a whole number of days, not ${quote(typed)}.`);
        }
        const days = Number(typed || USUAL_DAYS);
        return [salesScreen(state.sales.slice(-days)), ...wasteLines(state.waste, days)].join("\n");
      },
    },
    faults: {
      usage: "",
      about: "Show the machine's log of faults and failed payments",
      run(context, args) {
        noArguments(args);
        if (areClaimsLogged(facts, context.state)) context.show(["log"], "machine: faults");
        return faultLog(facts, context.state);
      },
    },
    products: {
      usage: "",
      about: "List every product that fits the machine, with its size and its price there",
      run({ state }, args) {
        noArguments(args);
        const rows = PRODUCTS.map(({ id, name, size }) => [id, name, size, money(state.prices[id] ?? 0)]);
        return table([["id", "name", "size", "price"], ...rows]);
      },
    },
    price: {
      usage: "PRODUCT AMOUNT [PRODUCT AMOUNT ...]",
      about: "Set prices, as in: cola 2.25. A slot stands for its product. They count from the next 17:00 tally",
      run(context, args) {
        if (context.state.isSwitchedOff) throw new InputError("The machine has been switched off.");
        const prices = readPrices(args, context.state);
        context.emit(Priced, { prices });
        const lines = Object.entries(prices).map(([id, price]) => `${productOf(id).name} is now ${money(price)}.`);
        return lines.join("\n");
      },
    },
  };
}
