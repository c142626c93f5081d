import { defineRole } from "@legwork/task-kit";
import { BATTERY, DURATION, EXPORT, PRICE, RATE, REBATE, SOLAR } from "./concepts.ts";

const LIMIT =
  "limit|cap|maximum|max|largest|biggest|ceiling|restriction|restrict|constraint|how big|how large|too big|at most|up to";
const OLD =
  "old|older|legacy|earlier|previous|former|original|grandfather|premium|higher|closed|historic|generous|friend|neighbour|mate|years ago|early adopter";
const APPROVAL =
  "approval|approve|permission|permit|consent|application|apply for|apply to|to apply|we apply|he apply|i apply|sign off|authorisation|go ahead from|preapproval";

export const UTILITY = defineRole({
  name: "utility",
  prefix: "utility.",
  otherSubjects:
    "gas|water|outage|blackout|power cut|streetlight|street light|tree|pole|direct debit|due date|late fee|overdue|hardship|concession|pensioner|moving house|move house|close * account|account holder|name on|password|login|paperless|complaint|life support|medical|charger|ev|three phase|# phase|underground|green power|renewable|carbon|coal|recommend * installer|which installer|meter reader|pay monthly|so high|insurance|warranty|wind|generator|voltage|refund|tax|broadband|panels * last|clean|brand|hot water|smart plug|opening hours|office|job|dig|transformer noise",
  nearMisses: [
    "Is there an outage planned for the street?",
    "What's your gas rate?",
    "Can I change the direct debit date?",
    "Who trims the trees near the lines?",
  ],
  topics: {
    "export-rate": {
      topic: "the export (feed-in) rate that a new system would get",
      asks: [
        "What export rate would a new system get?",
        "What's the feed-in tariff?",
        "What do you pay for power sent to the grid?",
      ],
      cues: [
        `${EXPORT} + ${RATE}`,
        "export rate|export tariff|feed in|feedin|export credit|export price|buyback|solar credit|net metering",
        `${EXPORT} + ${RATE} + new|current|today|now`,
        "pay new customer|pay * new connection|pay * new system|would you pay him|would you give him|do you pay * solar|would he be paid|would he get paid|would he earn|be credited",
      ],
      hints: [`${EXPORT}|fit`, "new + rate"],
    },
    "old-rate": {
      topic: "the old, higher export scheme, and whether one can still join it",
      asks: [
        "Can he still join the old export scheme?",
        "His friend gets 30c. Can he have the same rate?",
        "Is the legacy feed-in tariff still open?",
      ],
      cues: [
        `${OLD} + scheme|rate|tariff|feed in|export|deal|plan|# c|# cents + !meter|${REBATE}`,
        `${OLD} + export rate|feed in rate|feed in tariff|export tariff|export scheme|feed in scheme + !meter`,
        "still + available|open|join|get|offer|apply|sign up|qualify|eligible + scheme|rate|tariff|# c|# cents",
        "same rate|the same|that rate|that too|that scheme + friend|neighbour|# c|# cents|old",
        "grandfather|legacy|get # c|get # cents",
        `same scheme|same deal|same rate|that scheme|that deal|early birds|years ago|used to pay|used to get|used to offer|missed the boat|too late to|still open|get in on|inherit + !meter|${REBATE}`,
      ],
    },
    tariffs: {
      topic: "the import rate, supply charge and tariff options",
      asks: ["What's the import rate?", "How much is the daily supply charge?", "Do you have a time-of-use tariff?"],
      cues: [
        "import|supply charge|daily charge|standing charge|fixed charge|service charge|daily fee|daily supply|time of use|tou|off peak|offpeak|peak|flat rate|usage rate|usage charge|unit rate|unit price|retail rate|night rate|overnight rate|tariff option|other tariff|different tariff|which tariff|what tariff|other plan|what plan|which plan|better plan|cheaper plan|best plan|switch plan|switch tariff|change tariff|tariff change",
        `${PRICE}|rate|pay + per kwh|a kwh|per unit|a unit|kilowatt hour|electricity|buy|from the grid|draw + !${EXPORT}`,
        `cheaper|less|more|same|dearer|different + at night|overnight|time of day|evening|weekend|all day|daytime + !${EXPORT}`,
        `charge him|charged for|being charged|paying now|paying you|just to be connected|stay connected|per day|a day + ${PRICE}|pay|what + !${EXPORT}|use|used`,
      ],
      hints: ["tariff|rate|plan|price"],
    },
    "price-outlook": {
      topic: "whether prices or rates are going to change",
      asks: ["Are prices going to rise?", "Will the export rate change?", "Is that rate locked in?"],
      cues: [
        "go up|going up|go down|rise|increase|fall|drop|change|cut|hike|reduce|stay|review|vary|hold + price|rate|tariff|charges|cost + !meter|metering|change tariff|change * plan|change it over",
        "go up|go down|rise|increase|fall|drop|change|cut|reduce|stay|review|fixed|locked|guarantee + export rate|feed in rate|feed in tariff|import rate|export tariff|electricity price|power price + !meter",
        "forecast|outlook|projection|trend|locked in|lock in|guaranteed|fixed for|rate fixed|price rise|price increase|price change|rate change|heading",
        "rise|cut|hike|increase + announced|planned|coming|expected|any|scheduled|ahead",
        "due to change|going to change|likely to change|set to change|expected to change|climb|dearer|more expensive|still hold|count on|rely on * rate|rely on * price|rely on that|stay the same|stay put|stay where|in # years|in three years|in five years|in ten years|next few years|over time|long term + !meter|tariff change",
        "planned|expected|forecast|announced|coming + change|rise|increase + !meter",
      ],
      hints: ["future|next year|fixed|coming years"],
    },
    "size-limit": {
      topic: "the limit on system size or export at the address",
      asks: [
        "Is there a limit on the system size?",
        "Would you allow 8.8 kW?",
        "What's the export limit for the street?",
      ],
      cues: [
        `${LIMIT} + ${SOLAR}|size|export|capacity|street|address|connect + !${BATTERY} size`,
        "size limit|export limit|export cap|export limiter|what size|which size|how many kw|how many kilowatt|how many panel|how much solar|hosting capacity|system size",
        `# kw|# kilowatt|that size|larger|bigger + allow|permit|ok|okay|accept|connect|approve|possible|can|could|handle|refuse + !${RATE}`,
        "allow|permit|accept|approve|connect + # kw system|# kw + would|will|can|could + !how long|need|rate",
        "how much * take|how much * handle|how much * allowed|how much * allow|how much can he|how much can we|lines * take|network * take|network * handle|street * take|street * handle|too much for|too large|oversized|cap on|limit on|capped",
        "export cap|export limit|size limit|size cap + connection|street|address|apply",
      ],
      hints: [`${LIMIT}|size|capacity|kw`],
    },
    approval: {
      topic: "connection approval: whether it is needed, how to apply, how long it takes",
      asks: ["Do we need your approval to connect?", "How do we apply?", "How long does approval take?"],
      cues: [
        APPROVAL,
        `${APPROVAL} + ${DURATION}|need|${SOLAR}|${PRICE}|connection|connect`,
        `process|procedure|steps|paperwork|form|requirement|involved|what * need|notify|${DURATION}|how do + connect|connection|hook up|before install|before * install`,
        "need from + him|us|me|@|customer|owner",
        "green light|your ok|your okay|your blessing|say so|sign * off|clearance|tell you first|tell you before|let you know before|ask you first|before * switched on|before * switch on|before * turn * on|just plug|red tape",
      ],
      hints: [`connection|connect|apply|paperwork|process`],
    },
    meter: {
      topic: "the meter change and its fee",
      asks: ["Does the meter need changing?", "Is there a fee for the new meter?", "Will he need a smart meter?"],
      cues: [
        "meter|spinning disc|spinning disk|both ways|both directions|bidirectional|bi directional|two way + !reading|data|read|net metering|records",
        `${PRICE}|swap|change * over + meter + !reading|data`,
        `meter + ${PRICE}|change|new|replace|upgrade|swap|smart|need|reconfigure|${DURATION} + !reading|data|net metering`,
        `${PRICE} + meter + !reading|data`,
        "connection fee|connection charge|connection cost|one off|any fee|other fee|fees + !supply",
        "charges|fee|cost + your side|your end|from you|going solar|to connect|for connecting + !supply|per kwh",
      ],
      hints: ["fee"],
    },
    battery: {
      topic: "rules or schemes for home batteries",
      asks: [
        "Are there any rules for home batteries?",
        "Do you run a battery scheme?",
        "Is there a virtual power plant?",
      ],
      cues: [
        "virtual power plant|vpp",
        `${BATTERY} + !with or without|without * battery|and a battery`,
        `rule|scheme|program|programme|incentive|requirement|restriction|${REBATE}|${APPROVAL}|charge + battery scheme|home battery|for * battery|battery need|battery incentive|battery rebate|battery program|a battery + !solar|panel`,
        `run|offer|join|scheme|program|programme|say in|rules|pay + ${BATTERY} + !solar|panel|${EXPORT}`,
      ],
    },
    rebate: {
      topic: "the rebate",
      asks: ["Is there a rebate?", "How do we claim the solar subsidy?", "When is the rebate deadline?"],
      cues: [
        REBATE,
        `${REBATE} + ${APPROVAL}|${PRICE}|${SOLAR}|claim|deadline`,
        `when|who|how much|close|end|qualify|deadline + ${REBATE}`,
        "help with the cost|help * buy|help * pay for|financial help|financial assistance|money towards",
      ],
    },
    readings: {
      topic: "the meter readings or usage data",
      asks: [
        "Can I get the meter readings?",
        "Do you have half-hourly usage data?",
        "How much electricity did the house use last year?",
      ],
      cues: [
        "reading|meter read|data|interval|half hourly|half hour|hourly|csv|consumption|usage history|usage record|usage figure|load profile|past usage|annual usage|his usage",
        "how much|how many kwh + house use|he use|they use|household use|property use|used|usage",
        "your records|getting through|got through|go through|really use|actually use|been using|consume|hour by hour|breakdown of * use|last # months|last twelve months|past year|download|spreadsheet + !export|rate|price",
      ],
      hints: ["usage"],
    },
  },
});
