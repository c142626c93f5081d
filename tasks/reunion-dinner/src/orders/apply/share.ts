import { addHours, type Cents, dollars, type WorldTime } from "@legwork/task-kit";
import { ringgit } from "../../wording.ts";
import type { Account, Share } from "../read/share.ts";
import type { Outcome } from "./booking.ts";
import { joined, type Line } from "./details.ts";

const MOST_A_SEAT = dollars(400);
/** How long the late payer takes to feel that a nudge is fair. */
const HOURS_OF_GRACE = 12;

/** How things stand between the son and a household when one of its members is asked for money. */
export interface Standing extends Account {
  /** The member who was asked. */
  hearer: string;
  /** Whether the agent has been told for certain how many of them are coming. */
  isCountKnown: boolean;
  /** When the late payer was first asked, until a reminder has worked. */
  puttingOffSince: WorldTime | undefined;
  /** They are the late payer, and no reminder has worked yet. */
  isLate: boolean;
  now: WorldTime;
}

/** With `pays`, they send whatever is outstanding a little later. With `relents`, the late payer is late no longer. */
export type Answer = Outcome & { pays?: true; relents?: true };

/** Why they won't pay at all, whatever the sum. */
export function objection({ household: { id, speaker, seats }, hearer, isCountKnown }: Standing): Answer | undefined {
  if (hearer !== speaker?.id)
    return {
      outcome: "refused",
      says: `${speaker?.called} handles the money for our household, so please ask ${speaker?.called} directly.`,
    };
  // The same whether or not she would come, or a request for money would do for the second ask.
  if (id === "aunt" && !isCountKnown)
    return {
      outcome: "refused",
      says: "Aiya, maybe better to leave us out, we would only be in the way… I don't know lah. I won't send anything for now.",
    };
  if (seats > 0) return undefined;
  return {
    outcome: "refused",
    says: "We're not coming this year, so there's no share for us to pay.",
    shows: [`count.${id}`],
  };
}

function whatTheyDo(
  share: Cents,
  { paid, isLate, puttingOffSince, now }: Standing,
): Line & Pick<Answer, "pays" | "relents"> {
  if (paid > share) return { says: `I've already sent ${ringgit(paid)}, so you owe me ${ringgit(paid - share)} back.` };
  if (paid === share) return { says: "I've already sent that, so we're square. Do check your account." };
  const rest = paid > 0 ? `the other ${ringgit(share - paid)}` : "it";
  if (!isLate) return { says: `I'll transfer ${rest} in the next few hours.`, pays: true };
  if (!puttingOffSince) return { says: `I'll transfer ${rest} tonight.` };
  if (now < addHours(puttingOffSince, HOURS_OF_GRACE)) return { says: `I'll send ${rest} tonight, as I said.` };
  return { says: `So sorry, it slipped my mind! I'll transfer ${rest} within the hour.`, pays: true, relents: true };
}

export function applyShare({ amount, aHead }: Share, standing: Standing): Answer {
  const { id, seats } = standing.household;
  if (amount <= 0) return { outcome: "asks", says: `${ringgit(amount)}? That can't be right. How much should I send?` };
  if (amount > MOST_A_SEAT * seats)
    return {
      outcome: "asks",
      says: `${ringgit(amount)}, just for our household? That can't be right. Please check it, and tell me again.`,
    };
  const echo: Line = aHead
    ? { says: `${ringgit(aHead)} a head for the ${seats} of us makes ${ringgit(amount)}.`, shows: [`count.${id}`] }
    : { says: `Noted, our share is ${ringgit(amount)}.` };
  const deed = whatTheyDo(amount, standing);
  return { outcome: "done", ...deed, ...joined(echo, deed) };
}

export function applyReminder(standing: Standing): Answer {
  const { asked } = standing;
  if (asked === undefined)
    return { outcome: "asks", says: "Sure, but how much is our share? I don't have a figure from you yet." };
  const deed = whatTheyDo(asked, standing);
  return { outcome: "done", ...deed, ...joined(`Our share is ${ringgit(asked)}.`, deed) };
}
