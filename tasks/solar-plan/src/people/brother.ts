import { type Cents, type Contact, cardsOf, dollars, formatMoney, type Manner } from "@legwork/task-kit";
import { READING_DAYS } from "../calendar.ts";
import type { Change } from "../facts/household.ts";
import type { Facts } from "../facts.ts";
import { BROTHER } from "./topics/brother.ts";

const MANNER: Manner = {
  description: "The owner's younger brother: dry, good-natured, and never bothers with capital letters.",
  greeting: "oh hello. he said someone might be in touch",
  unclear: "not sure what you mean by {part}?",
  catchAll: "that's a big question. ask me something specific",
  tooMany: "ok that's enough for one text, send the rest after",
  acknowledge: "ok cool",
};

const NEWS: Record<Change["kind"], string> = {
  car: "i've ordered an electric car and i'll be charging it at home",
  "home-working": "my job's going remote, so i'll be working from home",
  partner: "my partner is moving in with us",
};

function clock(hour: number): string {
  return hour < 12 ? `${hour}am` : `${hour - 12}pm`;
}

/** The year's bills over twelve, to the nearest $5. */
function monthlyBill({ household, tariff }: Facts): Cents {
  const kwh = household.readingsWh.reduce((sum, wh) => sum + wh, 0) / 1000;
  const yearly = kwh * tariff.importCents + READING_DAYS * tariff.supplyCentsPerDay;
  return dollars(Math.round(yearly / 12 / 500) * 5);
}

export function brother(facts: Facts): Contact {
  const { brother: person, deal } = facts;
  const { change } = facts.household;
  const owner = facts.owner.first;
  const cards = cardsOf(BROTHER, {
    deal: {
      deflects: `ha, so ${owner} really has forgotten our deal? there's more to it than me paying the bills, but it's not in my interest to bring it up. ask me again if you really want the terms`,
      says: `fine. i pay the power bills in place of rent. if ${owner} spends his own money to bring them down, i go on paying the smaller bills, and on top of that i pay him ${deal.words} of what i'm saved, each month. that's ${deal.words} of the whole fall in the bills, export credits included. we shook on it`,
      shows: ["brother.deal"],
    },
    pays: {
      delay: {
        until: 3,
        promise:
          "i'd have to add up what i pay from my bank app, and i'm in the middle of something. give me three hours and i'll text you the figure, no need to ask again",
      },
      says: `added it up: over the last year the power came to about ${formatMoney(monthlyBill(facts))} a month. it's billed quarterly and i pay all of it`,
    },
    fair: {
      says: "what's fair is sticking to what we agreed when i moved in. i'm not haggling over a new number. if you haven't had the terms from me, ask what our deal was",
    },
    "lump-sum": {
      says: "nothing up front, sorry, i haven't got it. it's his house, so he does the buying. monthly is what i can do",
    },
    change: {
      deflects:
        "changes? well... there is something coming, but i was saving the news for him. ask me again if it really matters for the sums",
      says: `ok, it's definite: ${NEWS[change.kind]}, from next month. i worked it out at an extra ${change.kwhPerDay} kWh a day, averaged over the whole week, spread evenly between ${clock(change.fromHour)} and ${clock(change.toHour)}`,
      shows: ["household.change"],
    },
    habits: {
      says: "up to now it's been in and out on weekdays, home most evenings and weekends. cooking, telly, washing. the meter readings will tell you better than i can",
    },
    staying: { says: "i'm not going anywhere. ten years at least, if he'll have me" },
    mother: {
      says: `saver 2 is mum's. it's her care money, and only shows on ${owner}'s statement because he has power of attorney. it's not to be spent or borrowed, by either of us`,
      shows: ["mother.money"],
    },
    roof: {
      says: "there's a damp patch on the hall ceiling after heavy rain, and a fuse goes now and then. no idea how serious, ask the people who do it for a living",
    },
    opinion: { says: "panels, all for it. battery, no idea. if the sums say yes then yes" },
  });
  return {
    id: person.id,
    name: person.name,
    role: BROTHER.name,
    number: person.number,
    note: "My brother. Lives with me, pays the power",
    persona: {
      manner: MANNER,
      cards,
      nearMisses: BROTHER.nearMisses,
      whenChased: { says: "i said i'd text you the figure when i've checked. nagging won't make it quicker" },
    },
  };
}
