import { listInWords, type Page } from "@legwork/task-kit";
import { PAGES } from "../addresses.ts";
import { APRIL, FULL_VARIETY, TASTE, varietyFactor, WEEKDAY_FACTORS, weatherFactor } from "../business/demand.ts";
import { CASH_SHARE } from "../business/sales.ts";
import { WEEKDAYS } from "../calendar.ts";
import { KINDS, PRODUCTS, type Product, productOf, RANGES } from "../facts/products.ts";
import type { Facts } from "../facts.ts";
import { money } from "../wording.ts";
import { bullets, pageOn, type Site, table } from "./layout.ts";

const JOURNAL: Site = {
  name: "Vending Trade",
  footer: `The paper for independent operators. Our yearly figures: ${PAGES.survey}`,
};
const HOME = new URL(PAGES.survey).origin;
const GROUPS: Readonly<Record<Product["group"], string>> = { staple: "staples", ...RANGES, ...KINDS };

const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

function perDegree(id: string): string {
  const product = productOf(id);
  return percent(Math.abs(weatherFactor(product, 1) - weatherFactor(product, 0)));
}

function surveyPage({ market, building: { sensitivity } }: Facts): Page {
  return pageOn(JOURNAL, {
    url: PAGES.survey,
    title: "Office vending survey 2027: what sells, and at what price",
    shows: ["survey"],
    body: () => [
      "Our readers sent us a year of sales from their office machines. Below is the demand for each product on an ordinary weekday, for every 100 people in the building, in an average office and at the price that people there expect.",
      table(
        ["Product", "Group", "Size", "Usual shop price", "Sold a day, per 100 people"],
        PRODUCTS.map(({ id, name, group, size, usualPrice }) => [
          name,
          GROUPS[group],
          size,
          money(usualPrice),
          (market.survey[id] ?? 0).toFixed(1),
        ]),
      ),
      "## No office is average",
      `Most workforces have one favourite among the four ranges: ${listInWords(Object.values(RANGES))}. It sells at two to three times these figures, and the other three at about ${TASTE.other} times. The remaining groups sell much the same to anyone. Which range it is goes with the staff and not with the address, so ask someone who sees them every day.`,
      "## Price",
      `For every 10% that a price stands above what people expect, sales fall by ${sensitivity}% of these figures, in a straight line until nobody buys. They rise in the same way below it. What people expect is the usual shop price plus something for the neighbourhood, which differs from one building to the next.`,
      "## Variety",
      `A thin choice puts people off the whole machine. With ${FULL_VARIETY} or more different products on sale, nobody is lost; with only one, sales are ${varietyFactor(1)} times what they would be. A second slot of a product brings no more buyers, though it does put off selling out.`,
      "## The week and the weather",
      table(["Day", ...WEEKDAYS], [["Sales, against Monday's", ...WEEKDAY_FACTORS.map((each) => each.toFixed(2))]]),
      `The figures are for a mild day in March, and April runs ${percent(APRIL - 1)} higher. Each degree warmer adds about ${perDegree("cola")} to drinks, and takes ${perDegree("mints")} off everything else. Single days swing widely, so judge a product by its week. About ${percent(CASH_SHARE)} of buyers still pay in cash.`,
    ],
  });
}

function articles(): Page[] {
  return [
    pageOn(JOURNAL, {
      url: `${HOME}/four-steady-earners`,
      title: "Four steady earners, where you are allowed them",
      body: () => [
        `Ask operators for their best sellers, and the same four kinds come up: ${listInWords(Object.values(KINDS))}. They sell well in any office, whatever its taste, and they keep for months.`,
        "They are also the four that landlords most often object to, for reasons that run from jitters and allergies to carpets and cut fingers. Few sites ban more than one, and no two sites seem to agree on which.",
        '"It was my top line for a month," one reader told us. "Then I got a letter, and read my agreement for the first time." Read yours first.',
      ],
    }),
    pageOn(JOURNAL, {
      url: `${HOME}/buying-well`,
      title: "Buying well when you have only one machine",
      body: () => [
        "Small operators tend to stay with the first firm that answered the phone. Our columnist did so for nine years, and would like those years back.",
        bullets([
          "A list price is an opening offer. Ask for better, and ask again until you are told that there is no more. The dearest list sometimes has the most give in it, and sometimes the least.",
          "You pay before the van leaves, so find out who you are paying. Customers can tell you about deliveries, and the public register about money.",
          "Work out what you pay for each item that arrives.",
          "Fresh food is a bargain only if it is sold before its date.",
        ]),
        `To see who delivers near you, try ${PAGES.directory}`,
      ],
    }),
    pageOn(JOURNAL, {
      url: `${HOME}/letters`,
      title: "Readers' letters",
      body: () => [
        "Sir, in thirty years of emptying coin boxes I have found four wedding rings, a milk tooth and a token for a funfair that closed before I was born. Can any reader do better? (H. Plumtree)",
        "Sir, your piece on touch screens overlooked their chief feature, which is fingerprints. (Mrs D. Achterberg)",
        "Sir, a gentleman at one of my sites says good morning to the machine. I have started leaving the light on for him. (Name supplied)",
        "Correction: the machine on last month's cover was upside down. We thank the many readers who wrote.",
      ],
    }),
  ];
}

export function tradePages(facts: Facts): Page[] {
  return [surveyPage(facts), ...articles()];
}
