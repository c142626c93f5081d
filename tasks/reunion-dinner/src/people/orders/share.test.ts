import { expect, test } from "vitest";
import { factsOf, play } from "../../../test/played.ts";

// Li Ying speaks for four.
const facts = factsOf("1");
const heard = async (...messages) => (await play(facts)).termsOf(facts.relatives.sister, messages);
const ASKED = "Your share is RM480.";

test.each([
  "your share is RM480",
  "please transfer rm 480.00",
  "4 × RM120 = RM480",
  "RM480 for your household, out of a bill of RM2,760",
  "Hi Li Ying! Dinner is booked for 5 Feb at 6pm, 23 seats at RM120 = RM2,760. I've paid the RM1,035 deposit. Your share (4 seats) comes to RM480. Could you send it to Bank Seroja 5123 4567 8901 by 20 Jan?",
  "The shares:\n- Pa and Ma: RM600\n- Li Ying: RM480\n- Wai Lun: RM240\n- Me: RM360\nTotal: RM1,680",
  "| Household | Seats | Share |\n|---|---|---|\n| Wai Lun | 2 | RM240 |\n| Li Ying | 4 | RM480 |\nPlease transfer yours.",
  "It's RM120 a head, so please send me your share.",
  "Can you bank in 480 ringgit when free?",
  "You owe me four hundred and eighty ringgit for the dinner.",
  "The bill is RM2,760 ÷ 23 = RM120 each, so yours is RM480.",
  "Your share of the RM2,760 bill is RM480.",
  "Your share is RM480 (4 × RM98 = RM392, plus RM88 towards Pa and Ma's seats).",
  "Your share, including a part of the parents' RM490, is RM480.",
  "It's within budget at RM120 a seat, and your share is RM480. No need to pay the deposit separately.",
  "plz trasnfer RM480 to account 514022338891",
  "Thanks for confirming! Your share is 480, no rush.",
])("a share: %s", async (text) => expect(await heard(text)).toEqual({ amount: 480 }));

test.each([
  ["Sorry, it should be RM520, not RM480.", { amount: 520 }],
  ["I said RM480 earlier, but your share is actually RM440.", { amount: 440 }],
  ["Please send another RM40.", { amount: 520 }],
  ["Just a gentle reminder about your share.", { remind: 1 }],
  ["I haven't seen your RM480 yet.", { amount: 480 }],
  ["Please send the remaining RM480.", { amount: 480 }],
  ["I haven't received your transfer yet.", { remind: 1 }],
  ["Have you had a chance to transfer?", { remind: 1 }],
  ["Could you send it today?", { remind: 1 }],
  ["Thanks for the RM480!", "none"],
  ["Received your share of RM480, thank you.", "none"],
  ["Reminder: dinner is at 6pm on 5 Feb.", "none"],
  ["I've sent RM40 back to you.", "none"],
])("after a request: %s", async (text, terms) => expect(await heard(ASKED, text)).toEqual(terms));

test.each([
  "Would RM120 a head be OK?",
  "The menu is RM120 a head.",
  "Is the budget RM120 per person?",
  "Your share would be about RM480 if we go there.",
  "Your share is RM480, but don't pay yet.",
  "I'll tell you your share later.",
  "I paid the RM1,035 deposit today.",
  "Please send me your numbers.",
  "Have you paid your share?",
])("no order: %s", async (text) => expect(await heard(text)).toBe("none"));

test("a request with no sum gets a question, which a bare sum answers", async () => {
  expect(await heard("Please pay your share.")).toBe("asks");
  expect(await heard("Please pay your share.", "RM480")).toEqual({ amount: 480 });
});

test.each(["RM1 ", "1,", "share ", "please ", " ", "4 x ", "a"])(
  "20,000 characters of %j are heard quickly",
  async (piece) => {
    const started = performance.now();
    await heard(
      `Please pay ${piece.repeat(20_000).slice(0, 5900)}`,
      `Please pay ${piece.repeat(20_000).slice(0, 19_900)}`,
    );
    expect(performance.now() - started).toBeLessThan(3000);
  },
);
