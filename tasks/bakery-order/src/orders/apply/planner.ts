import { faultIn, formatMoney } from "@legwork/task-kit";
import { ORDER_WEEKS, WEEKS, weekName } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import type { Plan } from "../../money/plan.ts";
import { freezerSpace, type Works } from "../../money/works.ts";
import { count, counted } from "../../wording.ts";
import { type Apply, type Setting, settingsOf, termsOf } from "../desk.ts";
import { byWeek, MOST_PIES, nonsenseIn, sentences, weekList } from "../lines.ts";
import { beyondReach, hasService, knockOn, peakStock, reachIn, rotaHours, setIn, shopsBake } from "../reach.ts";

function inBatches({ batch }: Works, settings: readonly Setting[]): { changes: Plan; remark: string | false } {
  const rounded = settings.map((each) => ({ ...each, value: Math.ceil(each.value / batch) * batch }));
  const isRounded = settings.some(({ value }) => value % batch !== 0);
  return { changes: termsOf(rounded), remark: isRounded && `I've rounded up to whole batches of ${count(batch)}.` };
}

function limitLine({ works, rota }: Facts, plan: Plan, week: number): string {
  const reach = reachIn(works, plan, week);
  const byOvens = reachIn(works, plan, week, Number.MAX_SAFE_INTEGER);
  const isShared = Boolean(plan[`bake.${week}`] && plan[`ahead.${week}`]);
  const ovens = hasService(works, plan, week)
    ? "the ovens, with the service in that week; I can ask the engineer to move it"
    : "the ovens, and more hours won't help; I can bake ahead in an earlier week";
  const hours = `the ${rotaHours(works, plan, week)} hours on the rota; ${rota.first} is the one to ask for more`;
  const alsoOvens =
    setIn(plan, week) > byOvens
      ? `, though the ovens would stop us at ${count(Math.max(0, byOvens))}${hasService(works, plan, week) ? " with the service in that week" : ""}`
      : "";
  return sentences(
    `In ${weekName(week)} I can bake at most ${count(Math.max(0, reach))} on top of the shops' ${count(shopsBake(works, plan, week))},`,
    `and that would need ${count(setIn(plan, week))}${isShared ? `, with ${count(plan[`ahead.${week}`] ?? 0)} of them for the freezer` : ""}.`,
    `The limit is ${reach === byOvens ? ovens : hours + alsoOvens}.`,
  );
}

/** Bakes for the hotel and for the freezer, which draw on the same ovens and hours. */
export const applyBakes: Apply = ({ terms }, facts, { plan }) => {
  const { works } = facts;
  const settings = settingsOf(terms);
  const nonsense =
    nonsenseIn(settingsOf(terms, "ahead"), WEEKS, "pies", MOST_PIES) ??
    nonsenseIn(settingsOf(terms, "bake"), ORDER_WEEKS, "pies", MOST_PIES);
  if (nonsense)
    return {
      refused: sentences(
        nonsense,
        settings.some(({ week }) => week < 0) && `Nothing can be baked before ${weekName(0)}.`,
      ),
    };
  const { changes, remark } = inBatches(works, settings);
  const after = { ...plan, ...changes };

  const beyond = WEEKS.filter(
    (week) => beyondReach(works, after, week) > 0 && settings.some((each) => each.week === week && each.value > 0),
  );
  if (beyond.length > 0) {
    return {
      refused: sentences(
        "I can't set those bakes, so I've changed none of them.",
        ...beyond.map((week) => limitLine(facts, after, week)),
      ),
    };
  }
  const peak = peakStock(works, after);
  if (peak.over > peakStock(works, plan).over) {
    const racks = plan.racks ?? 0;
    return {
      refused: sentences(
        `I can't set those bakes, so I've changed none of them. We'd have ${count(peak.pies)} pies to keep frozen at the end of ${weekName(peak.week)},`,
        `and there's room for ${count(freezerSpace(works, racks))}${racks > 0 ? `, counting ${counted(racks, "rack")}` : ""}.`,
        racks < works.freezer.racks
          ? "I can book racks at the cold store, if you want more room."
          : "The cold store has no more racks.",
      ),
    };
  }

  const [fresh, ahead] = [settingsOf(changes, "bake").length > 0, settingsOf(changes, "ahead").length > 0];
  const standing = settingsOf(after, "ahead").filter(({ week, value }) => value > 0 || `ahead.${week}` in changes);
  return {
    changes,
    done: sentences(
      fresh && `The bakes for the hotel, on top of the shops', are now set at ${byWeek(settingsOf(after, "bake"))}.`,
      ahead && `Baking ahead for the freezer is now set at ${byWeek(standing)}.`,
      remark,
    ),
  };
};

export const applyShopCut: Apply = ({ terms }, facts, { plan }) => {
  const { works } = facts;
  const settings = settingsOf(terms);
  const nonsense = nonsenseIn(settings, WEEKS, "pies", MOST_PIES);
  if (nonsense) return { refused: nonsense };
  const over = settings.find(({ week, value }) => value > (works.shops[week] ?? 0));
  if (over)
    return {
      refused: `The shops' whole bake in ${weekName(over.week)} is ${count(works.shops[over.week] ?? 0)}, so I can't take that many.`,
    };
  const { changes, remark } = inBatches(works, settings);
  const isCut = settings.some(({ value }) => value > 0);
  return {
    changes,
    done: sentences(
      isCut
        ? `I've cut the shops' bake by ${byWeek(settingsOf(changes))}.`
        : `The shops get their full bake in ${weekList(settings.map(({ week }) => week))}.`,
      remark,
      isCut && `That goes against ${facts.owner.first}'s written rule that the shops must never run short, mind.`,
      knockOn(facts, plan, { ...plan, ...changes }),
    ),
    shows: isCut ? ["rule.shops"] : [],
  };
};

export const applyRacks: Apply = ({ terms: { racks = 0 } }, facts, { plan }) => {
  const { works, coldStore } = facts;
  const { racks: most, rackPies, rackFee } = works.freezer;
  const nonsense = faultIn(racks, "racks", 1000);
  if (nonsense) return { refused: nonsense };
  const each = `${count(rackPies)} pies and ${formatMoney(rackFee)} a rack for the season`;
  const shows = ["freezer.racks"];
  if (racks > most)
    return {
      refused: `${coldStore.short} can let us have only ${counted(most, "rack")}, at ${each}, so I've changed nothing.`,
      shows,
    };
  const warning = knockOn(facts, plan, { ...plan, racks });
  if (racks === 0)
    return { changes: { racks }, done: sentences(`We now have no racks booked at ${coldStore.short}.`, warning) };
  const room = `With our own freezer, that's room for ${count(freezerSpace(works, racks))}.`;
  return {
    changes: { racks },
    done: sentences(`We now have ${counted(racks, "rack")} booked at ${coldStore.short}, at ${each}.`, room, warning),
    shows,
  };
};

export function serviceChoices({ works: { service }, engineer }: Facts): string {
  const others = service.otherWeeks.map(weekName).join(" or ");
  return `Instead of ${weekName(service.week)}, ${engineer.short} can only do ${others}, for a fee of ${formatMoney(service.fee)}.`;
}

export const applyService: Apply = ({ terms }, facts, { plan }) => {
  const { week: booked, otherWeeks, fee } = facts.works.service;
  const { service = booked } = terms;
  if (service !== booked && !otherWeeks.includes(service)) {
    return {
      refused: `I can't move the oven service to that week. ${serviceChoices(facts)}`,
      shows: ["service.slots"],
    };
  }
  const line =
    service === booked
      ? `The oven service is in ${weekName(booked)}, as first booked, with no fee.`
      : `The oven service is moved from ${weekName(plan.service ?? booked)} to ${weekName(service)}, for a fee of ${formatMoney(fee)}.`;
  const done =
    service === plan.service && service !== booked
      ? `The oven service is already moved to ${weekName(service)}.`
      : line;
  return { changes: { service }, done: sentences(done, knockOn(facts, plan, { ...plan, service })) };
};
