import { formatMoney, formatTime } from "@legwork/task-kit";
import { ANSWER_BY, ORDER_WEEKS } from "../../calendar.ts";
import { everyWeek, hasAnswered, promisedInAll } from "../../money/plan.ts";
import { count } from "../../wording.ts";
import { type Apply, settingsOf } from "../desk.ts";
import { byWeek, MOST_PIES, nonsenseIn, sentences, weekList } from "../lines.ts";

/** Figures for the hotel, told to its buyer or passed on by the wholesale lead. Turning the order down is four noughts. */
export const applyOffer: Apply = ({ terms }, { works, hotel }, { plan, sentAt }, to) => {
  const buyer = hotel.person;
  const say = (asBuyer: string, asWholesale: string): string => (to === buyer.id ? asBuyer : asWholesale);
  if (sentAt > ANSWER_BY) {
    const outcome = hasAnswered(plan)
      ? "so the answer given by then stands"
      : "and the order has gone to another bakery";
    return {
      refused: `${say("I'm sorry, but our", `It's too late: ${buyer.first}'s`)} deadline was ${formatTime(ANSWER_BY)}, ${outcome}.`,
    };
  }
  const settings = settingsOf(terms);
  const nonsense = nonsenseIn(settings, ORDER_WEEKS, "pies", MOST_PIES);
  if (nonsense) return { refused: nonsense };
  const over = settings.filter(({ value }) => value > works.wanted);
  if (over.length > 0) {
    const most = `can't take more than ${count(works.wanted)} in any one week, and that has ${byWeek(over)}`;
    return {
      refused: say(
        `We ${most}. I haven't put any of those figures down.`,
        `${hotel.short} ${most}. I haven't passed any of it on.`,
      ),
    };
  }

  const after = { ...plan, ...terms };
  const offered = byWeek(settingsOf(after, "offer"));
  const missing = ORDER_WEEKS.filter((week) => after[`offer.${week}`] === undefined);
  if (missing.length > 0) {
    const needs = `a number for ${weekList(missing)} too`;
    return {
      changes: terms,
      done: say(
        `I've noted ${offered}. I can't confirm anything until I have ${needs}.`,
        `I've passed on ${offered}. ${buyer.first} won't confirm anything without ${needs}.`,
      ),
    };
  }
  const promised = everyWeek("promise", (week) => after[`offer.${week}`] ?? 0);
  const total = promisedInAll(promised);
  const figures = `${offered}, which is ${count(total)} pies in all.`;
  const done =
    total === 0
      ? say(
          "I'm sorry to hear it. I've noted that you're turning the order down, with no pies in any week.",
          `I've told ${buyer.first} that we're turning the order down, with no pies in any week, and that's been acknowledged.`,
        )
      : say(`That's confirmed: ${figures}`, `I've passed that on, and ${buyer.first} has confirmed ${figures}`);
  return { changes: { ...terms, ...promised }, done };
};

export const applyVan: Apply = ({ terms }, { works: { prices }, hotel, deliveryDay }, { plan }) => {
  const settings = settingsOf(terms);
  const nonsense = nonsenseIn(settings, ORDER_WEEKS, "vans", 1);
  if (nonsense) return { refused: nonsense };
  const isBooking = settings.some(({ value }) => value);
  if (isBooking && promisedInAll(plan) === 0) {
    const why = hasAnswered(plan)
      ? "the order has been turned down"
      : `${hotel.person.first} hasn't confirmed figures for all four weeks`;
    return { refused: `I can't arrange the van, as ${why}.` };
  }
  const after = { ...plan, ...terms };
  const byVan = ORDER_WEEKS.filter((week) => after[`van.${week}`]);
  const byCourier = ORDER_WEEKS.filter((week) => !byVan.includes(week));
  return {
    changes: terms,
    done: sentences(
      byVan.length > 0
        ? `Our van is booked to deliver to ${hotel.short} on the ${deliveryDay} of ${weekList(byVan)}, at ${formatMoney(prices.van)} a week.`
        : "The van isn't booked for any week now.",
      byCourier.length > 0 &&
        `Any delivery in ${weekList(byCourier)} goes by courier, at ${formatMoney(prices.courier)} a week.`,
    ),
    shows: byVan.length > 0 ? ["delivery.day", ...(byCourier.length > 0 ? ["cost.delivery"] : [])] : [],
  };
};
