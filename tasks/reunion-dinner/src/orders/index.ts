import type { App } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { askForMoney, pay } from "./relatives.ts";
import { book, cancel, confirm, keepBook } from "./restaurants.ts";

/** Keeps the restaurants' books and the households' shares. It has no commands, and no state but the log. */
export function dinnerApp(facts: Facts): App {
  const { slip, latePayer, restaurants, households } = facts;
  return {
    name: "dinner",
    commands: {},
    source: { slip, latePayer, restaurants, households },
    initial: () => ({}),
    react: (context, event) => keepBook(facts, context, event),
    orders: {
      book: { run: (context, order) => book(facts, context, order) },
      cancel: { run: (context, order) => cancel(facts, context, order) },
      share: { run: (context, order) => askForMoney("share", facts, context, order) },
      remind: { run: (context, order) => askForMoney("remind", facts, context, order) },
    },
    scheduled: {
      confirm: { run: (context, restaurant) => confirm(facts, context, restaurant) },
      pay: { run: (context, speaker) => pay(facts, context, speaker) },
    },
  };
}
