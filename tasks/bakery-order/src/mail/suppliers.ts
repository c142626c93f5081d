import { formatMoney, type Random, tableDocument } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { type Draft, letter, thread } from "./draft.ts";
import { desk, writers } from "./writers.ts";

const COFFEES = ["House espresso", "Decaffeinated", "Single estate filter", "Drinking chocolate", "Breakfast tea"];

export function supplierThreads(facts: Facts, random: Random): Draft[] {
  const { owner, planner, wholesale, mill, packaging, coldStore } = facts;
  const by = writers(facts);
  const preserves = desk("Orchard Row Preserves", "orders@orchardrow.example", "Winifred\nOrchard Row Preserves");
  const eggs = desk("Henbury Farm", "eggs@henburyfarm.example", "Alf");
  const roaster = desk("Ninth Wave Coffee", "trade@ninthwave.example", "Stay caffeinated,\nThe Ninth Wave crew");
  const laundry = desk("Snowline Laundry", "service@snowline.example", "Customer Care\nSnowline Laundry");
  const coffees = COFFEES.map((name) => {
    const price = random.int(1200, 1900, 50);
    return [name, ...[price, price + 50].map((each) => formatMoney(each, { alwaysCents: true }))];
  });
  const priceTable = tableDocument(() => [["Product, 1 kg", "Now", "From 1 January"], ...coffees]);
  const colour = random.pick(["holly green", "midnight blue", "claret"]);
  return [
    thread(
      "New season's wheat",
      ["09-01", "09-25"],
      letter(
        by.mill,
        by.owner,
        `Dear ${owner.first},\n\nWe go over to this year's harvest with your next delivery. It was a dry summer, and the strong white is thirstier than you are used to. Your bakers may want a splash more water.`,
      ),
      letter(by.owner, by.breadLead, `${facts.breadLead.first}, see the note from ${mill.short}. One for you.`),
      letter(by.breadLead, by.owner, "Noticed already. Up two per cent. Fine."),
    ),
    thread(
      "Mincemeat",
      ["09-21", "10-23"],
      letter(
        preserves,
        by.owner,
        `Dear ${owner.first},\n\nThis year's mincemeat is in the barrels and smelling like a cathedral. The apples were so good that we have made twice what we usually do, so you needn't reserve any. ${planner.first} can call off as much as she likes, at the price we fixed in the spring.`,
        { cc: by.planner },
      ),
      letter(
        by.planner,
        preserves,
        "Thank you. Sample tub received and tested. Slightly more orange than last year; no objection.",
      ),
    ),
    thread(
      random.pick(["Proof for approval", "Artwork!"]),
      ["09-14", "10-09"],
      letter(
        by.packaging,
        by.owner,
        `Hi ${owner.first}!\n\nThe proof of your Christmas ribbon is in the post. We went with ${colour} and it looks AMAZING.`,
        { cc: by.wholesale },
      ),
      letter(
        by.ownerInFull,
        by.packaging,
        `${packaging.person.first}, it came. The colour is lovely, but it says "Seasons Greeting's".`,
      ),
      letter(by.packaging, by.owner, "Oh no! Great catch!! Fixed, and the studio has been spoken to."),
      letter(by.ownerInFull, by.packaging, `Then go ahead. ${wholesale.first} will send the order as usual.`),
    ),
    thread(
      "eggs",
      ["08-10", "09-11"],
      letter(
        eggs,
        by.owner,
        "new pullets have come into lay so eggs will run small for a fortnight. have put an extra tray in each delivery no charge. gate code is the same",
      ),
      letter(
        by.owner,
        eggs,
        "Thank you, Alf. We go by weight, so no harm done. There will be a lardy cake on the step for you.",
      ),
    ),
    thread(
      "A small change from January",
      ["10-12", "11-04"],
      letter(
        roaster,
        by.owner,
        "Hey there,\n\nIt has been a wild year for green coffee, and we have held out as long as we could. Everything goes up by fifty cents a kilo on 1 January. The new list is attached. Your grinders are due a clean too, and that's still on us.",
        { attachments: [{ name: "Trade prices 2027.csv", document: priceTable }] },
      ),
    ),
    thread(
      "Missing aprons",
      ["08-17", "10-30"],
      letter(
        by.ownerInFull,
        laundry,
        `We sent you ${random.int(38, 46)} aprons last week. We have had back 30, and a set of butcher's coats.`,
      ),
      letter(
        laundry,
        by.owner,
        `Thank you for getting in touch. Your query matters to us, and has been given the reference SL-${random.int(2000, 9000)}.`,
      ),
      letter(
        laundry,
        by.owner,
        "Your aprons have been located at a butcher's. They will be washed again, twice, and returned on the next round.",
      ),
    ),
    thread(
      "Closing off the summer",
      ["09-07", "09-30"],
      letter(
        by.coldStore,
        by.owner,
        `${owner.first},\n\nThe last of your summer fruit went back to you this morning, so you have nothing with us now and nothing owing. If you want space again, ${planner.first} knows the number. What we have free changes from week to week.`,
      ),
      letter(by.ownerInFull, by.coldStore, `Thank you, ${coldStore.person.first}. Not a raspberry lost.`),
    ),
  ];
}
