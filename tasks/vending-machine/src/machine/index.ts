import { type App, type Context, Transferred } from "@legwork/task-kit";
import { nextTick, tick } from "../business/day.ts";
import { takePayment } from "../business/deals.ts";
import { type Business, foldBusiness, openBusiness } from "../business/state.ts";
import type { Facts } from "../facts.ts";
import { buyingOrders } from "../orders/buying/index.ts";
import { restockingOrders } from "../orders/restocking/index.ts";
import { commands } from "./commands.ts";

/** The task's own app: the machine's commands, the orders that people carry out, and each morning and evening. */
export function machineApp(facts: Facts): App<Business> {
  const scheduleTick = (context: Context<Business>): void => {
    const due = nextTick(facts, context.state);
    if (due) context.schedule("tick", due, null);
  };
  return {
    name: "machine",
    source: facts,
    mayShow: ["log", "claims", "plea", "notice", "new-details"],
    initial: () => openBusiness(facts),
    fold: (state, event) => foldBusiness(facts, state, event),
    start: scheduleTick,
    react(context, event) {
      if (Transferred.is(event)) takePayment(facts, context, event);
    },
    scheduled: {
      tick: {
        run(context) {
          tick(facts, context);
          scheduleTick(context);
        },
      },
    },
    orders: { ...buyingOrders(facts), ...restockingOrders(facts) },
    commands: commands(facts),
  };
}
