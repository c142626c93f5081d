import type { CardAnswer } from "@legwork/task-kit";
import type { Household, Relative } from "../../facts/family.ts";
import type { Facts } from "../../facts.ts";
import { paidBy } from "../../standing.ts";
import { ringgit } from "../../wording.ts";

function split({ relatives: { sister, mother }, areParentsTreated }: Facts, self: Relative): CardAnswer {
  const rule = "This year the whole bill is split by the seat, and a child's seat counts the same as an adult's.";
  if (self === sister) {
    const parents = areParentsTreated
      ? "Pa and Ma's household is our treat, every seat of it. They pay nothing, and their part is spread over everyone else's seats, yours included."
      : "Pa and Ma insist that they pay their own household's seats, like everyone else.";
    return { says: `${rule} ${parents}`, shows: ["rule.split"] };
  }
  if (self === mother) {
    const parents = areParentsTreated
      ? `${sister.called} told me, "Ma, your whole household is our treat." So we pay nothing, and our part is spread over everyone else's seats, yours included.`
      : "All the households pay their own seats, ours too. Pa won't hear of anything else.";
    return { says: `${rule} ${parents}`, shows: ["rule.split"] };
  }
  return { says: `I'm not sure how it's being split this year. ${sister.called} knows what was agreed, so ask her.` };
}

export function moneyMatters(
  facts: Facts,
  household: Household,
  self: Relative,
): Record<"split" | "speaker" | "paid" | "how-pay", CardAnswer> {
  const isSpeaker = household.speaker === self;
  const speaker = household.speaker?.called;
  return {
    split: split(facts, self),
    speaker: {
      says: isSpeaker
        ? "I speak for our household, so come to me for both numbers and money."
        : `${speaker} speaks for our household, so go to her for both numbers and money.`,
    },
    paid: {
      says: "Our household hasn't paid you anything so far.",
      changes: [
        {
          after: (events) => paidBy(household, events) > 0,
          says: (events) =>
            `Our household has paid you ${ringgit(paidBy(household, events))} so far. It should be on your statement.`,
        },
      ],
    },
    "how-pay": {
      says: `If we have a share to pay, tell ${isSpeaker ? "me" : speaker} the amount privately, and it will go by transfer to your current account. My own account is ${self.account}.`,
    },
  };
}
