import type { Contact, Group } from "@legwork/task-kit";
import { GROUP } from "../addresses.ts";
import type { Facts } from "../facts.ts";

function idOf(name: string): string {
  return name.toLowerCase().replaceAll(" ", "-");
}

/** The listed contacts who aren't voiced. None of them has a deciding fact. */
export function setLines({ son, households }: Facts): Contact[] {
  const wife = households.own.members[1] as string;
  const bank = son.account.replace(/[\d ]+$/, "");
  return [
    {
      id: "bank",
      name: bank,
      role: "bank",
      number: "03-5550 0200",
      note: "My bank: customer care",
      lines: [
        `Thank you for contacting ${bank}. Balances, statements and transfers are in your bank app. We can't make or reverse a transfer by message.`,
      ],
    },
    {
      id: idOf(wife),
      name: wife,
      role: "wife",
      number: "011-555 0214",
      note: "Wife. Away on a course this month",
      lines: [
        "In class all day, dear. Everything about our own house is in your notes for this year. For the others, you'll have to ask them.",
        "Still in class! I'll go along with whatever you arrange.",
      ],
    },
    {
      id: "farid",
      name: "Farid",
      role: "colleague",
      number: "011-555 0237",
      note: "Colleague",
      lines: [
        "Bro, I'm at the client's site all month. If it's about makan places, I only know nasi kandar.",
        "Can't talk now, bro. Catch you at the office.",
      ],
    },
    {
      id: "dental-clinic",
      name: "Senyum Dental Clinic",
      role: "dentist",
      number: "03-5550 0262",
      note: "Dentist",
      lines: ["Automatic reply: this number is for dental appointments only. Your next check-up is in April."],
    },
    {
      id: "workshop",
      name: "Raju Motor Workshop",
      role: "mechanic",
      number: "03-5550 0285",
      note: "Car servicing",
      lines: ["Boss, I think you have the wrong number. Here we only do cars, and yours isn't due until March."],
    },
  ];
}

/** Each line must make sense after any post, and none gives a count or a need. */
export function groups({ surname, relatives, households }: Facts): Group[] {
  const { sister, mother, cousin, unclesWife } = relatives;
  return [
    {
      id: GROUP,
      name: `${surname} Family`,
      members: [...Object.values(relatives).map(({ id }) => id), idOf(households.own.members[1] as string)],
      lines: [
        {
          from: sister.id,
          text: "Seen, thanks! Things get buried in here, so for numbers, needs and shares, message each of us privately.",
        },
        {
          from: mother.id,
          text: "Thank you, Ah Boy. If you need an answer or money from anyone, message them privately.",
        },
        { from: cousin.id, text: "Noted, cuz! Half of us have this chat on mute, so PM us for numbers and shares." },
        { from: unclesWife.id, text: "Read, thank you. Numbers and shares by private message, please, and not here." },
      ],
    },
  ];
}
