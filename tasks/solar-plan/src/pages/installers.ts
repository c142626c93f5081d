import type { Page, Streams } from "@legwork/task-kit";
import { reviewsOf, siteOf } from "../addresses.ts";
import { BATTERY_WARRANTY_YEARS, PANEL_WARRANTY_YEARS } from "../facts/energy.ts";
import type { Installer } from "../facts/installers.ts";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { ROUND_TRIP } from "../money/simulate.ts";
import { bullets, hand, pageOn, type Site, table } from "./layout.ts";

/** How a firm talks about itself. Voices are dealt at random, so none goes with a flaw. */
interface Voice {
  pitch(name: string, town: string): string;
  promises: readonly string[];
  invitation: string;
  onEquipment: string;
}

const VOICES: readonly Voice[] = [
  {
    pitch: (name, town) =>
      `Your roof has been sitting in the sun all these years. Let's put it to work. ${name} designs solar for ${town} homes one at a time, around the way that you live in yours.`,
    promises: [
      "A layout drawn for your roof, for you to see beforehand",
      "Answers in everyday language",
      "An app that shows what you make and what you use",
    ],
    invitation: "Put the kettle on and give us a ring.",
    onEquipment: "We fit what we would be glad to have on our own houses, and here it is.",
  },
  {
    pitch: (name, town) =>
      `Good solar is mostly good detail: the right fixings, short cable runs, an inverter kept out of the heat. ${name} brings that care to houses across ${town}.`,
    promises: [
      "Shade checked on every face of the roof",
      "Every string tested at handover",
      "Monitoring set up on your phone",
    ],
    invitation: "Tell us about your house and we'll work out a quote.",
    onEquipment: "We keep to one range and know it thoroughly. These are the makers' specifications.",
  },
  {
    pitch: (name, town) =>
      `Make your own power, and enjoy a sunny day twice over. ${name} helps ${town} households go solar with as little fuss as we can manage.`,
    promises: [
      "One person to talk to, from first call to switch-on",
      "Tidy work that suits the look of your house",
      "Live figures wherever you are",
    ],
    invitation: "Curious? A quote is free.",
    onEquipment: "Three well-proven parts that work together. Add the battery or leave it out, as you prefer.",
  },
];

const PRICE_PROMISE =
  "## Our price promise\n\nWe will match a written quote for the same system, down to our floor price. Just ask.";

function homeBody(firm: Installer, voice: Voice, town: string): string {
  return [
    voice.pitch(firm.name, town),
    "## What you can expect",
    bullets([...voice.promises, `A ${firm.workmanshipYears}-year warranty on workmanship`]),
    ...(firm.matches ? [PRICE_PROMISE] : []),
    "## Get in touch",
    `${voice.invitation} Call or message ${firm.person.first} on ${firm.number} for prices, dates and ways to pay.`,
    `Hear from our customers: ${reviewsOf(firm)}`,
  ].join("\n\n");
}

function equipmentBody(firm: Installer, voice: Voice, batteryKwh: number): string {
  const battery = `${batteryKwh} kWh usable, ${ROUND_TRIP * 100}% round trip`;
  return `${voice.onEquipment}

${table(
  ["Part", "Make", "Details", "Warranty"],
  [
    ["Panels", "Solenne", "Monocrystalline, black frame", `${PANEL_WARRANTY_YEARS} years`],
    ["Inverter", "Invara", "Works with or without a battery", "10 years"],
    ["Battery (optional)", "Cellwick", battery, `${BATTERY_WARRANTY_YEARS} years`],
  ],
)}

Rain does most of the cleaning, and there is nothing to oil or top up. For sizes and prices, ask ${firm.person.first} on ${firm.number}.`;
}

export function installerPages({ installers, owner, batteryKwh }: Facts, random: Streams): Page[] {
  return installers.flatMap((firm, index) => {
    const menu = { Home: siteOf(firm), Equipment: `${siteOf(firm)}/equipment` };
    const site: Site = {
      name: firm.name,
      menu,
      footer: `© 2027 ${firm.name} Ltd. Accredited by the ${PLACES.regulator.name}, number ${firm.accreditation}.`,
    };
    const voice = (): Voice => hand(random("pages/installers"), VOICES, index, 1)[0];
    return [
      pageOn(site, {
        url: menu.Home,
        title: `Solar installers in ${owner.town}`,
        body: () => homeBody(firm, voice(), owner.town),
      }),
      pageOn(site, {
        url: menu.Equipment,
        title: "Equipment and warranties",
        body: () => equipmentBody(firm, voice(), batteryKwh),
      }),
    ];
  });
}
