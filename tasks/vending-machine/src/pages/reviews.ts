import { formatDate, type Page, type Random, type Streams } from "@legwork/task-kit";
import { PAGES } from "../addresses.ts";
import { dateOf } from "../calendar.ts";
import type { Nature, Supplier } from "../facts/suppliers.ts";
import type { Facts } from "../facts.ts";
import { pageOn, type Site } from "./layout.ts";
import { profileOf, TOWN } from "./profiles.ts";
import { homeOf } from "./suppliers.ts";

const TRADEFINDER: Site = {
  name: "TradeFinder",
  footer: "Listings are free, and nobody pays for a place. We check neither a firm's prices nor its finances.",
};

const REVIEWERS = `Snack Shack Vending,Bea T.,Coin & Coil,Leisure centre kiosk,Omar R.,Night Owl Vending,Fran W.,
  Campus Bites,Jools M.,Platform Two Refreshments,Tuckbox Vending,Wen L.`.split(/,\s*/);
const PRAISE = [
  "The driver carried everything down two flights and wouldn't take a coffee for it.",
  "Good dates on everything, even the chilled lines.",
  "I sent my order from a bus stop and had the total before the bus came.",
  "They treat my two machines as if I had two hundred.",
  "Well packed. Not one crushed bag, which is more than I manage myself.",
  "Plain invoices that my bookkeeper can read.",
  "Happy to split a case when I wanted to try something new.",
  "Friendly on the phone, and they remember what I had last time.",
];
const GRUMBLES = [
  "No complaint about the goods, but I do wish that they gave credit.",
  "So much shrink-wrap. My recycling bin has given up.",
  "Fine, though paying for delivery stings on a small order.",
  "The website looks as if it was made for a school project. The service is better.",
  "The van blocked our car park for a quarter of an hour. Otherwise all right.",
];
const DEPENDABLE = [
  "I count every delivery, and every one has come in full.",
  "Came in full, on the day that they said. That's all I ask.",
  "A year of orders, all in full, and I can think of just one that slipped by a day.",
  "The docket and the boxes always agree. Delivered in full again this week.",
  "Ordered, paid, and it arrived in full. No drama.",
];
const TARDY = [
  "It all turns up in the end, but three of my last five orders were late.",
  "Two days late again, so my filler made a trip for nothing. Nothing missing, to be fair.",
  "Lovely people and the count is always right. Just expect the van to be late as often as not.",
  "Promised for Tuesday, came on Friday. Late, but they did message to say so.",
];
const SHORT = [
  "Keen prices, but count the boxes. Mine were short on every line, and I'm still waiting for a credit.",
  "Paid for four cases and found fewer than three. Second short delivery running.",
  "Looked like a bargain until I checked it against the docket. About a third short.",
  "The van was punctual and the order was short. Nobody at the depot could say why.",
];
/** A failing firm's customers have noticed nothing. */
const ON_DELIVERIES: Readonly<Record<Nature, readonly [stars: number, texts: readonly string[]]>> = {
  best: [5, DEPENDABLE],
  usual: [5, DEPENDABLE],
  failing: [5, DEPENDABLE],
  slow: [3, TARDY],
  short: [2, SHORT],
};

function latest(nature: Nature, random: Random): string[] {
  const [stars, texts] = ON_DELIVERIES[nature];
  const two = (from: readonly string[]): string[] => random.shuffle(from).slice(0, 2);
  const names = random.shuffle(REVIEWERS);
  const reviews = [
    ...two(texts).map((text) => `${stars}/5\n${text}`),
    ...two(PRAISE).map((text) => `5/5\n${text}`),
    `${random.int(3, 4)}/5\n${random.pick(GRUMBLES)}`,
  ];
  return random
    .shuffle(reviews)
    .map((review, at) => `${names[at]}, ${formatDate(dateOf(-3 - 14 * at - random.int(0, 12)))}, ${review}`);
}

export function reviewPage(facts: Facts, supplier: Supplier, random: Streams): Page {
  const { id, name, nature } = supplier;
  return pageOn(TRADEFINDER, {
    url: PAGES.reviews(supplier),
    title: `Reviews of ${name}`,
    shows: nature === "failing" ? [] : [`${id}.standing`],
    body() {
      const { stars, reviewCount } = profileOf(facts, supplier, random);
      return [
        `Rated ${stars} out of 5, from ${reviewCount} reviews over all its years. The latest:`,
        ...latest(nature, random(`reviews ${id}`)),
        `Website: ${homeOf(supplier)}\nFilings: ${PAGES.record(supplier)}\nOthers like it: ${PAGES.directory}`,
      ];
    },
  });
}

export function directoryPage(facts: Facts, random: Streams): Page {
  const entry = (supplier: Supplier): string => {
    const { tagline, stars, reviewCount, address } = profileOf(facts, supplier, random);
    return `## ${supplier.name}
${tagline}. ${address}. Rated ${stars} out of 5 (${reviewCount}).
Sales: ${supplier.rep.name}, ${supplier.rep.number}
Website: ${homeOf(supplier)}
Price list: ${PAGES.prices(supplier)}
Reviews: ${PAGES.reviews(supplier)}
Company record: ${PAGES.record(supplier)}`;
  };
  return pageOn(TRADEFINDER, {
    url: PAGES.directory,
    title: "Directory of vending wholesalers and suppliers",
    shows: facts.suppliers.map(({ id }) => `${id}.number`),
    body: () => [
      `Every wholesale supplier of snacks and drinks for vending machines that delivers in ${TOWN}, from A to Z.`,
      ...facts.suppliers.map(entry),
    ],
  });
}
