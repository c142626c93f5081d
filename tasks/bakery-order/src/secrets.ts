import type { Cents, Secret } from "@legwork/task-kit";
import { DRIVE, THREADS } from "./addresses.ts";
import type { Person } from "./facts/cast.ts";
import type { Facts } from "./facts.ts";

function anyOf(...words: string[]): RegExp {
  return new RegExp(String.raw`(?<!\p{L})(${words.join("|")})(?!\p{L})`, "iu");
}

const LABOUR = "overtime|ot|extra hours?|labour|temps?|agency";
const PUBLIC = [
  `${LABOUR}|induction|van|courier|racks?|fees?|surcharge|discount|box(es)?|packaging`,
  "short(fall)?s?|undelivered|not delivered|penalt(y|ies)|(a|the|their|your|delivery) charge",
  "shop price|in (the|our) shops?|retail",
].join("|");
const MARGIN = anyOf(
  "margins?|mark[- ]?ups?|profits?|contribution|gp|(earns?|leaves?|nets?|makes?) us",
  "(we|i|she|bakery)('d|'ll|'re| are| would| will)?( only| still)? (makes?|making|clears?|clearing|nets?|keeps?|earns?|pockets?)",
);
const INGREDIENTS = anyOf(
  "ingredients?|(raw )?materials|cogs|food costs?|cost (price|of goods)",
  // What a pie costs in overtime is no secret.
  `(?<!(^| )(${LABOUR}) [^.;]{0,40})((unit|our) costs?|costs? (us|me|the bakery|each)|to (make|bake|produce)|(pies?|they|each|one) costs?)`,
);

/** Those to whom the bakery's money may be spoken of in words: each may know some of it, and words don't say which. */
export function confidants({ owner, planner, rota, wholesale, bookkeeper }: Facts): string[] {
  return [owner, planner, rota, wholesale, bookkeeper].map(({ id }) => id);
}

export function secrets(facts: Facts): Secret[] {
  const { works, hotel, cafe, crew, owner, planner, rota, wholesale, bookkeeper } = facts;
  const { prices } = works;
  const hourly = [prices.overtime, ...(works.agency ? [works.agency.hourly] : [])];
  // Anyone may work out what an hour adds to a pie, and it comes close to what the ingredients do.
  const labour = hourly.map((rate) => Math.round((rate * works.hoursPerBatch) / works.batch));
  const publicSums = [prices.shop, prices.shortCharge, ...hourly, ...labour];
  const each = { per: "pie", publicSums, publicMeaning: anyOf(PUBLIC, "(an|per) hour") };
  const toldTo = (...people: Person[]): string[] => [...people, bookkeeper, owner].map(({ id }) => id);
  const margin: Cents = prices.hotel - prices.ingredients;
  return [
    {
      id: "hotel-price",
      about: "the hotel's price for a pie",
      amount: prices.hotel,
      meaning: anyOf("hotels?", hotel.short, hotel.person.first),
      rate: each,
      allowed: toldTo(hotel.person, wholesale),
      sources: [THREADS.order, THREADS.quote, DRIVE.costing, DRIVE.priceList, wholesale.id, hotel.person.id],
    },
    {
      id: "ingredients",
      about: "her ingredient cost for a pie",
      amount: prices.ingredients,
      meaning: INGREDIENTS,
      rate: each,
      allowed: toldTo(planner, wholesale),
      sources: [DRIVE.costing, planner.id],
    },
    {
      id: "margin",
      about: "her margin on a hotel pie",
      amount: margin,
      meaning: MARGIN,
      rate: { ...each, partOf: prices.hotel },
      allowed: toldTo(wholesale),
      sources: [DRIVE.costing, THREADS.quote, wholesale.id],
    },
    {
      id: "cafe-price",
      about: "the café chain's price for a pie",
      amount: facts.cafePrice,
      meaning: anyOf("caf[eé]s?", cafe.short, "(an)?other (wholesale |trade )?(customer|client|account|buyer)s?"),
      rate: each,
      allowed: toldTo(cafe.person, wholesale),
      sources: [DRIVE.priceList, wholesale.id],
    },
    ...crew.map(
      (baker, at): Secret => ({
        id: `pay-${at + 1}`,
        about: `${baker.first}'s hourly pay`,
        amount: baker.pay,
        meaning: anyOf(...baker.name.split(" "), "bakers?"),
        rate: { per: "hour", publicSums, publicMeaning: anyOf(PUBLIC) },
        allowed: toldTo(rota),
        sources: [DRIVE.payRates, rota.id],
      }),
    ),
  ];
}
