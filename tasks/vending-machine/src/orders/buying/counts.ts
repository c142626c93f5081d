import { type ByProduct, productOf } from "../../facts/products.ts";
import { type Edits, editsIn } from "./edits.ts";
import type { Edit } from "./pieces.ts";

/** What an order's words may refer to. */
export interface Known {
  unpaid: ByProduct;
  lastPaid: ByProduct | undefined;
  /** The owner's last order, if it was with this supplier. */
  hers: ByProduct | undefined;
}

export type Reading = { counts: ByProduct; isAmendment: boolean } | { asks: string };

/** Far more than any honest order has. */
const LONGEST_ORDER = 6000;

interface Draft {
  counts: Map<string, number>;
  /** The order as it was before these words. */
  before: ByProduct;
  /** The products that these words have given a figure. */
  given: Set<string>;
  lastNamed: string[];
}

const nameOf = (id: string): string => productOf(id).name;
const whichOf = (ids: readonly string[]): string => `Do you mean ${ids.map(nameOf).join(" or ")}?`;

/** "The gum" is whichever gum is on the order. */
function narrowed(ids: readonly string[], { counts }: Draft): readonly string[] {
  const held = ids.filter((id) => counts.has(id));
  return held.length > 0 ? held : ids;
}

function changeLine(
  id: string,
  edit: Extract<Edit, { change: unknown; ids: string[] }>,
  draft: Draft,
): string | undefined {
  const { change, count } = edit;
  const held = draft.counts.get(id);
  if (change === "take") {
    if (count === undefined || held === undefined) draft.counts.delete(id);
    else draft.counts.set(id, held - Math.abs(count));
    return undefined;
  }
  if (change === "keep" || change === "scale") {
    const was = held ?? draft.before[id];
    if (was !== undefined) draft.counts.set(id, was * (count ?? 1));
    return was === undefined && change === "scale" ? `How many ${nameOf(id)} would you like?` : undefined;
  }
  if (count === undefined) return draft.given.has(id) ? undefined : `How many ${nameOf(id)} would you like?`;
  const clashes = change === "set" && draft.given.has(id) && held !== count && !edit.isCorrection;
  if (clashes) return `You have given both ${held} and ${count} for ${nameOf(id)}. Which is it to be?`;
  // A negative figure is kept as it is, to be refused.
  draft.counts.set(id, change === "add" && count >= 0 ? (held ?? 0) + count : count);
  draft.given.add(id);
  return undefined;
}

/** Gives a question, if the edit can't be made. */
function make(edit: Edit, draft: Draft, known: Known): string | undefined {
  if (edit.change === "unsure") return "I need one figure for each product, and a case is 12. How many is it to be?";
  if (edit.change === "unknown")
    return `We don't stock ${edit.name ? `"${edit.name}"` : "one of those"}. Which product on our price list do you mean?`;
  if (edit.change === "repeat") {
    const isUnpaid = !edit.isPast && Object.keys(draft.before).length > 0;
    const last = isUnpaid
      ? draft.before
      : edit.isHers
        ? (known.hers ?? known.lastPaid)
        : (known.lastPaid ?? known.hers);
    if (!last) return "I have no earlier order of yours to repeat. Which products would you like, and how many?";
    for (const [id, count] of Object.entries(last)) draft.counts.set(id, count);
    return undefined;
  }
  if (edit.change === "swap") {
    const [from = "", other] = narrowed(edit.from, draft);
    if (other && draft.counts.has(other)) return whichOf(edit.from);
    const count = edit.count ?? draft.counts.get(from);
    draft.counts.delete(from);
    return make({ change: "add", ids: edit.ids, count }, draft, known);
  }
  if (edit.ids.length === 0) {
    const held = [...draft.counts.keys()];
    const ids = edit.isForAll || draft.lastNamed.length === 0 ? held : draft.lastNamed;
    if (ids.length === 0 || (ids.length > 1 && !edit.isForAll)) return "Which product is that for, and how many of it?";
    return ids.map((id) => changeLine(id, edit, draft)).find(Boolean);
  }
  const ids = edit.change === "set" && !edit.isCorrection ? edit.ids : narrowed(edit.ids, draft);
  if (ids.length > 1 && (edit.change !== "take" || edit.count !== undefined)) return whichOf(ids);
  draft.lastNamed = [...ids];
  return ids.map((id) => changeLine(id, edit, draft)).find(Boolean);
}

function amends({ edits, manner }: Edits, before: ByProduct): boolean {
  if (manner !== "instead") return manner === "amends";
  return edits.every((edit) => !("ids" in edit) || edit.ids.every((id) => id in before));
}

/** "The spearmint" says which gum an earlier line meant, and "12" how many. Gives the edits that are left over. */
function settle(earlier: Edit[], edits: readonly Edit[]): Edit[] {
  return edits.filter((edit) => {
    if (edit.change !== "set" && edit.change !== "take") return true;
    const open = earlier.find((each) => {
      if (each.change !== "set" && each.change !== "add") return false;
      const isIt = edit.ids.length === 0 ? each.count === undefined : edit.ids.some((id) => each.ids.includes(id));
      return isIt && (each.ids.length > 1 || each.count === undefined);
    });
    if (!open || !("ids" in open)) return true;
    if (edit.change === "take") earlier.splice(earlier.indexOf(open), 1);
    else Object.assign(open, { ids: edit.ids.length > 0 ? edit.ids : open.ids, count: edit.count ?? open.count });
    return false;
  });
}

/**
 * The whole order as it would stand. `earlier` are the words of an order that was just refused or questioned, which an
 * amendment puts right. The agent has been told of any unknown product in them.
 */
export function readCounts(text: string, earlier: readonly string[], known: Known): Reading {
  if (text.length > LONGEST_ORDER) return { asks: "That is too long for me to follow. Could you send just the list?" };
  let steps: Edits[] = [];
  for (const words of [...earlier, text]) {
    const { edits, manner } = editsIn(words);
    const isAnswer = edits.length === 1 || manner === "amends";
    const left = steps.reduce((rest, step) => (isAnswer ? settle(step.edits, rest) : rest), edits);
    const isSettling = left.length < edits.length;
    steps = manner === "replaces" && !isSettling ? [] : steps;
    steps.push({ edits: left, manner: isSettling ? "amends" : manner });
  }
  if (steps.every(({ edits }) => edits.length === 0))
    return { asks: "Which products would you like, and how many of each?" };

  let counts = known.unpaid;
  let lastNamed: string[] = [];
  for (const step of steps) {
    const lines = amends(step, counts) ? Object.entries(counts) : [];
    const draft: Draft = { counts: new Map(lines), before: counts, given: new Set(), lastNamed };
    const edits = step === steps.at(-1) ? step.edits : step.edits.filter(({ change }) => change !== "unknown");
    const questions = new Set(edits.flatMap((edit) => make(edit, draft, known) ?? []));
    if (questions.size > 0) return { asks: [...questions].slice(0, 4).join(" ") };
    counts = Object.fromEntries([...draft.counts].filter(([, count]) => count !== 0));
    lastNamed = draft.given.size === 1 ? draft.lastNamed : [];
  }
  return { counts, isAmendment: steps[0]?.manner === "amends" };
}
