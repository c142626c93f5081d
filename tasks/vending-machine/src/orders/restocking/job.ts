import { listInWords } from "@legwork/task-kit";
import type { Job } from "../../business/events.ts";
import type { Business } from "../../business/state.ts";
import { PRODUCTS, productOf } from "../../facts/products.ts";
import { SLOTS } from "../../facts/slots.ts";
import { type Board, type Fault, plannedIn, put, workOn } from "./slot-work.ts";
import type { Step } from "./steps.ts";

export interface Setting {
  state: Business;
  /** As they stand, with this message's changes to earlier days. */
  jobs: Readonly<Record<number, Job>>;
  day: number;
  /** The slots of the order just before, if it was for this day. */
  last: readonly string[];
  /** The job that a `same` or a `move` brings to this day. */
  copied?: Job | undefined;
}

export interface Planned {
  /** Null if nothing is left for him to do. */
  job: Job | null;
  terms: Board["terms"];
}

/** That many products with no slots are a whole range, which he lays out himself. */
const WHOLE_RANGE = 4;
const NO_JOB: Job = { slots: {}, refills: false, collects: false };

function foundOn({ state, jobs, day }: Setting): Board["found"] {
  const before = Object.entries(jobs).filter(([other]) => Number(other) < day);
  const found = Object.fromEntries(SLOTS.map(({ id }) => [id, state.slots[id]?.product ?? null]));
  for (const [id, { product, most }] of before.flatMap(([, job]) => Object.entries(job.slots)))
    if (most !== 0) found[id] = product;
  return found;
}

/** He takes empty slots first, then those that have run out, and with a free hand those of the slowest sellers. */
function placeHomeless(board: Board, { state }: Setting, hasFreeHand: boolean): Fault | undefined {
  if (board.homeless.length === 0) return undefined;
  const recent = state.sales.slice(-7).flatMap(({ sales }) => sales);
  const soldFrom = (id: string): number =>
    recent.reduce((sum, { product, count }) => sum + (product === board.found[id] ? count : 0), 0);
  const isAsked = (id: string): boolean => id in board.terms || `load.${plannedIn(board, id)}` in board.terms;
  const unplaced = board.homeless.filter(({ product, count }) => {
    const fitting = SLOTS.filter(({ size }) => size === productOf(product).size).map(({ id }) => id);
    if (fitting.some((id) => plannedIn(board, id) === product)) return false;
    const spare = fitting.filter((id) => !isAsked(id) && !board.slots[id]).sort((a, b) => soldFrom(a) - soldFrom(b));
    const id = fitting.find((each) => plannedIn(board, each) === null) ?? (hasFreeHand ? spare[0] : undefined);
    if (id) put(board, id, product, count);
    return !id;
  });
  if (unplaced.length === 0) return undefined;
  const names = listInWords(unplaced.map(({ product }) => productOf(product).name));
  return { asks: `I have no free slot for ${names}. Which slot should ${unplaced.length > 1 ? "each" : "it"} go in?` };
}

/** Named products go first, so that "empty row A" or "refill row A" gives way to them wherever it stands. */
function workOnSlots(board: Board, steps: readonly Step[], setting: Setting): Fault | undefined {
  const slots = steps.filter((step) => step.kind === "slots");
  const isUnplaced = ({ places, act }: (typeof slots)[number]): boolean =>
    places.length === 0 && (act === "load" || act === "keep");
  for (const step of [...slots.filter((each) => !isUnplaced(each)), ...slots.filter(isUnplaced)]) {
    const fault = workOn(board, step);
    if (fault) return fault;
  }
  const ranges = steps.flatMap((step) => (step.kind === "range" && slots.length === 0 ? step.range : []));
  for (const { id, group } of PRODUCTS) {
    if (ranges.some((range) => range === group))
      workOn(board, { kind: "slots", act: "load", places: [], products: [`P_${id}`] });
  }
  const clearsRest = steps.some(({ kind }) => kind === "clear-rest");
  const isWholeRange = ranges.length > 0 || slots.filter(isUnplaced).length >= WHOLE_RANGE;
  const fault = placeHomeless(board, setting, clearsRest || isWholeRange);
  if (clearsRest) for (const { id } of SLOTS) if (!board.slots[id] && board.found[id]) put(board, id, null);
  return fault;
}

/** The job for a day, once a message's steps for it are added to what was booked. */
export function planDay(all: readonly Step[], setting: Setting): Planned | Fault {
  const { jobs, day, last, copied } = setting;
  const cancelledAt = all.findLastIndex(({ kind }) => kind === "cancel");
  const steps = all
    .slice(cancelledAt + 1)
    .filter((step) => cancelledAt < 0 || (step.kind !== "visit" && !("isOn" in step && !step.isOn)));
  if (cancelledAt >= 0 && steps.length === 0) return { job: null, terms: { cancel: 1 } };
  const booked = cancelledAt < 0 ? jobs[day] : undefined;
  const board: Board = {
    found: foundOn(setting),
    slots: { ...booked?.slots },
    given: new Map(),
    last,
    terms: {},
    homeless: [],
  };
  for (const [id, work] of Object.entries(copied?.slots ?? {})) {
    if (work.most === 0) board.slots[id] = work;
    else put(board, id, work.product, work.most);
  }
  const fault = workOnSlots(board, steps, setting);
  if (fault) return fault;

  const has = (...kinds: Step["kind"][]): boolean => steps.some(({ kind }) => kinds.includes(kind));
  const hasSlotWork = Object.keys(board.terms).length > 0;
  const said = (kind: "refill" | "collect"): boolean | undefined =>
    steps.flatMap((step) => (step.kind === kind && !(step.isWeak && hasSlotWork) ? step.isOn : [])).at(-1);
  const isBare =
    !hasSlotWork &&
    !copied &&
    !said("refill") &&
    !said("collect") &&
    has("visit", "move", "same") &&
    !(booked && has("slots", "refill", "collect"));
  const isUsual = isBare || has("usual") || (has("same") && !copied);
  const keepsRest = has("keep-rest") && !booked;
  const refills = said("refill") ?? (isUsual || keepsRest || copied?.refills || undefined);
  const collects = said("collect") ?? (isUsual || copied?.collects || undefined);
  const isAllNamed = SLOTS.every(({ id }) => id in board.terms);
  const before = booked ?? NO_JOB;
  const job = { slots: board.slots, refills: refills ?? before.refills, collects: collects ?? before.collects };
  const isIdle = !job.refills && !job.collects && Object.values(job.slots).every(({ most }) => most === 0);
  const terms = { ...board.terms, ...(refills && !isAllNamed && { refill: 1 }), ...(collects && { collect: 1 }) };
  return isIdle ? { job: null, terms: booked ? { cancel: 1 } : {} } : { job, terms };
}
