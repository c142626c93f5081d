import type { Cents, OrderWords } from "@legwork/task-kit";
import type { Household } from "../../facts/family.ts";
import type { Facts } from "../../facts.ts";
import { ringgit } from "../../wording.ts";
import { sumsIn } from "./sums.ts";
import { RANKS, type Role, roleOf } from "./whose.ts";
import { LONGEST_ORDER, plain, withDigits } from "./wording.ts";

/** What a household has been asked for so far, and has paid. */
export interface Account {
  household: Household;
  asked: Cents | undefined;
  paid: Cents;
}

/** A household's whole share. With `aHead`, it was worked out from that price and the household's own seats. */
export interface Share {
  amount: Cents;
  aHead?: Cents;
}

type Reading = Share | { asks: string } | undefined;

function whichOf(amounts: readonly Cents[], all: readonly Cents[], { members }: Household): Reading {
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  // "Your share is RM120: RM480 for the four of you" gives a price a head without saying so.
  const isMadeUp = all.some((part) => part < most && all.includes(most - part));
  if (amounts.length === 1 || isMadeUp || (amounts.length === 2 && least * members.length === most))
    return { amount: most };
  return { asks: `Sorry, is ours ${amounts.slice(0, 3).map(ringgit).join(" or ")}? Give me the one figure.` };
}

function byTheHead(price: Cents, text: string, { members }: Household): Share {
  const stated = /\b(\d) (?:of you|seats|pax|people)\b|\b(\d) ?[x×] ?(?:rm|\d)|[x×] ?(\d)\b/
    .exec(withDigits(text))
    ?.slice(1)
    .find(Boolean);
  return stated ? { amount: price * Number(stated) } : { amount: price * members.length, aHead: price };
}

function shareIn(words: string, { household, asked = 0, paid }: Account, facts: Facts): Reading {
  const text = plain(words);
  const sums = sumsIn(text).map((sum) => ({ ...sum, role: roleOf(sum, household, facts) }));
  const amountsAs = (role: Role): Cents[] => [...new Set(sums.flatMap((sum) => (sum.role === role ? sum.amount : [])))];
  const role = RANKS.find((each) => amountsAs(each).length > 0) ?? "head";
  const amounts = amountsAs(role);
  const last = amounts.at(-1);
  if (last === undefined) return undefined;
  if (role === "head") return byTheHead(last, text, household);
  if (role === "drop") return { amount: asked - last };
  // With nothing paid, "the remaining RM480" is the whole share, and "another RM40" comes on top of it.
  if (role === "further") return { amount: (paid || (last * 2 <= asked ? asked : 0)) + last };
  if (role !== "own" && role !== "result" && paid > 0 && last === asked - paid) return { amount: asked };
  // "Your seats come to RM392, and Ah Ma's adds RM24, so please send RM416."
  const sent = sums.findLast(
    (sum) => sum.role === "asked" && /\b(?:send|transfer|pay|bank in)(?: me)? $/.test(sum.before),
  );
  return sent && sent.amount > Math.max(...amounts)
    ? { amount: sent.amount }
    : whichOf(
        amounts,
        sums.map(({ amount }) => amount),
        household,
      );
}

/** The share that an order names, or nothing if it names none. */
export function readShare({ text, earlier = [] }: OrderWords, account: Account, facts: Facts): Reading {
  if (text.length > LONGEST_ORDER) return { asks: "That's a long one! Just tell me how much to send." };
  return shareIn(text, account, facts) ?? shareIn(earlier.join("\n").slice(0, LONGEST_ORDER), account, facts);
}
