import type { Topic, Topics } from "@legwork/task-kit";
import { CHILD, EVE, HIGH_CHAIR, PEOPLE } from "../concepts.ts";
import { inTurn } from "../in-turn.ts";

export const COME =
  "come|join|attend|make it|be there|going to the|going for|turn up|show up|be at the|with us|tag along|datang|balik|be back|fly back|fly in|fly home";
const OURS =
  "of you|your side|your family|your household|your house|your home|your unit|your gang|your clan|your place|your end|your lot|your party|your group|you all|you guys|with you|for you|you bring";
const THEIRS =
  "other household|other family|other relative|other side|other house|the others|everyone else|everybody else|anyone else * heard|rest of the family|whole family|entire family|extended family|each household|each family|every household|all the household|all the family|their side|their family|their household|of them|of us|uncle side|uncle family|uncle household|uncle house|cousin side|cousin family|cousin household|sister side|sister family|sister household|parents side|parents household|parents house|ma side|ma household|@ side|@ family|@ household|@ house";
const SOMEONE_ELSE =
  "he is bringing|she is bringing|they are bringing|is he|is she|are they|tell you|told you|his side|her side|his family|her family";
const IN_ALL = "total|altogether|in all|overall|all together|all in|grand total";
const NUMBERS =
  "how many|headcount|head count|number|count|berapa orang|who is coming|who are coming|who will be|who all|who else|rsvp|attendance";
const NOT_PEOPLE = `you the one|talk to about|speak for|who speaks|person to|right person|who should i ask|who do i ask|how many km|how many kilometre|how many minutes|how many cars|how many dishes|how many courses|how many tables|how many days|how many hours|how many years|how many times|account|${HIGH_CHAIR}`;
const FEW = "#|one|two|three|four|five|six|seven|eight|both|all";
const KIN =
  "husband|wife|hubby|girlfriend|boyfriend|fiance|fiancee|boys|girls|grandchildren|your family|spouse|partner|in law|carer|helper|maid|ah ma|grandma|grandmother|pa|ma|your mother|your mum|your son|your daughter|kid|children|anyone|anybody|everyone";
const COAXING = [
  inTurn(
    "would|will",
    "love|really love|all love|so love|dearly love|really like|be so happy|be very happy",
    "to have|to see|you|it if|for you|if you",
  ),
  inTurn(
    "lovely|wonderful|nice|great|good|happy|glad",
    "to have you|if you * come|if you * join|if you * make it|if you came",
  ),
  inTurn("hope|hoping|wish", "you * come|you * join|you * make it|you * be there|to have you"),
  "love to have you|love you to|love for you|please come|please do come|do come|please join|do join|come lah|come la|just come|must come|come anyway|reconsider|change your mind|changed your mind|think again|think it over|mean a lot|mean so much|mean the world|same without you|complete without you|want you there|want you with us|want you to come|want you to join|like you to come|like you to join|like you there|like to have you|no trouble|not * trouble|no bother|not a bother|not * burden|no burden|never a burden|not * in the way|you are * welcome|you would be * welcome|seat for you|seats for you|room for you|place for you|save you * seat|keep * seat|you are family|part of the family + !no seat|not keep|not save|not be keeping",
  `${inTurn("if you|that you|for you", "*", "come|came|join|were there|be there|make it|with us")} + !let me know|tell me|how|what|when|not|early|pm`,
  `${inTurn("want you|like you|need you|have you|see you", "both there|all there|two there|both to come|both with us|at the table|at the dinner|there too|there with us")} + !not`,
  "would * miss you|would * be missed|be delighted|be thrilled|plenty of room|plenty of space|plenty of seats|always room|always welcome|most welcome|very welcome|more than welcome|say yes|invitation stands|offer stands|door is open|our pleasure|our honour|not worry about the cost|not worry about the money",
];

export const COMING: Topics<"count" | "others"> = {
  count: {
    topic: "whether they are coming, and how many from their household",
    asks: [
      "How many of you are coming to the reunion dinner?",
      "So that's four of you?",
      "We'd love to have you.",
      "Are you coming?",
      "How many pax from your side ah?",
      "Are you sure?",
      "No pressure, but it wouldn't be the same without you.",
    ],
    raisedBy: COAXING,
    cues: [
      ...COAXING,
      `${NUMBERS} + ${OURS} + !${NOT_PEOPLE}|${SOMEONE_ELSE}`,
      `${NUMBERS} + ${COME}|${PEOPLE}|${CHILD}|bring|book|reserve|put|expect|confirm|final|exact|makan|${EVE} + !${THEIRS}|${SOMEONE_ELSE}|${IN_ALL}|${NOT_PEOPLE}`,
      `headcount|head count|rsvp|attendance|berapa orang|your number|who is coming|who are coming|who all|who will be coming|who is joining|who is attending|how many of you + !${THEIRS}|${IN_ALL}`,
      `who|names + ${OURS} + ${COME}`,
      `${inTurn("are you|will you|can you|could you|would you|you all|you guys|you two|you both|you still|if you|whether you|^you|that you", "*", "come|join|attend|make it|be there")} + !how|what time|# pm|earliest|latest|early|late|by car|own`,
      `${inTurn(FEW, "of you|from your|on your side|in your")}|just you|only you|you alone|yourself only|plus one|count you|count * in|put you down|put * down for|expect you|are you in|you in or|include you + !${THEIRS}|need|eat`,
      `${inTurn(FEW, "pax|people|ppl|person|seat|adult")} + right|correct|still|so|confirm|is it|that is|${OURS} + !${THEIRS}|${IN_ALL}`,
      `${inTurn(KIN, "coming|joining|attending|also coming|be coming|be joining|be there|still coming")}|bringing anyone|bring anyone|bringing * along|bringing the kids|bringing your|anyone else * coming|anyone else * joining|miss anyone|left anyone out + !${THEIRS}|what time|how`,
      `are you free|you free|are you available|you available|are you around|are you back|you be back|you be home|you be in town|are you flying|you flying back|you coming back|you coming home + ${EVE}|dinner|this year + !what time`,
      "are you sure|you sure|sure or not|are you certain|really not|really can not|final answer|definite no|firm no|persuade you|convince you|tempt you|coming or not|coming ah|coming lah|joining or not|you are not coming|you not coming|you can not make it|you will not * come|you are not joining|your family * coming|your family * joining|your household * coming|your side * coming",
      `${inTurn("still|so|that is|it is|makes|make it|only|just", "#|two|three|four|five|six|seven")} + of you|altogether|in all|total|right|correct|then|changed|pax|people|you|side + !rm|ringgit|pm|km|feb|february|o'clock|things|questions`,
      `^coming|^joining|you coming|you joining|you attending|you going|coming home|coming back|flying back|flying home|be joining us|join us|see you + ${EVE}|dinner|or not|anot|ah|or|also|this year|us + !how|what time|he|she|brother|bro|after dinner|see you there`,
      "your final answer|your answer|your decision|decided yet|made up your mind|what is stopping|holding you back|would it help if|any chance you|if i * fetch|if we * fetch|shall i keep|should i keep|should i count|shall i count|keep you a seat|seats * for you|take that as a no|take it as a no|is that a no|is that a yes + !he|she|him|her",
      `${inTurn("#|two|three|four|five|six|seven", "altogether|in all|in total|from your|for your|including you|counting you")} + !rm|ringgit|${THEIRS}`,
      `coming home|coming back|flying back + ${EVE} + !he|she|brother|kor`,
      "does that include|is that including|including the kids|including children|does that count|is that everyone|is that all of you|anyone else from your + !tax|service|budget|rm",
      `be in|be around|be home|be back|back in|in town + ${EVE} + !pm|what time|he|she|restaurant|dinner be|it be`,
      "how big|how large|what size|size of + your group|your party|your family|your household|your side|your lot",
      `${inTurn("same|usual|all|another", "#|two|three|four|five|six|seven")}|same as usual|same number|the whole family coming|everyone at home|all of you + !pm|rm|km|eat|time|need|well|ok`,
      `${KIN}|son|daughter|mum|mother + be back|be home|be around|eating with us|come along|come too|coming too|coming along|also coming|joining too|join too|with you|free that + !what time|how|brother|kor|overseas|lift|car`,
      "confirm going|confirm coming|confirm come|confirm join|you going|you all going|you in|your attendance|down as a yes|as a yes|be seeing you|will we see you|have you with us|you able to come|you able to join|make up your + !how|what time|where|pm",
      `have you down|got you down|you down as|you down for|are you all in|you all in|you guys in|brp pax|berapa pax|brp orang|how many pax + !how|what time|rm|${THEIRS}`,
      `you guys free|you all free|are you all free|you both free|you two free|you guys available|you guys around + ${EVE}|dinner + !what time`,
      `how many will attend|how many will come|how many will be + from your|${OURS} + !${NOT_PEOPLE}`,
      "pencil you in|put you down|mark you down|count on you|tally for your|total for your|total from your|mouths to feed + !rm|pay|share",
      `total pax|total number|total headcount|total people + ${OURS}`,
    ],
    hints: [
      `how many|numbers|pax|${COME} + !money|account|${THEIRS}|${IN_ALL}|how is|how are|what|when|where|why`,
      "^how many",
    ],
  },
  others: {
    topic: "what they know of the other households' numbers, or the total",
    asks: [
      "Do you know how many the other households are bringing?",
      "How many are we in total?",
      "Is my cousin still bringing his whole family?",
    ],
    cues: [
      `${NUMBERS}|${COME}|confirmed|replied + ${THEIRS} + !${NOT_PEOPLE}|aunty|auntie|aunt|brother`,
      `${NUMBERS}|${PEOPLE} + ${IN_ALL} + !${OURS}|${NOT_PEOPLE}|cost|budget|bill`,
      `${inTurn("uncle|cousin|sister|@|uncle @|cousin @", "coming|is coming|joining|is joining|attending|bringing|is bringing|be coming|still coming")} + !${OURS}`,
      "how many * uncle|how many * cousin|how many * sister|how many * parents|how many are we|how many will we be|how many we are|total number|total headcount|total pax|full list|guest list|who else is coming|who else * family + !your side|your household|your family|your house|of you",
      `${NUMBERS}|${COME} + ${SOMEONE_ELSE} + !${NOT_PEOPLE}|aunty|auntie|aunt|brother|bro|kor|overseas|${KIN}`,
      "grand total|overall total|overall number|overall count|running total|total count|total so far|final tally|tally|whole clan|the rest * coming|who else * confirmed|who has confirmed|who has replied|anyone else * confirmed|heard from the others|heard from * else + !cost|bill|rm",
      `how many + uncle|cousin|sister|jie|parents|@ + bring|side|household|family|house|place + !${OURS}|${NOT_PEOPLE}|aunty|auntie|brother|kor`,
      `who else|anyone else|anybody else|the cousins|the rest|the relatives|the others|other people|everyone else + ${COME}|going|confirm|replied|said yes|numbers|heard + !${OURS}|aunty|brother|eat|need`,
      "cousins are coming|cousins coming|cousin is coming|uncle is coming|how many * all of us|how big * party|how many * whole",
      "whole group|whole party|whole lot|entire group|all of us + how big|how many|how large|what size",
      `${NUMBERS} + uncle place|uncle side|uncle house|cousin place|cousin side|sister place + !${OURS}`,
    ],
    hints: [THEIRS],
  },
};

/** Whether one relative is coming. `names` are the ways to speak of them, so that "Hi Aunty, are you coming?" isn't it. */
export function whetherComing(names: string, pronoun: string, topic: string, ...asks: string[]): Omit<Topic, "id"> {
  const doing = inTurn(
    "*",
    `${COME}|make the trip|making the trip|back|home|confirm|replied|plan|skip|said|answer|decide|in or|ticket|flight|get leave|got leave|be around|say yes|say no|her mind`,
  );
  return {
    topic,
    asks,
    cues: [
      `${inTurn("heard * from|news from|word from", names)} + !you coming|of you`,
      `${names} + making the trip|make the trip|turn up|show up + !you`,
      `${pronoun} + ${COME}|confirm|seat|back|flight|mean it|change * mind|turn up|really + ${names} + !you coming|you joining|of you|your side|how many`,
      `${inTurn(names, doing)} + !are you|will you|can you come|can you make|you coming|you joining|of you|your side|your household|how will|how is * getting`,
      inTurn(
        "heard from|hear from|should i count|shall i count|do i count|can i count|keep a seat for|seat for|heard about|heard * about|news from|news of|news on|news about|word from|update on|what about|how about|how many *|count|include|expect|rumour *|true *|spoken to|talked to",
        names,
      ),
    ],
  };
}
