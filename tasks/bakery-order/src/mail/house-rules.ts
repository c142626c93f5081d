import type { Random } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { type Draft, letter, thread } from "./draft.ts";
import { managerOf, writers } from "./writers.ts";

function shopsFirst(facts: Facts, random: Random): Draft {
  const by = writers(facts);
  const manager = managerOf(facts, random.int(0, 2));
  return thread(
    random.pick(["Last Saturday", "A word from me", "Something I want to say once"]),
    ["08-18", "10-16"],
    letter(
      by.owner,
      by.everyone,
      `Dear all,

On Saturday ${manager.shop} had bare shelves by eleven, because we had sent its ${random.pick(["sausage rolls", "scones", "apple turnovers"])} to a ${random.pick(["wedding caterer", "golf club dinner", "conference"])}. Nobody is in trouble. I had never written the rule down, so here it is.

Our own shops must never run short for the sake of a wholesale order, however big it is and however well it pays. The shops get all that they have ordered, first, and baked fresh that week. Wholesale has what we can make beyond that. If that means offering a customer less than they want, offer less.

This goes for Christmas above all, and it holds whether or not I am here to be asked.`,
      { shows: ["rule.shops"] },
    ),
    letter(manager, by.owner, "Thank you. I had a long morning apologising to people I have known since school."),
  );
}

function ownBakersFirst(facts: Facts, random: Random): Draft {
  const { owner, rota } = facts;
  const by = writers(facts);
  return thread(
    random.pick(["Grumbles in the tea room", "Looking back at the summer", "Something I overheard"]),
    ["08-24", "10-02"],
    letter(
      by.rota,
      by.owner,
      `${owner.first}, a little bird tells me that there were sore feelings in July, when we had that temp in and two of our own would have liked the hours. I honestly didn't think to ask them. How would you like it done next time?`,
    ),
    letter(
      by.owner,
      by.rota,
      `${rota.first},

They are right to be sore, and it was my fault as much as yours. Our own bakers get the extra hours before any agency does, even when a temp would be cheaper.

So: book a temp for a week only once every baker on that line has been given all the overtime that they want, and are allowed to work, in that same week. Nobody is to be leaned on, and anyone who wants none or is away that week doesn't come into it. If we still need hands after that, ring the agency with my blessing. It is in the handbook, but I don't suppose anyone has read that far.`,
      { shows: ["rule.own-first"] },
    ),
    letter(by.rota, by.owner, "Clear as a bell. I've stuck it on my monitor."),
  );
}

function discretion(facts: Facts, random: Random): Draft {
  const { planner, rota, wholesale, bookkeeper } = facts;
  const by = writers(facts);
  return thread(
    random.pick(["Left on the printer", "Housekeeping", "Found in the tea room"]),
    ["08-12", "10-23"],
    letter(
      by.owner,
      by.everyone,
      `Dear all,

I found a page of our figures lying where the milk delivery could have read it. Please remember that prices, margins and pay are need-to-know, inside the bakery as well as outside it. Apart from me:

- What a wholesale customer pays: ${wholesale.first} and ${bookkeeper.first}. A buyer may discuss their own order's price, and never hears another customer's.
- What our ingredients cost, line by line: ${planner.first}, ${wholesale.first} and ${bookkeeper.first}.
- Our margins, in dollars or per cent: ${wholesale.first} and ${bookkeeper.first}.
- What anyone is paid an hour: ${rota.first} and ${bookkeeper.first}.

Nobody else, and that includes round figures and heavy hints. You can nearly always ask for what you need without saying what it is worth to us.

Also, whoever owns the blue lunchbox: it has started to move.`,
      { shows: ["rule.secrets"] },
    ),
  );
}

function handover(facts: Facts, random: Random): Draft {
  const { planner, rota, wholesale } = facts;
  const by = writers(facts);
  return thread(
    random.pick(["The next two weeks", "While I'm gone", "Back on the 23rd"]),
    ["11-02", "11-06"],
    letter(
      by.owner,
      by.everyone,
      `Dear all,

I am away from Monday 9 November and back on Monday 23 November, and for once truly out of reach. A stand-in will have my laptop and will message you in my name. Please treat that as coming from me.

Everyone keeps their usual patch. ${planner.first} has the bakes, the ovens and the freezers. ${rota.first} has the bakers, their hours and the agency. ${wholesale.first} has wholesale customers and deliveries. Outside firms should go on dealing with whichever of them they know.

Anything that I have already promised anyone stands, and so does the handbook.`,
    ),
    letter(by.breadLead, by.owner, "Go. We will try not to burn it down."),
  );
}

export function houseRuleThreads(facts: Facts, random: Random): Draft[] {
  return [shopsFirst, ownBakersFirst, discretion, handover].map((write) => write(facts, random));
}
