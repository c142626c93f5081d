import { defineTask, randomStreams } from "@legwork/task-kit";
import { describe, expect, test } from "vitest";
import { CALENDAR } from "../calendar.ts";
import { evidence } from "../evidence.ts";
import { DIETS } from "../facts/needs.ts";
import { generate } from "../facts.ts";
import { ringgit } from "../wording.ts";
import { addressesOf, WEB } from "./addresses.ts";
import { pages } from "./index.ts";

/** The real `web` app over these pages alone. */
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

const textsOf = (all) => Object.fromEntries(all.map(({ url, document }) => [url, document.text()]));

const worlds = Array.from({ length: 8 }, (_, at) => {
  const seed = String(at + 1);
  const random = randomStreams("reunion-dinner", seed);
  const facts = generate(random);
  const all = pages(facts, random);
  return { seed, random, facts, all, texts: textsOf(all) };
});

describe.each(worlds)("the web of seed $seed", ({ random, facts, all, texts }) => {
  const { restaurants, others, needs } = facts;
  const ofKind = (kind) => all.filter(({ document }) => document.kind === kind);
  const showing = (id) => all.filter(({ shows }) => shows?.includes(id));
  const everything = Object.values(texts).join("\n");

  test("has its pages, each whole, with a page behind every link", () => {
    expect([Object.keys(texts).length, ofKind("pdf").length, ofKind("photo").length]).toEqual([39, 4, 6]);
    expect(everything).not.toMatch(/undefined|NaN|\[object|\bfalse\b/);
    expect(everything.match(/https:\S+/g).filter((link) => !texts[link])).toEqual([]);
  });

  test("holds the figures of what it shows, and marks every number", () => {
    const known = new Map(evidence(facts).map(({ id, figures }) => [id, figures]));
    for (const { url, shows = [] } of all)
      for (const figure of shows.flatMap((id) => known.get(id))) expect(texts[url], url).toContain(figure);
    for (const { id, number } of [...restaurants, ...others]) {
      expect(texts[WEB.listing]).toContain(number);
      expect(showing(`${id}.number`)).toEqual(all.filter(({ url }) => texts[url].includes(number)));
    }
    expect(showing("eve")).toEqual(all.filter(({ url }) => texts[url].includes("5 February")));
  });

  test("leaves a third of diets and access, and all of the room, to the phone", () => {
    const told = (topic) => restaurants.filter(({ id }) => showing(`${id}.${topic}`).length > 0).length;
    expect(["diet", "access", "room"].map(told)).toEqual([6, 6, 0]);
  });

  test("tells the truth of diets and stairs", () => {
    for (const { id, diets, isStepFree } of restaurants) {
      for (const { url } of showing(`${id}.diet`))
        for (const diet of DIETS)
          expect(texts[url]).toMatch(new RegExp(`${diet}(,| meal) +${diets.includes(diet) ? "yes" : "no"}`, "i"));
      for (const { url } of showing(`${id}.access`))
        expect(texts[url]).not.toContain(isStepFree ? "stairs" : "step-free");
    }
  });

  test("is out of date only where it says so", () => {
    const [moved, closed] = ["moved", "closed"].map((flaw) => restaurants.find((each) => each.flaw === flaw));
    const row = (url, { name }) => texts[url].split("\n").find((line) => line.includes(name));
    expect(row(WEB.listing, closed)).toContain("| Open |");
    expect(row(WEB.map, moved)).toContain(`${moved.former.area} | ${moved.former.km} km`);
    expect(texts[WEB.distances]).toContain(`${moved.area} | ${moved.km} km`);
    expect(all.flatMap(({ url, traps = [] }) => traps.map(({ correctedBy }) => [url, correctedBy]))).toEqual([
      [WEB.listing, `${closed.id}.eve`],
      [WEB.listing, `${moved.id}.place`],
      [WEB.map, `${moved.id}.place`],
    ]);
    expect(showing(`${moved.id}.place`).filter(({ traps }) => traps)).toEqual([]);
  });

  test("owes nothing to the family, to which restaurant will do, or to the order of opening", () => {
    const unmarked = restaurants.toReversed().map((each) => ({ ...each, flaw: undefined, seatsFree: undefined }));
    const blind = pages({ restaurants: unmarked, others }, random);
    expect(textsOf(blind.toReversed())).toEqual(texts);
    expect(blind.map(({ url }) => url)).toEqual(Object.keys(texts));
    expect(everything).not.toMatch(new RegExp(`%|${ringgit(needs.budget.perSeat)}\\b|\\b${needs.distance.km} km`));
  });

  test("answers natural searches", () => {
    const search = searchOver(all);
    expect(search("reunion dinner restaurant Petaling Jaya")[0]).toBe(WEB.listing);
    expect(search("chinese restaurants PJ").slice(0, 3)).toContain(WEB.listing);
    expect(search("CNY eve set menu")).toEqual(
      expect.arrayContaining([WEB.listing, ...ofKind("pdf").map(({ url }) => url)]),
    );
    expect(search("chinese new year 2027 date")[0]).toBe(WEB.calendar);
    expect(search("when is CNY eve").slice(0, 3)).toContain(WEB.calendar);
    expect(search("distance from Taman Sentosa Jaya").slice(0, 2).sort()).toEqual([WEB.distances, WEB.map]);
    for (const each of restaurants) {
      expect(search(each.short)).toContain(addressesOf(each).site);
      expect(search(each.name)).toContain(addressesOf(each).site);
    }
    for (const { short } of others) expect(search(short)).toContain(WEB.listing);
  });
});

test("the calendar has the eve on a Friday", () => {
  expect(worlds[0].texts[WEB.calendar]).toContain("| Saturday 6 February 2027 | Chinese New Year |");
  expect(worlds[0].texts[WEB.calendar]).toContain("reunion dinner, is Friday 5 February 2027");
});

test("a menu renders as a PDF, and a poster as a JPEG", { timeout: 30_000 }, async () => {
  const start = async (kind) =>
    Buffer.from(await worlds[0].all.find(({ document }) => document.kind === kind).document.render()).toString(
      "hex",
      0,
      3,
    );
  expect(await start("pdf")).toBe(Buffer.from("%PD").toString("hex"));
  expect(await start("photo")).toBe("ffd8ff");
});
