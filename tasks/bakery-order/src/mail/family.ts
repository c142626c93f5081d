import type { Random } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { type Draft, letter, thread } from "./draft.ts";
import { desk, oneOf, writers } from "./writers.ts";

export function familyThreads(facts: Facts, random: Random): Draft[] {
  const { owner, outsiders } = facts;
  const me = { ...writers(facts).owner, signature: `${owner.first.charAt(0)} x` };
  const [cousin, friend, neighbour] = [oneOf(outsiders, 0), oneOf(outsiders, 1), oneOf(outsiders, 2)];
  const dad = desk("Dad", "oldcrust@post.example", "Love\nDad");
  const trek = desk("Far Ridge Walking", "bookings@farridge.example", "The Far Ridge team");
  const dentist = desk(`${facts.town} Dental Practice`, "reception@dental.example", "Reception");
  const cat = random.pick(["Crumpet", "Bap", "Eccles"]);
  return [
    thread(
      "Your booking: last details",
      ["10-19", "11-03"],
      letter(
        trek,
        me,
        `Dear ${owner.first},\n\nYour walking holiday is nearly here. The coach leaves the station at 08:30 on Monday 9 November, and brings you back late on Sunday 22 November.\n\nThere is no phone signal or internet at any of the huts. Most guests come to like this by the fourth day. Please bring boots that you have already worn in.`,
      ),
    ),
    thread(
      "IS THIS WORKING",
      ["08-10", "10-30"],
      letter(
        dad,
        me,
        `YOUR COUSIN HAS SET UP THE TABLET. THE ${random.pick(["PLUMS", "MARROWS", "BEANS"])} HAVE DONE WELL, DO YOU WANT ANY. YOU LOOKED TIRED ON SUNDAY`,
      ),
      letter(
        me,
        dad,
        "It's working, Dad. Yes please. I'm a baker, that is just my face. There's an arrow on the left that turns the capitals off.",
      ),
      letter(dad, me, "I KNOW"),
    ),
    thread(
      "Christmas Day",
      ["10-05", "11-05"],
      letter(
        cousin,
        me,
        `It's our turn this year, so you are to come at one, bring your dad, and bring nothing else. We shall be ${random.pick(["nine", "eleven", "twelve"])}. You may fall asleep after the pudding as usual.`,
      ),
      letter(
        me,
        cousin,
        "Bliss. I'll bring a loaf, because I can't not. If anyone offers me a mince pie I shall scream.",
      ),
    ),
    thread(
      "Book club",
      ["08-17", "10-23"],
      letter(
        friend,
        me,
        `It's at mine next time. Have you read it? It's the one about the ${random.pick(["lighthouse keeper", "beekeeper's widow", "three sisters in Lisbon"])}.`,
      ),
      letter(me, friend, "I have read page one eleven times. I get up at four."),
      letter(
        friend,
        me,
        "Nobody else has either. When did you last take any time off? Come anyway, and bring the broken biscuits.",
      ),
    ),
    thread(
      "A big ask",
      ["10-19", "11-05"],
      letter(
        me,
        neighbour,
        `${neighbour.first}, could you feed ${cat} while I'm away, from the 9th to the 22nd? Half a tin, twice a day, whatever he tells you.`,
      ),
      letter(neighbour, me, "Happily. He has his lunch here most days as it is. Leave the key under the usual gnome."),
    ),
    thread(
      "Appointment reminder",
      ["09-01", "10-30"],
      letter(
        dentist,
        me,
        `Dear ${owner.name},\n\nOur records show that your check-up is ${random.pick(["eight", "ten", "fourteen"])} months overdue. We have put you down for 12 January at 15:30. Please give us two days' notice if you mean to cancel again.`,
      ),
    ),
  ];
}
