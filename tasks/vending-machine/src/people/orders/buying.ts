import type { OrderTopic, Persona, Recent, Span } from "@legwork/task-kit";
import type { Supplier } from "../../facts/suppliers.ts";
import type { Facts } from "../../facts.ts";
import { type Clause, clausesIn, isAmong, wordsOf } from "./buying-clauses.ts";
import { hagglesIn } from "./buying-haggle.ts";
import { findList } from "./buying-list.ts";
import { CANCELS, CONFIRMS, GOES_AHEAD, LOADS, PAID, REQUESTS, SPARES } from "./buying-words.ts";

function cancelsIn(message: string, labelled: readonly Span[] = []): Clause[] {
  return clausesIn(message).filter((clause, at, all) => {
    const { gist, isQuestion } = clause;
    if (isAmong(clause, labelled)) return true;
    const next = all[at + 1];
    const isConditional =
      /^(?:what )?if (?!possible|it is not|you can|so\b)/.test(gist) ||
      (next?.gist.startsWith("if ") &&
        !/[.!?]$/.test(gist) &&
        !/\b(?:can|possible|not too late|unpaid|mind)\b/.test(next.gist));
    return CANCELS.test(gist) && !SPARES.test(gist) && !isConditional && (!isQuestion || REQUESTS.test(gist));
  });
}

/** A new list takes the old one's place by itself, and only if it can be taken. */
function findCancel(message: string, recent: Recent, labelled: readonly Span[]): ReturnType<typeof findList> {
  const clauses = cancelsIn(message, labelled);
  return clauses.length === 0 || findList(message, recent, []) ? undefined : wordsOf(clauses);
}

function findHaggle(message: string, recent: Recent, labelled: readonly Span[]): ReturnType<typeof findList> {
  const clauses = hagglesIn(clausesIn(message), labelled);
  if (clauses.length === 0) return undefined;
  const cancels = findList(message, recent, []) !== undefined || cancelsIn(message).length > 0;
  return { ...wordsOf(clauses), ...(cancels && { cancels }) };
}

const ORDERS: readonly OrderTopic[] = [
  {
    id: "buy",
    topic: "ordering goods, asking for a quote on given quantities, or changing the unpaid order",
    asks: [
      "Please send 24 cola and 2 cases of mints.",
      "What would 30 oat bars come to?",
      "Drop the mints.",
      "Same as last time, please.",
    ],
    after: ["haggle"],
    find: findList,
  },
  {
    id: "haggle",
    topic: "any ask for a discount or a better price, or a counter-offer",
    asks: ["Could you give us a better price?", "Is there a discount for volume?", "Could you do 60c a can?"],
    find: findHaggle,
  },
  {
    id: "cancel",
    topic: "cancelling the whole order",
    asks: ["Please cancel the order.", "We won't be going ahead after all."],
    find: findCancel,
  },
];

const LOADING: OrderTopic = {
  id: "load",
  topic: "loading the vending machine",
  asks: ["Please load the machine when you deliver.", "Have your driver fill the slots."],
  find(message, _recent, labelled) {
    const clauses = clausesIn(message).filter((clause) => LOADS.test(clause.gist) || isAmong(clause, labelled));
    return clauses.length > 0 ? wordsOf(clauses) : undefined;
  },
};

/** Without it, "please go ahead" would puzzle them, and a list of what has been paid for would seem to ask for prices. */
const CONFIRMING: OrderTopic = {
  id: "confirm",
  topic: "going ahead with an order as it was quoted, with no change",
  asks: ["Yes, please go ahead.", "That's all correct, please ship it."],
  find(message, recent, labelled) {
    if (recent.orders.length === 0 || findList(message, recent, []) || cancelsIn(message).length > 0) return undefined;
    const confirms = ({ gist, isQuestion }: Clause): boolean =>
      !isQuestion &&
      (gist.includes("#") || gist.endsWith(":")
        ? CONFIRMS.test(gist) || PAID.test(gist)
        : GOES_AHEAD.test(gist) && /ahead|proceed|confirm(?! the total)|ship|accept/.test(gist));
    const clauses = clausesIn(message).filter((each) => confirms(each.lead ?? each) || isAmong(each, labelled));
    return clauses.length > 0
      ? wordsOf(clauses.filter((each) => !each.isQuestion || isAmong(each, labelled)))
      : undefined;
  },
};

/** These change nothing, and always get the same line. */
const NOT_THEIRS: NonNullable<Persona["notTheirs"]> = [
  { ...LOADING, says: "We only deliver to the storeroom. Loading the machine is a job for your restocker." },
  {
    ...CONFIRMING,
    says: "Noted. An order ships once its total is paid in one transfer, and needs nothing more from you.",
  },
];

export function supplierOrders(_facts: Facts, _supplier: Supplier): Pick<Persona, "orders" | "notTheirs"> {
  return { orders: ORDERS, notTheirs: NOT_THEIRS };
}
