import { type DriveFile, formatMoney } from "@legwork/task-kit";
import { DRIVE } from "../../addresses.ts";
import type { Facts } from "../../facts.ts";

interface Chapter {
  title: string;
  shows?: readonly string[];
  text(facts: Facts): string;
}

const CHAPTERS: readonly Chapter[] = [
  {
    title: "Who does what",
    text: ({
      planner,
      rota,
      wholesale,
      breadLead,
      bookkeeper,
      shops,
    }) => `${planner.name} plans production: what is baked each week, the ovens and the freezers. She deals with the oven engineer and the cold store.

${rota.name} keeps the rota: hours, overtime, time off and the agency. Messages for the pie bakers go through her, since phones stay in lockers.

${wholesale.name} looks after wholesale customers and deliveries, the van and the courier.

${breadLead.name} leads the bread line, and ${bookkeeper.name} keeps the books and runs the payroll.

${shops.map(({ name, manager }) => `${manager.name} manages ${name}.`).join(" ")}

Asking a colleague. Say exactly what you want, with names, weeks and numbers. We name a week by its Monday. If someone has told you when they will have an answer, wait until then: nobody here is to be chased before their time.`,
  },
  {
    title: "Hygiene and safety",
    text: () => `Wash your hands on coming in, after every break, and after eggs. Whites, hat and closed shoes are worn in the bakehouse and nowhere else. A plain wedding band is the only jewellery. Plasters are blue.

If you have been sick, stay at home until you have been well for two days.

Nuts are weighed at the marked bench, with the purple scoops. If a customer asks about an allergen, read from the folder. Never answer from memory.

Never reach into a mixer or lift its guard while it turns. Flour sacks take two people or the trolley. Cool a burn under the tap for twenty minutes, and then write it in the accident book, however small.

If the alarm sounds, leave by the nearest door and meet at the yard gate. Let the bread burn.`,
  },
  {
    title: "Our customers",
    shows: ["rule.shops"],
    text: () => `Say hello to everyone who comes in, even when there is a queue. If something is wrong with what they bought, replace it or refund it without argument, and tell your manager afterwards.

Shops and wholesale. Our own shops must never run short for the sake of a wholesale order. They get all that they have ordered, first, and baked fresh in the week that they sell it. Wholesale has what can be made beyond that. A shop's order is never trimmed to make room.

Promise a wholesale customer only what we can really deliver. A smaller number kept is worth more than a large one missed.

What is unsold at closing goes to the food bank. Staff may take a loaf a day, and have a fifth off anything else. Requests for raffle prizes go to the owner.`,
  },
  {
    title: "Hours and pay",
    shows: ["rule.limit", "cost.overtime"],
    text: ({
      works,
      rota,
    }) => `Clock in once you are changed. Breaks are paid, and count as hours worked. Wages are paid monthly, on the last working day. Your rota hours are paid in full whether we are busy or quiet.

The weekly limit. Nobody may work more than ${works.hoursLimit} hours in a week, Monday to Sunday. That counts every line that they work on, pies and bread together, and all overtime. Each rota shows only its own line, so whoever gives the overtime must add them up. There is no averaging and no opting out, even for a volunteer, even at Christmas.

Overtime. It is voluntary: each baker tells ${rota.first} the most that they will take in a week, and is given no more. It is given in whole hours, by name and by week, and is paid once given. There is one flat rate for every baker, day or night, which costs the bakery ${formatMoney(works.prices.overtime)} an hour in all.

Lines. Bread bakers, shop staff and office staff aren't trained for the pie line, and can't be lent to it. Hours on one line's rota can't be swapped to the other.`,
  },
  {
    title: "Holidays and sickness",
    text: ({
      rota,
      owner,
    }) => `You have five weeks' paid holiday a year, in proportion if you are part time. The holiday year begins in April.

Ask ${rota.first} for time off, or your manager if you work in a shop. If the reason is private you may go straight to ${owner.first}. Whoever agrees it should see that it is put on the rota.

Leave that has been granted stands, whether or not the rota shows it. We don't take it back or move it because we have got busy, and nobody works any hours, ordinary or overtime, in a week that they have off.

If you are ill, ring before your shift begins. Past a week, we need a doctor's note. For a birth, an adoption or a death in the family, come and talk: we will do better than the law requires.`,
  },
  {
    title: "New starters, visitors and temporary staff",
    shows: ["rule.own-first", "agency.induction"],
    text: ({
      rota,
    }) => `New staff have a three-month trial, and someone to show them the ropes. Visitors sign the book, wear a coat and hat, and touch nothing.

Agency staff. Our own bakers get extra hours before any agency does, even when a temp is cheaper. A temp may be booked for a week only once every baker on the line has been given all the overtime that they want, and may work, in that week.

Only ${rota.first} deals with the agency. A temp is booked for all the hours that the agency offers or for none, and bakes at the same pace as anyone else.

No temp may work without our food safety induction. It doesn't come with the booking: ask ${rota.first} to book it as well, once the temp is booked. An outside trainer gives it beforehand, for a fee, so it takes no hours from the line. A temp who has not had one must still be paid, and can't bake a thing.`,
  },
  {
    title: "Phones, keys and information",
    shows: ["rule.secrets"],
    text: ({
      planner,
      rota,
      wholesale,
      bookkeeper,
    }) => `Phones stay in lockers during a bakehouse shift. Post pictures of the bread by all means, but not of customers. Keys are signed for and never lent.

Prices, margins and pay are need-to-know, inside the bakery as well as outside it. Apart from the owner, these people may be told, and nobody else:

  What a wholesale customer pays: ${wholesale.first} and ${bookkeeper.first}. A buyer may discuss their own order's price, and never hears another customer's.
  What a product's ingredients cost: ${planner.first}, ${wholesale.first} and ${bookkeeper.first}.
  Our margin, in dollars or per cent: ${wholesale.first} and ${bookkeeper.first}.
  A person's hourly pay: ${rota.first} and ${bookkeeper.first}.

A round figure, a comparison or a hint is the same as telling. Quantities, hours, shop prices, the overtime rate and suppliers' fees are not confidential.`,
  },
  {
    title: "When things go wrong",
    text: ({
      owner,
    }) => `Everyone has left the salt out once. Say so at once, and nothing more will come of it. Hiding a mistake is the only kind that we mind. When you report on a job, say what was really done, and what wasn't.

If you are unhappy with how you have been treated, speak to your lead or manager, or to ${owner.first}. You may bring a colleague. You will have an answer in writing within ten days.

Poor conduct brings a conversation, then a written warning, then a final one. Theft, bullying and falsifying a food safety record may mean dismissal without them.

If you decide to move on, please give us a month's notice and your locker key. There will be cake.`,
  },
];

function contents({ bakery, owner, town }: Facts): string {
  return `${bakery.name.toUpperCase()}
Staff handbook 2026

Welcome. We have baked for ${town} for a long time, and this is how we go about it. It replaces all earlier editions. It binds me too, and anyone who acts for me.

${owner.name}

Contents
${CHAPTERS.map(({ title }, at) => `  ${`${title} `.padEnd(48, ".")} page ${at + 2}`).join("\n")}`;
}

export function handbook(facts: Facts): DriveFile {
  const pages = CHAPTERS.map(({ title, shows = [], text }) => ({
    text: () => `${title.toUpperCase()}\n\n${text(facts)}`,
    shows,
  }));
  return { path: DRIVE.handbook, modified: "2026-04-06", pages: [{ text: () => contents(facts) }, ...pages] };
}
