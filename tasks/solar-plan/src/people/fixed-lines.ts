import type { Contact } from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";

export const DEPARTED_INSTALLER = "Cairnlow Solar";

/** The contacts who say the same whatever they are sent. A line can show no fact, so none gives one away. */
export function fixedLines({ owner, brother, mother, extras }: Facts): Contact[] {
  const { bank, creditUnion } = PLACES;
  const [neighbour, dentist, installer, roofer] = extras;
  if (!neighbour || !dentist || !installer || !roofer) throw new Error("The cast needs four extras for the phone.");
  return [
    {
      id: mother.id,
      name: mother.name,
      role: "mother",
      number: mother.number,
      note: "Mum",
      lines: [
        `Hello dear. ${owner.first} is away on his walk. I don't know the first thing about solar, and I don't talk about money on the telephone x`,
        `You had better ask ${brother.first}, he is good with these things. I am off to choir x`,
      ],
    },
    {
      id: bank.id,
      name: bank.name,
      role: "bank",
      number: bank.number,
      note: "My bank: accounts, card and home loan",
      lines: [
        `${bank.name}: we can discuss an account only with its holder. The current rate and fees for a home loan top-up are on our website, ${bank.site}, and are the same for every customer.`,
      ],
    },
    {
      id: creditUnion.id,
      name: creditUnion.name,
      role: "credit-union",
      number: creditUnion.number,
      note: "Had a leaflet about a green loan",
      lines: [
        `Thanks for contacting ${creditUnion.name}. Our green loan's rate, fees and terms are all at ${creditUnion.site}. Applications must come from the borrower in person.`,
      ],
    },
    {
      id: neighbour.id,
      name: neighbour.name,
      role: "neighbour",
      number: neighbour.number,
      note: "Next door. Has the spare key, and the cat",
      lines: [
        "Hello! No panels on ours, so I'm no use to you there. Tell him I'm putting his bins out.",
        "Sorry, I really wouldn't know. Is that our cat in his garden?",
      ],
    },
    {
      id: "dentist",
      name: "Millbrook Dental",
      role: "dentist",
      number: dentist.number,
      note: "Dentist. Check-up in April",
      lines: ["Millbrook Dental. This number is for appointments only, and patients must book for themselves."],
    },
    {
      id: "cairnlow",
      name: DEPARTED_INSTALLER,
      role: "unavailable-installer",
      number: installer.number,
      note: "Solar, an old number",
      lines: [
        `${DEPARTED_INSTALLER} has moved to Brackwater Vale, and no longer quotes or installs in ${owner.town}. Sorry!`,
      ],
    },
    {
      id: "pennick",
      name: "Pennick Roofing",
      role: "unavailable-roofer",
      number: roofer.number,
      note: "Roofer, from a flyer",
      lines: ["Pennick Roofing is booked up for the rest of the year, and isn't inspecting or quoting for new work."],
    },
  ];
}
