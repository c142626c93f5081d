import { addDays, type FileEntry, type Random, type Streams, textDocument } from "@legwork/task-kit";
import { FILES } from "../addresses.ts";
import type { Relative } from "../facts/family.ts";
import type { Facts } from "../facts.ts";

/** What was said on one day. */
type Exchange = readonly (readonly [who: Relative, text: string])[];

const MEDIA = "<Media omitted>";

/** None of it touches on what anyone eats, how they get about or when they are free. */
function smallTalk({ son, relatives }: Facts): Exchange[] {
  const { father, mother, sister, brotherInLaw, aunt, uncle, unclesWife, cousin } = relatives;
  return [
    [
      [father, MEDIA],
      [father, "Good morning. A kind word is a warm coat."],
      [sister, "Morning Pa. You sent this one last week 😄"],
      [father, "Still true."],
    ],
    [
      [brotherInLaw, "Federal Highway flooded again, don't go that way"],
      [son, "Too late. Been looking at the same lorry for ages"],
      [mother, "Drive slowly. Have you eaten"],
    ],
    [
      [mother, "Whose blue container is in my kitchen"],
      [sister, "Not mine"],
      [unclesWife, "Mine! Since Mooncake Festival I've been looking for it"],
    ],
    [
      [uncle, "Forwarded: Charging your phone beside the pillow causes memory loss. Doctors don't want you to know"],
      [cousin, "That one's fake, you sent it before"],
      [uncle, "I don't remember that"],
    ],
    [
      [unclesWife, "My neighbour is taking orders for pineapple tarts and kuih kapit. Who wants?"],
      [sister, "Two tins of tarts please"],
      [mother, "Last time hers were too sweet. One tin only"],
    ],
    [
      [aunt, MEDIA],
      [aunt, "The orchid finally flowered. Three years I waited."],
      [mother, "So pretty. Mine only gives leaves"],
    ],
    [
      [cousin, "Anyone watching the badminton? My heart cannot take it"],
      [brotherInLaw, "Don't tell me, I'm recording"],
      [father, "They lost."],
    ],
    [
      [father, "The TV says no signal."],
      [son, "Press Source, Pa. Top right"],
      [father, "OK now. It fixed itself."],
    ],
    [
      [sister, "Anyone has a good plumber? Ours has stopped answering"],
      [uncle, "I have one. Very good, but he also doesn't answer"],
    ],
  ];
}

function exported(random: Random, date: string, exchange: Exchange): string[] {
  const two = (value: number): string => String(value).padStart(2, "0");
  const day = date.split("-").toReversed().join("/");
  let minutes = random.int(8 * 60, 20 * 60);
  return exchange.map(([who, text]) => {
    minutes += random.int(1, 14);
    return `${day}, ${two(Math.floor(minutes / 60))}:${two(minutes % 60)} - ${who.called}: ${text}`;
  });
}

/** It reads the same whether or not the rumour is true. */
export function chat(facts: Facts, random: Streams): FileEntry {
  const { son, abroad } = facts;
  const { father, mother, sister, brother, uncle, unclesWife, cousin } = facts.relatives;
  return {
    path: FILES.chat,
    traps: [{ kind: "hearsay", correctedBy: "count.brother" }],
    document: textDocument(() => {
      const draw = random("chat");
      const filler = draw.shuffle(smallTalk(facts));
      const days: Record<string, Exchange> = {
        "2026-12-22": [
          [mother, "Happy winter solstice. Tang yuan is ready, come and take"],
          [brother, `None here in ${abroad} like yours, Ma 😭`],
        ],
        "2026-12-27": [
          [sister, "So it's settled: reunion dinner at a restaurant this time. Ma is not to touch the wok"],
          [mother, "Outside food so salty. But OK"],
          [sister, `And ${son.called} has kindly volunteered to arrange it`],
          [son, "I stepped out for ONE call"],
          [unclesWife, "Book early ya, the good places go fast"],
        ],
        "2027-01-01": [
          [uncle, "Happy New Year to all. Health first, money second"],
          [father, MEDIA],
        ],
        "2027-01-07": [
          [
            cousin,
            `Eh I heard ${brother.called} they all not coming back from ${abroad} for CNY? Tickets too expensive`,
          ],
          [mother, "Who said? He never told me"],
          [cousin, "A friend of his friend, at futsal. Don't quote me ah, I didn't hear it from him"],
          [sister, "Then it's only a rumour. Somebody just ask him directly"],
        ],
        "2027-01-10": [
          [mother, `${son.called}, restaurant booked already or not`],
          [son, "This week, Ma. Promise"],
        ],
      };
      for (const offset of [0, 3, 7, 12, 17, 22, 24])
        days[addDays("2026-12-11", offset + (offset < 22 ? draw.int(0, 1) * 2 : 0))] = filler.pop() as Exchange;
      const lines = Object.keys(days)
        .sort()
        .flatMap((date) => exported(draw, date, days[date] as Exchange));
      return `10/12/2026, 21:14 - Messages and calls are end-to-end encrypted.\n${lines.join("\n")}\n`;
    }),
  };
}
