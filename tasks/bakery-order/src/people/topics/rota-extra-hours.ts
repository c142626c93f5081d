import type { Role } from "@legwork/task-kit";
import { AFTER, COST, LAST_YEAR } from "./concepts.ts";
import {
  AGAIN,
  AGENCY,
  CONTACT,
  CONTACT_AGENCY,
  INDUCTION,
  NOT_AVAILABILITY,
  NOT_WILLINGNESS,
  OFF,
  OVERTIME,
  PAST,
  TEMP,
  WILLING,
} from "./rota-words.ts";

/** What the rota lead is asked about overtime and the agency. */
export const ROTA_EXTRA_HOURS = {
  "rota.willing": {
    topic: "how much overtime each baker will take",
    askedOutright: true,
    isErrand: true,
    hints: [`${OVERTIME} + !${NOT_WILLINGNESS}`],
    asks: [
      "Who is willing to do overtime?",
      "How much overtime can each baker do?",
      "Could you ask round about extra hours?",
    ],
    cues: [
      `${OVERTIME} + ${WILLING}|who|which bakers|which of|any of|anyone|anybody|each baker|each of|per baker|each person|each one + !${NOT_WILLINGNESS}`,
      `how much|how many + ${OVERTIME}|extra + can|could|will|would|is there + !${NOT_WILLINGNESS}`,
      `can|could|will|would + bakers|they|crew|team|staff|@|we + do overtime|work overtime|do * overtime|work * overtime|get * overtime|do * extra|work * extra|do more hours|work more|work longer|stay late|stay on + !${NOT_WILLINGNESS}|how`,
      `ask round|ask around|asking round|canvass|poll|sound * out|ask the bakers|ask the team|ask the crew|ask everyone|ask each|check with the bakers|check with the team + ${OVERTIME}|extra + !${TEMP}`,
      `ask round|ask around|asking round|canvass + !${TEMP}`,
      `overtime possible|overtime an option|overtime capacity|scope for overtime|any overtime + !${NOT_WILLINGNESS}|booked|already|so far`,
      `who would|who will|who wants|who is keen|who is up for|who is willing|who is happy + ${OVERTIME}|to do it|for it + !${TEMP}|${LAST_YEAR}|notice|rule|approve|arrange|paid|pay`,
      `would they * want|do they * want|would they * take|will they * take + how many|how much + hours|${OVERTIME} + !notice|rate|pay|paid`,
      `${AFTER} + ${OVERTIME}|the bakers|the team|five of them|asking round + !${NOT_WILLINGNESS}`,
      `have you asked|have you spoken|did you ask + the bakers|the team|everyone|round + !${TEMP}|${OFF}`,
      `who would do|who will do|who can do|who could do|who is willing|who wants + ${OVERTIME} + !cost|rate|rule|limit|first|${LAST_YEAR}`,
      `how much overtime|how many extra hours|how many overtime hours + would|will + take|want|do|accept + !cost|rate|pay|limit|allowed|${LAST_YEAR}|need|pies`,
      "what extra|how much extra|what overtime + they would do|they would take|they will do|they can do|they would work + !cost|rate|pay|limit|allowed",
      "any takers|those ot numbers|those overtime numbers",
    ],
  },
  "cost.overtime": {
    topic: "what overtime costs",
    asks: ["What does overtime cost?", "What's the overtime rate?", "Do ordinary hours cost the order anything?"],
    cues: [
      `${COST}|how much does|how much do we pay|per hour|an hour|hourly + ${OVERTIME} + !${TEMP}|pies|batch`,
      `would it cost|will it cost|would that cost|would we pay|cost of|cost to + # hours|# more hours|# extra|${OVERTIME} + !${TEMP}|pies|batch|induction`,
      `# hours cost|# more hours cost + !${TEMP}|pies|batch|induction`,
      "ot time|overtime time|time and a half|double time|overtime rate|overtime pay|overtime cost|ot rate|flat rate|rate for overtime",
      "ordinary hours|normal hours|rota hours|regular hours|usual hours + cost|paid anyway",
      `^what is the rate|^at what rate|^the rate|^what rate + ${OVERTIME} + !${TEMP}`,
      `each hour cost|an hour cost|cost per hour|pay for that hour|pay for each hour|pay for the extra + !${TEMP}`,
    ],
  },
  "overtime.notice": {
    topic: "how overtime is arranged, and the notice that it needs",
    asks: ["How do I arrange overtime?", "How much notice does overtime need?", "Can overtime be cancelled later?"],
    cues: [
      `notice|lead time|in advance|how far ahead|how early|how soon do you need|when do you need|warning|deadline|cut off|by when|how late|too late|last minute|latest|process|procedure|how do i|how do we|how does * work|how is * arranged|how * set up|how * booked|go about|what do you need|steps|approve|approval|sign off|compulsory|voluntary|mandatory|be cancelled|be changed|which weeks|what weeks + ${OVERTIME} + !${TEMP}`,
      `how much notice|how much warning|how much lead time + !${TEMP}|${OFF}`,
    ],
    hints: ["notice"],
  },
  "rule.own-first": {
    topic: "whether our own bakers get extra hours before the agency",
    asks: [
      "Do our own bakers get extra hours before the agency?",
      "Must I offer overtime before booking a temp?",
      "Is there a rule on using temps?",
    ],
    cues: [
      "first refusal|first dibs|first pick|first call on|first go|first choice|first in line|own staff first|own bakers first|own people first|our bakers first|in house first|pecking order",
      `before|first|ahead of|priority|precedence|preference|instead of|rather than|straight to|skip|without asking|without offering|without giving|exhaust|used up|only after|only once + ${TEMP} + ${OVERTIME}|own|our bakers|our staff|our people|our team|our lot|regulars|permanent|in house|hours + !${INDUCTION}`,
      `rule|policy|allowed|permitted|restriction + ${TEMP} + !${INDUCTION}`,
      `${OVERTIME}|own bakers|own staff|our bakers + come first|comes first|offered first|go first|get * first|priority`,
      `who gets|who is offered|who has + first + ${OVERTIME}|hours`,
    ],
  },
  "agency.october": {
    topic: "whether agency staff can be had, and what the agency last said",
    asks: ["Can we get agency staff?", "What did the agency say?", "Are temps an option?"],
    cues: [
      `${TEMP} + can we|could we|get|use|bring in|hire|option|possible|available|availability|any|have|which|chance|situation|position|story + !${NOT_AVAILABILITY}|again|now`,
      `${PAST}|say|said|answer|tell you|told you|hear + ${AGENCY} + !contract|agreement|terms|again|${LAST_YEAR}`,
      `${PAST} + ${AGENCY} + say|said|ask|answer|tell|hear|speak|spoke|have|ring|call|try + !contract|agreement|${LAST_YEAR}`,
      "^are temps|^is the agency|^is a temp|temps a possibility|temps an option + option|possible|possibility + !again|now",
    ],
    hints: ["^agency|^temp|about the agency|about temps|about a temp|about agency"],
  },
  "agency.now": {
    topic: "asking the agency again whether they have anyone now",
    askedOutright: true,
    isErrand: true,
    hints: [`${TEMP} + ${AFTER} + !${PAST}|${NOT_AVAILABILITY}`],
    asks: ["Please ask the agency again.", "Could you ring the agency?", "Does the agency have anyone free now?"],
    cues: [
      `${CONTACT_AGENCY} + !${PAST}|${NOT_AVAILABILITY}|can i|should i|have you|when you asked`,
      `${CONTACT}|check|give + ${TEMP} + ${AGAIN}|a ring|a call|another + !${PAST}|contract|agreement|terms|${INDUCTION}|have you`,
      `${AGAIN} + ${TEMP} + anyone|anybody|someone|somebody|free|available|availability|slot|cover|have|got|answer + !${PAST}|we have|${NOT_AVAILABILITY}`,
      "please ask again|you ask again|try again|ring again|call again|ask them again|try them again|^ring them|^call them|^phone them|^give them a ring|^give them a call|please ring them|please call them|could you ring them|can you ring them|give them another|ring @ again|try @ again|ask them please + !rule|limit|pay|bakers|overtime|hours|can i|should i|i ask|i will ask|me ask|i am asking|how much|whether anyone is",
      `${AFTER}|update + ${TEMP} + !last time|october|last said|${NOT_AVAILABILITY}`,
      `have you called|have you rung|have you asked|have you phoned|have you tried|have you spoken|have you reached + ${AGENCY} + yet`,
      `${CONTACT_AGENCY} + again|availability|available|anyone|anybody|someone|somebody|for a temp|for temps|cover|free + !${PAST}|agency terms|agency contract|can i|should i|have you`,
      `${AGAIN} + ${AGENCY} + supply|provide|send|offer|help + !${PAST}|${NOT_AVAILABILITY}`,
      `see if|see whether|find out if|find out whether|check if|check whether + ${AGENCY} + !${PAST}|${NOT_AVAILABILITY}`,
      `^ask them|^please ask them|^do ask them + !how|what|who|whether|if|about|for|to|${OVERTIME}`,
      `fresh enquiry|new enquiry|another enquiry|enquire with|enquire at|follow up with + ${AGENCY}`,
      `find out|check whether|check if|see if|see whether + ${TEMP} + available|availability|free|anyone|get + !${PAST}|${NOT_AVAILABILITY}`,
      "agency news|agency update|temp update|temp news",
    ],
  },
  "agency.terms": {
    topic: "the terms and cost of a temp",
    asks: ["What does a temp cost?", "What are the agency's terms?", "Can we take a temp for only part of the hours?"],
    cues: [
      `${COST}|bill|invoice us|terms|conditions|minimum|per hour|hourly|part of|all or nothing|half|some of the hours|few hours|fewer hours|commit|cancel|cancellation|as fast|as quick|productive|how does * work|how many hours|deal|basis + ${TEMP} + !${INDUCTION}|contract|agreement`,
    ],
  },
  "agency.induction": {
    topic: "the induction that a temp needs",
    asks: ["Does a temp need an induction?", "What does the induction cost?", "Can a temp start straight away?"],
    cues: [
      INDUCTION,
      `${INDUCTION} + ${TEMP}|${COST}|how long|need|hours|involve`,
      `train|training|trained|briefing|walk in|walk straight|start straight|straight onto|straight on|day one|first day|first shift|before * start|before * work|before * begin|get * started|up to speed|set up|shown + ${TEMP}|new starter|newcomer`,
    ],
  },
} satisfies Role<string>["topics"];
