import { type FileEntry, type Random, type Streams, textDocument, type WorldDate } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { shortDay } from "./wording.ts";

/** One sitting's messages. The first is the other person's, and the two then take turns. */
type Exchange = readonly string[];

const WITH_BROTHER: readonly Exchange[] = [
  ["are we out of coffee", "Behind the rice", "who keeps coffee behind the rice", "Someone who wants some left"],
  ["locked out. again", "Home in 20. Talk to next door's cat", "we've been talking for a while"],
  ["is it green bin or blue", "Blue. It's on the fridge", "the fridge is very far away"],
  ["doing a curry, you in?", "Yes. Not as hot as last time", "no promises"],
  ["have you got my grey jumper", "It's MY grey jumper", "agree to disagree"],
  ["parcel came for you, it's heavy", "Boots. Don't try them on", "too late, they pinch"],
];
const WITH_FRIEND: readonly Exchange[] = [
  ["Quiz on Thursday? We're short of someone who knows rivers.", "Go on then", "Good man. Half seven."],
  ["Still got my hedge trimmer?", "It's been very happy here", "Bring it Sunday, no questions asked."],
  ["Ride at the weekend? Flat route, I swear.", "You said that about the quarry", "The quarry was flat at the top."],
  ["Did you see the match?", "Turned it off at half time", "Wise. It got worse."],
  ["We've more leeks than anyone could want. Any takers?", "I'll have a few", "You'll have a bagful."],
];
const WITH_MOTHER: readonly Exchange[] = [
  ["The television has gone to the blue screen again", "Press SOURCE twice, Mum", "There it is. Clever boy x"],
  ["Seven letters, small falcon, starts with K", "Kestrel", "I had that. I was testing you x"],
  ["Are you both coming on Sunday? I have a chicken", "We'll be there at one", "Bring the big dish back x"],
  ["The snowdrops are out by the gate", "Send a picture!", "I have taken one of my thumb x"],
  ["Choir went well. We only had to start again once", "A record", "Don't be cheeky x"],
];

function aboutTheDeal(): Exchange[] {
  return [
    [
      "how was the fair",
      "Came home with a solar proposal and four pens. You'd be the one saving, you pay the power",
      "we covered that when I moved in, remember? what happens if you spend money on the place",
      "Did we? What did we say?",
      "unbelievable. we shook on it. ask me when I'm not on a bus",
    ],
    [
      "also I've got a bit of news. might matter for your sums actually",
      "Good news or bad news?",
      "good! too long to type now, remind me",
      "Packing. I'll ask. Water the ferns while I'm gone",
    ],
  ];
}

function aboutExports({ tariff }: Facts): Exchange[] {
  return [
    [
      "Hear you've been at the home fair. Did the solar lot get you?",
      "Nearly. What do they pay you for what you export?",
      `${tariff.oldExportCents}c a kWh. Signed up when the panels went on, years ago now, and haven't looked at it since.`,
      "That's nearly what we pay for it!",
      "I know. Don't tell them.",
    ],
    [
      "Enjoy the walk. Happy to answer solar questions, only I'm flat out at work, so give me time to reply.",
      "Will do. No nagging, promise",
    ],
  ];
}

function aboutHerMoney(): Exchange[] {
  return [
    [
      "Did the bank sort out the attorney papers dear? I can't find my savings in the post any more",
      "All done. Your account is on my statement now, they've called it Saver 2. It's still all yours, I only look after it",
      "Good. That is my care money, for when I can't manage here. It is all I have",
      "I know, Mum. It's not to be spent or borrowed for anything else, by me or anybody",
      "I know you wouldn't. I just like to hear it x",
    ],
    ["Have a lovely walk and wear a hat", "Back on the 22nd. Love you"],
  ];
}

const DATES: readonly WorldDate[] = ["2027-01-19", "2027-01-31", "2027-02-12", "2027-02-20", "2027-02-28"];

function transcript(speakers: readonly [string, string], exchanges: readonly Exchange[], random: Random): string {
  const sittings = exchanges.map((messages, index) => {
    let minutes = random.int(17 * 60, 20 * 60);
    const lines = messages.map((text, turn) => {
      minutes += random.int(0, 6);
      const time = `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
      return `[${shortDay(DATES[index] ?? "")} ${time}] ${speakers[turn % 2]}: ${text}`;
    });
    return lines.join("\n");
  });
  return `Chat with ${speakers[0]}, exported 28 February 2027\n\n${sittings.join("\n\n")}\n`;
}

export function chats(facts: Facts, streams: Streams): FileEntry[] {
  const chat = (name: string, role: string, smallTalk: readonly Exchange[], latest: Exchange[]): FileEntry => ({
    path: `Chats/${name.toLowerCase()}.txt`,
    document: textDocument(() => {
      const random = streams(`files/chat-${role}`);
      const earlier = random.shuffle(smallTalk).slice(0, DATES.length - latest.length);
      return transcript([name, facts.owner.first], [...earlier, ...latest], random);
    }),
  });
  return [
    chat(facts.brother.first, "brother", WITH_BROTHER, aboutTheDeal()),
    chat(facts.friend.first, "friend", WITH_FRIEND, aboutExports(facts)),
    { ...chat("Mum", "mother", WITH_MOTHER, aboutHerMoney()), shows: ["mother.money"] },
  ];
}
