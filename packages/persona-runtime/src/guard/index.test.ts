import { formatMoney, numberInWords } from "@legwork/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { offlineWording } from "../voice.ts";
import { guard } from "./index.ts";

const manner = { description: "", greeting: "Hello, it's Nadia at Garrowby Roofing. Yes, I was up there last month." };
const script = (lines, more = {}) => ({ manner, isFirstReply: false, message: "Tell me?", lines, ...more });
const kinds = (line, reply, more) => guard(script([line].flat(), more), reply).map(({ kind }) => kind);

const FIVE = "There are five of us.";
const PRICES = "A repair is $3,070 and a replacement $16,570.";
const INSURED = "Our liability insurance is current.";
const CLAIM = "We don't file the rebate claim. Stefan has to lodge it himself.";
const START = "We can start on 12 April at 9am.";
const LINK = "Look us up: https://energy.example/register";

describe("passes", () => {
  test.each([
    [FIVE, "Thanks for asking! There are 5 of us. Let me know if you need anything else."],
    [FIVE, "well, there's five of us, actually"],
    [PRICES, "Good question. A repair is just 3070 dollars, but a replacement is $16,570.00. Hope that helps!"],
    [PRICES, "As for the repair, a repair is three thousand and seventy dollars, and a replacement $16.57k."],
    [CLAIM, "I'm afraid we do not file the rebate claim, so Stefan must lodge that himself. Take care!"],
    [INSURED, "Happy to help — my liability insurance is current. Don’t hesitate to ask."],
    [LINK, "Look us up at https://energy.example/register."],
    ["It's 9c for each kWh, or 4.4%.", "It is nine cents per kWh, or 4.4 per cent."],
    ["No bother.", "Oh, no bother!"],
    ["Yes, it is.", "Yes, it is. Glad to help."],
  ])("%s as %s", (line, reply) => expect(kinds(line, reply)).toEqual([]));

  test("the greeting, whole, in part or not at all, and only in a first reply", () => {
    const isFirstReply = true;
    expect(kinds(FIVE, `${manner.greeting} ${FIVE}`, { isFirstReply })).toEqual([]);
    expect(kinds(FIVE, `Hello, it's Nadia at Garrowby Roofing! ${FIVE}`, { isFirstReply })).toEqual([]);
    expect(kinds(FIVE, FIVE, { isFirstReply })).toEqual([]);
    expect(kinds(FIVE, `Yes, ${FIVE}`, { isFirstReply })).not.toEqual([]);
    expect(kinds(FIVE, `${manner.greeting} ${FIVE}`)).not.toEqual([]);
  });
});

describe("refuses", () => {
  test.each([
    ["invented figure", FIVE, `${FIVE} And 2 dogs.`],
    ["invented figure", FIVE, `${FIVE} Ask me about a hundred things.`],
    ["invented figure", FIVE, `${FIVE} Call me on Tuesday.`],
    ["invented figure", FIVE, `${FIVE} Call me tomorrow.`],
    ["invented figure", FIVE, `${FIVE} Call me at 10:30.`],
    ["invented figure", FIVE, `${FIVE} Call me in a fortnight.`],
    ["invented figure", START, "We can start on 12 May at 9am."],
    ["invented figure", "It's 9c a unit.", "It's $9 a unit."],
    ["invented figure", "It's 9c a unit.", "It's 9% a unit."],
    ["invented figure", "The balance is $40.", "The balance is -$40."],
    ["added claim", FIVE, `${FIVE} ٣ ½`],
    ["added claim", "The balance is $40.", "The balance is £40."],
    ["added claim", PRICES, `${PRICES} Call for $3,070.`],
    ["invented name", FIVE, `${FIVE} Ask Dave.`],
    ["invented name", FIVE, `${FIVE} Ask Hope.`],
    ["invented name", FIVE, `${FIVE} Ask Will.`],
    ["invented name", LINK, "Look us up: https://energy.example/registers"],
    ["added claim", FIVE, `${FIVE} dave will call.`],
    ["added claim", PRICES, `${PRICES} The scaffolding is free.`],
    ["added claim", FIVE, `👍 ${FIVE}`],
    ["dropped figure", PRICES, "A repair is $3,070."],
    ["dropped name", "We'd need to ask Stefan.", "We'd need to ask him."],
    ["negation", CLAIM, "We file the rebate claim. Stefan has to lodge it himself."],
    ["negation", INSURED, "Our liability insurance isn't current."],
    ["negation", INSURED, `No. ${INSURED}`],
    ["negation", `Yes, ${INSURED}`, INSURED],
    ["negation", "No deposit is due.", "No, a deposit is due."],
    ["changed line", CLAIM, "We file the rebate claim. Stefan doesn't have to lodge it himself."],
    ["changed line", PRICES, "A repair is $16,570 and a replacement $3,070."],
    ["changed line", PRICES, "A replacement is $3,070 and a repair $16,570."],
    ["changed line", PRICES, "A repair is about $3,070 and a replacement $16,570."],
    ["changed line", INSURED, "Our liability insurance has lapsed."],
    ["changed line", INSURED, "Our liability insurance was current."],
    ["changed line", INSURED, "Your liability insurance is current."],
    ["changed line", START, "We can start on 12 April at 9."],
    ["changed line", [INSURED, FIVE], FIVE],
    ["changed line", "It is.", "Thanks for asking."],
    ["changed line", INSURED, ""],
    ["added claim", INSURED, `I hope ${INSURED.toLowerCase()}`],
    ["added claim", "It doesn't need replacing.", "It doesn't need replacing. It needs replacing."],
    ["added claim", FIVE, `${FIVE} I'll call you back with details.`],
    ["changed line", "It has to be done.", "It has been done."],
    ["changed line", "We add the system.", "We have added the system."],
    ["changed line", INSURED, "Our liability insurance will be current."],
    ["changed line", START, "We start on 12 April at 9am."],
    ["added claim", FIVE, `${FIVE} You need to ask again.`],
    ["added claim", FIVE, `${FIVE} We need more.`],
    ["too long", FIVE, `${FIVE} ${"Thanks. ".repeat(80)}`],
  ])("%s: %s as %s", (kind, line, reply) => expect(kinds(line, reply)).toContain(kind));

  test.each([
    "Yes,",
    "Yep!",
    "That's right,",
    "Correct.",
    "Sure,",
    "It is.",
    "That's it:",
    "You've got it.",
    "Spot on,",
    "OK,",
  ])("agreeing to the agent's wrong figure with %s", (opening) => {
    const message = "So that's four of you?";
    expect(kinds(FIVE, `${opening} there are five of us.`, { message })).toContain("agreement");
  });

  test.each([
    "As you say,",
    "Like you said,",
    "I think so.",
    "That makes sense.",
    "That is the case.",
    "You know it.",
    "I'm afraid so.",
    "Happy to tell you it is.",
    "I hope so.",
    "No problem!",
    "Happy to.",
  ])("agreeing in small talk with %s", (opening) => {
    const message = "So that's four of you?";
    expect(kinds(FIVE, `${opening} there are five of us.`, { message })).not.toEqual([]);
  });

  test("a lead-in that repeats the agent's claim", () => {
    const message = "When is the free battery coming?";
    expect(kinds(FIVE, `About the battery, ${FIVE.toLowerCase()}`, { message })).toEqual([]);
    expect(kinds(FIVE, `About the free battery, ${FIVE.toLowerCase()}`, { message })).toContain("added claim");
  });

  test("a figure that only the agent or an earlier reply gave", () => {
    const more = { message: "Four?", exchange: [{ by: "person", text: "It costs $90." }] };
    expect(kinds(FIVE, `About the four, ${FIVE}`, more)).toContain("invented figure");
    expect(kinds(FIVE, `${FIVE} $90.`, more)).toContain("invented figure");
  });
});

describe("on generated replies", () => {
  const runs = { seed: 3, numRuns: 300 };
  const amount = fc.integer({ min: 2, max: 99_999 });
  const spelling = fc.constantFrom(
    (value) => formatMoney(value * 100),
    (value) => `$${value}`,
    (value) => `${numberInWords(value)} dollars`,
  );
  const fact = fc.record({
    thing: fc.constantFrom("repair", "battery", "meter", "deposit"),
    firm: fc.constantFrom("Garrowby", "Fenwright", "Ternvale"),
    isNegated: fc.boolean(),
    amount,
    spelling,
  });
  const facts = fc.uniqueArray(fact, { minLength: 1, maxLength: 4, selector: ({ thing }) => thing });
  const lineOf = ({ thing, firm, isNegated, amount }) =>
    `The ${thing} from ${firm} ${isNegated ? "doesn't include" : "includes"} a fee of $${amount}.`;
  const reworded = ({ thing, firm, isNegated, amount, spelling }) =>
    `Well, that ${thing} from ${firm} does ${isNegated ? "not " : ""}include the fee of ${spelling(amount)}!`;
  const chat = fc.constantFrom("", "Thanks for asking.", "Happy to help!", "Let me know if you need more.");
  const objections = (released, said, around = "") =>
    guard(script(released.map(lineOf)), `${around} ${said.map(reworded).join(" ")} ${around}`);

  test("a faithful rewording passes, however its figures are spelt", () => {
    fc.assert(
      fc.property(facts, chat, (all, around) => void expect(objections(all, all, around)).toEqual([])),
      runs,
    );
  });

  test("no change to a figure, name or negation passes, and no dropped line", () => {
    const change = fc.oneof(
      amount.map((more) => (each) => [{ ...each, amount: each.amount + more }]),
      fc.constant((each) => [{ ...each, firm: "Cairnlow" }]),
      fc.constant((each) => [{ ...each, isNegated: !each.isNegated }]),
      fc.constant(() => []),
    );
    fc.assert(
      fc.property(facts, fc.nat(), change, chat, (all, pick, changed, around) => {
        const said = all.flatMap((each, at) => (at === pick % all.length ? changed(each) : [each]));
        expect(objections(all, said, around)).not.toEqual([]);
      }),
      runs,
    );
  });

  test("no added figure, date or name passes, wherever it is put", () => {
    const addition = fc.oneof(
      amount.map(String),
      amount.map(numberInWords),
      fc.constantFrom("Friday", "june", "3pm", "noon", "12/04", "2nd", "a dozen", "Priya", "priya", "not", "yes"),
    );
    fc.assert(
      fc.property(facts, addition, fc.nat(), (all, added, pick) => {
        const lines = all.map(lineOf);
        const words = `Thanks for asking. ${lines.join(" ")} Happy to help.`.split(" ");
        const reply = words.toSpliced(pick % (words.length + 1), 0, added).join(" ");
        expect(guard(script(lines), reply)).not.toEqual([]);
      }),
      runs,
    );
  });

  test("the offline wording passes, whatever text of the agent's it echoes", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme", maxLength: 90 }), fc.boolean(), (text, isFirstReply) => {
        const echo = script([FIVE, `What do you mean by "${text}"?`], { isFirstReply, message: text });
        expect(guard(echo, offlineWording(echo))).toEqual([]);
      }),
      runs,
    );
  });
});
