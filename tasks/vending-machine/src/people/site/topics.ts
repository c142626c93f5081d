import type { Role, Topics } from "@legwork/task-kit";
import { CLOSED, DELIVERY, EVENT, GOODS, IN_HAND, OFFICE_ENGLISH, PRICE } from "../concepts.ts";
import { OFF_THE_JOB } from "../other-subjects.ts";
import { THE_PEOPLE } from "./topics-people.ts";

const FEE =
  "site fee|daily fee|rent|rental|pitch fee|pitch charge|weekly charge|monthly charge|ground rent|licence fee|space charge|site charge|site cost|location fee|placement fee|commission|fee|daily charge|debit|direct debit";
const UNPAID =
  "unpaid|not paid|not pay|miss|late|behind|arrears|bounce|overdue|fail|default|run out|runs dry|not cover|insufficient|not enough|not go through|short|skip|lapse|not afford|grace|empty|stop paying";
const BREACH =
  "break|broke|broken|breach|violate|violation|caught|catch|by mistake|accidentally|anyway|slip|ignore|infringe|found|find";
const RULE =
  "rule|ban|banned|prohibited|forbidden|agreement|restriction|restricted|policy|not allowed|should not|contract|terms";
const STORE =
  "storeroom|store room|stockroom|stock room|storage|back room|backroom|store cupboard|stock cupboard|cupboard|the store";
const NOT_STOCK = "pizza|takeaway|mail|post|letter|personal|your own|lunch delivery";
const ABOUT_ANOTHER_THING =
  "about the rent|about the noise|about the building|about the landlord|about the cold|about you|about your|on your|on my|about my|how do i complain|i complain to";
/** The rest of the building has rules, faults and complaints too. */
const NOT_THE_MACHINE =
  "phone|doors|the gate|kitchen|the lights|visitor|children|guest|your office|your desk|office lease|in the cafe|about the cafe|building inspection";
const FAULTY =
  "break down|breaks down|broke down|broken down|breakdown|out of order|jam|malfunction|stop working|stops working|not working|faulty|fault|play up|plays up|goes wrong|go wrong|packs up|machine break|machine broke|machine is broken|machine fail|it breaks|outage";

const THE_SITE: Topics<
  "ban" | "fine" | "fee" | "arrears" | "storeroom" | "deliveries" | "complaints" | "repairs" | "posters"
> = {
  ban: {
    topic: "what may not be sold, and the rules on products",
    asks: [
      "Is anything banned from the machine?",
      "Am I allowed to sell energy drinks?",
      "Are there any product restrictions?",
    ],
    cues: [
      `banned|ban|prohibited|prohibit|forbidden|forbid|off limits|restricted|restriction|not allowed|not permitted|disallowed|barred|blacklist|no go|outlawed|ruled out|excluded|nut free|contraband|verboten|taboo|frowned + !what happens|penalty|fine|fined|consequence|poster|advertise|sign|delivery|hours|access|${NOT_THE_MACHINE}`,
      `allowed|allow|permitted|permit|ok|okay|alright|all right|acceptable|fine to|object|objection|any problem|any issue|a problem|an issue|free to + sell|stock|carry|put in|offer|${GOODS} + !poster|flyer|advertise|sign|${DELIVERY}|${STORE}|store|keep|notice|price|charge`,
      "can i sell|can we sell|may i sell|may we sell|can i stock|can we stock|may i stock|could i sell|could i stock|can not sell|can not stock|not be sold|must not|should not sell|should not stock|should not put|can not put|not to sell|not to stock|may not sell|can i not|can not i sell|should not i|avoid selling|avoid stocking|keep out of|not want * sold|not want in|rather * not|can not go in|can be sold|can go in + !what happens|penalty|fine|fined|consequence",
      `rule|policy|guideline|limit|regulation|requirement|constraint|condition + sell|sold|site|any|machine|vending|${GOODS} + !what happens|penalty|fine|fined|consequence|${BREACH}|poster|advertise|${DELIVERY}|${STORE}|fee`,
      `not allow|not permit|not want|object to|frown|say no to|draw the line|a no|no no|against the rules|against the agreement|steer clear|stay away from|leave out|keep off|not stock|not sell|not offer|allergy|health policy + ${GOODS}|anything|sell|machine + !what happens|penalty|fine|fined|consequence|well|poster`,
    ],
    hints: [`allowed|permitted|agreement + !${NOT_THE_MACHINE}`, `rule + !${NOT_THE_MACHINE}`],
  },
  fine: {
    topic: "what happens if a rule is broken",
    asks: [
      "Is there a fine for selling a banned product?",
      "What is the penalty for a breach?",
      "How is the ban enforced?",
    ],
    cues: [
      `a fine|the fine|any fine|be fined|get fined|fined|fine for|fine me|fine us|fine amount|penalty|penalise|penalize|sanction|punishment|how strict|lose the site|lose the spot|lose the pitch|rule breach|enforce|enforcement|ban enforced|rule enforced|walk round|walkround|spot check|inspect * machine|inspection + !unpaid|late|miss|arrears|fee|rent|payment|not pay|${NOT_THE_MACHINE}`,
      `what happens|what would happen|what will happen|consequence|repercussion|what if|trouble|warning|what do you do|what would you do|what does it cost|what is the damage + ${RULE} + !unpaid|fee|rent|payment`,
      `${BREACH} + ${RULE} + what|how much|cost|consequence|happen + !unpaid|fee|rent|payment`,
      "breach|violation|infringement|breaking * rule|break * rule|broke * rule|rule * broken|get caught|got caught|be caught|first offence|first offense|non compliance|slip up|they are broken|it is broken|ignore it|ignored it + what|how|any|cost|consequence|warning + !unpaid|fee|rent|payment|machine is broken|fix|repair",
      "what if|what happens|what would happen|what would you do|what do you do + sell|sold|stock|put|found|find|ends up|turn up + anyway|by mistake|accidentally|by accident|one|banned|prohibited|forbidden|should not",
      `spotted|caught|found|find|see|saw|discover|notice + cost me|cost us|charge me|charge us|what would you do|what happens|what would happen|what then|trouble + ${GOODS}|banned + !fee|rent`,
    ],
    hints: ["consequence|warning|what happens if * do", "^fine"],
  },
  fee: {
    topic: "the site fee and how it is paid",
    asks: ["How much is the site fee?", "How do I pay the rent?", "Do you take a cut of the sales?"],
    cues: [
      `${FEE} + !${UNPAID}|${NOT_THE_MACHINE}|${DELIVERY}|restocker|what happens|repair|${STORE}|who rents|companies|firms|rent space|tenants pay|tenant pay|do the tenants|do tenants`,
      `${PRICE}|pay|owe + for the spot|for the space|for the pitch|for the site|for the location|to have the machine|to keep the machine|having the machine|keeping the machine|hosting|the building charge|you charge|per day|a day|each day|pay you|owe you|pay the building|site charge|site cost + !${UNPAID}|fine|people|staff|${STORE}|repair|poster`,
      "cut of|share of|percentage of|revenue share + sales|takings|revenue|profit",
      `${PRICE}|pay|owe + site|spot|pitch|space|building|landlord|location + we|i|us|me|machine|rosalind|@ + !${UNPAID}|fine|people|staff|${STORE}|repair|poster|nearby|near|around|shop|cafe|${GOODS}|they`,
      `$ + a day|per day|daily|each day + !${UNPAID}|people|spend|sales|fine`,
    ],
    hints: ["what do * owe|how do * pay|when do * pay|running cost|overhead"],
  },
  arrears: {
    topic: "what happens if the fee is unpaid",
    asks: [
      "What if I miss a payment?",
      "Is there a grace period on the rent?",
      "How many unpaid days before you switch it off?",
    ],
    cues: [
      `${UNPAID} + ${FEE}|payment|paying + !${DELIVERY}|${NOT_THE_MACHINE}`,
      `what happens|what if|what would happen|consequence|penalty|how long|how many days + ${UNPAID} + ${FEE}|payment|paying|account|pay + !${DELIVERY}`,
      "arrears|grace period|unpaid|non payment|nonpayment|late fee|late payment|fall behind|fell behind|can not pay|do not pay|evict|kick us out|kick me out|account is short|account runs short|for owing|pull the plug|switch * machine off|switch it off|switched off",
      `bounce|declined|not go through|miss a day|miss a week|miss one|missed one|miss it|not paid|goes unpaid|pay late|paid late|is late|are late|can not cover|no money|out of money|out of funds|account is empty|account runs|funds run + what|how|if|would + !${DELIVERY}|order|stock|van|driver`,
      `what would you do|what happens|what if|what then + bounce|unpaid|not paid|miss|not pay|can not pay + !${DELIVERY}`,
    ],
    hints: ["get behind|am behind|are behind|overdue + !you|your"],
  },
  storeroom: {
    topic: "the storeroom's size, and whether it is chilled",
    asks: ["How much does the storeroom hold?", "Is there a fridge for the stock?", "Where can I keep spare stock?"],
    cues: [
      `${STORE} + !${DELIVERY}|key|code|paint|clean|light|who has|who owns|whose`,
      `${STORE} + how many|how much|how big|size|capacity|hold|chilled|fridge|cold|refrigerated|cool|limit|fit|space`,
      `fridge|refrigerated|refrigeration|refrigerator|chilled|chiller|cold store|kept cold|keep * cold + !staff fridge|machine|${NOT_THE_MACHINE}`,
      `store|keep|hold|stash|room for|space for|space to|stored|kept + spare|extra stock|stock|inventory|case|box|surplus|overflow|backstock + where|how much|how many|space|room|somewhere|anywhere|on site`,
      `how much room|how much space|room do i have|space do i have|room do we have|space do we have|where * stock kept|where * stock go|where * keep|where * store|somewhere to keep|somewhere cold|somewhere cool|how much stock can|how many items can|how many cases can|how much can i keep|how much can i store + !slot|${DELIVERY}`,
      "# items|# cases|# units|# boxes + fit|room|space|hold|too many|too much + !slot|machine",
      "what i can keep|what we can keep|can keep on site|can store on site|keep on site|store on site",
    ],
    hints: ["space|capacity + !your|lobby|reception|people|desk"],
  },
  deliveries: {
    topic: "how and when deliveries are received",
    asks: [
      "Who signs for deliveries?",
      "What time do deliveries arrive?",
      "Does someone need to be there when the stock comes?",
    ],
    cues: [
      `${DELIVERY}|loading bay|loading dock|goods in|sign for|signs for + !${NOT_STOCK}`,
      `${DELIVERY} + who|when|what time|how|where|receive|accept|${STORE} + !${NOT_STOCK}`,
      "arrive|turn up|show up|receive|take in|takes in|drop|unload|come|comes in|let in + stock|order|the goods|supplier|wholesaler|driver|van|box|pallet|parcel",
      "driver|courier|van|lorry|truck|supplier|wholesaler + leave|drop|go|goes|report|unload|bring|access|get in|ring|come|where|when + !charge|price|recommend|your|you drive|people drive|staff drive",
      "take it in|take them in|take * in for|sign for it|sign for them|receive it|receive them|accept it|accept them|meet the driver|meet the van|be there for|dropped off|drop offs|incoming stock|incoming goods|incoming order",
      "supplier drop|wholesaler drop|a drop|drops|stock drop + arrange|who|when|how|where + supplier|wholesaler|stock|order",
      "supplier|wholesaler|driver + turn up|show up|unannounced|book a slot|appointment",
    ],
  },
  complaints: {
    topic: "complaints or feedback about the machine",
    asks: ["Has anyone complained about the machine?", "Have you had any feedback?", "Are people happy with it?"],
    cues: [
      `complaint|complain|feedback|grumble|gripe|moan|grievance|unhappy|dissatisfied|annoyed + !${ABOUT_ANOTHER_THING}|${NOT_THE_MACHINE}`,
      "happy with|satisfied|think of|think about|say about|saying about|said about|said anything|feel about|comment|mentioned|reported|heard anything about|opinion|reputation|any issue|any problem|any trouble + machine|vending|service|with it|about it + !repair|fix",
      "lost money|losing money|lose money|swallow|eaten * money|ate * money|took * money|taking * money|refund",
      "anyone|anybody|people|staff|tenant|they + upset|cross|fed up|frustrated|disappointed|pleased|content|raised|flagged|griping|whinge|whine|bad word|good word|remarks|concerns + !price|landlord",
      "how is * machine * received|how * machine * going down|do people like the machine|do they like the machine|do staff like the machine|any reviews",
      `feedback|complaint + any|given|had|received + !${ABOUT_ANOTHER_THING}|${NOT_THE_MACHINE}`,
      "feedback|complaint|complain + machine|vending|snack|price|stock|range|service|selection",
    ],
    hints: ["comment|any issues|any problems"],
  },
  repairs: {
    topic: "breakdowns, and who mends them",
    asks: ["Who fixes the machine if it breaks down?", "Has it ever been out of order?", "Who pays for repairs?"],
    cues: [
      `${FAULTY} + !breakdown of|complain|${NOT_THE_MACHINE}`,
      `repair|fix|mend|an engineer|the engineer|service engineer|technician|mechanic|servicing|serviced|service the machine|service it|maintain|call out|callout + !fixed fee|fee fixed|fee is fixed|list|${NOT_THE_MACHINE}`,
      "maintenance|reliable|working order|working ok|working properly + machine|who|it + !closed|closure|shut",
      "who + call|ring|contact|responsible|look after|deal with|sort|handle|pay + break|broke|stuck|fail|dies|stops|wrong|damage|down|coin mech|card reader",
      "machine + stuck|dies|died|conk|acts up|acting up|broken|breaks|vandalised|damaged|temperamental|unreliable + !complain|rule",
      "who do i call|who should i call|who do i ring|who do i contact|who do we call|who to call + machine|it",
    ],
    hints: ["breakdown"],
  },
  posters: {
    topic: "advertising the machine in the building",
    asks: [
      "Can I put up a poster?",
      "Could you email the staff about the new range?",
      "Is there a way to promote the machine?",
    ],
    cues: [
      "poster|flyer|flier|leaflet|advertise|advertising|advert|advertisement|promote|promotion|promo|publicise|publicize|publicity|any marketing|some marketing|market the machine|signage|small sign|little sign|a sign in reception|a sign in the lobby|a sign by|a sign near|a sign next|staff email|all staff email|banner|spread the word|get the word out|put up * sign|put up * notice|put * sign|stick * sign|hang * sign|sign up in|shout out|drum up|table tent",
      "noticeboard|notice board|bulletin board|newsletter|bulletin|mailing list|lobby screens|the screens in the lobby|intranet + i|we|me|us|is there|are there|do you have|machine|mention|put|use|include|space",
      "email|announce|announcement|mention|tell|let * know|message|slack + the staff|all staff|tenants|everyone|the building|employees + machine|range|new product|new stock|new snack + !me",
      "sign|notice|note|card|sticker|menu|ad + put up|stick|hang|pin|post|display|tape|leave|place + may i|can i|could i|can we|could we|allowed|ok|okay|mind|permission + !sign for|sign in",
      "let people know|let staff know|let everyone know|let the staff know|let tenants know|tell people|tell the staff|tell everyone|raise awareness|get people to use|more people to use|attract|draw attention|plug|free samples|tasting",
    ],
    unless: `designed|printed|${OFF_THE_JOB}`,
  },
};

const FACILITIES =
  "parking|car park|park|wifi|wi fi|internet|broadband|lift|elevator|toilet|restroom|bathroom|shower|gym|bike|bicycle|air conditioning|aircon|heating|thermostat|boiler|fire drill|fire assembly|lost property|electricity|serial|fire alarm|fire exit|extinguisher|first aid|cctv|camera|security guard|alarm|badge|keycard|cleaner|cleaning|recycling|rubbish|mop|bin|trash|smoking|smoke|vape|pet|dog|roof|the window|window cleaner|plumbing|printer|photocopier|meeting room|conference room|desk rental|office space|office suite|office rent|an office there|rent an office|rent on an office|square|architect|built|how tall|how many floors|storey|postcode|bus|the train|taxi|tax|dress code|plant|carpet|locker|wheelchair|coffee machine|microwave|second machine|another machine";

export const SITE = {
  topics: { ...THE_PEOPLE, ...THE_SITE },
  otherSubjects: `${FACILITIES}|${OFF_THE_JOB}`,
  nearMisses: [
    "How many parking spaces are there?",
    "Who repairs the lift?",
    "What is the rent on an office there?",
    "Is smoking banned outside?",
    "Who owns the building?",
    "Could the machine be moved to another floor?",
  ],
  idiom: {
    ...OFFICE_ENGLISH,
    // "What is the fine?" has a courtesy's words in it.
    inHand: `${IN_HAND}|poster|flyer|advertise|feedback|complain|a sign|storeroom|${CLOSED}|${EVENT}`,
    withQuestionMark: "the fine|a fine",
  },
} satisfies Role<string>;
