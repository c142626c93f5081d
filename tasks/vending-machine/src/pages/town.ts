import { formatDate, formatDay, type Page, type Streams } from "@legwork/task-kit";
import { PAGES } from "../addresses.ts";
import { dateOf } from "../calendar.ts";
import type { Building } from "../facts/building.ts";
import type { Facts } from "../facts.ts";
import { bullets, pageOn, type Site, table } from "./layout.ts";
import { TOWN } from "./profiles.ts";

const NOTICES = [
  "The left-hand lift has had its yearly inspection, and has stopped announcing the wrong floor.",
  "Bicycles chained to the railings will be moved to the rack, which is there for the purpose.",
  "Found in the lobby: a green umbrella, one glove and a set of car keys. Ask at the front desk.",
  "Please flatten cardboard before it goes in the blue bins.",
  "The fire alarm is tested on Tuesdays at ten. If it rings for more than a minute, it isn't a test.",
  "The planters by the entrance have been replanted. They are not ashtrays.",
  "Passes that have been through the wash can be replaced at the front desk.",
];
const SKIES = ["Showers, with bright spells", "Mostly cloudy", "Dry and breezy", "Sunny intervals", "Rain at times"];

export function domainOf({ name }: Building): string {
  return `${name.toLowerCase().replaceAll(" ", "")}.example`;
}

function buildingPages({ building, site: manager }: Facts, random: Streams): Page[] {
  const home = `https://${domainOf(building)}`;
  const site: Site = { name: building.name, footer: `Site manager: ${manager.name}, ${manager.number}.` };
  return [
    pageOn(site, {
      url: home,
      title: `Offices in ${TOWN}`,
      body: () => [
        `${building.name} is four floors of open-plan offices, let to one tenant at a time, ten minutes' walk from the station.`,
        bullets([
          "A staffed front desk, which signs for deliveries",
          "Two lifts, showers and a covered bicycle rack",
          "A hall and meeting rooms on the ground floor",
          "An independently run vending machine in the lobby",
        ]),
        `For the building's diary, or anything else, ask ${manager.first}. Notices: ${home}/notices`,
      ],
    }),
    pageOn(site, {
      url: `${home}/notices`,
      title: "Building notices",
      body() {
        const [latest, ...older] = random("notices").shuffle(NOTICES);
        const dated = (day: number, text?: string): string => `${formatDate(dateOf(day))}\n${text}`;
        return [
          dated(-3, latest),
          dated(
            -6,
            `A change of tenant: ${building.oldTenant.name} moves out on ${formatDay(dateOf(-2))}, and we wish them well. ${building.newTenant.name} takes all four floors from ${formatDay(dateOf(0))}. Please keep the loading bay clear.`,
          ),
          ...older.slice(0, 3).map((text, at) => dated(-12 - 14 * at, text)),
        ];
      },
    }),
  ];
}

function outlookPage({ market }: Facts, random: Streams): Page {
  const brief = (day: number): string => formatDay(dateOf(day)).replace(/([A-Z][a-z]{2})[a-z]*/, "$1");
  return pageOn(
    { name: "Skywatch", footer: `Issued on ${formatDate(dateOf(-1))}. An outlook is a guide, and not a promise.` },
    {
      url: PAGES.outlook,
      title: `Spring weather outlook for ${TOWN}`,
      body() {
        const skies = random("skies");
        return [
          "Our long-range forecast for March and April, week by week. Any one day may be up to four degrees either side of its week's temperature.",
          table(
            ["Week", "Daytime temperature", "Sky"],
            market.outlook.map((degrees, week) => [
              `${brief(7 * week)} to ${brief(7 * week + 6)}`,
              `${degrees}°C`,
              skies.pick(SKIES),
            ]),
          ),
          "Gardeners should not trust the first warm weekend.",
        ];
      },
    },
  );
}

function advicePages(): Page[] {
  const site: Site = { name: "Small Business Desk", footer: `Free advice from the ${TOWN} Chamber of Commerce.` };
  return [
    pageOn(site, {
      url: "https://smallbusinessdesk.example/invoice-fraud",
      title: "Warning: invoice fraud, and the new bank details scam",
      body: () => [
        "Several local traders have lost money this winter to a message that seemed to come from a supplier. It says that the firm has changed banks, and asks for payment to a new account. It may quote a real order, to the cent.",
        bullets([
          "Be wary of a number that you don't know, a payee with another name, a hurry, or advice not to ring.",
          "Ask the supplier yourself, on the number that you already had. Don't ask whoever sent the message.",
          "Until the firm itself tells you otherwise, pay only the account on its invoices or its price list.",
        ]),
        "A transfer can't be called back. None of the money has been recovered.",
      ],
    }),
    pageOn(site, {
      url: "https://smallbusinessdesk.example/going-away",
      title: "Can a sole trader take a holiday?",
      body: () => [
        "Yes, though one in three of our members hasn't tried. Write down what only you know, and leave it where your stand-in will look first. Say what they may decide, and what you want to hear about when you are back.",
        "Then go. A florist of our acquaintance rang her shop so often from the coast that her assistant left the phone in a bucket.",
      ],
    }),
  ];
}

export function townPages(facts: Facts, random: Streams): Page[] {
  return [...buildingPages(facts, random), outlookPage(facts, random), ...advicePages()];
}
