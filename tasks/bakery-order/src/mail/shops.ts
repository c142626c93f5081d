import { formatMoney, type Random, tableDocument } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { sum } from "../money/works.ts";
import { type Draft, letter, thread } from "./draft.ts";
import { managerOf, oneOf, writers } from "./writers.ts";

/** The day's small business of the shops, the bakehouse and the van. */
export function shopThreads(facts: Facts, random: Random): Draft[] {
  const { owner, shops, wholesale, breadLead } = facts;
  const by = writers(facts);
  const turn = random.int(0, 2);
  const [chatty, brisk, anxious] = [
    managerOf(facts, turn),
    managerOf(facts, (turn + 1) % 3),
    managerOf(facts, (turn + 2) % 3),
  ];
  const takings = ["w/c 5 Oct", "w/c 12 Oct", "w/c 19 Oct", "w/c 26 Oct"].map((week) => {
    const amounts = shops.map(() => random.int(11_000, 17_000, 10) * 100);
    return [week, ...[...amounts, sum(amounts)].map((amount) => formatMoney(amount))];
  });
  const takingsTable = tableDocument(() => [["Week", ...shops.map(({ name }) => name), "All shops"], ...takings]);
  const loaf = random.pick(["walnut and fig", "beer and barley", "potato and rosemary"]);
  const newParent = oneOf(facts.staff, 0);
  return [
    thread(
      "The window",
      ["10-12", "11-05"],
      letter(
        chatty,
        by.owner,
        `${owner.first}, I have had a VISION for the Christmas window. The whole of ${facts.town} in gingerbread, with the church lit from inside. My nephew has a train. I'd build it at home in the evenings, so it needn't trouble the bakehouse.`,
      ),
      letter(
        by.owner,
        chatty,
        `You may have $${random.int(120, 200, 20)} and my blessing. No real candles. I remember the Easter bonnet.`,
      ),
      letter(chatty, by.owner, "That was one time, and the fire brigade were charming."),
    ),
    thread(
      "Card machine",
      ["08-10", "10-30"],
      letter(brisk, by.owner, "Card machine down since opening. Cash only. Have rung them."),
      letter(by.owner, brisk, "Oh no. Let the regulars owe us, and keep a list. Do you need change bringing over?"),
      letter(
        brisk,
        by.owner,
        `No. Working again. Cleaner had unplugged the router. ${random.int(9, 16)} on the list, all but one paid.`,
      ),
    ),
    thread(
      random.pick(["Till was short", "Cashing up"]),
      ["08-17", "11-04"],
      letter(
        anxious,
        by.owner,
        `Hi ${owner.first},\n\nI'm so sorry, but we were $${random.int(30, 60, 10)} down last night and I have counted three times. I hardly slept. I'll gladly make it up myself.`,
      ),
      letter(by.owner, anxious, "You will do no such thing. Have you looked behind the drawer?"),
      letter(anxious, by.owner, "It was behind the drawer. Also a 2019 raffle ticket."),
    ),
    thread(
      "October takings",
      ["11-03", "11-06"],
      letter(
        by.bookkeeper,
        by.owner,
        `${owner.first},\n\nOctober's takings by shop are attached. They are ${random.int(3, 7)}% up on last year. I should be grateful if ${chatty.shop} would stop sending me receipts in a bread bag.`,
        { attachments: [{ name: "Takings October.csv", document: takingsTable }] },
      ),
    ),
    thread(
      "New loaf",
      ["08-24", "10-09"],
      letter(by.breadLead, by.owner, `Trial loaf on your desk: ${loaf}. Don't toast it.`),
      letter(
        by.owner,
        by.breadLead,
        `${breadLead.first}, I toasted it. It is wonderful both ways. Could we have it in the shops on Saturdays?`,
      ),
      letter(by.breadLead, by.owner, "From February. No room before."),
      letter(by.owner, by.breadLead, "February, then. Think of a name."),
      letter(by.breadLead, by.owner, `"Saturday loaf".`),
    ),
    thread(
      "van",
      ["09-01", "10-16"],
      letter(
        by.driver,
        by.owner,
        `van passed its test. two new tyres and a wiper, $${random.int(240, 320, 10)}. garage says good for another year easy. have given ${wholesale.first} the paperwork`,
      ),
      letter(by.owner, by.driver, "Good old girl. Did they find the rattle?"),
      letter(by.driver, by.owner, "teaspoon"),
    ),
    thread(
      "Staff party",
      ["10-05", "11-03"],
      letter(
        by.rota,
        by.owner,
        `${owner.first}, the votes are in, and nobody wants a Christmas party before Christmas. They'd all be asleep in the soup. I can get the room over the ${random.pick(["Wheatsheaf", "Anchor", "Three Tuns"])} on 9 January, if you'll stand the deposit.`,
      ),
      letter(by.owner, by.rota, "Book it. Partners too. And let somebody else make the pudding."),
    ),
    thread(
      "She's here!",
      ["11-02", "11-05"],
      letter(
        newParent,
        by.everyone,
        `Born at ten past four in the morning, so clearly a baker. Everyone is well, and she has a great deal of hair. Thank you for the blanket and the enormous cake. I'm on parental leave until February, but we'll bring her in to be admired.`,
      ),
      letter(
        by.owner,
        newParent,
        `${newParent.first}, she is perfect. Don't you dare think about us. Bread will appear on your doorstep until further notice.`,
      ),
    ),
    thread(
      "Opening hours for the door",
      ["10-19", "11-05"],
      letter(brisk, by.owner, "People are asking about holiday opening. Need to print the sign."),
      letter(
        by.owner,
        brisk,
        "As last year, for all three shops. Usual hours up to and including Christmas Eve, shut on Christmas Day, open again on the 26th, and shut on New Year's Day.",
      ),
    ),
  ];
}
