import { CONCEPTS, defineRole } from "@legwork/task-kit";
import { BATTERY, BOARD, ROOF, TROUBLE } from "./concepts.ts";

const POWER = "electricity|power|bill|energy|electric|kwh";
const USE = `${POWER}|use|usage|consumption|load|demand`;
const DEAL = "agree|agreement|arrangement|arrange|deal|understanding|pact|shook|shake on|handshake|terms|settle on";
const WOULD_PAY =
  "fair|willing|prepared to|happy to|comfortable|reasonable|afford|open to|would you pay|would you * pay|could you pay|should you pay|you should pay|you would pay|contribute|contribution|chip in|pitch in|kick in";
const UP_FRONT =
  "up front|upfront|lump|one off|in advance|capital|deposit|outright|in one go|initial cost|purchase|buy in|go halves|invest|outset|day one|at the start|at the beginning|tucked away|put by|put aside|set aside|nest egg|chunk|come up with|stump up|front some|in one hit|towards the purchase|towards the install|cash contribution";
const AHEAD =
  "going to|will|plan|expect|soon|coming|future|upcoming|ahead|next year|likely|about to|thinking of|thinking about|foresee|anticipate|horizon|might";

/** Asking again what he pays is a chase, so anything that looks ahead, or at the deal, must not be taken for it. */
const NOT_TODAYS_BILL = `would you pay|would you be|would be|would it|would the|you would|will|should|could you pay|think|feel|${DEAL}|${WOULD_PAY}|rent|split|share of|your share|saving|change|extra|solar|panel|battery|car|name|date|due|towards|on top|is all|will do|enough|pay him|pay @|fixed`;

export const BROTHER = defineRole({
  name: "brother",
  prefix: "brother.",
  otherSubjects:
    "water bill|gas|internet|broadband|wifi|phone bill|groceries|grocery|food|dinner|birthday|fern|plant|bin|parcel|key|password|login|salary|earn|income|credit score|insurance|council|netflix|streaming|neighbour|dog|cat|holiday|paint|fence|garden|lawn|plumbing|tap|toilet|boiler|football|dad|father|park|shower|water pressure|house plans|floor plan|mum * solar|mum * health|ladder|spare room|let * in|be in on|mail|post|tv|alarm|job title|car insurance",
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
        "what did you two|what did you both|what * you decide|between you two|between the two of you|between you and|who is responsible|how * work * between|set up between|ground rules|house rules|what * promise|what was said|what did you say + !would|fair|should",
        "a third|two thirds|three quarters|half of + saving|save|bill + !would|fair|willing|happy",
        "on top of|export credit|keep paying|go on paying|carry on paying",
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
        `how much do you * pay|how much are you * pay|what do you * pay|what are you * pay|how much you * pay|what you * pay|what have you * pay|how much do you * spend|what do you * spend|how much you * spend|what you * spend|what are you * spend|how much did you pay|out of your pocket|out of your account + !${NOT_TODAYS_BILL}`,
        `how much * bill|what is * bill|what are * bill|what was * bill|what did * bill|what does * bill|what do * bill|what * bill come to|what * bill was|how big * bill|how high * bill|size of * bill|figure for * bill|average * bill|typical * bill|usual * bill|bill amount|bill total + !${NOT_TODAYS_BILL}`,
        `cost you|set you back|how much * cost|how much is|what does * cost|what is * cost + electricity|power|energy|lights on + !${NOT_TODAYS_BILL}`,
        `^current|^monthly|^quarterly|^your current|^your monthly|what * current|what * monthly|what * quarterly|me * current|me * monthly|know * current|know * monthly + payment|spend|bill|outlay|electricity cost|power cost + !${NOT_TODAYS_BILL}`,
      ],
      hints: ["bill|pay|payment|figure|amount|number|bank|direct debit|electricity cost|power cost"],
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
        `feel right|seem right|sound right|sit right|sit well|square that|square up|settle up|hand over|pass on|pass back|live with|acceptable|ready to pay|what would you offer|stretch to|your end|your bit|your part|pay him back|pay @ back|pay him|even things|make it even + !${UP_FRONT}|${DEAL}`,
        `how much|what + saving + you|your + would|should|could + !${DEAL}`,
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
        `alter|shift|push * up|bump * up|add to|affect|jump|climb|higher|heavier + ${USE} + ${AHEAD}|any|anything`,
        "news + share|tell|mention|want|you have|you had|you got|matter|about",
        "on the way|in the works|in store|round the corner|around the corner|down the track|down the line|big purchase|planning to buy|planning to get|planning on getting|thinking of getting|thinking of buying|look like last year|same as last year|good guide|something coming|what is coming",
        "charge * car|charge it|charging|car * charge + hours|when|time|kwh|night|how much",
        "some news|the news|your news + what|tell|matter",
        "what time|what hours|which hours + what is coming|extra|news|change|how many kwh",
      ],
      hints: ["change|car|charge|charging|any plans|future|kwh"],
    },
    habits: {
      topic: "when he is home and when he uses electricity at present",
      asks: ["When are you usually home?", "What time of day do you use most power?", "Are you in during the day?"],
      cues: [
        `^when|know when|me when|what time|what hours|time of day|which hours + home|${USE}|run|in the house|around|you out|you in + !${AHEAD}|moved`,
        `during the day|daytime|day time|evening|at night|overnight|weekday|weekend|midday|all day + home|${USE}|run|you in|you out|mostly|usually|anyone`,
        "habit|routine|pattern|typical day|normal day|usual day|schedule|work from home|wfh|shift|work hours|dishwasher|washing|laundry|dryer + !switch to|change to|move to",
        `empty|nobody home|no one home|anyone home|anybody home|anyone in|someone home|at home|are you home|out all day|out at work|sun is up|sun is out|daylight|those hours|after dark|normal weekday|typical weekday|usual weekday|typical week|normal week|get home|leave for work|night owl|washer + !${AHEAD}|charge`,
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
        `you stay|to stay|you * staying|live|living|remain|be there|be around + how long|how much longer|years|still|keep|continue|${AHEAD}|intend|for good + !stay the same|anyone|someone`,
        "your address|still be there|still be here|still be around|still * living|here for good|there for good|permanent|temporary|settled there|settled in|pack * bags|place of your own|relocate|how many more years|how much longer * live|see yourself",
        "how many years|how long + be in the house|be there|be at|be living|be around",
        "foreseeable|indefinitely|for keeps|going anywhere",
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
      hints: ["mum|mom|mother|account + !solar|panel"],
    },
    roof: {
      topic: "leaks or trouble with the roof or electrics that he has noticed",
      asks: ["Have you noticed any leaks?", "Any trouble with the electrics?", "Do the fuses ever blow?"],
      cues: [
        "leak|damp|drip|stain|ceiling|mould|water * in|trip|flicker|blow|blown|spark",
        `${ROOF}|${BOARD}|electrics|wiring|electrical + ${TROUBLE}|notice|seen|state|condition|ok|okay|shape|how is|play up|spot|damage`,
        "bucket|when it rains|when it pours|heavy rain|rain * in|wet patch|water mark|loose tile|slipped tile|lights go out|lights dim|power cut out|cuts out|burning smell|buzzing|dodgy",
      ],
      hints: [`${ROOF}|${BOARD}|electrics|wiring`],
    },
    opinion: {
      topic: "what he thinks of getting solar or a battery",
      asks: ["What do you think about getting solar?", "Are you keen on a battery?", "How do you feel about the idea?"],
      cues: [
        `${CONCEPTS.opinion}|do you think|do you want|do you like|would you like|for or against|objection|object|concern|reservation|supportive|support|happy with|happy about|ok with|okay with|worth|up for|where do you stand|preference + solar|panel|${BATTERY}|idea|proposal|plan|project + !fair|contribute|pay|share`,
        "wasting|waste of|onto a good thing|should he do it|should he go ahead|should @ go ahead|would you do it|if it were up to you|in his shoes|rather he did not|mind * panels|mind having",
      ],
      hints: [`${CONCEPTS.opinion}|objection|solar|${BATTERY}`],
    },
  },
});
