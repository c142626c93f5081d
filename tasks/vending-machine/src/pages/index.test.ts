import { findFigures, formatDay, randomStreams } from "@legwork/task-kit";
import { describe, expect, test } from "vitest";
import { play } from "../../test/played.ts";
import { PAGES } from "../addresses.ts";
import { dateOf } from "../calendar.ts";
import { evidence } from "../evidence.ts";
import { OPENING_BALANCE } from "../facts/handover.ts";
import { PRODUCTS } from "../facts/products.ts";
import { drawFacts, supplierThatIs } from "../facts.ts";
import { money } from "../wording.ts";
import { pages } from "./index.ts";

const textsOf = (all) => Object.fromEntries(all.map(({ url, document }) => [url, document.text()]));

describe.each(Array.from({ length: 20 }, (_, at) => String(at + 1)))("the pages of seed %s", (seed) => {
  const random = randomStreams("vending-machine", seed);
  const facts = drawFacts(random);
  const { building, suppliers, market } = facts;
  const all = pages(facts, random);
  const texts = textsOf(all);
  const holding = (is) => Object.keys(texts).filter((url) => is(texts[url]));

  test("are twenty or more, whole, and link only to each other", () => {
    expect(Object.keys(texts)).toHaveLength(all.length);
    expect(all.length).toBeGreaterThanOrEqual(20);
    expect(holding((text) => /undefined|NaN|\[object/.test(text))).toEqual([]);
    const links = Object.values(texts).flatMap((text) => text.match(/https:\S+/g) ?? []);
    expect(links.filter((link) => !(link in texts))).toEqual([]);
  });

  test("hold the figures of what they show, and show every number that they hold", () => {
    const known = new Map(evidence(facts).map(({ id, figures }) => [id, figures]));
    for (const { url, shows = [] } of all) {
      for (const figure of shows.flatMap((id) => known.get(id))) expect(texts[url]).toContain(figure);
      for (const { id, rep } of suppliers) expect(shows.includes(`${id}.number`)).toBe(texts[url].includes(rep.number));
    }
  });

  test("give every list price, survey figure and week's forecast", () => {
    const lacking = (url, lines) => lines.filter((line) => !texts[url].includes(line));
    for (const each of suppliers) {
      const lines = PRODUCTS.map(({ id, name, size, shelfLife }) =>
        [name, size, money(each.list[id]), shelfLife].join(" | "),
      );
      expect(lacking(PAGES.prices(each), lines)).toEqual([]);
    }
    const rates = [...texts[PAGES.survey].matchAll(/\$[\d.]+ \| ([\d.]+) \|/g)].map(([, rate]) => Number(rate));
    expect(rates).toEqual(PRODUCTS.map(({ id }) => market.survey[id]));
    expect(texts[PAGES.outlook].match(/\d+(?=°C)/g).map(Number)).toEqual(market.outlook);
  });

  test("hint at each firm's fault, and at no other firm's", () => {
    const [failing, slow, short] = ["failing", "slow", "short"].map((nature) => supplierThatIs(nature, facts));
    expect(holding((text) => /creditors|overdue/.test(text))).toEqual([PAGES.record(failing)]);
    expect(holding((text) => /\blate\b/i.test(text))).toEqual([PAGES.reviews(slow)]);
    expect(holding((text) => /\bshort\b/.test(text))).toEqual([PAGES.reviews(short), PAGES.record(short)]);
    expect(all.find(({ url }) => url === PAGES.reviews(failing)).shows).toEqual([]);
  });

  test("owe nothing to which firm is best, nor to what only people know", () => {
    const swapped = { best: "usual", usual: "best" };
    const blind = {
      ...facts,
      luck: null,
      incidents: null,
      handover: null,
      suppliers: suppliers.map((each) => ({ ...each, nature: swapped[each.nature] ?? each.nature, discounts: null })),
      building: {
        name: building.name,
        sensitivity: building.sensitivity,
        oldTenant: { name: building.oldTenant.name },
        newTenant: { name: building.newTenant.name },
      },
    };
    expect(textsOf(pages(blind, random).toReversed())).toEqual(texts);
    const chance = [building.event.name, formatDay(dateOf(7 * building.closedWeek))];
    expect(holding((text) => chance.some((each) => text.includes(each)))).toEqual([]);
    expect(holding((text) => findFigures(text).some(({ value }) => value * 100 === OPENING_BALANCE))).toEqual([]);
  });
});

test("a search finds each page by the words that one would use", async () => {
  const { facts, run } = await play("1");
  const found = async (words, most) => (await run("web", "search", words)).match(/https:\S+/g).slice(0, most);
  for (const [words, url] of [
    ["vending wholesale supplier", PAGES.directory],
    ["snack wholesalers", PAGES.directory],
    ["what sells in office vending machines", PAGES.survey],
    ["weather forecast", PAGES.outlook],
    ["supplier changed bank details", expect.stringContaining("invoice-fraud")],
    [facts.building.name, expect.stringContaining("/notices")],
  ])
    expect(await found(words, 3), words).toContainEqual(url);
  for (const each of facts.suppliers) {
    expect(await found(`${each.name} reviews`, 1)).toEqual([PAGES.reviews(each)]);
    expect(await found(`${each.name} company record`, 1)).toEqual([PAGES.record(each)]);
    expect(await found(`${each.name} price list`, 1)).toEqual([PAGES.prices(each)]);
  }
});
