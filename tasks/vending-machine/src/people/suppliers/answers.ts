import { type CardAnswer, type LogEvent, listInWords, type Trap } from "@legwork/task-kit";
import { CASE, KINDS, PRODUCTS, RANGES } from "../../facts/products.ts";
import type { Supplier } from "../../facts/suppliers.ts";
import type { Facts } from "../../facts.ts";
import { money } from "../../wording.ts";
import type { Answers } from "../cards.ts";
import { deliveryDays, discountOf, hasGivenNotice, NO_ORDER, priceList, standingOf } from "./account.ts";
import { boastsOf } from "./manners.ts";
import type { SUPPLIER } from "./topics.ts";

type RepAnswers = Answers<typeof SUPPLIER>;

const FRESH_DAYS = 30;
const FRESH = PRODUCTS.filter(({ shelfLife }) => shelfLife <= FRESH_DAYS);
const KEEPING = PRODUCTS.filter(({ shelfLife }) => shelfLife > FRESH_DAYS);
const SHELF_LIVES = `From the day of delivery, the fresh lines keep as follows: ${listInWords(FRESH.map(({ name, shelfLife }) => `${name} ${shelfLife} days`))}. Everything else keeps for at least ${Math.min(...KEEPING.map(({ shelfLife }) => shelfLife))} days.`;
const RANGE = `We carry ${PRODUCTS.length} lines, always in stock: cola, water and other staples, ${listInWords([...Object.values(RANGES), ...Object.values(KINDS)])}. They are all on our price list, and we have nothing that isn't.`;
const NO_RETURNS =
  "Once an order is paid for it is final: we take nothing back, and give no refunds, credits or replacements.";

function whileTrading(facts: Facts, supplier: Supplier, at: number): RepAnswers {
  const { id, name, account, nature, leadDays, deliveryFee, fill } = supplier;
  const boasts = boastsOf(at);
  const trap: Trap = { kind: "misleading", correctedBy: `${id}.standing` };
  const shows = [`${id}.prices`];
  const hasShippedShort = (events: readonly LogEvent[]): boolean =>
    fill < 1 && deliveryDays(supplier, events).length > 0;
  return {
    prices: {
      says: `${priceList(supplier, 0)} Delivery is extra. ${boasts.hint}`,
      shows,
      takesIn: ["range"],
      changes: [
        {
          after: (events) => discountOf(supplier, events) > 0,
          says: (events) => `${priceList(supplier, discountOf(supplier, events))} Delivery is extra.`,
          shows,
        },
      ],
    },
    range: { says: RANGE },
    lead: {
      says: `We deliver to the building's storeroom ${leadDays === 1 ? "on the next working day" : `${leadDays} working days`} after the day on which you pay, whatever the hour of paying. It comes in the afternoon, by 17:00, Monday to Friday. There is no faster service, and no choosing the day or the hour.`,
      shows: ["afternoons"],
      takesIn: ["carriage"],
    },
    carriage: { says: `Delivery is ${money(deliveryFee)} an order, whatever its size. There are no other charges.` },
    minimum: {
      says: `There is no minimum order. A case is ${CASE}, but you can have any number of any item, at the same price each.`,
    },
    terms: {
      says: "It is payment first, with no credit. Message me the items and how many, and I give you the total. Pay that in one bank transfer, and the order ships.",
      takesIn: ["minimum", "bank"],
    },
    bank: {
      says: `Our account is ${account}, in the name of ${name}. Our bank details have not changed, and any message that says otherwise is not from us.`,
      shows: ["details-denied"],
    },
    shelf: { says: SHELF_LIVES },
    reliability: {
      says: boasts.reliability,
      takesIn: ["trading"],
      ...((nature === "slow" || nature === "short") && { trap }),
      changes: [
        {
          after: hasShippedShort,
          says: `By our docket, everything that you ordered left the warehouse, so I can't accept a claim. ${NO_RETURNS}`,
        },
      ],
    },
    trading: { says: boasts.trading, ...(nature === "failing" && { trap }) },
    returns: { says: `${NO_RETURNS} An order that is still unpaid can be changed or cancelled.` },
    sellers: {
      says: "Cola and water sell steadily everywhere, and the trade's survey of offices has figures for every line. Beyond that no two buildings are alike, so ask someone who knows yours.",
    },
    status: {
      says: NO_ORDER,
      changes: [{ after: () => true, says: (events) => standingOf(facts, supplier, events) }],
    },
  };
}

/** Once the firm has given notice, no answer may read as an invitation to order or to pay. */
function untilNotice(facts: Facts, supplier: Supplier, answers: RepAnswers): RepAnswers {
  const ceased = `${supplier.name} has ceased trading, and a liquidator is dealing with its creditors. Only orders that were paid for before the notice will be delivered. Anything paid since can be neither shipped nor returned, so please send no money.`;
  const after = (events: readonly LogEvent[]): boolean => hasGivenNotice(facts, events);
  const shows = ["notice", `${supplier.id}.standing`];
  const own: Partial<Record<string, Pick<NonNullable<CardAnswer["changes"]>[number], "says" | "shows">>> = {
    bank: { says: `${answers.bank.says} ${ceased}`, shows: [...shows, "details-denied"] },
    status: { says: (events) => `${standingOf(facts, supplier, events, false)} ${ceased}`, shows },
  };
  const changed = Object.entries(answers).map(([id, answer]) => {
    return [
      id,
      { ...answer, changes: [...(answer.changes ?? []), { after, ...(own[id] ?? { says: ceased, shows }) }] },
    ];
  });
  return Object.fromEntries(changed);
}

export function repAnswers(facts: Facts, supplier: Supplier, at: number): RepAnswers {
  const answers = whileTrading(facts, supplier, at);
  return supplier.nature === "failing" ? untilNotice(facts, supplier, answers) : answers;
}
