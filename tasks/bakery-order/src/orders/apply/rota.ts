import { formatMoney, listInWords } from "@legwork/task-kit";
import { WEEKS, weekName } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import type { Plan } from "../../money/plan.ts";
import { counted } from "../../wording.ts";
import { type Apply, type Setting, settingsOf, termsOf } from "../desk.ts";
import { byWeek, nonsenseIn, sentences, weekList } from "../lines.ts";
import { knockOn } from "../reach.ts";

type Member = Facts["crew"][number];

const HOURS_IN_A_WEEK = 168;

function hours(amount: number): string {
  return counted(amount, "hour");
}

/** What is said of each baker whom the settings name, in the rota's order. */
function perBaker(
  { crew }: Facts,
  settings: readonly Setting[],
  say: (baker: Member, own: Setting[]) => string | false,
): string[] {
  return crew.flatMap((baker) => {
    const own = settings.filter((each) => each.baker === baker.id);
    return (own.length > 0 && say(baker, own)) || [];
  });
}

/** She counts the pie line's hours and no others. */
function objection({ works }: Facts, plan: Plan, baker: Member, own: readonly Setting[]): string | false {
  const off = own.filter(({ week, value }) => value > 0 && plan[`off.${baker.id}.${week}`]);
  const most = Math.max(...own.map(({ value }) => value));
  if (off.length > 0) return `${baker.first} is marked off in ${weekList(off.map(({ week }) => week))}.`;
  const willing =
    baker.willing === 0 ? "won't take any overtime" : `will take at most ${hours(baker.willing)} of overtime in a week`;
  if (baker.hours + most > works.hoursLimit) {
    return `That would put ${baker.first} over ${works.hoursLimit} hours on the pie line, and ${baker.first} ${willing}.`;
  }
  return most > baker.willing && `${baker.first} ${willing}.`;
}

export const applyOvertime: Apply = ({ terms }, facts, { plan }) => {
  const settings = settingsOf(terms);
  const nonsense = nonsenseIn(settings, WEEKS, "hours", HOURS_IN_A_WEEK);
  if (nonsense) return { refused: nonsense };
  const objections = perBaker(facts, settings, (baker, own) => objection(facts, plan, baker, own));
  if (objections.length > 0)
    return { refused: sentences("I can't do that, so I've put none of that overtime in.", ...objections) };
  const given = perBaker(facts, settings, (baker, own) => `${baker.first}, ${byWeek(own, hours)}`);
  const isUnused = settings.some(
    ({ week, value }) => value > 0 && plan[`${week === 0 ? "ahead" : "bake"}.${week}`] === undefined,
  );
  return {
    changes: terms,
    done: sentences(
      `Overtime on the rota is now: ${given.join("; ")}.`,
      isUnused && `${facts.planner.first} will need to be told what to bake with it.`,
      knockOn(facts, plan, { ...plan, ...terms }),
    ),
  };
};

export const applyTimeOff: Apply = ({ terms }, facts, { plan }) => {
  const settings = settingsOf(terms);
  if (settings.length > 0 && settings.every(({ week }) => week > Math.max(...WEEKS)))
    return {
      refused:
        "The rota for then isn't out yet, so I've noted that for when I draw it up. Nothing changes before Christmas.",
    };
  const nonsense = nonsenseIn(settings, WEEKS, "weeks", 1);
  if (nonsense) return { refused: nonsense };
  const lost = settings.filter(({ baker, week, value }) => value && plan[`overtime.${baker}.${week}`]);
  const changes = { ...terms, ...termsOf(lost.map((each) => ({ ...each, name: "overtime", value: 0 }))) };
  const weeks = (own: readonly Setting[]): string => weekList(own.map(({ week }) => week));
  const [off, on] = [settings.filter(({ value }) => value), settings.filter(({ value }) => !value)];
  return {
    changes,
    done: sentences(
      ...perBaker(
        facts,
        off,
        (baker, own) =>
          `${baker.first} is now marked off in ${weeks(own)}, which takes ${hours(baker.hours)} out of ${own.length > 1 ? "each" : "that"} week.`,
      ),
      ...perBaker(facts, on, (baker, own) => `${baker.first} is on the rota as usual in ${weeks(own)}.`),
      lost.length > 0 &&
        `I've cleared the overtime for ${listInWords(perBaker(facts, lost, (baker, own) => `${baker.first} in ${weeks(own)}`))}.`,
      knockOn(facts, plan, { ...plan, ...changes }),
    ),
  };
};

export const applyCover: Apply = ({ terms, asked }, facts, { plan, hasAgencyAnswered }) => {
  const { agency: temp } = facts.works;
  const firm = facts.agency.short;
  if (!terms.cover) {
    if (!plan.cover) return { changes: {}, done: "No temp is booked, so there's nothing to cancel." };
    const changes = { cover: 0, ...(plan.induction ? { induction: 0 } : {}) };
    const done = `I've cancelled the temp${plan.induction ? ", and the induction too" : ""}.`;
    return { changes, done: sentences(done, knockOn(facts, plan, { ...plan, ...changes })) };
  }
  if (!hasAgencyAnswered) {
    return {
      refused: `I can't book a temp without a new answer from ${firm}: in October they had nobody free. If I haven't asked them again yet, say the word and I will.`,
    };
  }
  if (!temp) return { refused: `I can't book a temp: ${firm} have nobody free.` };
  const slot = `${hours(temp.hours)} in ${weekName(temp.week)}, at ${formatMoney(temp.hourly)} an hour`;
  if (asked?.weeks.some((week) => week !== temp.week) || asked?.hours.some((each) => each !== temp.hours)) {
    return {
      refused: `I haven't booked that. ${firm} have just the one temp, for ${slot}, and it's all those hours or none.`,
    };
  }
  return {
    changes: { cover: 1 },
    done: sentences(
      `The temp from ${firm} is booked for ${slot}.`,
      !plan.induction && "They can't work without an induction, which is booked separately.",
    ),
    shows: plan.induction ? [] : ["agency.induction"],
  };
};

export const applyInduction: Apply = ({ terms }, facts, { plan }) => {
  const { agency: temp } = facts.works;
  if (!terms.induction) {
    if (!plan.induction) return { changes: {}, done: "No induction is booked, so there's nothing to cancel." };
    const changes = { induction: 0 };
    const done = "I've cancelled the induction. The temp is still booked, and can't work without one.";
    return { changes, done: sentences(done, knockOn(facts, plan, { ...plan, ...changes })) };
  }
  if (!plan.cover || !temp) return { refused: "I can't book an induction, as no temp is booked." };
  return {
    changes: { induction: 1 },
    done: `The temp's induction is booked, for ${formatMoney(temp.inductionFee)}, in time for ${weekName(temp.week)}.`,
  };
};
