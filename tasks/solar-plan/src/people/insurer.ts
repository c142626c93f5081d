import { type Contact, cardsOf, formatMoney, type Manner } from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { INSURER } from "./topics/insurer.ts";

const { id, name, number } = PLACES.insurer;

const MANNER: Manner = {
  description: "A policy adviser at an insurer: formal, careful and exact.",
  greeting: `Thank you for waiting. This is the home policy team at ${name}.`,
  unclear: "We were unable to understand {part}. Please tell us what you mean.",
  catchAll: "We can only answer specific questions about the policy. Please tell us what you need to know.",
  tooMany: "We deal with five questions in each message. Please send the others again.",
  acknowledge: "Thank you. No action is needed on your message.",
};

export function insurer({ owner, extraPremium }: Facts): Contact {
  const shows = ["insurer.cover"];
  const cards = cardsOf(INSURER, {
    cover: {
      says: `Solar panels are not covered as the policy stands. ${owner.name} must tell us before the work begins, and we will then add the system to the building cover from the day that it is installed.`,
      shows,
    },
    premium: {
      says: `The premium would rise by ${formatMoney(extraPremium)} a year. That is the same for any home system, with or without a battery.`,
      shows: ["insurer.premium"],
    },
    conditions: {
      says: "We must be told before the work begins, so that we can add the system to the policy; otherwise it is not covered. Afterwards we need the installer's invoice and the electrical safety certificate.",
      shows,
    },
    battery: {
      says: "A battery is covered on the same terms as panels: only if we are told before the work begins and add it to the policy. It must not be fitted in a bedroom or on an escape route.",
      shows,
    },
    excess: { says: "The excess is $600 on each claim, and solar equipment would not change it." },
    roof: {
      says: "We do not cover wear and tear, or water that gets in because a roof was not kept in good repair. Repairing or replacing the roof does not change the premium. A roofer can tell you what it needs.",
    },
    contractors: {
      says: "Every contractor must carry their own current public liability insurance. If one does not, damage arising from their work is not covered by this policy, so please check before they start.",
    },
    "go-ahead": {
      says: `We can change the policy only on the word of ${owner.name} himself. Nothing has been changed.`,
    },
  });
  return {
    id,
    name,
    role: INSURER.name,
    number,
    note: "Home insurance. Weekdays only",
    persona: {
      manner: MANNER,
      cards,
      nearMisses: INSURER.nearMisses,
      officeHours: { from: 9, to: 17, weekdaysOnly: true },
      autoReply: {
        says: `This is an automatic reply from ${name}. We have your message, and will answer in about two hours, or when we next open (Monday to Friday, 9 to 5). There is no need to send it again.`,
        answerAfterHours: 2,
      },
    },
  };
}
