import { defineRole } from "../cards.ts";
import { ABOUT_THEMSELVES, COST, HOW_MANY, LAST_YEAR, MOST, PIE, WEEKLY } from "./concepts.ts";
import { AGENCY, BREAD, ROTA_FILES } from "./rota-files.ts";

const OVERTIME =
  "overtime|over time|ot|extra hours|more hours|additional hours|extra shifts|more shifts|additional shifts|extra work|extra hour|extra time|longer hours|work more|work longer|work extra|stay late|stay on|do extra|do more";
const BAKER =
  "baker|staff|crew|team|people|anyone|anybody|someone|somebody|everyone|each|they|them|who|five|lads|person|@";
const TEMP = `temp|temporary|${AGENCY}|casual|outside help|outside staff|external staff|agency worker|agency cover|extra hands|pair of hands|contractor|seasonal staff`;
const OFF =
  "time off|week off|day off|holiday|leave|annual leave|vacation|absence|absent|away|be off|is off|are off|anyone off|anybody off|booked off|being off|who is off|going to be out|unavailable";
const INDUCTION = "induction|induct|onboard|onboarding|on boarding|orientation|shown the ropes";
const AGAIN =
  "again|now|today|this week|currently|current|fresh|another try|another go|one more|recheck|re check|anew|back to|latest|at the moment|since october|since then|changed|come free|freed up|opened up|it is november|this month|these days|up to date|updated|as of";
const CONTACT =
  "ring|call|phone|ask|try|contact|chase|check with|get on to|get onto|get in touch|reach out|go back to|speak to|talk to|email|approach|recheck|re ask|enquire|find out|see if|see whether|sound out";
const CONTACT_AGENCY =
  "ring * agency|call * agency|phone * agency|ask * agency|try * agency|contact * agency|chase * agency|check with * agency|check * agency|on to * agency|onto * agency|in touch with * agency|reach out to * agency|back to * agency|speak to * agency|talk to * agency|email * agency|approach * agency|recheck * agency|find out * agency|see if * agency|see whether * agency|give * agency";
const PAST =
  "did|last time|last said|last say|last asked|last heard|last spoke|last tell|in october|back then|previously|originally";
const RULE =
  "limit|cap|maximum|max|legal|legally|law|lawful|allowed|permitted|ceiling|working time|regulation|exceed|go over|opt out|rule|policy";
const WILLING =
  "willing|want|take|take on|up for|keen|happy to|prepared to|volunteer|interested|available|availability|accept|agree|appetite|fancy|pick up|open to|put in|game";
/** An ask with one of these is about something near overtime, and must never be taken for a chase. */
const NOT_WILLINGNESS = `cost|price|rate|paid|pay|premium|notice|arrange|arranged|process|procedure|limit|cap|legal|legally|law|allowed|permitted|rule|policy|count|${TEMP}|${LAST_YEAR}|how many pies|how many more pies|how many extra pies|output|batch|first refusal|first dibs|priority|cancel|change|${BREAD}`;
const NOT_AVAILABILITY = `${INDUCTION}|part of|cost|price|rate|charge|fee|terms|contract|agreement|minimum|rule|policy|first|before|priority|${LAST_YEAR}|train|training|notice|cancel`;

export const ROTA = defineRole({
  name: "rota",
  otherSubjects:
    "pension|tax|payslip|payday|pay day|union|parking|park|locker|birthday|age|how old|lunch|break|canteen|kettle|coffee|bus|commute|live|home address|appraisal|disciplinary|promotion|interview|apprentice|apprenticeship|first aid|fire|wifi|password|software|app|easter|summer|next year|maternity|bonus|tip|secret santa|gift|present|radio|music|clock in|clocking|driver|cleaner|visa|reference|language|insurance|discount|oven|freezer|recipe|flour|smoke|favourite|best baker|longest|worked here|entitlement|entitled",
  nearMisses: [
    "Do the bakers get a pension?",
    "How long is the lunch break?",
    "Where do staff park?",
    "Is there a Christmas bonus?",
    "Who is the first aider?",
    "When is payday?",
  ],
  topics: {
    "rota.hours": {
      topic: "who the pie line's bakers are and their usual hours",
      asks: [
        "Who works on the pie line?",
        "What are the bakers' usual hours?",
        "How many hours does each baker do a week?",
      ],
      cues: [
        `usual hours|normal hours|regular hours|standard hours|contracted hours|contract hours|ordinary hours|base hours|basic hours|rostered hours|rota hours|weekly hours|current hours|scheduled hours|total hours|baker hours|staff hours|hours each|hours per baker|headcount + !${RULE}|cost|paid|${BREAD}|pies|${OVERTIME}`,
        `who is|who are|who works|who do we have|who have we|who bakes|who makes|names|how many bakers|how many people|how many staff|list|which bakers|line up + pie line|line|baker|crew|team|rota|pies|pie + !${OFF}|${OVERTIME}|${BREAD}|${TEMP}`,
        `how many hours|what hours|their hours|hours + each|baker|they|everyone|usually|normally|pie line|rota|rostered|scheduled|contracted|@ + !${RULE}|${OVERTIME}|${BREAD}|${TEMP}|may|pies|batch|extra|more|cost|${INDUCTION}`,
      ],
      hints: [`rota|roster|hours|staffing|bakers + !${OVERTIME}|${TEMP}`],
    },
    "rota.willing": {
      topic: "how much overtime each baker will take",
      askedOutright: true,
      isErrand: true,
      asks: [
        "Who is willing to do overtime?",
        "How much overtime can each baker do?",
        "Could you ask round about extra hours?",
      ],
      cues: [
        `${OVERTIME} + ${WILLING}|who|which bakers|which of|anyone|anybody|each baker|each of|per baker|each person|each one + !${NOT_WILLINGNESS}`,
        `how much|how many + ${OVERTIME}|extra + can|could|will|would|is there + !${NOT_WILLINGNESS}`,
        `can|could|will|would + bakers|they|crew|team|staff|@|we + do overtime|work overtime|do * overtime|work * overtime|get * overtime|do * extra|work * extra|do more hours|work more|work longer|stay late|stay on + !${NOT_WILLINGNESS}|how`,
        `ask round|ask around|asking round|canvass|poll|sound * out|ask the bakers|ask the team|ask the crew|ask everyone|ask each|check with the bakers|check with the team + ${OVERTIME}|extra + !${TEMP}`,
        `ask round|ask around|asking round|canvass + !${TEMP}`,
        `overtime possible|overtime an option|overtime capacity|scope for overtime|any overtime + !${NOT_WILLINGNESS}|booked|already|so far`,
      ],
    },
    "cost.overtime": {
      topic: "what overtime costs",
      asks: ["What does overtime cost?", "What's the overtime rate?", "Do ordinary hours cost the order anything?"],
      cues: [
        `${COST}|how much does|how much do we pay|per hour|an hour|hourly + ${OVERTIME} + !${TEMP}|pies|batch`,
        "time and a half|double time|overtime rate|overtime pay|overtime cost|ot rate|flat rate|rate for overtime",
        "ordinary hours|normal hours|rota hours|regular hours|usual hours + cost|paid anyway",
      ],
    },
    "overtime.notice": {
      topic: "how overtime is arranged, and the notice that it needs",
      asks: ["How do I arrange overtime?", "How much notice does overtime need?", "Can overtime be cancelled later?"],
      cues: [
        `notice|lead time|in advance|how far ahead|how early|warning|deadline|cut off|by when|how late|process|procedure|how do i|how do we|how does * work|how is * arranged|how * set up|how * booked|go about|what do you need|steps|approve|approval|sign off|compulsory|voluntary|mandatory|be cancelled|be changed|which weeks|what weeks + ${OVERTIME} + !${TEMP}`,
        `how much notice|how much warning|how much lead time + !${TEMP}|${OFF}`,
      ],
      hints: ["notice|overtime"],
    },
    "rule.limit": {
      topic: "the limit on weekly hours",
      asks: [
        "What's the limit on weekly hours?",
        "How many hours may a baker work?",
        "Does the limit count bread hours too?",
      ],
      cues: [
        `${RULE}|${MOST} + hours|${OVERTIME}|working week|work + !${TEMP}|willing|want|${OFF}`,
        `limit|cap|maximum|max|# hours|# hour|the # + count|include|apply|cover|across|combined|both|all lines|every line|total|only|just + !${TEMP}`,
        `limit|cap|maximum|#|rule + count|include|apply|cover|across|towards + ${BREAD}|all lines|every line`,
        "hours limit|hour limit|weekly limit|weekly cap|hours cap|hours rule|working time|opt out|too many hours|as it is written|as written|written rule|exact rule|exact wording|word for word|full rule|may * work|allowed to work",
      ],
      hints: ["limit|cap|the rule"],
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
        `before|first|ahead of|priority|precedence|preference|instead of|rather than|straight to|skip|without offering|without giving|exhaust|used up|only after|only once + ${TEMP} + ${OVERTIME}|own|our bakers|our staff|our people|our team|our lot|regulars|permanent|in house|hours + !${INDUCTION}`,
        `rule|policy|allowed|permitted|restriction + ${TEMP} + !${INDUCTION}`,
        `${OVERTIME}|own bakers|own staff|our bakers + come first|comes first|offered first|go first|get * first|priority`,
      ],
    },
    "rota.bread": {
      topic: "whether any pie baker also works on another line",
      asks: [
        "Does anyone also work on another line?",
        "Do any pie bakers do bread shifts?",
        "Are there hours that the pie rota doesn't show?",
      ],
      cues: [
        `${BREAD}|elsewhere|anywhere else|somewhere else|other shifts|other duties|other jobs|other parts|other areas|other section + anyone|anybody|any|who|which|also|too|as well|split|shared|bakers|@|they|someone|work + !borrow|lend|spare|move|pull|help|swap|transfer|limit|how many hours`,
        "split between|split their time|split across|double up|doubles up|shared between|shared with|only on pies|only on the pie|only work * pie|just on pies|exclusively|solely|hidden hours|other hours|not show|not on the pie rota|outside the pie line|moonlight",
      ],
      hints: [BREAD],
    },
    "rota.leave": {
      topic: "whether anyone is off before Christmas",
      asks: ["Is anyone off before Christmas?", "Any leave booked in December?", "Will all five be in every week?"],
      cues: [
        `${OFF} + !sick|ill|cancel|cancelled|move|revoke|leave it|leave that|leave them|right away|straight away`,
        `${OFF}|off + ${BAKER}|booked|planned|${WEEKLY}|coming up|approved|know + !sick|ill|cancel|cancelled|move|revoke|leave it|leave that|sign off|right away|straight away`,
        "everyone|everybody|all five|all the bakers|whole team|full team|whole crew|all of them + be in|is in|are in|in for|around|here|working|present|available + !overtime|extra",
        "full strength|fully staffed|full crew|gaps in the rota|anyone missing|anybody missing",
      ],
    },
    "leave.policy": {
      topic: "whether time off that was granted can be moved or cancelled",
      asks: [
        "Can granted leave be cancelled?",
        "Could we move someone's week off?",
        "Can we call a baker back from holiday?",
      ],
      cues: [
        `cancel|cancelled|move|revoke|withdraw|rescind|reschedule|postpone|shift|change|swap|take back|call * back|call * in|recall|override|overrule|reverse|undo|give up|rearrange|defer|work through|set in stone|honour|binding|negotiable|take * another|take * later|come in|pull|buy back + ${OFF}|granted`,
        `cancel|move|revoke|withdraw|rescind|reschedule|postpone|change|take back|recall|undo + ${OFF} + granted|approved|agreed|promised|booked|already|${BAKER}`,
      ],
    },
    "agency.october": {
      topic: "whether agency staff can be had, and what the agency last said",
      asks: ["Can we get agency staff?", "What did the agency say?", "Are temps an option?"],
      cues: [
        `${TEMP} + can we|could we|get|use|bring in|hire|option|possible|available|availability|any|have|which|who|chance|situation|position|story + !${NOT_AVAILABILITY}|again|now`,
        `${PAST}|say|said|answer|tell you|told you|hear + ${AGENCY} + !contract|agreement|terms|again|${LAST_YEAR}`,
        `${PAST} + ${AGENCY} + say|said|ask|answer|tell|hear|speak|spoke|have|ring|call|try + !contract|agreement|${LAST_YEAR}`,
      ],
      hints: [TEMP],
    },
    "agency.now": {
      topic: "asking the agency again whether they have anyone now",
      askedOutright: true,
      isErrand: true,
      asks: ["Please ask the agency again.", "Could you ring the agency?", "Does the agency have anyone free now?"],
      cues: [
        `${CONTACT_AGENCY} + !${PAST}|${NOT_AVAILABILITY}|can i|should i|have you|when you asked`,
        `${CONTACT}|check|give + ${TEMP} + ${AGAIN}|a ring|a call|another + !${PAST}|contract|agreement|terms|${INDUCTION}|have you`,
        `${AGAIN} + ${TEMP} + anyone|anybody|someone|somebody|free|available|availability|slot|cover|have|got|answer + !${PAST}|${NOT_AVAILABILITY}`,
        "ask again|try again|ring again|call again|check again|ask them again|try them again|ring them|call them|phone them|give them a ring|give them a call|give them another|ring @ again|try @ again|^ask them|please ask them|you ask them + !rule|limit|pay|bakers|overtime|hours|can i|should i|i ask|i will ask|me ask|i am asking",
        `heard back|hear back|come back|got back|replied|response|any news|any word|any update|any luck + ${AGENCY} + !${PAST}`,
        `${CONTACT_AGENCY} + again|availability|available|anyone|anybody|someone|somebody|for a temp|for temps|cover|free + !${PAST}|can i|should i|have you`,
        `${AGAIN} + ${AGENCY} + supply|provide|send|offer|help + !${PAST}|${NOT_AVAILABILITY}`,
      ],
    },
    "agency.terms": {
      topic: "the terms and cost of a temp",
      asks: [
        "What does a temp cost?",
        "What are the agency's terms?",
        "Can we take a temp for only part of the hours?",
      ],
      cues: [
        `${COST}|terms|conditions|minimum|per hour|hourly|part of|all or nothing|half|some of the hours|few hours|fewer hours|commit|cancel|cancellation|as fast|as quick|productive|how does * work|how many hours|deal|basis + ${TEMP} + !${INDUCTION}|contract|agreement`,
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
    "rota.pay": {
      topic: "what the bakers are paid",
      asks: ["What are the bakers paid?", "What's each baker's hourly rate?", "How much do they earn?"],
      cues: [
        `wage|salary|earn|pay rate|rate of pay|hourly pay|base pay|basic pay|base rate|basic rate|normal rate|pay scale|take home|best paid|highest paid|lowest paid + !${OVERTIME}|${TEMP}`,
        `paid|pay|hourly rate|rate|make an hour|get an hour|on per hour|on an hour + ${BAKER} + !${OVERTIME}|${TEMP}|sick|holiday|pies|${INDUCTION}`,
      ],
      hints: ["pay|hourly rate"],
    },
    "rota.borrow": {
      topic: "borrowing staff from the bread line or the shops",
      asks: [
        "Can we borrow someone from the bread line?",
        "Could shop staff help with the pies?",
        "Can her bread shifts be swapped to pies?",
      ],
      cues: [
        "borrow|lend|loan|redeploy|second someone|secondment|poach|pinch|draft in|rope in|reassign|recruit|hire someone new|new hire",
        `borrow|lend|spare|move|pull|help|swap|switch|transfer|bring|shift * over|use|take * off|take * from|drop|cover|pitch in|chip in|muck in|come over|free up|reduce|cut + ${BREAD}|shop|counter|front of house|other teams|office + !limit|how many hours`,
        `borrow|lend|move|pull|help|swap|switch|transfer + ${BREAD}|shop|counter + ${BAKER}|pies|pie line`,
      ],
    },
    "rota.shifts": {
      topic: "the days and times of the shifts",
      asks: ["What are the shift times?", "Which days does the line work?", "Could we add a night shift?"],
      cues: [
        "shift pattern|shift times|shift hours|what shifts|which shifts|start time|finish time|what time|which days|what days|days of the week|days a week|working days|night shift|nights|evening shift|evenings|weekend|saturday|sunday|earlies|lates|second shift|clock on|clock off|knock off|christmas eve + !party|overtime rate",
        `shift + when|start|finish|end|time|days|how long|run + !${OVERTIME}|${BREAD}|${TEMP}`,
      ],
      hints: ["shift"],
    },
    "rota.sickness": {
      topic: "what happens if a baker is sick",
      asks: ["What happens if someone is sick?", "Should I allow for sickness?", "Is there cover for illness?"],
      cues: [
        "sick|sickness|ill|illness|unwell|flu|poorly|bug|goes down with|comes down with|injured|no show|lurgy|a cold",
        "sick|sickness|ill|illness|unwell|flu|poorly + what happens|what if|cover|off|backup|plan|allow|someone|baker|calls in",
      ],
    },
    "rota.output": {
      topic: "how many pies the hours make",
      asks: ["How many pies does an hour make?", "How many hours does a batch take?", "What's our capacity?"],
      cues: [
        "how many pies|how many mince pies|how many more pies|how many extra pies|pies per|pies an hour|pies a week|per batch|a batch|how many batches|output|productivity|yield|in pies|into pies|# pies",
        `how many pies|how many mince pies|how many more pies|how many extra pies|how many batches|output|in pies|into pies + hour|${OVERTIME}|shift|${BAKER}`,
        `${HOW_MANY} + ${PIE} + make|bake|produce|turn out + !pie line|pie baker`,
      ],
      hints: ["capacity|batch"],
    },
    "rota.reach": {
      topic: "how to reach the bakers",
      asks: ["How can I reach the bakers?", "Can I message a baker directly?", "What's her phone number?"],
      cues: [
        "phone number|mobile number|contact details|contact number|their numbers|her number|his number|bakers numbers|get hold of|get a message to|get word to|pass * message|pass * on to",
        `how do i|how can i|can i|could i|may i|should i|way to|how to|how should i|how would i + reach|contact|message|text|speak|talk|ring|call|phone|get in touch|email|have a word + !${AGENCY}`,
        `directly|direct|myself|in person + reach|contact|message|text|speak|talk|ask|ring|call + !${AGENCY}`,
      ],
    },
    "rota.last-year": {
      topic: "how last Christmas was staffed",
      asks: [
        "How did we staff last Christmas?",
        "Did we use temps last year?",
        "How much overtime was there last December?",
      ],
      cues: [LAST_YEAR, `${LAST_YEAR} + ${TEMP}|${OVERTIME}|staff|cope|manage|cover|rota|hours`],
    },
    "rota.remit": ABOUT_THEMSELVES.remit,
    "rota.recap": ABOUT_THEMSELVES.recap,
    ...ROTA_FILES,
  },
});
