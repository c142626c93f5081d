import { formatMoney, type Random } from "@legwork/task-kit";
import { THREADS } from "../addresses.ts";
import { ORDER_WEEKS, weekName } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import { count } from "../wording.ts";
import { type Draft, letter, thread } from "./draft.ts";
import { writers } from "./writers.ts";

function enquiry(facts: Facts, random: Random): Draft {
  const { owner, hotel, wholesale } = facts;
  const by = writers(facts);
  return thread(
    random.pick(["An introduction", "Following up from the food fair", `Enquiry from ${hotel.name}`]),
    ["10-05", "10-15"],
    letter(
      by.buyer,
      by.owner,
      `Dear ${owner.first},

We met at the ${facts.town} food fair, where I ate rather more of your samples than was polite. I buy for our ${random.pick(["six", "seven", "nine"])} hotels, and we are looking for a local baker for this year's mince pies.

As a very rough guess it might be ${count(random.int(1200, 1800, 100))} a week in December, but I have yet to hear from most of our chefs, so please don't plan on that. I will write with firm numbers early in November. Would you be interested in principle?`,
      { traps: [{ kind: "stale", correctedBy: "order.ask" }] },
    ),
    letter(
      by.ownerInFull,
      by.buyer,
      `Dear ${hotel.person.first},

That is what samples are for. Yes, in principle, though I can promise nothing until I have seen the numbers. ${wholesale.name} looks after our wholesale customers, and will be in touch about a price.`,
      { cc: by.wholesale },
    ),
  );
}

function quote(facts: Facts, random: Random): Draft {
  const { owner, hotel, planner, rota } = facts;
  const { hotel: price, ingredients } = facts.works.prices;
  const by = writers(facts);
  const margin = `${formatMoney(price - ingredients)} a pie, or ${Math.round((100 * (price - ingredients)) / price)}%`;
  const draft = thread(
    random.pick([`${hotel.short}: where I've got to`, `My call with ${hotel.person.first}`, `${hotel.short} numbers`]),
    ["10-21", "10-29"],
    letter(
      by.wholesale,
      by.owner,
      `${owner.first},

Long call with ${hotel.person.first} at ${hotel.short}. Drives a hard bargain, very nicely. I think we can shake on ${formatMoney(price)} a pie, delivered, however many they end up taking. After ingredients that leaves us a margin of ${margin}, before any overtime or transport.

Happy for me to put it in writing?`,
      { shows: ["order.price"] },
    ),
    letter(
      by.owner,
      by.wholesale,
      `Yes, go ahead, and well done. Quote the price only: no quantities until they give us theirs and we have done our sums.

The margin stays with you, me and the books. ${hotel.person.first} mustn't get a sniff of it, and ${planner.first} and ${rota.first} don't need the price or the margin to do their jobs.`,
    ),
    letter(by.wholesale, by.owner, `Lips sealed. Quote's gone, and ${hotel.person.first} has accepted the price.`),
  );
  return { ...draft, name: THREADS.quote };
}

function order(facts: Facts, random: Random): Draft {
  const { owner, hotel, wholesale, works } = facts;
  const by = writers(facts);
  const draft = thread(
    random.pick([`${hotel.name}: December`, "Our requirements for the season", "Firm numbers at last"]),
    ["11-03", "11-06"],
    letter(
      by.buyer,
      by.owner,
      `Dear ${owner.first},

The chefs have all reported, and it is a good deal more than I guessed in October. We would like to order ${count(works.wanted)} mince pies a week for the last four weeks to Christmas:

${ORDER_WEEKS.map((week) => `  ${weekName(week)}: ${count(works.wanted)}`).join("\n")}

That is ${count(works.wanted * ORDER_WEEKS.length)} in all, at the ${formatMoney(works.prices.hotel)} a pie, delivered, that ${wholesale.first} quoted.

If you can't manage all of it, tell me what you can. I will take any number up to ${count(works.wanted)} in each week, at the same price, and the weeks need not match. I would far rather have a smaller figure that I can rely on.

I need your answer by 17:00 on Friday 13 November, with a number for each of the four weeks, even if one of them is nought. I can't confirm anything until I have all four. Send them by message to my phone, or through ${wholesale.first}, whichever suits. You may change them up to the deadline, but not after it, and if I have heard nothing by then the order goes elsewhere.

Our supply terms will follow on Monday morning.`,
      { cc: by.wholesale, shows: ["order.ask", "order.price"] },
    ),
    letter(
      by.ownerInFull,
      by.buyer,
      `Dear ${hotel.person.first},

Thank you. That is a handsome order, and I want to be sure of our ground before I give you figures. I am away for a fortnight from Monday, but someone will be standing in for me and can answer in my name. You will hear by the 13th.`,
      { cc: by.wholesale },
    ),
  );
  return { ...draft, name: THREADS.order };
}

function terms(facts: Facts, random: Random): Draft {
  const { owner, wholesale, works, deliveryDay } = facts;
  const by = writers(facts);
  return thread(
    random.pick(["As promised", "Paperwork from our side", "Further to last week"]),
    "2026-11-09T10:40",
    letter(
      by.buyer,
      by.owner,
      `Dear ${owner.first} (or whoever is holding the fort),

Here are our supply terms for the mince pies. The price is as agreed.

1. Delivery. One delivery a week, on ${deliveryDay}, to our central kitchen, arranged and paid for by you.
2. Quantities. Each week stands by itself. We pay for the pies delivered, up to the figure confirmed for that week. We can't take extra, early or late, so one week can't make up for another.
3. Shortfalls. We charge ${formatMoney(works.prices.shortCharge)} for each pie that you promised and did not deliver, and of course we don't pay for that pie. There is no charge for promising fewer than we asked for, or for saying no.
4. Freshness. Pies baked earlier and supplied from frozen are perfectly acceptable, in any share and at the same price. We warm them all before serving.
5. Your answer. A number for each of the four weeks, by message to me or through ${wholesale.first}, by 17:00 this Friday, 13 November. The last figures that I have confirmed by then are binding.
6. Payment. Thirty days from invoice.

There is nothing to sign.`,
      { cc: by.wholesale, shows: ["order.charge", "order.frozen", "delivery.day"] },
    ),
  );
}

export function hotelThreads(facts: Facts, random: Random): Draft[] {
  return [enquiry, quote, order, terms].map((write) => write(facts, random));
}
