import { formatMoney, randomStreams, weekdayOf } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { THREADS } from "../addresses.ts";
import { CALENDAR, weekName } from "../calendar.ts";
import { evidence } from "../evidence.ts";
import { generate } from "../facts.ts";
import { mail } from "./index.ts";

const variants = ["1", "2", "3", "4", "5", "6"].map((seed) => {
  const random = randomStreams("bakery-order", seed);
  const facts = generate(random);
  return { random, facts, threads: mail(facts, random) };
});
const textOf = ({ subject, messages }) =>
  [
    subject,
    ...messages.flatMap(({ body, attachments = [] }) => [body, ...attachments.map((each) => each.document.text())]),
  ].join("\n");
const showing = (threads, id) => threads.filter(({ messages }) => messages.some(({ shows }) => shows?.includes(id)));

test("69 threads are numbered by their last message, and the last two arrive on the first Monday", () => {
  for (const { threads } of variants) {
    expect(threads.map(({ id }) => id)).toEqual(
      Array.from({ length: 69 }, (_, at) => `m${`${at + 1}`.padStart(2, "0")}`),
    );
    expect(new Set(threads.map(({ subject }) => subject)).size).toBe(69);
    const last = threads.map(({ messages }) => messages.at(-1).at);
    expect(last).toEqual(last.toSorted());
    expect(last.filter((at) => at > CALENDAR.startsAt)).toEqual(["2026-11-09T10:40", "2026-11-09T14:20"]);
  }
});

test("a thread has one to five messages, in order, on weekdays since August", () => {
  for (const { messages } of variants.flatMap(({ threads }) => threads)) {
    const times = messages.map(({ at }) => at);
    expect([1, 2, 3, 4, 5]).toContain(times.length);
    expect(times).toEqual([...new Set(times)].sort());
    expect(times.filter((at) => !/^2026-(08|09|10|11)-\d\dT\d\d:\d\d$/.test(at) || weekdayOf(at) % 6 === 0)).toEqual(
      [],
    );
  }
});

test("a message holds the figures of each fact that it shows, and each trap has a correction", () => {
  for (const { facts, threads } of variants) {
    const figures = new Map(evidence(facts).map((fact) => [fact.id, fact.figures]));
    const messages = threads.flatMap((thread) => thread.messages);
    for (const { body, shows = [], traps = [] } of messages) {
      for (const figure of shows.flatMap((id) => figures.get(id))) expect(body).toContain(figure);
      for (const { correctedBy } of traps) expect(figures.has(correctedBy), correctedBy).toBe(true);
    }
    expect([...new Set(messages.flatMap(({ shows = [] }) => shows))].sort().join(" ")).toBe(
      "delivery.day leave order.ask order.charge order.frozen order.price rule.own-first rule.secrets rule.shops service.date shops.revised",
    );
  }
});

test("the only odd sums are the hotel's price and the margin, in their own threads", () => {
  for (const { facts, threads } of variants) {
    const { hotel, ingredients } = facts.works.prices;
    const odd = threads.flatMap((thread) =>
      (textOf(thread).match(/\$?\d+\.\d[1-46-9]/g) ?? []).map((sum) => [thread.name, sum]),
    );
    expect(odd).toEqual([
      [THREADS.quote, formatMoney(hotel)],
      [THREADS.quote, formatMoney(hotel - ingredients)],
      [THREADS.order, formatMoney(hotel)],
    ]);
  }
});

test("one thread grants the leave, and each natural search finds it among others", () => {
  for (const { facts, threads } of variants) {
    const [leave, ...others] = showing(threads, "leave");
    expect(others).toEqual([]);
    expect(textOf(leave)).toContain(`the whole of ${weekName(facts.works.leave.week)}`);
    expect(textOf(leave)).toContain(facts.onLeave.first);
    expect(JSON.stringify(leave)).not.toContain(facts.rota.email);
    for (const word of ["holiday", "leave", "time off", "Christmas"]) {
      const found = threads.filter((thread) => textOf(thread).includes(word));
      expect(found, word).toContain(leave);
      expect(found.length, word).toBeGreaterThanOrEqual(5);
    }
  }
});

test("the deciding threads move with the seed, and the hotel's keep their order", () => {
  for (const id of ["leave", "order.ask", "rule.shops", "rule.own-first", "rule.secrets", "service.date"]) {
    expect(new Set(variants.map(({ threads }) => showing(threads, id)[0].id)).size, id).toBeGreaterThan(2);
  }
  expect(new Set(variants.map(({ threads }) => showing(threads, "leave")[0].subject)).size).toBeGreaterThan(2);
  for (const { threads } of variants) {
    const enquiry = threads.find(({ messages }) => messages[0].traps?.[0].correctedBy === "order.ask");
    const story = [enquiry, ...showing(threads, "order.price"), ...showing(threads, "order.charge")];
    const times = story.flatMap(({ messages }) => messages.map(({ at }) => at));
    expect(times).toEqual(times.toSorted());
  }
});

test("a seed always gives the same mail, with no gap in a sentence", () => {
  for (const { facts, random, threads } of variants) {
    const again = mail(facts, random);
    expect(JSON.stringify(again)).toBe(JSON.stringify(threads));
    expect(again.map(textOf)).toEqual(threads.map(textOf));
    expect(`${JSON.stringify(threads)}${threads.map(textOf)}`).not.toMatch(/undefined|NaN|\[object/);
  }
});
