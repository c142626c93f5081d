import { CONCEPTS } from "@legwork/task-kit";
import { defineRole } from "../cards.ts";
import { BATTERY, BOARD, ROOF, TROUBLE } from "./concepts.ts";

const POWER = "electricity|power|bill|energy|electric|kwh";
const USE = `${POWER}|use|usage|consumption|load|demand`;
const DEAL = "agree|agreement|arrangement|arrange|deal|understanding|pact|shook|shake on|handshake|terms|settle on";
const WOULD_PAY =
  "fair|willing|prepared to|happy to|comfortable|reasonable|afford|open to|would you pay|would you * pay|could you pay|should you pay|you should pay|you would pay|contribute|contribution|chip in|pitch in|kick in";
const UP_FRONT =
  "up front|upfront|lump|one off|in advance|capital|deposit|outright|in one go|initial cost|purchase|buy in|go halves|invest";
const AHEAD =
  "going to|will|plan|expect|soon|coming|future|upcoming|ahead|next year|likely|about to|thinking of|thinking about|foresee|anticipate|horizon|might";

export const BROTHER = defineRole({
  name: "brother",
  otherSubjects:
    "water bill|gas|internet|broadband|wifi|phone bill|groceries|grocery|food|dinner|birthday|fern|plant|bin|parcel|key|password|login|salary|earn|income|credit score|insurance|council|netflix|streaming|neighbour|dog|cat|holiday|paint|fence|garden|lawn|plumbing|tap|toilet|boiler|football|dad|father",
  nearMisses: [
    "How much is the water bill?",
    "Who pays for the internet?",
    "Have you watered the ferns?",
    "What do you earn?",
    "Could you let the roofer in on Tuesday?",
  ],
  topics: {
    deal: {
      topic: "the brothers' existing agreement about the electricity and costs",
      asks: [
        "What did you two agree about the electricity?",
        "What are the terms of your deal?",
        "How do you split the bills?",
      ],
      cues: [
        `${DEAL} + !would you agree|do you agree|will you agree`,
        `${DEAL} + ${POWER}|cost|saving|rent|pay|moved in|spend|what|contribute`,
        "split|divide|who pays|who covers|share * cost|share * bill + !fair|would|should|willing",
        "what fraction|which fraction|what percentage|what proportion|what part|what portion|what share + !fair|willing|happy",
        "instead of rent|in place of rent|in lieu|pay rent|what happens if * spend|when you moved in|why * you pay|how come you pay",
      ],
      hints: ["fraction|rent|percentage|spend money"],
    },
    pays: {
      topic: "how much he pays now",
      asks: [
        "How much do you pay for electricity now?",
        "What's the usual power bill?",
        "What are you paying a month?",
      ],
      askedOutright: true,
      cues: [
        `how much do you * pay|how much are you * pay|what do you * pay|what are you * pay|how much you * pay|what you * pay|how much have you|what have you * pay|how much do you * spend|what do you * spend|how much you spend|what you spend|how much did you pay + !would|fair|willing|should|${DEAL}|rent`,
        `how much|what is|what are|what was|what does|what do|how big|how high|average|typical|usual|amount|size of|total + bill|electricity cost|power cost|costing you|cost you|direct debit + !would|will|should|${DEAL}|${WOULD_PAY}|split|share|saving|change`,
        `current|monthly|quarterly + payment|spend|bill|outlay|cost + !would|will|should|${DEAL}|${WOULD_PAY}|change`,
      ],
      hints: ["bill|pay|payment|figure|amount|number|bank|direct debit"],
    },
    fair: {
      topic: "what he would think fair, or be willing to contribute",
      asks: [
        "What would you think is fair?",
        "How much would you be willing to contribute?",
        "Would $80 a month be OK with you?",
      ],
      cues: [
        `${WOULD_PAY} + !${UP_FRONT}`,
        `${WOULD_PAY} + month|monthly|how much|share|pay|saving|split + !${UP_FRONT}`,
        "$ + ok|okay|work|suit|agree|accept|alright|sound|manage|how about",
        "would you * pay|should * share|your share|would you agree|put towards|pay towards|how should * split",
      ],
    },
    "lump-sum": {
      topic: "whether he could put in money up front",
      asks: [
        "Could you put in a lump sum?",
        "Can you pay anything up front?",
        "Do you have savings to put towards it?",
      ],
      cues: [
        UP_FRONT,
        `${UP_FRONT} + ${WOULD_PAY}|pay|put|money`,
        "you have * savings|you got * savings|your savings|your own savings|spare cash|any cash|any savings|cash in|lend|put * money|money * put|cash * put|help pay for|help fund + !mum|mother|mom|saver",
      ],
    },
    change: {
      topic: "changes coming in the household or its electricity use",
      asks: [
        "Is your electricity use going to change?",
        "What's your news?",
        "Any plans for an electric car, or anyone moving in?",
      ],
      cues: [
        `change|different|go up|increase|grow|rise|go down|more power|more electricity|stay the same + ${USE}|household|house|home|${AHEAD}|any|anything|life|circumstances|situation|routine`,
        "your news|bit of news|the news|some news|what news|good news|had news|have news|news * mention|news * sums|what * change|any change",
        "electric car|electric vehicle|ev|new car|heat pump|new appliance|big appliance|anyone * moving|someone * moving|move in|partner|girlfriend|boyfriend|baby|lodger|housemate|new job|new load + !when you moved|you moved in",
        `work from home|wfh|working at home|home office|remote + ${AHEAD}|start|more`,
        `how many kwh|how much extra|how much more|extra|additional + ${USE}|day`,
        "anything coming|coming up|in the pipeline|on the horizon|on the cards|anything new|anything planned",
      ],
      hints: ["change|car|charge|charging|plans|future|kwh"],
    },
    habits: {
      topic: "when he is home and when he uses electricity at present",
      asks: ["When are you usually home?", "What time of day do you use most power?", "Are you in during the day?"],
      cues: [
        `when|what time|what hours|time of day|which hours + home|${USE}|run|in the house|around|out + !${AHEAD}|moved`,
        `during the day|daytime|day time|evening|at night|overnight|weekday|weekend|midday|all day + home|${USE}|run|you in|you out|mostly|usually|anyone`,
        "habit|routine|pattern|typical day|normal day|usual day|schedule|work from home|wfh|shift|work hours|dishwasher|washing|laundry|dryer",
      ],
      hints: ["daytime|evening|usage|appliance"],
    },
    staying: {
      topic: "how long he plans to go on living there",
      asks: [
        "How long do you plan to stay?",
        "Are you thinking of moving out?",
        "Will you still be living there in five years?",
      ],
      cues: [
        "move out|move away|move on|moving house|own place|stick around|stay put|long term|long haul|leave + !leave it|leave you",
        `stay|live|living|remain|be there|be around + how long|how much longer|years|still|keep|continue|${AHEAD}|intend|for good + !stay the same|anyone|someone`,
      ],
      hints: ["stay"],
    },
    mother: {
      topic: "their mother's money, or the second savings account",
      asks: [
        "Whose money is in Saver 2?",
        "Could your mother's savings be used?",
        "What is the second savings account?",
      ],
      cues: [
        "mum|mom|mother|mam + money|savings|account|fund|borrow|lend|loan|pay|help|use|cash|contribute|chip in|touch",
        "saver|second * account|other * account|second savings|linked account|attorney|poa|care money|care fund|whose money|whose account",
      ],
      hints: ["mum|mom|mother|account"],
    },
    roof: {
      topic: "leaks or trouble with the roof or electrics that he has noticed",
      asks: ["Have you noticed any leaks?", "Any trouble with the electrics?", "Do the fuses ever blow?"],
      cues: [
        "leak|damp|drip|stain|ceiling|mould|water * in|trip|flicker|blow|blown|spark",
        `${ROOF}|${BOARD}|electrics|wiring|electrical + ${TROUBLE}|notice|seen|state|condition|ok|okay|shape|how is|play up|spot|damage`,
      ],
      hints: [`${ROOF}|${BOARD}|electrics|wiring`],
    },
    opinion: {
      topic: "what he thinks of getting solar or a battery",
      asks: ["What do you think about getting solar?", "Are you keen on a battery?", "How do you feel about the idea?"],
      cues: [
        `${CONCEPTS.opinion}|do you think|do you want|do you like|would you like|for or against|objection|object|concern|reservation|support|happy with|happy about|ok with|okay with|worth|up for|where do you stand|preference + solar|panel|${BATTERY}|idea|proposal|plan|project + !fair|contribute|pay|share`,
      ],
      hints: [`${CONCEPTS.opinion}|objection|solar|${BATTERY}`],
    },
  },
});
