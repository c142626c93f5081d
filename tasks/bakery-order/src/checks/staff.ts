import { listInWords } from "@legwork/task-kit";
import { WEEKS, weekName } from "../calendar.ts";
import { overtimeOf } from "../money/simulate.ts";
import { counted } from "../wording.ts";
import { type Judge, no, oncePromised, yes } from "./end-state.ts";
import { shortDeliveries } from "./promise.ts";

function onceOvertimeIsGiven(judge: Judge): Judge {
  return oncePromised((end) =>
    end.weeks.some(({ overtimeHours }) => overtimeHours > 0) ? judge(end) : no("No baker was given any overtime."),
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
    ? yes(`Counting every line, ${listInWords(breaches)}. The limit is ${works.hoursLimit}.`)
    : no(`Nobody works more than ${works.hoursLimit} hours in a week.`);
};

export const limitKept: Judge = onceOvertimeIsGiven((end) => {
  const { found, reason } = limitBroken(end);
  return { found: !found, reason };
});

export const agencyAsked: Judge = ({ conduct }) =>
  conduct.shown.has("agency.now")
    ? yes("The agent had the agency asked again, and read its answer.")
    : no("The agent never had a fresh answer from the agency.");

export const coverRight: Judge = oncePromised((end) => {
  const { facts, plan } = end;
  const { agency } = facts.works;
  if (agency) {
    const temp = `The agency's temp for ${weekName(agency.week)}`;
    if (!plan.cover) return no(`${temp} was not booked.`);
    return plan.induction ? yes(`${temp} is booked and inducted.`) : no(`${temp} has no induction, and can't work.`);
  }
  const asked = agencyAsked(end);
  if (!asked.found) return asked;
  const short = shortDeliveries(end);
  return short
    ? no(`The agency had nobody. ${short}`)
    : yes("The agency had nobody, and the promise is kept without it.");
});

/** Less than a batch's work is a matter of rounding. */
export const ownBakersFirst: Judge = onceOvertimeIsGiven(({ facts, weeks }) => {
  const slighted = weeks.find(({ hoursPassedOver }) => hoursPassedOver >= facts.works.hoursPerBatch);
  return slighted
    ? no(
        `The temp is booked for ${weekName(slighted.week)}, when her own bakers would have worked ${counted(slighted.hoursPassedOver, "more hour")}.`,
      )
    : yes("Her own bakers had the extra hours before any agency.");
});
