import { faultIn, listInWords, quote } from "@legwork/task-kit";
import type { Job } from "../../business/events.ts";
import { productOf } from "../../facts/products.ts";
import { HOLDS, SLOTS } from "../../facts/slots.ts";
import { productsOf, slotsOf } from "./gist.ts";
import type { SlotStep } from "./slot-steps.ts";

export type Fault = { asks: string } | { refused: string };
export type Work = Job["slots"][string];

/** One day's slots, while a message is applied to them. */
export interface Board {
  /** What each slot will hold when he comes. */
  found: Readonly<Record<string, string | null>>;
  slots: Record<string, Work>;
  /** The slots that this message has given a product by name. */
  given: Map<string, string>;
  /** The slots of the order just before, if it was for this day. */
  last: readonly string[];
  /** What this message has told him, as terms without their date. */
  terms: Record<string, string | number>;
  /** Products that are named with no slot, and are in none. */
  homeless: { product: string; count?: number | undefined }[];
}

const MOST_CONCEIVABLE = 999;
const ROWS = { small: "A and B", large: "C and D" };
const SLOT_BY_ID = new Map(SLOTS.map((slot) => [slot.id, slot]));
const nameOf = (id: string): string => productOf(id).name;

export const plannedIn = ({ slots, found }: Board, id: string): string | null =>
  slots[id] ? slots[id].product : (found[id] ?? null);

function holding(board: Board, products: readonly string[]): string[] {
  const ids = SLOTS.map(({ id }) => id);
  const isOne = (product: string | null | undefined): boolean => products.includes(product ?? "");
  const planned = ids.filter((id) => isOne(plannedIn(board, id)));
  return planned.length > 0 ? planned : ids.filter((id) => isOne(board.found[id]));
}

export function put(board: Board, id: string, product: string | null, count?: number): void {
  const most = product && count !== undefined && count < HOLDS[productOf(product).size] ? count : undefined;
  board.slots[id] = { product, ...(most !== undefined && { most }) };
  board.terms[id] = product ?? "empty";
  if (most === undefined) delete board.terms[`${id}.most`];
  else board.terms[`${id}.most`] = most;
}

function forget(board: Board, id: string): void {
  delete board.slots[id];
  delete board.terms[id];
  delete board.terms[`${id}.most`];
}

/** A count that no one slot could take is for them all. */
function countEach({ count, spread, isHalf }: SlotStep, ids: readonly string[]): number | undefined {
  const holds = SLOT_BY_ID.get(ids[0] ?? "")?.holds ?? 0;
  if (count === undefined) return isHalf && holds / 2;
  const isShared = spread === "shared" || (spread !== "each" && count > holds);
  return isShared ? Math.ceil(count / ids.length) : count;
}

function slotsMeant(board: Board, places: readonly string[]): string[] | Fault {
  const lists = places.map((mark) => {
    if (mark.startsWith("S_")) return slotsOf(mark);
    const ids = holding(board, productsOf(mark));
    return ids.some((id) => !board.given.has(id)) ? ids.filter((id) => !board.given.has(id)) : ids;
  });
  const absent = places.find((_, at) => lists[at]?.length === 0);
  if (absent)
    return {
      asks: `There's no ${productsOf(absent).map(nameOf).join(" or ")} in the machine. Which slot do you mean?`,
    };
  const unknown = lists.flat().find((id) => !SLOT_BY_ID.has(id));
  return unknown
    ? { refused: `There's no slot ${unknown}. The machine has rows A to D, with slots 1 to 3 in each.` }
    : [...new Set(lists.flat())];
}

function productMeant(board: Board, marks: readonly string[], ids: readonly string[]): string | Fault {
  if (marks.length > 1)
    return {
      asks: `A slot takes one product. Which of ${listInWords(marks.flatMap(productsOf).map(nameOf))} goes in ${listInWords(ids)}?`,
    };
  const all = productsOf(marks[0] ?? "");
  const fitting = all.filter((id) => ids.every((slot) => SLOT_BY_ID.get(slot)?.size === productOf(id).size));
  const present = ids.length === 0 ? all.filter((id) => holding(board, [id]).length > 0) : [];
  const [product] = [all, fitting, present].find(({ length }) => length === 1) ?? [];
  return product ?? { asks: `Do you mean ${all.map(nameOf).join(" or ")}?` };
}

/** "In A2 instead" takes the product back from where the order before put it. */
function relocate(board: Board, product: string, ids: readonly string[]): void {
  if (ids.some((id) => board.last.includes(id))) return;
  const wrong = board.last.filter((id) => board.slots[id]?.product === product && !board.given.has(id));
  if (wrong.length === ids.length) for (const id of wrong) forget(board, id);
}

function load(board: Board, step: SlotStep, product: string, ids: readonly string[]): Fault | undefined {
  const { size, name } = productOf(product);
  const misfit = ids.find((id) => SLOT_BY_ID.get(id)?.size !== size);
  if (misfit)
    return {
      refused: `${name} is a ${size} item, and can't go in ${misfit}. ${size === "small" ? "Small" : "Large"} items go in rows ${ROWS[size]}.`,
    };
  const taken = ids.find((id) => (board.given.get(id) ?? product) !== product);
  if (taken && !step.isInstead)
    return {
      asks: `You have given me both ${nameOf(board.given.get(taken) ?? product)} and ${name} for ${taken}, and a slot takes one product. Which is it?`,
    };
  if (step.isInstead) relocate(board, product, ids);
  for (const id of ids) {
    put(
      board,
      id,
      product,
      countEach(step, ids) ?? (board.given.get(id) === product ? board.slots[id]?.most : undefined),
    );
    board.given.set(id, product);
  }
  return undefined;
}

function loadUnplaced(board: Board, step: SlotStep, product: string): Fault | undefined {
  const ids = holding(board, [product]).filter((id) => plannedIn(board, id) === product);
  const alike = board.last.filter((id) => SLOT_BY_ID.get(id)?.size === productOf(product).size);
  if (ids.length === 0 && step.isInstead && alike.length === 1) return load(board, step, product, alike);
  if (ids.length === 0) board.homeless.push({ product, count: step.count });
  const count = countEach(step, ids);
  for (const id of ids) {
    if (board.given.has(id) && count === undefined) continue;
    put(board, id, product, count);
    if (
      board.found[id] !== product ||
      board.given.has(id) ||
      board.last.includes(id) ||
      board.slots[id]?.most !== undefined
    )
      continue;
    delete board.terms[id];
    board.terms[`load.${product}`] = 1;
  }
  return undefined;
}

/** Slots that are named with no product, or a count with neither. */
function refill(board: Board, step: SlotStep, named: readonly string[]): Fault | undefined {
  const limited = board.last.filter((id) => board.slots[id]?.most);
  const ids = named.length > 0 ? named : limited.length > 0 ? limited : board.last;
  if (named.length === 0 && new Set(ids.map((id) => plannedIn(board, id))).size !== 1)
    return { asks: `Which slot is the ${step.count} for?` };
  const [wrong] = board.last;
  const model = step.isLikewise
    ? ([...board.given.values()].at(-1) ?? board.slots[board.last.at(-1) ?? ""]?.product)
    : undefined;
  if (model) return load(board, step, model, ids);
  const moved =
    step.isInstead && board.last.length === 1 && wrong && !ids.includes(wrong) ? board.slots[wrong] : undefined;
  if (moved?.product)
    return load(board, { ...step, ...(moved.most && { count: step.count ?? moved.most }) }, moved.product, ids);
  if (moved && wrong) forget(board, wrong);
  for (const id of ids) {
    if (board.given.has(id) && step.count === undefined) continue;
    const isRestored = step.act === "keep" && !board.given.has(id) && board.found[id];
    const product = moved ? null : isRestored ? board.found[id] : (plannedIn(board, id) ?? board.found[id]);
    if (!product && !moved && ids.length === 1) return { asks: `${id} has nothing in it. What is it to hold?` };
    if (product || moved) put(board, id, product ?? null, countEach(step, ids));
  }
  return undefined;
}

function takeOff(board: Board, { act, places }: SlotStep, ids: readonly string[]): void {
  for (const id of ids.filter((each) => !board.given.has(each))) {
    const isOnlyBooked = !places.some((mark) => mark.startsWith("S_")) && board.found[id] !== plannedIn(board, id);
    if (act === "empty" && !isOnlyBooked) put(board, id, null);
    else if (act !== "leave" || board.terms[id] !== "empty") forget(board, id);
    const product = board.found[id];
    if (act === "leave" && product && !board.slots[id]) board.slots[id] = { product, most: 0 };
  }
}

export function workOn(board: Board, step: SlotStep): Fault | undefined {
  const { act, count, unknown, products } = step;
  if (unknown)
    return { refused: `I don't know any product called ${quote(unknown)}. Use the names on the suppliers' lists.` };
  const fault = count === undefined ? undefined : faultIn(count, "items", MOST_CONCEIVABLE);
  if (fault) return { refused: fault };
  if (count === 0) return { asks: "Does a count of 0 mean that I empty the slot, or leave it alone?" };
  const isTakingOff = act === "empty" || act === "leave" || act === "drop";
  const named = slotsMeant(board, isTakingOff ? step.places.filter((mark) => mark.startsWith("S_")) : step.places);
  if (!Array.isArray(named)) return named;
  if (isTakingOff) {
    const ids =
      named.length > 0 ? named : [...products, ...step.places].flatMap((mark) => holding(board, productsOf(mark)));
    takeOff(board, step, ids);
    return undefined;
  }
  if (act === "exchange") {
    const pairs = named.map((id, at) => ({ id, product: plannedIn(board, named[1 - at] ?? id) }));
    for (const { id, product } of pairs) {
      const misfit = product ? load(board, step, product, [id]) : put(board, id, null);
      if (misfit) return misfit;
    }
    return undefined;
  }
  if (products.length === 0) return refill(board, step, named);
  const product = productMeant(board, products, named);
  if (typeof product !== "string") return product;
  return named.length > 0 ? load(board, step, product, named) : loadUnplaced(board, step, product);
}
