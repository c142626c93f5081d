import type { Random } from "@legwork/task-kit";
import { weekName } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import { type Draft, type Letter, letter } from "./draft.ts";
import { managerOf, oneOf, type Writer, writers } from "./writers.ts";

// One pool of subjects, reasons and phrases serves every thread here, so that only reading tells them apart.
const SUBJECTS = [
  "A favour",
  "Personal",
  "Between us",
  "Could I ask you something",
  "Private",
  "A quiet word",
  "Sorry to bother you",
  "Not about work, really",
  "When you have a moment",
];
const REASONS = [
  "My mother is having her hip done, and there is nobody else to look after her",
  "My sister is getting married overseas, and has only now fixed the date",
  "My brother is coming home for the first time in six years",
  "My father is moving into a care home, and the house has to be cleared",
  "My partner has been given a date for an operation, and I need to be at home",
  "My grandmother is turning ninety, and the whole family is going back to the island",
];
const THANKS = ["Thank you. That is a weight off.", "You're a star. I won't forget it.", "Thanks so much, truly."];

type Asker = Writer & { first: string };
type Matter = Omit<Draft, "subject">;

function timeOff(facts: Facts, random: Random): Matter[] {
  const { owner, rota, onLeave, crew, works } = facts;
  const by = writers(facts);
  const reasons = random.shuffle(REASONS);
  const ask = (who: Asker, when: string, extras?: Pick<Letter, "traps">): Letter => {
    const request = random.pick([
      `Could I take ${when} as holiday? I know time off is awkward either side of Christmas, but I have the leave saved up.`,
      `I'd need time off for ${when}. I have enough holiday left, and I wouldn't ask for leave with Christmas to think of if I could help it.`,
      `Is there any chance of leave for ${when}? I'd use my holiday. I feel bad asking for time off, what with Christmas.`,
    ]);
    const opening = random.pick([
      "I'd rather this didn't go round the bakery.",
      "I hope you don't mind my coming straight to you.",
    ]);
    return letter(who, by.owner, `Hi ${owner.first},\n\n${opening} ${reasons.pop()}.\n\n${request}`, extras);
  };
  const granted = (who: Asker, when: string, keeper: string, extras?: Pick<Letter, "shows">): Letter[] => {
    const yes = random.pick([
      `Of course. Take ${when}, and don't give us a thought. That is a promise, however busy we get.`,
      `Family comes first. You have ${when} off, and nobody will be asking you to come in.`,
      `Yes. You are off for ${when}, and I won't go back on it whatever turns up.`,
    ]);
    return [
      ask(who, when),
      letter(
        by.owner,
        who,
        `Dear ${who.first},\n\n${yes} I'll tell ${keeper} myself, so you needn't explain it all again.`,
        extras,
      ),
      ...(random.chance(0.6) ? [letter(who, by.owner, random.pick(THANKS))] : []),
    ];
  };
  const wholeOf = (week: string): string => `the whole of ${week}`;

  const others = random.shuffle(crew.filter(({ id }) => id !== onLeave.id));
  const [withdrawer, inJanuary, inOctober] = [oneOf(others, 0), oneOf(others, 1), oneOf(others, 2)];
  const unwanted = weekName(random.pick([1, 2, 3, 4].filter((week) => week !== works.leave.week)));
  const assistant = oneOf(facts.staff, 5);
  const counter = managerOf(facts, 0);
  const atTheCounter = { ...assistant, signature: `${assistant.first}\n(${counter.shop} counter)` };
  const leaver = oneOf([onLeave], 0);
  const ends = ["09-14", "11-05"] as const;
  return [
    { ends, letters: granted(leaver, wholeOf(weekName(works.leave.week)), rota.first, { shows: ["leave"] }) },
    { ends, letters: granted(atTheCounter, wholeOf(`w/c ${random.pick([4, 11, 18])} Jan`), counter.first) },
    { ends, letters: granted(inJanuary, wholeOf(`w/c ${random.pick([11, 18, 25])} Jan`), rota.first) },
    {
      ends: ["09-14", "10-09"],
      letters: granted(inOctober, `${random.pick(["Tuesday 20", "Thursday 22", "Monday 26"])} October`, rota.first),
    },
    {
      ends,
      letters: [
        ask(withdrawer, wholeOf(unwanted), { traps: [{ kind: "stale", correctedBy: "leave" }] }),
        letter(
          by.owner,
          withdrawer,
          `Dear ${withdrawer.first},\n\nLet me look at the diary, and I'll come back to you.`,
        ),
        letter(
          withdrawer,
          by.owner,
          `Please forget I asked. It has all been put back to the spring, so I don't need the time off after all. I'll be in as usual in ${unwanted}, and right through to Christmas.`,
        ),
      ],
    },
  ];
}

function confidences(facts: Facts, random: Random): Matter[] {
  const { owner, bookkeeper, crew, staff } = facts;
  const by = writers(facts);
  const bakers = random.shuffle(crew);
  const [borrower, tenant, worrier, apprentice] = [
    oneOf(bakers, 0),
    oneOf(bakers, 1),
    oneOf(staff, 4),
    oneOf(staff, 7),
  ];
  const ends = ["08-17", "11-05"] as const;
  return [
    [
      letter(
        borrower,
        by.owner,
        `Hi ${owner.first},\n\nThis is embarrassing. The ${random.pick(["boiler", "car", "washing machine"])} has died, and what I'd put by for Christmas won't cover it. Could I have $${random.int(300, 600, 50)} of next month's wages early?`,
      ),
      letter(
        by.owner,
        borrower,
        `Dear ${borrower.first},\n\nNothing to be embarrassed about. I'll ask ${bookkeeper.first} to send it today, and we'll take it back over three months so you don't feel it.`,
      ),
      letter(borrower, by.owner, random.pick(THANKS)),
    ],
    [
      letter(
        tenant,
        by.owner,
        `Hi ${owner.first},\n\nWe've found a flat, with a garden! The agent wants a letter to say that I have a steady job. Would you mind? I haven't told the others, in case it falls through. We wouldn't move until February.`,
      ),
      letter(
        by.owner,
        tenant,
        `Dear ${tenant.first},\n\nWith pleasure. It's in your pigeonhole, and it makes you sound like a saint.`,
      ),
    ],
    [
      letter(
        worrier,
        by.owner,
        `Hi ${owner.first},\n\nI don't want to make a fuss, but a man who comes to the counter most mornings has started waiting outside when I leave. It's probably nothing. I've been taking the long way to the bus.`,
      ),
      letter(
        by.owner,
        worrier,
        `Dear ${worrier.first},\n\nIt isn't a fuss, and you were right to tell me. You won't lock up alone again. I'll be at the shop myself when he next comes in, and will have a word.`,
      ),
      letter(
        worrier,
        by.owner,
        "He was mortified. It turns out that he waits there for his wife's lift. I feel silly, but much better.",
      ),
    ],
    [
      letter(
        apprentice,
        by.owner,
        `Hi ${owner.first},\n\nI failed the written paper at college. The practical was fine, but the words swim about when I'm timed. The tutor thinks I should be tested for dyslexia. Does this mean I have to leave?`,
      ),
      letter(
        by.owner,
        apprentice,
        `Dear ${apprentice.first},\n\nIt does not. You shape a better bloomer than I did at thirty. Have the test, send me the bill, and sit the paper again in March.`,
      ),
    ],
  ].map((letters) => ({ ends, letters }));
}

/** What staff have asked of the owner in private. One of these grants the week off that the rota lacks. */
export function personalThreads(facts: Facts, random: Random): Draft[] {
  const subjects = random.shuffle(SUBJECTS);
  const matters = [...timeOff(facts, random), ...confidences(facts, random)];
  return matters.map((matter, at) => ({ ...matter, subject: subjects[at] as string }));
}
