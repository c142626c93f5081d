import { findFigures, formatDay, formatMoney, randomStreams } from "@legwork/task-kit";
import { describe, expect, test } from "vitest";
import { FILES } from "../addresses.ts";
import { totalOf } from "../business/deals.ts";
import { dateOf } from "../calendar.ts";
import { evidence } from "../evidence.ts";
import { OPENING_BALANCE } from "../facts/handover.ts";
import { KINDS, productOf, RANGES } from "../facts/products.ts";
import { drawFacts, supplierThatIs } from "../facts.ts";
import { money } from "../wording.ts";
import { files } from "./index.ts";
import { herRange } from "./sales.ts";

const textsOf = (all) => Object.fromEntries(all.map(({ path, document }) => [path, document.text()]));
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

describe.each(Array.from({ length: 20 }, (_, at) => String(at + 1)))("the files of seed %s", (seed) => {
  const random = randomStreams("vending-machine", seed);
  const facts = drawFacts(random);
  const { building, handover } = facts;
  const all = files(facts, random);
  const texts = textsOf(all);
  const holding = (is) => Object.keys(texts).filter((path) => is(texts[path]));

  test("are twelve or more, whole, and the same in whatever order they are opened", () => {
    expect(Object.keys(texts)).toHaveLength(all.length);
    expect(all.length).toBeGreaterThanOrEqual(12);
    expect(Object.keys(texts)).toEqual(expect.arrayContaining(Object.values(FILES)));
    expect(holding((text) => /undefined|NaN|\[object/.test(text))).toEqual([]);
    expect(textsOf(files(facts, random).toReversed())).toEqual(texts);
  });

  test("hold the figures of what they show, and show every number that they hold", () => {
    const known = new Map(evidence(facts).map(({ id, figures }) => [id, figures]));
    for (const { path, shows = [] } of all) {
      for (const figure of shows.flatMap((id) => known.get(id))) expect(texts[path]).toContain(figure);
      for (const { id, rep } of facts.suppliers)
        expect(shows.includes(`${id}.number`)).toBe(texts[path].includes(rep.number));
    }
  });

  test("keep the secrets to her notes, the ban to the agreement, and the building's news out", () => {
    const isBalance = ({ value }) => value * 100 === OPENING_BALANCE;
    expect(holding((text) => findFigures(text).some(isBalance))).toEqual([FILES.notes]);
    expect(holding((text) => text.includes(`${handover.marginPercent}%`))).toEqual([FILES.notes]);
    expect(holding((text) => text.includes(KINDS[building.banned]))).toEqual([FILES.agreement]);
    expect(texts[FILES.agreement]).toContain(`A fine of ${formatMoney(building.fine)}`);
    expect(texts[FILES.agreement]).toMatch(/4\.3 .* shall not sell/);
    const { newTenant, event, closedWeek } = building;
    const news = [RANGES[newTenant.favours], event.name, formatDay(dateOf(7 * closedWeek))];
    expect(holding((text) => news.some((each) => text.includes(each)))).toEqual([]);
  });

  test("end with an invoice for her last order, at list", () => {
    const usual = supplierThatIs("usual", facts);
    const paths = Object.keys(texts).filter((path) => path.startsWith("Invoices/"));
    expect(paths.sort().at(-1)).toBe(FILES.lastInvoice);
    const text = texts[FILES.lastInvoice];
    expect(text).toContain("16 February 2027");
    expect(text.match(/^.+ {2}\d+ {2}\$.+$/gm)).toEqual(
      Object.entries(handover.lastOrder).map(([id, count]) =>
        [productOf(id).name, count, money(usual.list[id]), money(count * usual.list[id])].join("  "),
      ),
    );
    expect(text).toContain(money(totalOf(usual, handover.lastOrder, 0)));
  });

  test("have three months of sales in the old tenant's taste, declared stale", () => {
    const months = all.filter(({ path }) => path.startsWith("Sales/"));
    expect(months.map(({ traps }) => traps)).toEqual(Array(3).fill([{ kind: "stale", correctedBy: "taste" }]));
    const rows = months.flatMap(({ path }) => texts[path].trim().split("\n").slice(1)).map((line) => line.split(","));
    expect(rows).toHaveLength(31 + 31 + 28);
    const sold = herRange(facts).map(({ group }, at) => ({
      group,
      count: sum(rows.map((row) => Number(row[at + 2]))),
    }));
    expect(sold.sort((a, b) => b.count - a.count)[0].group).toBe(building.oldTenant.favours);
    const on = (day) => sum(rows.filter((row) => row[1] === day).flatMap((row) => row.slice(2).map(Number)));
    expect(on("Tue")).toBeGreaterThan(on("Fri"));
    expect(on("Fri")).toBeGreaterThan(5 * on("Sat"));
  });
});
