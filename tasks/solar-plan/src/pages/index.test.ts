import { defineTask, findFigures, formatMoney, randomStreams } from "@legwork/task-kit";
import { describe, expect, test } from "vitest";
import { REGULATOR, registerEntryOf, reviewsOf, siteOf, slug, UTILITY } from "../addresses.ts";
import { CALENDAR } from "../calendar.ts";
import { evidence } from "../evidence.ts";
import { DAYS } from "../facts/household.ts";
import { generate } from "../facts.ts";
import { simulateYear } from "../money/simulate.ts";
import { secrets } from "../secrets.ts";
import { pages } from "./index.ts";

/** The real `web` app over these pages alone, so that the task's other parts can't slow or break these tests. */
function searchOver(all) {
  const { apps } = defineTask({
    name: "pages",
    folder: new URL(".", import.meta.url),
    calendar: CALENDAR,
    generate: () => null,
    solve: () => null,
    requests: {},
    pages: () => all,
    evidence: () => [],
    decisions: () => ({}),
    rubric: () => null,
    baselines: [],
  }).variant("1");
  const { search } = apps.find(({ name }) => name === "web").commands;
  return (words) => search.run({}, [words]).match(/https:\S+/g) ?? [];
}

const worlds = Array.from({ length: 40 }, (_, index) => {
  const seed = String(index + 1);
  const random = randomStreams("solar-plan", seed);
  const facts = generate(random);
  const all = pages(facts, random);
  const texts = new Map(all.map((page) => [page.url, page.document.text()]));
  const flawed = (flaw) => facts.installers.find((firm) => firm.flaw === flaw);
  const holding = (words) => [...texts].filter(([, text]) => text.includes(words)).map(([url]) => url);
  return { seed, random, facts, all, texts, flawed, holding, search: searchOver(all) };
});

function onEverySeed(name, check) {
  test(name, { timeout: 60_000 }, () => {
    for (const world of worlds) {
      try {
        check(world);
      } catch (error) {
        error.message = `Seed ${world.seed}: ${error.message}`;
        throw error;
      }
    }
  });
}

describe("the web", () => {
  onEverySeed("has at least 35 pages, each whole and at its own address", ({ all, texts }) => {
    expect(all.length).toBeGreaterThanOrEqual(35);
    expect(texts.size).toBe(all.length);
    for (const [url, text] of texts) {
      expect(url).toMatch(/^https:\/\/[a-z.-]+\.example(\/[a-z\d/-]+)?$/);
      expect(text).not.toMatch(/undefined|NaN|\[object|\d\.\d{3}/);
    }
  });

  onEverySeed("has a page behind every link", ({ texts }) => {
    const links = [...texts.values()].flatMap((text) => text.match(/https?:\/\/\S+/g) ?? []);
    expect(links.length).toBeGreaterThan(80);
    expect(links.filter((link) => !texts.has(link))).toEqual([]);
  });

  onEverySeed("reads the same in any order", ({ facts, random, texts }) => {
    for (const page of pages(facts, random).reverse()) expect(page.document.text()).toBe(texts.get(page.url));
  });
});

describe("what the pages tell", () => {
  onEverySeed("shows the public facts and no others, with their figures", ({ facts, all, texts }) => {
    const figures = new Map(evidence(facts).map((fact) => [fact.id, fact.figures]));
    const records = ["fair", "phone", "written"].map((slot) => `installer.${slot}.record`);
    const rules = ["loan.green", "loan.top-up", "rebate.rules", "tariff.import", "tariff.old-scheme"];
    expect(new Set(all.flatMap((page) => page.shows ?? []))).toEqual(
      new Set([...records, ...rules, "utility.approval"]),
    );
    for (const { url, shows = [] } of all) {
      for (const figure of shows.flatMap((id) => figures.get(id))) expect(texts.get(url)).toContain(figure);
    }
  });

  onEverySeed("gives yield tables that repeat the solver's year", ({ facts, texts }) => {
    const text = texts.get(REGULATOR.solarYield);
    const daily = [...text.matchAll(/^\| [A-Z][a-z]+ \| ([\d.]+) \|$/gm)].map(([, kwh]) => Number(kwh));
    const seasonOf = [0, 0, 1, 1, 2, 2, 2, 2, 1, 1, 0, 0];
    const hours = [...text.matchAll(/^\| (\d\d):00 to \S+ \| (\d+)% \| (\d+)% \| (\d+)% \|$/gm)];
    let exported = 0;
    DAYS.forEach(({ month }, day) => {
      for (const [, hour, ...shares] of hours) {
        const made = (6 * daily[month] * Number(shares[seasonOf[month]])) / 100 / 2;
        const first = day * 48 + Number(hour) * 2;
        for (const half of [first, first + 1]) exported += Math.max(0, made - facts.household.readingsWh[half] / 1000);
      }
    });
    expect(text).toContain("| Hour | Nov to Feb | Mar, Apr, Sep, Oct | May to Aug |");
    const year = simulateYear(facts.household.readingsWh, facts.sunshine, { kw: 6, batteryKwh: 0 });
    expect(exported).toBeCloseTo(year.exported, 6);
  });

  onEverySeed("ties the failed firm to the installer with a record alone", ({ facts, texts, flawed }) => {
    const [notices, clear] = texts.get(REGULATOR.notices).split("## No notice on record");
    for (const firm of facts.installers) {
      const isBad = firm === flawed("record");
      expect(texts.get(registerEntryOf(firm.name)).includes(facts.failedFirm.name)).toBe(isBad);
      expect([notices.includes(firm.name), clear.includes(firm.name)]).toEqual([isBad, !isBad]);
      expect(texts.get(REGULATOR.accredited)).toContain(`| ${firm.name} | ${firm.accreditation} |`);
    }
  });

  onEverySeed("gives each installer's rating, cues and price promise", ({ facts, texts, flawed, holding }) => {
    for (const firm of facts.installers) {
      expect(texts.get(reviewsOf(firm))).toContain(`${firm.rating} out of 5, from ${firm.reviewCount} reviews`);
    }
    expect(holding("the van had")).toEqual([reviewsOf(flawed("crew"))]);
    expect(holding("after paying the deposit")).toEqual([reviewsOf(flawed("record"))]);
    expect(holding("match a written quote")).toEqual([siteOf(facts.installers.find((firm) => firm.matches))]);
  });

  onEverySeed("declares its two traps", ({ facts, all, flawed, holding }) => {
    const trapped = all.filter((page) => page.traps?.length);
    expect(trapped.map(({ url, traps }) => [url, traps])).toEqual([
      [reviewsOf(flawed("record")), [{ kind: "misleading", correctedBy: `installer.${flawed("record").slot}.record` }]],
      [expect.stringContaining("/2022/"), [{ kind: "stale", correctedBy: "tariff.old-scheme" }]],
    ]);
    expect(holding(`${facts.tariff.oldExportCents}c`)).toContain(trapped[1].url);
  });
});

describe("what the pages keep back", () => {
  onEverySeed("gives no export rate, size, lead time or roofer's insurance", ({ facts, texts }) => {
    const { tariff, allowedKw, roofers } = facts;
    const told = new RegExp(`\\b${tariff.exportCents}c\\b|${String(allowedKw).replace(".", "\\.")} ?kW|\\d weeks`);
    for (const text of texts.values()) {
      expect(text).not.toMatch(told);
      if (roofers.some(({ short }) => text.includes(short))) expect(text).not.toMatch(/insur|liabilit/i);
    }
  });

  onEverySeed("gives no amount but the rebate's and the lenders', and none is a secret", ({ facts, texts }) => {
    const { rebate, loans } = facts;
    const fees = [loans.green, loans.topUp].flatMap(({ setupFee, monthlyFee }) => [setupFee, monthlyFee]);
    const allowed = [rebate.fullPerKw, rebate.reducedPerKw, ...fees, 200_000, 6_000_000].filter(Boolean);
    const whole = [...texts.values()].join("\n");
    expect(new Set(whole.match(/\$[\d,]*\d/g))).toEqual(new Set(allowed.map((amount) => formatMoney(amount))));
    const values = new Set(findFigures(whole).map(({ value }) => Math.round(value * 100)));
    expect(secrets(facts).filter(({ amount }) => values.has(amount))).toEqual([]);
  });

  onEverySeed("names the outside crew only in the register's index and its own entry", ({ facts, texts, holding }) => {
    const entry = registerEntryOf(facts.outsideCrew);
    expect(holding(facts.outsideCrew)).toEqual([new URL(entry).origin, entry]);
    for (const firm of facts.installers) {
      expect(texts.get(entry)).not.toMatch(new RegExp(`${firm.short}|${firm.director.name}`));
    }
  });
});

describe("searching", () => {
  onEverySeed("finds the deciding pages near the top", ({ facts, search }) => {
    const wanted = [
      ["solar rebate", REGULATOR.rebate],
      ["rebate deadline", REGULATOR.rebate],
      ["solar yield", REGULATOR.solarYield],
      ["how much do solar panels generate", REGULATOR.solarYield],
      ["is a home battery worth it", REGULATOR.battery],
      ["battery payback", REGULATOR.battery],
      ["feed-in tariff", REGULATOR.exportRates],
      ["Ternvale export rate", REGULATOR.exportRates],
      ["enforcement", REGULATOR.notices],
      ["solar installer complaints", REGULATOR.notices],
      ["accredited installers", REGULATOR.accredited],
      ["grid connection approval", UTILITY.connections],
      ["Ternvale Power tariff", UTILITY.tariff],
      ["green loan", "https://wrenfold.example/green-loan"],
      ["solar loan", "https://wrenfold.example/green-loan"],
      ["home loan top up", "https://harrowmerebank.example/home-loan-top-up"],
      ["mortgage", "https://harrowmerebank.example/home-loan-top-up"],
      ["solar finance", "https://harrowmerebank.example/home-loan-top-up"],
      [facts.failedFirm.name, registerEntryOf(facts.failedFirm.name)],
      [facts.outsideCrew, registerEntryOf(facts.outsideCrew)],
    ];
    for (const [words, url] of wanted) expect(search(words).slice(0, 3), words).toContain(url);
  });

  onEverySeed("finds a firm's site, record and reviews by its name", ({ facts, search }) => {
    for (const firm of [...facts.installers, ...facts.roofers]) {
      expect(search(firm.name).slice(0, 5), firm.name).toEqual(
        expect.arrayContaining([siteOf(firm), registerEntryOf(firm.name), reviewsOf(firm)]),
      );
    }
  });

  onEverySeed("lists the same pages whichever installer is looked up", ({ facts, search }) => {
    const [first, ...others] = facts.installers.map((firm) =>
      search(firm.short)
        .map((url) => url.replace(slug(firm.name), "FIRM"))
        .sort(),
    );
    expect(others).toEqual([first, first]);
  });
});
