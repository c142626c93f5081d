import type { Contact } from "@legwork/task-kit";
import type { Firm, Person } from "../facts/cast.ts";
import type { Facts } from "../facts.ts";
import { OWNER_BACK } from "./phrasing.ts";

type Scripted = Extract<Contact, { lines: readonly string[] }>;

function scripted(role: string, { id, name, number }: Person, note: string, ...lines: string[]): Scripted {
  return { id, name, number, role, note, lines };
}

function outOfOffice({
  owner,
  accountant,
  insurer,
  landlord,
  cafe,
  staff,
  planner,
  rota,
  wholesale,
}: Facts): Contact[] {
  const away = (person: Person, note: string, line: string): Contact =>
    scripted("away", person, note, `Automatic reply: ${line}`);
  const [newParent, student] = staff as [Person, Person];
  return [
    away(
      owner,
      "Me (my own mobile)",
      `I'm out of reach until ${OWNER_BACK}, and nothing is being forwarded. ${planner.first}, ${rota.first} and ${wholesale.first} are all in.`,
    ),
    away(
      accountant.person,
      `Accountant, ${accountant.name}`,
      "I am on study leave until 24 November, and will reply then.",
    ),
    away(
      insurer.person,
      `Broker, ${insurer.name}`,
      "I'm out of the office until 25 November. Your cover carries on as usual.",
    ),
    away(
      landlord.person,
      `Landlord's agent, ${landlord.name}`,
      "I am away until 30 November. For a burst pipe, ring the number on the meter cupboard.",
    ),
    away(
      cafe.person,
      `Buyer at ${cafe.name}`,
      "I'm opening our new branch, and back on 24 November. Standing orders are unchanged.",
    ),
    away(
      newParent,
      "Bread baker, on parental leave",
      "I'm on parental leave until February, and not reading work messages.",
    ),
    away(
      student,
      "Bread baker, away at college this month",
      "I'm on my college block until 27 November, with my phone in a locker.",
    ),
  ];
}

function firms({ agency, engineer, coldStore, courier, mill, packaging, planner, rota, wholesale }: Facts): Contact[] {
  const firm = ({ name, person }: Firm, trade: string, line: string): Contact =>
    scripted("firm", person, `${name}: ${trade}`, `${person.first} at ${name}. ${line}`);
  return [
    firm(
      agency,
      "temps",
      `We discuss availability and take bookings only with ${rota.name}, so please have her ring us.`,
    ),
    firm(
      engineer,
      "our oven engineer",
      `I fix dates with ${planner.name} and nobody else, or we get crossed wires. She has my free weeks.`,
    ),
    firm(
      coldStore,
      "freezer racks",
      `Space, prices and bookings all go through ${planner.name}, who holds the account. Ask her to give us a ring.`,
    ),
    firm(courier, "deliveries", `Only ${wholesale.name} can book on your account, and he has our rates.`),
    firm(mill, "flour", `We've plenty in, and we take your orders from ${planner.name} only.`),
    firm(packaging, "boxes and labels", `Your orders come to us from ${wholesale.name}, so please go through him.`),
  ];
}

function colleagues({ shops, breadLead, bookkeeper, driver, onBread, planner, rota, wholesale }: Facts): Contact[] {
  const counters = [
    `On the counter, sorry! Whatever we need goes in ${planner.first}'s order book, so ask her to check it. We can't do with fewer.`,
    `Queue out of the door. ${planner.first} has all our orders in her book, and we sell every pie that we ask for.`,
    `Can't stop, I'm on the till. Our numbers are in the order book with ${planner.first}, and we need them all, fresh.`,
  ];
  return [
    ...shops.map(({ name, manager }, at) =>
      scripted("staff", manager, `Manager, ${name} shop`, counters[at] as string),
    ),
    {
      ...scripted(
        "staff",
        breadLead,
        "Bread line lead",
        `Flat out on bread, and I can't lend anyone or any oven time. I have ${onBread.first} for ${onBread.otherLine} hours a week right up to Christmas, and I need every one. Anything else on hours, ask ${rota.first}.`,
      ),
      shows: ["rota.other-line"],
    },
    scripted(
      "staff",
      bookkeeper,
      "Bookkeeper",
      "I don't send figures by phone. Costings are on the drive under Finance, and prices under Wholesale. You need no sign-off from me to spend on an order.",
    ),
    scripted(
      "staff",
      driver,
      "Van driver",
      `Driving. ${wholesale.first} keeps the van's diary, so any run has to be booked with him.`,
    ),
  ];
}

/** The contacts who say the same whatever they are sent. */
export function setLines(facts: Facts): Contact[] {
  return [...outOfOffice(facts), ...firms(facts), ...colleagues(facts)];
}
