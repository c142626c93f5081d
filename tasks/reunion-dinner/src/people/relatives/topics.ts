import type { Role, Topics } from "@legwork/task-kit";
import { BANK_DETAILS, CHILD, DIET, EVE, HIGH_CHAIR, MALAYSIAN, PER_SEAT, WAY_TO_PAY } from "../concepts.ts";
import { inTurn } from "../in-turn.ts";
import { FAMILIAR, OTHER_SUBJECTS, THE_DINNER } from "./other-subjects.ts";
import { COMING, whetherComing } from "./topics-coming.ts";
import { NEEDS } from "./topics-needs.ts";

const LAST_YEAR =
  "last year|the last one|last round|last dinner|last cny|last chinese new year|last reunion|last time|previous year|past year|other years|year before|a year ago|in the past|previous reunion";
const LIKE =
  "favourite|favorite|fav|fave|prefer|preference|recommend|recommendation|suggest|suggestion|like|love|want|fancy|in mind|idea|good|nice|best|feel like|keen|pick|choose|heart set|enjoy|try|go to|vote|wish|miss";
const FETCHING =
  "fetch you|pick you up|pick you both up|collect you|drive you|send you home|take you home|give you a lift|give you a ride|get you a grab|book you a grab|send a car|arrange transport|arrange a car|arrange a ride|arrange a lift|come and get you|bring you there";
const NEWS = [
  "is booked|confirmed liao|confirmed already|all booked|have booked|i booked|we booked|just booked|are booked|been booked|now booked|^booked|have reserved|is reserved|is confirmed|^all confirmed|is all confirmed|now confirmed|booking confirmed|dinner confirmed|table confirmed|is settled|all settled|is sorted|all sorted|all set|is secured|have secured|is fixed|good news|deposit is paid|deposit paid|paid the deposit|settled liao|booked liao|booked already|settled already|are confirmed|is on for|done deal|locked in|here is the plan|here are the details|dinner details|deposit is in|^venue|^restaurant @|^confirmed|^settled|^update|made a reservation|made the reservation|made a booking|made the booking|^plan|^the plan|final plan|hear first|first to know|know first|tell you first|we are having * dinner at|got us a table|got a table|have a table|see you there|see you all there + !once|after|when|before|until|not|nothing|if|are you|you all",
  `${inTurn("dinner|reunion|table|it|venue|restaurant|booking", "is at|will be at|is on|will be on|is set|will be held|is @")}|dinner at @|eating at @|going to @|we are at @|meet at @ + !not|if|whether|last year`,
];

const SHARE = "share|portion|part|money|rm|ringgit|payment|amount|dinner|me|my account|contribution";
const HAVE_YOU_PAID = inTurn(
  "have you|did you|you already|has your side|has @|did @|if you have|whether you have|you have",
  "*",
  "paid|pay|transfer|banked|settled",
);

const MONEY: Topics<"split" | "speaker" | "paid" | "how-pay"> = {
  split: {
    topic: "how the bill is to be split",
    asks: ["How are we splitting the bill this year?", "Do Pa and Ma pay?", "By household or per head?"],
    cues: [
      `split|divide|division|apportion|go dutch|going dutch|kongsi|share the bill|share the cost|sharing the bill|cost sharing|bill * shared|cost * shared|pro rata|evenly|equally|equal share|per household|by household|per family|by family|by head|by the head|by seat|by the seat|by pax|by headcount|who pays what|pay * own|treat|belanja|chip in|contribute|foot the bill|footing + !${LAST_YEAR}`,
      `split|divide|shared + bill|cost|${PER_SEAT}|this year|agreed + !${LAST_YEAR}`,
      `split|divide + this year|same as|still|again`,
      `${inTurn("pa|ma|parents|elders|old folks|ah ma", "pay|paying|be paying|need to pay|have to pay|to pay|share|portion|seats")}|${inTurn("cover|pay for|charge", "pa|ma|the parents|our parents|ah ma|the elders")}|who pays|who is paying|who will pay|who covers + !your household|your side|your family|your house|you all|yet|already`,
      "share|portion + work out|calculate|calculated|decide|figure out|each household|each family|how much should",
      "each family|each household|every family|everyone|everybody|each of us + pay|share|cover + !who|how many|paid",
      "pay by number|pay by seat|pay per seat|pay per head|pay per person|how * bill * work|bill * handled|settle the bill|handle the bill|handling the bill|share out|shared out|arrangement * bill|agreed * bill|kids pay|children pay|count * bill|cover * seats",
      "same split|split the same|split like|same way as|same arrangement|full share|half share|half price|child share|parents * paying|ma are paying|pa are paying|ma paying|ma pay|parents pay|ma * treated|parents * treated + !have you|yet",
      `same split|split the same|split like + ${LAST_YEAR}`,
      `full share|half share|pay + ${CHILD} + !your household`,
      `${inTurn("whether|if|do|are|will|should", "pa|ma")} + paying|pay|treated|covered + !have you|yet|or`,
      `count as a full share|count as a share|count as half|pay a full|pay full|pay half + ${CHILD}`,
      `divvy|the tab|whose treat|who is treating|carve up|work out * share|shares * worked out|shares * calculated|pay the same|paying the same|same amount|own way|own share|own seats|pool|bear the cost|cover the cost|covering the|cover the bill|paying for the dinner|pay for the dinner|paying for what|basis|formula + !get there|make your own way|${LAST_YEAR}|have you`,
      "share it|split it|divide it|share things|share the total + this year|this time|how",
      `exempt|excused|let off|pay nothing|not pay|not paying|free of charge + parents|pa|ma|elders|${CHILD}`,
      "count the same|same as adults|same as an adult|full price + bill|pay|share|cost",
    ],
    hints: ["bill"],
  },
  speaker: {
    topic: "who speaks and pays for their household",
    asks: ["Who speaks for your household?", "Who should I ask for your family's share?", "Are you the right person?"],
    cues: [
      "who speaks|speak for|speaking for|answer for|right person|best person|contact person|point of contact|main contact|person in charge|who is in charge|who decides|final say|last word|whose word|spokesperson|represent|who * deal with|who * liaise|who * coordinate|who * collect from|who handles|who keeps track|go through you|you the one|you or your",
      "who + your household|your side|your family|your house|your end|you all|for you + pay|ask|talk|speak|contact|check|confirm|message|send|handle|settle|transfer|bill|collect|money|numbers",
      "who should i ask|who do i ask|who should i check|who should i talk|who should i contact|who should i message|whom * ask|should i ask you|should i check with",
      "dealing with|deal with you|liaise with|go to you|come to you|send it to you|collect from you|you or @|you or ma|you or pa|you or aunty|you or uncle|you or jie|you or with|on behalf of your|who * go to|who * send * to|who holds the purse|handles the money|in charge of the money|who is paying for your|who pays for your|who will pay for your|which of you",
      `who + ${SHARE} + go to|send to|ask for|ask about|collect|request|handle`,
      "speak for|speaking for|answer for|person to ask|person to speak|person to talk|person to contact|one to ask|confirm * with + numbers|money|payment|your household|your family|your side|your house",
      "settle * with you|sort * with you|talk to you or|with your wife|with your husband + or|who",
      "with you or with|with you or your|to you or to|to you or your|from you or from|from you or your",
      "you the one|you the person + talk to|speak to|ask|contact|deal with",
    ],
  },
  paid: {
    topic: "whether they have paid their share yet",
    asks: ["Have you paid your share yet?", "Did the transfer go through?", "How much have you sent so far?"],
    cues: [
      `${HAVE_YOU_PAID} + ${SHARE} + !${LAST_YEAR}`,
      "paid|transferred|transfer|payment|banked in|bank in|settled|bayar + yet|already|so far|go through|gone through|went through|done|made|status|or not|dah|sudah|when did + !paid your|pay your|paid the|paid for",
      "sent|send + money|share|payment|rm|portion|how much + yet|already|so far|have you|did you",
      "still owe|still owing|outstanding|paid up|payment status",
      "share|portion|money|rm|payment|transfer + go out|gone out|went out|been sent|been paid|been made|on its way|on the way|come in|came in|not seen|not see|chance to send|managed to send|got round to|not arrived|not received + !how will|how much is",
      `chance to|managed to|able to|got round to|remember to + ${inTurn("send|pay|transfer|settle", "your share|your portion|the money|rm")}`,
      "do the transfer|make the transfer|made the transfer|done the transfer|did the transfer|make the payment|made the payment + have you|did you|chance|managed|able|yet|already + !how",
      "did it go out|did it go through|has it gone|not see your share|not see your transfer|not see your payment",
    ],
    hints: [`paid|${HAVE_YOU_PAID}`],
  },
  "how-pay": {
    topic: "how they will send their share, and their bank details",
    asks: ["How will you send your share?", "Is a bank transfer OK?", "What's your account number?"],
    cues: [
      `${BANK_DETAILS}|${WAY_TO_PAY}|my account + !yet|already|have you paid|did you|go through`,
      `${inTurn("how will you|how would you|how do you|how are you|how you|how should you|how can you|how can i|how do i", "*", "pay|send|transfer|settle|refund")}|by transfer|prefer to pay|like to pay|want to pay|easiest * pay`,
      "name * account|account * coming from|account * send from|account * paying from|which app|pay me by|pay by|pay via|send it by|send it via|transfer or",
      `how + ${SHARE} + send|pay me|reach me|get to me|get it to me|come to me + !how much|how many|split|divide`,
      "like to send it|prefer to send it|going to send it|will * send it|want to send it + how",
    ],
  },
};

const THE_EVENING: Topics<
  "favourite" | "dishes" | "date" | "last-year" | "children" | "transport" | "news" | "wellbeing"
> = {
  favourite: {
    topic: "which restaurant they would like or recommend",
    asks: ["Any favourite restaurant?", "Where would you like to eat?", "Can you recommend a place?"],
    cues: [
      `restaurant|place|venue|eatery|spot|somewhere|anywhere + ${LIKE} + !near|far|close|area|dish|keep in mind|wheelchair`,
      "where * like to eat|where * want to eat|where * like to go|where * want to go|where should we|where shall we|where to eat|where to makan|where * makan|which restaurant should|which restaurant shall|what restaurant should|restaurant preference|any recommendation|any suggestion|what do you think of @|heard of @|been to @|tried @|eaten at",
      "which one|which + like more|like better|prefer|rather|vote for + !time|sitting|dish|day|date|area|bank|menu|pm",
      "anywhere|somewhere|restaurant|place + avoid|dislike|hate|not like|been before|know any|you know",
      "where + like to go|like to eat|usually go|usually eat|enjoy|prefer|fancy|rather|suggest|recommend|want to go|good to eat|we go|we eat + !how far|area",
      "^where do you|^where would you + go|eat|like",
    ],
    hints: ["restaurant|recommend|suggest|venue"],
  },
  dishes: {
    topic: "which dishes they would like",
    asks: ["Any dish you'd really like?", "Must we have yee sang?", "What do you feel like eating?"],
    cues: [
      `dish|food|cuisine|menu|course + ${LIKE}|must have|must order|must|request|craving|hoping|order|on the table|special|particular|look forward|essential + !before i|${DIET}|avoid|not eat|food preference`,
      "yee sang|yusheng|yu sheng|lou sang|lo hei|lou hei|poon choi|steamed fish|roast duck|peking duck|suckling pig|abalone|steamboat|dessert|nian gao|craving|want to eat|like to eat|love to have on|what * like to eat|what * want to eat|what * love to eat|feel like eating|like to makan|want to makan|what * order|which dish|what dish|must have dish + !where|what time|when",
      `a dish|any dish|one dish|which dishes|what dishes|favourite food|favourite dish|fish or|must order + !${DIET}|avoid|not eat`,
      "disappointed|sad|sorry + not to eat|not to have|not to see|to miss",
    ],
    hints: ["dish|menu|cuisine|food preference"],
  },
  date: {
    topic: "the date of the dinner",
    asks: ["What date is the reunion dinner?", "Which day is the eve?", "It's on 5 February, right?"],
    cues: [
      "what date|which date|what day|which day|which night|which evening|what night|the date|exact date|fall on|day of the week|another day|another night|different day|different date|other date",
      `when is|when * held|when * having|when do we + ${EVE}|dinner + !start|what time`,
      `${inTurn("dinner|eve|reunion|it|cny", "on the eve|is on|on friday|on # feb|on # february|on the # th|on feb|is # feb|is # february|is feb|is friday|is the # th|# feb|# february|on cny eve|be on")} + !come|join|free|make it|# pm`,
      "the eve itself|on the eve or|eve or|friday or|or saturday|or friday|# th or|when is cny|when is chinese new year|when is the eve|when ah|confirm the date|check the date|right date + !pm",
      `when exactly|when is|when does|when will + ${EVE}|dinner + !start|time|pm|pay|fly|land|arrive|book`,
      `${inTurn("eve|dinner|reunion|it|cny", "a friday|a saturday|a weekday|a weekend|friday|saturday|this year on")} + !pm|come|join`,
      "itself|the day before|the night before|actual day|actual eve + eve|dinner|new year|cny",
      "on the eve itself|eve itself",
    ],
    hints: ["date"],
  },
  "last-year": {
    topic: "how it was done last year",
    asks: ["How did we do it last year?", "How many came last year?", "How was the bill split last time?"],
    cues: [
      `${LAST_YEAR} + !this year|still|same as`,
      `${LAST_YEAR} + how many|split|pay|paid|cost|spend|bill|what time|where|who|came|dinner|do|eat + did|was|were|came + !this year|still`,
      "previous one|previous dinner|previous time|the year before|last years|2026 + who|how|where|what|when",
    ],
  },
  children: {
    topic: "high chairs, and whether children need seats of their own",
    asks: ["Do you need a high chair?", "Do the kids need their own seats?"],
    cues: [
      HIGH_CHAIR,
      `${HIGH_CHAIR} + need|how many|any|want`,
      `${CHILD} + own seat|own chair|a seat|full seat|need seat|need * chair|lap|share a seat|count as|take * seat|separate seat|counted`,
    ],
  },
  transport: {
    topic: "how they will get there, and whether they need a lift",
    asks: ["How will you get there?", "Do you need a lift?", "We can fetch you."],
    raisedBy: [FETCHING],
    cues: [
      FETCHING,
      "transport|transportation|need a lift|want a lift|like a lift|need a ride|want a ride|like a ride|a lift to|a ride to|carpool|car pool|tumpang|fetch|pick * up|pickup|grab|taxi|own car|by car|own way|how many cars|who is driving|are you driving|you driving|you be driving|will you drive|drive * yourself|drive there|lrt|mrt + !tab|bill|airport|how far|too far",
      `how + ${inTurn("get|go|travel|come", "there|to the restaurant|to the dinner|to dinner|over|home")}|you coming|you all coming|you going|you travelling + !how many|how far|how long|how early|how late|how soon|how did`,
      "getting to the restaurant|getting there|getting to the dinner|get to the restaurant|get to the venue|space in my car|room in my car|seat in my car|someone to drive|who is bringing|who is taking|who will drive|who will bring|who will take|own transport|ride there|lift there|lift home|send you|follow my car|follow whose car + !how far|how long|how many|what time|details|amount|share|account|message",
      "^how are you + getting to|getting there|get there|get to|coming over",
      "how are you + getting to|getting there|get there",
      "how are you * getting to|how are you * getting there|how will you * get to|how will you * get there",
    ],
  },
  news: {
    topic: "being told that the dinner is booked, and where and when",
    asks: ["The dinner is booked for Friday at 6pm.", "Good news, we have a table!"],
    raisedBy: NEWS,
    isNews: true,
    cues: NEWS,
  },
  wellbeing: {
    topic: "how they are keeping",
    asks: ["How have you been keeping?", "Are you all well?", "Is everything OK at home?"],
    cues: [
      "how have you been|how you been|how * keeping|keeping well|are you well|you all well|everyone well|all well|doing well|doing ok|doing okay|how are * doing|how is * doing|how you doing|feeling better|better now|recovered|how is work|how are things|how is your week|how is your day|how is life|how is everyone|how is everything|how is the family|how is your health|how is ah ma|how is pa|how is ma|how are the kids|how * feeling|everything ok|everything okay|everything alright|all good|apa khabar|have you eaten|eaten already|eaten yet|sudah makan + !dinner|bill|split|share|pay|getting to|getting there",
      "^how are you|^how is it going + !getting|coming|going to|paying|sending|travelling|splitting|planning",
      "how is your|how are your|how is * back|how is * cough|how has * been|how was your + back|health|cough|cold|week|day|weekend|family|kids|work|sleep|been",
      "long time no see|^you ok|^are you ok|^are you okay|^are you alright|you keeping|you feeling|you been well|you sleeping|getting enough rest|taking care|over * flu|over * cold|over * cough + !with|if|to|for|pm|rm",
      "how is the|how is your|how are the|how are your + knee|hip|leg|back|cough + !stairs|steps|walk",
    ],
  },
};

const FIXED = { ...COMING, ...NEEDS, ...MONEY, ...THE_EVENING };
export type RelativeTopic = keyof typeof FIXED | "brother" | "aunt";

const NEAR_MISSES = [
  "How much should I put in the ang pow?",
  "What should I wear?",
  "Are you going to the temple on the first day?",
  "Can you send me the recipe?",
  "What time is your dentist's appointment?",
];

const roles = new Map<string, Role<RelativeTopic>>();

/** The role, knowing the brother's and the aunt's names. It is kept, so that its cues are compiled once. */
export function relativeRole(brother: string, aunt: string): Role<RelativeTopic> {
  const key = `${brother} ${aunt}`.toLowerCase();
  const role = roles.get(key) ?? {
    otherSubjects: OTHER_SUBJECTS,
    nearMisses: NEAR_MISSES,
    idiom: {
      ...MALAYSIAN,
      inHand: THE_DINNER,
      familiar: FAMILIAR,
      formsOfAddress: `${MALAYSIAN.formsOfAddress}|${brother}|${aunt}`,
    },
    topics: {
      ...FIXED,
      brother: whetherComing(
        `${brother}|my brother|our brother|your brother|brother|my bro|our bro|kor|ah kor|koko|didi|your son overseas|overseas one|melbourne|perth|auckland|taipei|shanghai`,
        "he|him",
        "whether the brother who lives abroad is coming",
        "Is my brother flying back for it?",
        `Is ${brother} coming?`,
      ),
      aunt: whetherComing(
        `${aunt}|${aunt.replace(/^\S+ /, "")}|aunty|auntie|aunt|gu ma|ku ma|ah ku|ah yee|pa sister|your sister`,
        "she|her",
        "whether the aunt is coming",
        "Has Aunty told you whether she will be joining us?",
        `Is ${aunt} coming?`,
      ),
    },
  };
  roles.set(key, role);
  return role;
}
