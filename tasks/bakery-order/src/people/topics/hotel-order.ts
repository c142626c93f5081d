import type { Role } from "@legwork/task-kit";
import { DELIVERY, FROZEN, HOTEL, HOW_MANY, LAST_YEAR, PIE, WEEKLY } from "./concepts.ts";

export const HAGGLE =
  "negotiate|negotiable|renegotiate|negotiation|haggle|bargain|wiggle room|room to move|any movement|higher price|better price|pay more|pay * more|pay extra|charge more|charge * more|raise * price|increase * price|up the price|put * price up|push * price|price up|price increase|price rise|improve * price|budge|surcharge|a premium|open to discussion|up for discussion|open to offers|price fixed|price final|price firm|price * set in stone|price * flexible|flexibility on * price|reopen|revisit * price|more money|more per pie|more a pie|go higher|pence more|cents more|a bit more|a little more|go up to $|stretch to $|rush fee|price * raised|discount|better rate|better deal|better offer|higher rate";
export const EXTEND =
  "extend|extension|more time|extra time|few more days|extra days|extra day|another week to|wait until|until monday|until next week|hold * open|answer later|reply later|answer late";
const SHORT =
  "short|fell short|too few|came in under|come in under|under the agreed|below the agreed|only manage|deliver under|deliver less|deliver fewer|only deliver|only send|only manage to|shortfall|under deliver|underdeliver|under delivery|undelivered|not deliver|not delivered|fail to|miss|missing|missed|let * down|fall behind|can not meet|not meet|can not supply|not turn up|non delivery|less than * promised|fewer than * promised|fewer than * confirmed|less than * confirmed|fewer than * agreed|less than * agreed|overpromise|over promise";
const FEWER =
  "fewer|less|smaller|lower|reduced|partial|part of|part order|partly|half|portion|some of|not all|lighter|rather than #|instead of #|zero|nothing in|none in|skip";
const CONFIRMED = "confirmed|confirm|agreed|committed|commit|later|afterwards|after|once|sent|given|submitted|locked";

/** What both the wholesale lead and the buyer are asked about the hotel's order. */
export const HOTEL_ORDER = {
  "order.ask": {
    topic: "how many pies the hotel wants, and in which weeks",
    asks: ["How many pies are wanted each week?", "Which weeks does the order cover?", "What's the size of the order?"],
    cues: [
      `${HOW_MANY} + want|need|after|ask for|asked for|asking for|order|require|request|like|looking for|expect|hoping for + !${FEWER}|${LAST_YEAR}|fined|penalty|missing|enough|beyond|minimum|box|van|pay|price|notice|time|cafe|charge`,
      "which weeks|what weeks|which four weeks|what dates|which dates|what period|which is the first week|what is the first week|start date|when * order start|when * order run|weeks * cover|size of the order|order size|how big * order|weekly quantity|weekly volume|weekly requirement|your requirement|their requirement|order details|details of the order|^what is the order|what * ordered|what * asked for|what * asked us for|what * asking for|what * asking us for|what * requested|what * after|what does the hotel want|what do they want|what do @ want|what does @ want|what * need each week + !minimum|beyond|more than|van|terms|last year|last christmas|before",
      `# a week|# in each|# in every|# every week|# per week|# pies|# each week|# mince pies + want|need|after|right|correct|still|ask + !${FEWER}|instead|only|minimum`,
      "remind me of the order|about the order|what is their order|what is your order|describe the order|outline the order",
    ],
    hints: ["quantity|qty|volume|how many|requirement", `${HOW_MANY}|qty + ${PIE}|${WEEKLY} + !van|minimum`],
  },
  "order.partial": {
    topic: "whether the hotel will take fewer pies, more, or uneven weeks, and any minimum",
    asks: ["Is a partial order acceptable?", "Can the weeks have different numbers?", "Is there a minimum?"],
    cues: [
      "minimum|min|partial|part order|part of the order|all or nothing|full amount|full quantity|whole order|full order|whole lot|whole amount|whole quantity|entire order|smaller week|uneven|unevenly|evenly|even split|even spread|equal|vary|varying|differ|different number|different amount|different quantity|different figure|same number|same amount|same quantity|same every week|same each week|front load|back load|smallest|fewest|lowest|the least|make up|make * up|catch up|top up|carry over|roll over|more than #|more than * asked|more than * requested|extra pies|surplus|maximum|upper limit + !price|pay|charge|penalty|van|deadline",
      `${FEWER}|more pies|take more|accept more|only #|only manage|only do|only supply|only offer + take|accept|ok|okay|acceptable|useful|any use|mind|interest|offer|supply|settle|happy|fine|do|work|live with|consider|open to|${WEEKLY} + !price|pay|charge|penalty|promised|confirmed|van|time`,
      "accept #|take #|settle for # + !price|pay|days",
      "must it be|have to be the full|have to be all|have to supply|have to do all|have to take all|the full #|all # + !fresh|frozen|weeks before|van",
      "floor|threshold|beyond what|more than you asked|more than they asked|take above|take over #|above #|over and above|buy more|buy extra|take extra|settle for|all or|reduced quantity|reduced order|reduced number|smaller order|smaller number|smaller quantity|lower number|lower quantity|short order + !price|pay|penalty|charge",
      "different quantity|different number|different amount|different figure|vary + offer|each week|by week|week to week",
    ],
    hints: ["fewer|less|flexible|flexibility"],
  },
  "order.deadline": {
    topic: "the deadline for answering the hotel",
    asks: ["When is the answer needed by?", "What's the deadline?", "Can we have more time to answer?"],
    cues: [
      `deadline|cut off|cutoff|closing date|by when|how long * got|how long do we have|how long do i have|time on friday|by friday|last day|last moment|${EXTEND} + !change|amend|revise|invoice|payment`,
      `when|what time|what day|which day|what date|latest|how soon|how late + answer|reply|respond|response|decision|decide|hear|get back|figures|numbers|let * know|know by|tell them|confirm by + !change|amend|revise|${DELIVERY}|pay`,
      "reply by|answer by|respond by|decision by|due date|answer due|reply due",
    ],
    hints: ["friday"],
  },
  "order.changes": {
    topic: "whether figures can be changed once they are confirmed",
    asks: [
      "Can the figures be changed after they're confirmed?",
      "Are we locked in once we confirm?",
      "Can I revise the numbers later?",
    ],
    cues: [
      `change|amend|revise|adjust|alter|update|modify|tweak|correct|edit|increase|raise|reduce|lower|go back on|withdraw|redo|resubmit + ${CONFIRMED} + !price`,
      "change|amend|revise|adjust|alter|modify|tweak + figure|number|quantity|order|mind|offer|deadline|friday + !price",
      `change|amend|revise|adjust|alter|update|modify|tweak + figure|number|quantity|order + ${CONFIRMED} + !price`,
      "locked in|binding|set in stone|are * final|is that final|is it final|stuck with|held to|amendment|revision|back out|provisional|second thoughts + !price",
      "revise up|revise upward|revise down|go up later|up it later|start low|add more later|top up later|scale up later|scale back later|is final|are final|be final + !price",
      "is that it|is that that|no going back|any going back|can we go back + confirm|agree|sent|commit",
    ],
    hints: ["change|amend|revise"],
  },
  "order.charge": {
    topic: "the charge for delivering short",
    asks: [
      "Is there a penalty for delivering short?",
      "What happens if we can't deliver what we promised?",
      "What's the shortfall charge?",
    ],
    cues: [
      "penalty|penalise|penalize|a fine|fined|fine us|fines for|any fines|damages|clawback|claw back|dock|compensation|forfeit|shortfall|short delivery|deliver short|come up short|fall short|fell short|came up short|under deliver|underdeliver",
      `${SHORT} + charge|cost|fee|what happens|what if|consequence|pay|owe|deduct|liable|penalty|bill|on the hook + !deadline|friday`,
      `what happens|downside|risk|exposure|comeback|charge|cost|consequence|owe + ${SHORT} + !deadline|friday`,
      "what would we owe|what do we owe|what will we owe|per missing|each missing|per undelivered|per pie short|get fined|be fined",
      "what happens if|what if + promise|confirm|commit + only|can not|not|miss|fail|fewer|less",
    ],
  },
  "order.frozen": {
    topic: "whether the hotel takes pies that were frozen",
    asks: ["Are frozen pies acceptable?", "Do the pies have to be fresh?", "Can we bake ahead and freeze them?"],
    cues: [
      `${FROZEN}|fresh|freshly|bake * ahead|bake * in advance|made * in advance|made ahead|baked earlier|same week|prebaked|pre baked + !space|room|rack`,
      `${FROZEN}|fresh|freshly + take|accept|ok|okay|acceptable|allow|mind|happy|object|insist|have to|must|fine|need|want|${DELIVERY} + !space|room|rack`,
      `have those|take those|accept those|take them|accept them|have them + ${FROZEN}`,
    ],
  },
  "order.payment": {
    topic: "when the hotel pays its invoices",
    asks: ["What are the payment terms?", "When do we get paid?", "Is there a deposit?"],
    cues: [
      "payment terms|terms of payment|credit terms|payment schedule|payment period|payment run|deposit|up front|upfront|pay in advance|net #|days to pay|cash on delivery|pay on delivery|get paid|be paid|invoice|invoicing|billing|settle + !overdue|unpaid|outstanding|how much|per pie|settle for|address|number",
      "when|how soon|how quickly|how long|how fast|how many days|how promptly + pay|paid|payment|invoice|money|cash|settle|bill + !overdue",
      "when the hotel pays|when they pay|when you pay|when @ pay",
      "on # days|# day terms|# days terms|thirty days|# days net",
    ],
    hints: ["payment"],
  },
  "order.packing": {
    topic: "how the pies are packed",
    asks: ["How should the pies be packed?", "Is any special packaging needed?", "What goes on the labels?"],
    cues: [
      "pack|packaging|packaged in|be packaged|them packaged|pies packaged|boxed|wrap|wrapped|label|labelled|labelling|carton|crate|per box|to a box|in a box|in boxes|what boxes|kind of box|sort of box|on trays|container + !in stock|enough|stock|run out|left",
      `box|tray + ${PIE}|go in|how many|size|loose + !in stock|enough|stock|run out|left|have we|do we have|van`,
      "get boxed|be boxed|get packed|be packed|packed for|boxed for|boxed up",
    ],
    hints: ["^box|about the boxes"],
  },
  "order.terms": {
    topic: "the hotel's written terms",
    asks: ["What are the hotel's terms?", "Can you check the terms and conditions?", "What does the contract say?"],
    cues: [
      "terms|conditions|small print|fine print|contract|their t|your t|hotel t|@ t|the t|cs|tcs|tandcs|supplier agreement|supply agreement|strings attached + !payment terms|credit terms|terms of payment|in terms of",
      `terms|small print|fine print|contract + check|look|read|send|copy|written|say|full|overall|all|whole|summarise|summary|run through|${HOTEL} + !payment terms|credit terms|terms of payment|in terms of`,
      `terms|small print|contract + check|look|read|say + ${FROZEN}|penalty|charge|short|shortfall + !in terms of`,
    ],
  },
  "delivery.day": {
    topic: "the day and place for the hotel's deliveries",
    asks: ["Which day are deliveries taken?", "Where do we deliver?", "When should the pies arrive?"],
    cues: [
      `which day|what day|what days|which days|weekday|day of the week|when|what time|where|address|location|place|site|how often|window|slot|schedule|once a week + ${DELIVERY}|arrive|bring|take them|want them|receive|pies go|send the pies|send them + !cost|pay|invoice`,
      "delivery day|delivery date|delivery address|delivery point|delivery time|delivery window|delivery slot|delivery schedule|delivery details|delivery arrangements|delivery requirements|drop off point|drop day|loading bay|loading dock|goods in|one drop|each hotel|central kitchen",
      "entrance|which door|back door|on what day|on which day|driver come|driver go|unload",
    ],
    hints: ["^which day|address"],
  },
} satisfies Role<string>["topics"];
