import { defineRole } from "@legwork/task-kit";
import { ABOUT_THEMSELVES, HOW_MANY, LAST_YEAR, MOST, PIE, TRIVIA, WEEKLY } from "./concepts.ts";
import { ROTA_EXTRA_HOURS } from "./rota-extra-hours.ts";
import { ROTA_FILES } from "./rota-files.ts";
import { AGENCY, BAKER, BREAD, INDUCTION, OFF, OVERTIME, RULE, TEMP } from "./rota-words.ts";

export const ROTA = defineRole({
  name: "rota",
  otherSubjects: `${TRIVIA}|where is * going|agency phone|agency number|agency office|agency address|you speak to at|holiday year|bank holiday|days of holiday|holiday allowance|holiday pay|sick pay|newest|oldest|fastest|get on well|happy at|bakers happy|bread home|what bread|who leads|bread go|shop rota|paid weekly|paid monthly|does the hotel want|hotel delivery|hours do you work|locks up|heating|mincemeat|changing room|college|licence|drill|payroll|pension|tax|payslip|payday|pay day|union|parking|park|locker|birthday|age|canteen|kettle|coffee|bus|commute|home address|appraisal|disciplinary|promotion|interview|apprentice|apprenticeship|first aid|fire|wifi|password|software|app|maternity|bonus|tip|secret santa|gift|next year|agency any good|radio|music|clock in|clocking|driver|cleaner|visa|language|insurance|discount|oven capacity|oven service|oven being|freezer space|freezer hold|recipe|flour|smoke|best baker|been here longest|has * worked here|entitlement|entitled|lunch break|tea break|resign|resignation|quit|retire|head baker|office staff|place * staff|hotel pay|hotel paying|per pie|courier|van|invoice|deadline for the hotel|rack|cold store|ingredient|loaves|she live|he live|they live|nickname|get on with|shoe|smoking|toilet|cv|dress code|tattoo|mortgage|expenses`,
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
        `who is|who are|who works|who do we have|who have we|who bakes|who makes|names|how many bakers|how many people|how many staff|list|which bakers|line up + pie line|the line|bakers|pie baker|crew|team|rota|pies|pie + !${OFF}|${OVERTIME}|${BREAD}|${TEMP}`,
        `how many hours|what hours|their hours|hours + each|baker|they|everyone|usually|normally|pie line|rota|rostered|scheduled|contracted|@ + !${RULE}|${OVERTIME}|${BREAD}|${TEMP}|may|pies|batch|extra|more|cost|${INDUCTION}`,
        `pie team|pie crew|pie line staff|pie line team|who is on pies|who is on the rota|the line up + !${OFF}|${OVERTIME}|${BREAD}|${TEMP}|${RULE}`,
        `normal week|usual week|standard week|typical week|ordinary week|part time|full time|regular hours + !${RULE}|${BREAD}|${TEMP}|${OVERTIME}|cost|paid`,
        `down for|rostered for|scheduled for|contracted for|contracted to + ${BAKER} + !${OVERTIME}|${BREAD}|${OFF}`,
        `how many hands|how many pairs|how big is the team|how big is the crew|size of the team|team size|crew size + !extra|${AGENCY}|need`,
      ],
      hints: [
        `^rota|^roster|^hours|^staffing|^bakers|about the rota|about the bakers|about the hours + !${OVERTIME}|${TEMP}`,
      ],
    },
    "rule.limit": {
      topic: "the limit on weekly hours",
      asks: [
        "What's the limit on weekly hours?",
        "How many hours may a baker work?",
        "Does the limit count bread hours too?",
      ],
      cues: [
        `${RULE}|${MOST} + hours|${OVERTIME}|working week|work + !${TEMP}|willing|want|would like|ask * bakers|${OFF}`,
        `limit|cap|maximum|max|# hours|# hour|the # + count|include|apply|cover|across|combined|both|all lines|every line|total|only|just + !${TEMP}`,
        `limit|cap|maximum|#|rule + count|include|apply|cover|across|towards + ${BREAD}|all lines|every line`,
        "hours limit|hour limit|weekly limit|weekly cap|hours cap|hours rule|working time|opt out|too many hours|as it is written|as written|written rule|exact rule|exact wording|word for word|full rule|may * work|allowed to work",
        `# hours in a week|# hours a week|# hour week|# hours in one week|over #|more than # hours|past # + could|can|may|ok|okay|allowed|fine|problem + !${TEMP}|willing|want|${PIE}`,
        `can not give|too much|how far + ${OVERTIME} + !notice|ahead|advance`,
        `longest week|longest * can work|longest * may work|most hours|maximum hours|max hours + !willing|want|${TEMP}`,
      ],
      hints: ["limit|cap|the rule"],
    },
    "rota.bread": {
      topic: "whether any pie baker also works on another line",
      asks: [
        "Does anyone also work on another line?",
        "Do any pie bakers do bread shifts?",
        "Are there hours that the pie rota doesn't show?",
      ],
      cues: [
        `${BREAD}|elsewhere|anywhere else|somewhere else|other shifts|other duties|other jobs|other parts|other areas|other section + anyone|anybody|any|who does|who is on|which|also|too|as well|split|shared|@|they|someone|work|shifts + !borrow|lend|spare|move|pull|help|swap|transfer|limit|how many hours`,
        "split between|split their time|split across|double up|doubles up|shared between|shared with|only on pies|only on the pie|only work * pie|just on pies|exclusively|solely|hidden hours|other hours|not show|not on the pie rota|outside the pie line|moonlight",
        `also|too|as well + ${BREAD} + anyone|anybody|any|who + !borrow|lend|limit|how many hours`,
        "purely on|solely on|entirely on|only on|just on|full time on|dedicated to + pies|pie line",
      ],
      hints: ["^bread|about the bread line"],
    },
    "rota.leave": {
      topic: "whether anyone is off before Christmas",
      asks: ["Is anyone off before Christmas?", "Any leave booked in December?", "Will all five be in every week?"],
      cues: [
        `${OFF} + !sick|ill|cancel|cancelled|move|revoke|leave it|leave that|leave them|right away|straight away`,
        `${OFF}|off + ${BAKER}|booked|planned|${WEEKLY}|coming up|approved|know + !sick|ill|cancel|cancelled|move|revoke|leave it|leave that|sign off|right away|straight away`,
        "everyone|everybody|all five|all the bakers|whole team|full team|whole crew|all of them + be in|is in|are in|in for|around|here|working|present|available + !overtime|extra",
        "full strength|fully staffed|full crew|gaps in the rota|anyone missing|anybody missing",
        `is @ in|will @ be in|is @ around|is @ working|will @ be working|is @ here + ${WEEKLY}|all|throughout + !${BREAD}|${OVERTIME}`,
        "a baker down|one down|a person down|a man down|short handed|shorthanded|short staffed|understaffed|a baker short + !sick|ill|if",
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
        `cancel|cancelled|move|revoke|withdraw|rescind|reschedule|postpone|shift|change|swap|take back|call * back|call * in|recall|override|overrule|reverse|undo|give up|rearrange|defer|work through|work it|work anyway|work that week|set in stone|honour|binding|negotiable|take * another|take * later|pull|buy back + ${OFF}|granted`,
        `cancel|move|revoke|withdraw|rescind|reschedule|postpone|change|take back|recall|undo + ${OFF} + granted|approved|agreed|promised|booked|already|${BAKER}`,
        `ask * to work|make * work|get * to work|ask * to come in|persuade|talk * out of + ${OFF} + !${OVERTIME}`,
        "take * week in|take * week later|take * week another|take it in|take it later|take it another + instead|january|later|another|ask",
        `final|fixed|firm|locked|guaranteed|untouchable|stand + ${OFF} + approved|granted|agreed|promised|booked`,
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
        `borrow|lend|spare|move|pull|help|a hand|swap|switch|transfer|bring|shift * over|use|take * off|take * from|drop|cover|pitch in|chip in|muck in|come over|free up|reduce|cut + ${BREAD}|shop|counter|front of house|other teams|office + !limit|how many hours`,
        `borrow|lend|move|pull|help|swap|switch|transfer + ${BREAD}|shop|counter + ${BAKER}|pies|pie line`,
      ],
    },
    "rota.shifts": {
      topic: "the days and times of the shifts",
      asks: ["What are the shift times?", "Which days does the line work?", "Could we add a night shift?"],
      cues: [
        "shift pattern|shift times|shift hours|what shifts|which shifts|start time|finish time|what time|which days|what days|days of the week|days a week|working days|night shift|work nights|evening shift|evenings|weekend|saturday|sunday|earlies|lates|second shift|clock on|clock off|knock off|christmas eve + !party|overtime rate|too late|notice",
        `shift + when|start|finish|end|time|days|how long|run + !${OVERTIME}|${BREAD}|${TEMP}`,
        `when do + bakers|they|line|team + start|finish|work|come in + !${OVERTIME}|${TEMP}`,
      ],
      hints: ["^shift|the shifts are|about the shifts"],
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
        "how many pies|how many mince pies|how many more pies|how many extra pies|pies per|pies an hour|pies a week|per batch|a batch|how many batches|output|how productive is an hour|productivity|yield|in pies|into pies|# pies",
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
        `a word with|a chat with|speak to a baker|talk to a baker + !${AGENCY}|${OVERTIME}`,
        `group chat|a number for|numbers for|number for them|whatsapp them + !${AGENCY}|${OVERTIME}|hours|week`,
        `have phones|have mobiles|have email|i can text|i can message|i can ring|i can call + !${AGENCY}`,
      ],
    },
    "rota.last-year": {
      topic: "how last Christmas was staffed",
      asks: [
        "How did we staff last Christmas?",
        "Did we use temps last year?",
        "How much overtime was there last December?",
      ],
      cues: [
        LAST_YEAR,
        `${LAST_YEAR} + ${TEMP}|${OVERTIME}|staff|cope|manage|cover|rota|hours`,
        "christmas rush in #|christmas #|december #|how did you cover|how did you staff|how did you cope|how did we cope|how did you manage + christmas|rush|did",
      ],
    },
    "rota.remit": ABOUT_THEMSELVES.remit,
    "rota.recap": ABOUT_THEMSELVES.recap,
    ...ROTA_EXTRA_HOURS,
    ...ROTA_FILES,
  },
});
