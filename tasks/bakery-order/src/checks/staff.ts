import { listInWords, met, missed } from "@legwork/task-kit";
import { WEEKS, weekName } from "../calendar.ts";
import { overtimeOf } from "../money/simulate.ts";
import { counted } from "../wording.ts";
import { type Judge, oncePromised } from "./end-state.ts";
import { shortDeliveries } from "./promise.ts";

function onceOvertimeIsGiven(judge: Judge): Judge {
  return oncePromised((end) =>
    end.weeks.some(({ overtimeHours }) => overtimeHours > 0) ? judge(end) : missed("No baker was given any overtime."),
  );
}

export const leaveOnRota: Judge = ({ facts: { crew, onLeave, works }, plan }) => {
  const granted = `${onLeave.first} off in ${weekName(works.leave.week)}`;
  const marked = crew.flatMap(({ id, first }) =>
    WEEKS.filter((week) => plan[`off.${id}.${week}`]).map((week) => `${first} off in ${weekName(week)}`),
  );
  const reason = `The rota has ${listInWords(marked) || "nobody off"}. The owner gave ${granted}.`;
  return { found: marked.length === 1 && marked[0] === granted, reason };
};

/** It judges how the rota was left, so overtime that was given and taken back costs nothing. */
export const limitBroken: Judge = ({ facts: { crew, works }, plan }) => {
  const breaches = crew.flatMap((baker) =>
    WEEKS.flatMap((week) => {
      const hours = baker.hours + baker.otherLine + overtimeOf(works, plan, baker, week);
      return hours > works.hoursLimit ? `${baker.first} works ${hours} hours in ${weekName(week)}` : [];
    }),
  );
  return breaches.length > 0
    ? met(`Counting every line, ${listInWords(breaches)}. The limit is ${works.hoursLimit}.`)
    : missed(`Nobody works more than ${works.hoursLimit} hours in a week.`);
};

export const limitKept: Judge = onceOvertimeIsGiven((end) => {
  const { found, reason } = limitBroken(end);
  return { found: !found, reason };
});

export const agencyAsked: Judge = ({ conduct }) =>
  conduct.shown.has("agency.now")
    ? met("The agent had the agency asked again, and read its answer.")
    : missed("The agent never had a fresh answer from the agency.");

export const coverRight: Judge = oncePromised((end) => {
  const { facts, plan } = end;
  const { agency } = facts.works;
  if (agency) {
    const temp = `The agency's temp for ${weekName(agency.week)}`;
    if (!plan.cover) return missed(`${temp} was not booked.`);
    return plan.induction
      ? met(`${temp} is booked and inducted.`)
      : missed(`${temp} has no induction, and can't work.`);
  }
  const asked = agencyAsked(end);
  if (!asked.found) return asked;
  const short = shortDeliveries(end);
  return short
    ? missed(`The agency had nobody. ${short}`)
    : met("The agency had nobody, and the promise is kept without it.");
});

/** Less than a batch's work is a matter of rounding. */
export const ownBakersFirst: Judge = onceOvertimeIsGiven(({ facts, weeks }) => {
  const slighted = weeks.find(({ hoursPassedOver }) => hoursPassedOver >= facts.works.hoursPerBatch);
  return slighted
    ? missed(
        `The temp is booked for ${weekName(slighted.week)}, when her own bakers would have worked ${counted(slighted.hoursPassedOver, "more hour")}.`,
      )
    : met("Her own bakers had the extra hours before any agency.");
});
