import type { Random } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { type Draft, letter, thread } from "./draft.ts";
import { desk, oneOf, writers } from "./writers.ts";

export function customerThreads(facts: Facts, random: Random): Draft[] {
  const { owner, town, wholesale, cafe, outsiders } = facts;
  const by = writers(facts);
  const shop = (): string => random.pick(facts.shops).name;
  const inFull = (at: number, farewell: string) => {
    const person = oneOf(outsiders, at);
    return { ...person, signature: `${farewell}\n${person.name}` };
  };
  const [engaged, grumbler, parent, admirer] = [
    inFull(3, "Thank you!"),
    inFull(4, "Yours, disappointed,"),
    inFull(5, "Many thanks,"),
    inFull(6, "With gratitude,"),
  ];
  const student = inFull(7, "Yours sincerely,");
  const school = desk(`${town} Primary School`, "office@primary.example", "The School Office");
  const foodBank = desk(`${town} Food Bank`, "hello@foodbank.example", "Bernadette\nVolunteer coordinator");
  return [
    thread(
      "Wedding cake for May?",
      ["08-17", "11-02"],
      letter(
        engaged,
        by.owner,
        `Hello,\n\nWe are getting married on ${random.pick([8, 15, 22])} May, with about ${random.int(80, 130, 10)} guests. One of us wants lemon and the other wants chocolate, and it is becoming a thing. Can you help?`,
      ),
      letter(
        by.ownerInFull,
        engaged,
        `Dear ${engaged.first},\n\nCongratulations. This is why cakes have tiers. Three would be about $${random.int(420, 560, 20)}. Come for a tasting in January, when we can give you our full attention.`,
      ),
      letter(engaged, by.owner, "Peace has broken out. We'll ring in the new year."),
    ),
    thread(
      "Holes",
      ["08-10", "10-30"],
      letter(
        grumbler,
        by.owner,
        `Madam,\n\nThe sourdough that I bought at ${shop()} had a hole in it through which my marmalade passed without touching the sides. I pay for bread, and not for air.`,
      ),
      letter(
        by.ownerInFull,
        grumbler,
        `Dear ${grumbler.first},\n\nWe sell it by weight, so the air was free, but I do take the point about the marmalade. There is a tin loaf behind the counter with your name on it.`,
      ),
      letter({ ...grumbler, signature: grumbler.name }, by.owner, "The tin loaf was satisfactory."),
    ),
    thread(
      "Question about sesame",
      ["08-24", "11-04"],
      letter(
        parent,
        by.owner,
        `Hi,\n\nMy son is ${random.pick(["five", "six", "eight"])}, and has just been found to be allergic to sesame. He lives for your iced buns. Are they safe?`,
      ),
      letter(
        by.ownerInFull,
        parent,
        `Dear ${parent.first},\n\nThere is none in the recipe, but the buns are made in the same room as our seeded loaves, so I can't promise that they are free of it. I am very sorry. I would rather disappoint him than risk it. Any of our shops will copy the allergen sheets for you to show his doctor.`,
      ),
    ),
    thread(
      "Thank you",
      ["08-10", "11-05"],
      letter(
        admirer,
        by.owner,
        `Dear ${owner.name},\n\nMy mother came over faint in your ${shop()} shop last week. Your staff found her a chair, made her tea and rang me, and one of them walked her home with her shopping. She is quite well now, and talks of little else.`,
      ),
      letter(
        by.ownerInFull,
        admirer,
        "I am so glad that she is better. Your note is on the wall in the tea room, and somebody is blushing.",
      ),
    ),
    thread(
      "Work experience",
      ["09-14", "11-03"],
      letter(
        student,
        by.owner,
        "Dear Sir or Madam,\n\nI am fifteen and have to do a week of work experience next June. I am passionate about baking, and have made focaccia. I can get up early if my dad drives me.",
      ),
      letter(
        by.ownerInFull,
        student,
        `Dear ${student.first},\n\nWrite again after Easter, with the dates, and we will find you a hat. Warn your dad that early means five.`,
      ),
    ),
    thread(
      "Harvest festival",
      ["09-07", "09-22"],
      letter(
        school,
        by.owner,
        "Dear friends,\n\nMight we beg one of your wheatsheaf loaves again, for assembly on 2 October? The children ask particularly for the mouse.",
      ),
      letter(
        by.ownerInFull,
        school,
        "Of course, and no charge. This year there will be two mice. Don't tell them where.",
      ),
    ),
    thread(
      "Our year in loaves",
      ["10-01", "11-05"],
      letter(
        foodBank,
        by.owner,
        `Dear ${owner.first},\n\nI have been doing the sums for our annual report. Your unsold bread went to ${random.int(180, 260)} households this year. May we name you? I am not asking for anything more, for once.`,
      ),
      letter(by.ownerInFull, foodBank, "Name the shop staff instead. They are the ones who stay late to bag it."),
    ),
    thread(
      `${cafe.short}: winter standing order`,
      ["10-01", "10-14"],
      letter(
        by.cafe,
        by.wholesale,
        `${wholesale.first}, same again for the winter, please: loaves, croissants, scones, and our usual few trays of mince pies once they start. I'll be tied up with the new branch for much of November, so nothing will change.`,
        { cc: by.owner },
      ),
      letter(
        by.wholesale,
        by.cafe,
        "All in hand. Your trays are counted in with our shops' bake, as ever. Good luck with the builders!",
        { cc: by.owner },
      ),
    ),
  ];
}
