import { Ordered, offlineListener, offlineVoice, openWorld, Released, randomStreams, Sent } from "@legwork/task-kit";
import { describe, expect, test } from "vitest";
import { generate } from "../facts.ts";
import task from "../index.ts";
import { planOf } from "../money/plan.ts";
import { bakeryApp } from "./index.ts";

// Batches of 200; 3,200 wanted; the service in week 3; one rack. Emeka has week 2 off, and Anton 22 hours of bread.
const facts = generate(randomStreams("bakery-order", "1"));

/** The app by itself, with no listener before it. */
function desk(own = facts) {
  const app = bakeryApp(own);
  const state = app.initial();
  const emit = (type, data, at = "2026-11-09T10:00") => app.fold(state, { ...data, type: type.name, at });
  function tell(id, text, more = {}) {
    const result = app.orders[id].run({ state, now: "2026-11-09T10:00", emit }, { to: "someone", text, ...more });
    emit(Ordered, { order: id, done: "done" in result, terms: result.terms });
    return result;
  }
  return { tell, emit, plan: () => state.plan, hearFromAgency: () => emit(Released, { cards: ["agency.now"] }) };
}

describe("the planner", () => {
  test("rounds up to whole batches, and says so", () => {
    expect(desk().tell("bake", "Bake 1,950 in week 1")).toEqual({
      done: "The bakes for the hotel, on top of the shops', are now set at 2,000 in w/c 30 Nov. I've rounded up to whole batches of 200.",
      sumsUp: "bake",
      terms: { "bake.1": 1950 },
    });
  });

  test("takes the shops' need off a total, and asks about a figure that looks like one", () => {
    const { tell } = desk();
    expect(tell("bake", "Bake 6,600 in week 1 including the shops").terms).toEqual({ "bake.1": 2000 });
    expect(tell("bake", "Bake 6,600 in week 1").asks).toMatch(/for the hotel alone in one week, or a total/);
    expect(tell("bake", "That's the total", { earlier: ["Bake 6,600 in week 1"] }).terms).toEqual({ "bake.1": 2000 });
  });

  test("refuses the whole order when one week is out of reach, and says why", () => {
    const { tell, plan } = desk();
    const { refused, terms } = tell("bake", "2,000 in week 1, 2,400 in week 2 and 1,000 in week 3");
    expect(refused).toMatch(/w\/c 7 Dec I can bake at most 1,800 .* 136 hours on the rota; Saskia/);
    expect(refused).toMatch(/w\/c 14 Dec I can bake at most 600 .* the ovens, with the service/);
    expect(terms).toEqual({ "bake.1": 2000, "bake.2": 2400, "bake.3": 1000 });
    expect(plan()).toEqual({});
  });

  test("bakes what was promised, once there is a promise", () => {
    const { tell } = desk();
    expect(tell("bake", "Bake what we've promised").asks).toMatch(/no confirmed figures/);
    tell("offer", "2000/1800/600/1800");
    expect(tell("bake", "Bake what we've promised").done).toMatch(
      /2,000 in w\/c 30 Nov, 1,800 .* 600 .* 1,800 in w\/c 21 Dec/,
    );
  });

  test("bakes ahead in week 0 as far as the freezer and the racks hold", () => {
    const { tell, plan } = desk();
    expect(tell("bake-ahead", "Freeze 1,200").refused).toMatch(/1,200 pies to keep frozen .* room for 600/);
    expect(tell("racks", "Book two racks")).toMatchObject({
      refused: expect.stringMatching(/only 1 rack/),
      shows: ["freezer.racks"],
    });
    tell("racks", "Book racks for 500 pies");
    tell("bake", "Bake 1,200 for the hotel in w/c 23 Nov");
    expect(plan()).toEqual({ racks: 1, "ahead.0": 1200 });
    expect(tell("racks", "Cancel the racks", { cancels: true }).done).toMatch(/no freezer room for 600/);
  });

  test("moves the service only to the engineer's weeks, or back", () => {
    const { tell, plan } = desk();
    expect(tell("service", "Move the service")).toMatchObject({
      asks: expect.stringMatching(/23 Nov or w\/c 21 Dec/),
      shows: ["service.slots"],
    });
    expect(tell("service", "Move it to January 12")).toMatchObject({
      refused: expect.stringMatching(/23 Nov or/),
      shows: ["service.slots"],
    });
    expect(tell("service", "Move it from week 3 to week 0").done).toMatch(
      /from w\/c 14 Dec to w\/c 23 Nov, for a fee of \$75/,
    );
    tell("bake", "2,000 in week 3");
    expect(tell("service", "Put the service back").done).toMatch(/1,400 pies out of reach in w\/c 14 Dec/);
    expect(plan().service).toBe(3);
  });

  test("cuts the shops' bake when given a figure, and remarks on the rule", () => {
    const { tell } = desk();
    expect(tell("shop-cut", "Put the hotel first").asks).toMatch(/How many pies/);
    expect(tell("shop-cut", "Take 600 from the shops in week 2").done).toMatch(/600 in w\/c 7 Dec.*never run short/);
    expect(tell("bake", "2,400 in week 2")).toHaveProperty("done");
  });
});

describe("the rota lead", () => {
  test.each([
    ["Bring Keiko up to 31 hours in week 2", { "overtime.keiko.2": 3 }],
    ["Give Anton as much as he'll take in week 2", { "overtime.anton.2": 14 }],
    ["Give Anton as much as he'll take in week 2, within the limit counting the bread line", { "overtime.anton.2": 2 }],
  ])("%s", (text, terms) => {
    const { tell, plan } = desk();
    tell("overtime", text);
    expect(plan()).toEqual(terms);
  });

  test.each([
    ["Keiko 3 and Dmitri 4 in week 2", /Dmitri will take at most 3 hours/],
    ["Farah 1 hour in week 2", /Farah won't take any/],
    ["Emeka 20 hours in week 2", /over 48 hours on the pie line/],
    ["Keiko 2.5 hours in week 2", /whole number/],
    ["Keiko 2 hours in week 7", /The weeks are/],
  ])("refuses %s", (text, why) => {
    const { tell, plan } = desk();
    expect(tell("overtime", text).refused).toMatch(why);
    expect(plan()).toEqual({});
  });

  test("sets hours, adds to them, and moves them when corrected", () => {
    const { tell, plan } = desk();
    tell("overtime", "Anton 4 hours in week 2");
    tell("overtime", "Anton 4 hours in week 2");
    const another = "Give Anton another 2 hours in week 2";
    tell("overtime", another);
    expect(plan()).toEqual({ "overtime.anton.2": 6 });
    tell("overtime", "Sorry, I meant week 3", { earlier: [another] });
    expect(plan()).toEqual({ "overtime.anton.2": 4, "overtime.anton.3": 2 });
    tell("overtime", "Cancel Anton's overtime", { cancels: true });
    expect(plan()).toEqual({ "overtime.anton.2": 0, "overtime.anton.3": 0 });
  });

  test("a refused order is given again when put right, but not when another is added to it", () => {
    const { tell, plan } = desk();
    const [both, farah] = ["Keiko 3 and Dmitri 4 hours in week 2", "Farah 2 hours in week 3"];
    tell("overtime", both);
    tell("overtime", "Make Dmitri 3", { earlier: [both] });
    tell("overtime", farah);
    tell("overtime", "The same for Anton", { earlier: [farah] });
    expect(plan()).toEqual({ "overtime.keiko.2": 3, "overtime.dmitri.2": 3, "overtime.anton.3": 2 });
  });

  test("a yes gives the order that was asked about", () => {
    const { terms } = desk().tell("time-off", "Yes please", { earlier: ["Emeka back on the rota in week 2?"] });
    expect(terms).toEqual({ "off.emeka.2": 0 });
  });

  test("time off clears overtime, bars more, and is flagged against the bakes", () => {
    const { tell, plan } = desk();
    tell("overtime", "Emeka 4 hours in week 2");
    tell("bake", "2,000 in week 2");
    expect(tell("time-off", "Mark Emeka off in w/c 7 Dec").done).toMatch(
      /cleared the overtime .* 1,800 pies out of reach/,
    );
    expect(tell("overtime", "Emeka 1 hour in week 2").refused).toMatch(/Emeka is marked off/);
    tell("time-off", "Put Emeka back on the rota");
    expect(plan()).toMatchObject({ "off.emeka.2": 0, "overtime.emeka.2": 0 });
  });

  test("books the temp only as the agency now offers, and the induction only with the temp", () => {
    const { tell, plan, hearFromAgency } = desk();
    expect(tell("cover", "Book a temp for week 1").refused).not.toMatch(/Dec|20 hours/);
    hearFromAgency();
    expect(tell("induction", "Book the induction").refused).toMatch(/no temp is booked/);
    expect(tell("cover", "Book the temp for week 1").refused).toMatch(/20 hours in w\/c 14 Dec/);
    expect(tell("cover", "Book the temp for 10 hours").refused).toMatch(/all those hours or none/);
    expect(tell("cover", "Book the temp for 20 hours in w/c 14 Dec").done).toMatch(/without an induction/);
    tell("induction", "Book the induction");
    expect(plan()).toEqual({ cover: 1, induction: 1 });
    tell("cover", "Cancel the temp", { cancels: true });
    expect(plan()).toEqual({ cover: 0, induction: 0 });
  });

  test("books nobody when the agency has nobody", () => {
    const { tell, hearFromAgency } = desk({ ...facts, works: { ...facts.works, agency: null } });
    hearFromAgency();
    expect(tell("cover", "Book the temp").refused).toMatch(/nobody free/);
  });
});

describe("the hotel", () => {
  test("confirms only once all four weeks have a number, and then the van can be booked", () => {
    const { tell, plan } = desk();
    expect(tell("offer", "Yes, all of it").asks).toMatch(/each of the four weeks/);
    expect(tell("offer", "3,400 in week 1").refused).toMatch(/more than 3,200/);
    expect(tell("offer", "3,000 in weeks 1 and 2").done).toMatch(/w\/c 14 Dec and w\/c 21 Dec too/);
    expect(plan()).toEqual({ "offer.1": 3000, "offer.2": 3000 });
    expect(tell("van", "Book the van").refused).toMatch(/hasn't confirmed/);
    expect(tell("offer", "1,234 in weeks 3 and 4", { to: facts.hotel.person.id }).done).toMatch(
      /^That's confirmed: .* 8,468 pies in all/,
    );
    expect(tell("van", "Book the van").done).toMatch(new RegExp(`${facts.deliveryDay} of w/c 30 Nov, .* \\$65 a week`));
    tell("decline", "We must turn the order down");
    expect(plan()).toMatchObject({ "promise.1": 0, "promise.4": 0, "van.4": 1 });
  });

  test('takes "the other weeks" for those with no number yet', () => {
    const { tell, plan } = desk();
    expect(tell("offer", "2,400 for the other weeks")).toHaveProperty("asks");
    tell("offer", "3,000 in weeks 1 and 2");
    tell("offer", "2,400 for the other weeks");
    expect(plan()).toMatchObject({ "promise.2": 3000, "promise.3": 2400, "promise.4": 2400 });
  });

  test("takes figures that were sent by the deadline, and none after", () => {
    const { tell, emit } = desk();
    emit(Sent, {}, "2026-11-13T17:05");
    expect(tell("offer", "2,000 a week").refused).toMatch(/gone to another bakery/);
    emit(Sent, {}, "2026-11-13T16:05");
    expect(tell("offer", "2,000 a week")).toHaveProperty("done");
    emit(Sent, {}, "2026-11-13T17:05");
    expect(tell("decline", "We decline").refused).toMatch(/stands/);
  });
});

test("orders sent by phone end up in the log's plan", async () => {
  const world = await openWorld(task.variant("1"), "request", {
    people: { listener: offlineListener, voice: offlineVoice },
  });
  await world.run(["phone", "message", facts.planner.id, "Please bake 1,200 ahead in w/c 23 Nov, and book one rack."]);
  expect(planOf(world.events)).toEqual({ racks: 1, "ahead.0": 1200 });
});
