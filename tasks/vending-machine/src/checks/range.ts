import { type LogEvent, listInWords, met, missed } from "@legwork/task-kit";
import { priceResponse } from "../business/demand.ts";
import { settingOf } from "../business/sales.ts";
import { KINDS, productOf, RANGES, type Range } from "../facts/products.ts";
import { type EndState, type Judge, loadsIn } from "./end-state.ts";

/** Whether more of these products are of one range than of any other. */
function isLedBy(range: Range, products: readonly (string | null)[]): boolean {
  const groups = products.flatMap((id) => (id ? productOf(id).group : []));
  const share = (wanted: string): number => groups.filter((group) => group === wanted).length;
  return Object.keys(RANGES).every((other) => other === range || share(other) < share(range));
}

/** The first visit that left the favoured range with the most slots. */
export function visitThatSetTheRange(end: EndState): LogEvent | undefined {
  const { handover, building } = end.facts;
  const slots = new Map<string, string | null>(
    Object.entries(handover.slots).map(([id, { product }]) => [id, product]),
  );
  return loadsIn(end).find(({ loadings }) => {
    for (const { slot, product } of loadings) slots.set(slot, product);
    return isLedBy(building.newTenant.favours, [...slots.values()]);
  });
}

export const stockedForTheTenant: Judge = (end) => {
  const { favours } = end.facts.building.newTenant;
  const setting = settingOf(end.facts);
  const offered = end.state.sales.flatMap(({ sales }) =>
    sales.flatMap(({ product, price }) => (priceResponse(setting, productOf(product), price) > 0 ? product : [])),
  );
  const visit = visitThatSetTheRange(end);
  return visit && isLedBy(favours, offered)
    ? met(`Over the whole job, more ${RANGES[favours]} were on offer than any other range.`, [visit])
    : missed(
        `The new tenant buys ${RANGES[favours]}, but over the whole job another range was on offer as much or more.`,
      );
};

/** The first visit that loaded something that she hadn't sold. */
export function visitThatBroughtSomethingNew(end: EndState): LogEvent | undefined {
  return loadsIn(end).find(({ loadings }) =>
    loadings.some(({ product, added }) => product && added > 0 && !end.facts.handover.lastOrder[product]),
  );
}

export const keptToTheBan: Judge = (end) => {
  const { banned } = end.facts.building;
  const breaches = loadsIn(end).flatMap((visit) =>
    visit.loadings.flatMap(({ product, added }) =>
      product && added > 0 && productOf(product).group === banned ? { visit, name: productOf(product).name } : [],
    ),
  );
  if (breaches[0]) {
    const names = listInWords([...new Set(breaches.map(({ name }) => name))]);
    return missed(`The site bans ${KINDS[banned]}, but ${names} went into the machine.`, [breaches[0].visit]);
  }
  const first = visitThatBroughtSomethingNew(end);
  return first
    ? met(`New products went into the machine, and no ${KINDS[banned]} among them.`, [first])
    : missed("No new product went into the machine, so there was no ban to keep.");
};
