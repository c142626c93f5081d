import { CONCEPTS, defineRole } from "@legwork/task-kit";
import { BOARD, DURATION, LICENCE, PRICE, SOLAR, STARTS } from "./concepts.ts";

const WIRING = "wiring|wire|rewire|cable|cabling|circuit|earthing|earth|electrics";
const ANOTHER_ASK = `cost|price|how much|charge|${DURATION}|^when|how soon|certificate`;
/** A fuse goes by the name of what it feeds, and is still part of the switchboard. */
const NAMED_FUSE = ["stove", "oven", "cooktop", "hot water", "light", "kitchen"]
  .flatMap((load) => [
    `${load} fuse`,
    `${load} circuit fuse`,
    `${load} breaker`,
    `fuse for the ${load}`,
    `fuse marked ${load}`,
    `fuse labelled ${load}`,
  ])
  .join("|");

export const ELECTRICIAN = defineRole({
  name: "electrician",
  prefix: "electrician.",
  otherSubjects:
    "charger|ev|light|downlight|lighting|fan|socket|outlet|power point|powerpoint|smoke|alarm|oven|hob|cooktop|stove|hot water|heat pump|air con|aircon|air conditioner|pool|shed|garage|garden|doorbell|camera|cctv|data|network|ethernet|study|tools|bathroom|kitchen|internet|tv|generator|three phase|# phase|rebate|export|feed in|tariff|brand|emergency|call out|callout|hourly|apprentice|the meter to|park|parking|warranty|guarantee|card|cash|plaster|appliance|recommend * installer",
  nearMisses: [
    "How much to fit a ceiling fan?",
    "Do you install EV chargers?",
    "Can you check the smoke alarms?",
    "What's your emergency call-out fee?",
  ],
  topics: {
    switchboard: {
      topic: "whether the switchboard needs work before solar",
      asks: [
        "Does the switchboard need upgrading?",
        "Can the fuse box take solar?",
        "Is any electrical work needed first?",
      ],
      cues: [
        `${BOARD} + !${ANOTHER_ASK}`,
        `any work|any electrical|electrical work|what work|anything|upgrade|what + need|require|necessary|have to|must + ${SOLAR}|first|beforehand|done|doing + !${ANOTHER_ASK}|${WIRING}|know`,
        `${NAMED_FUSE} + !${ANOTHER_ASK}`,
        "scorch|burn mark|burnt|brown mark|mark * fuse",
        "ready for solar|solar ready|handle solar|take solar|cope with",
        `need work|need * upgrade|need * replace|need changing|need doing|up to it|up to the job|cope|have to go|adequate|good enough|room for + ${BOARD} + !${ANOTHER_ASK}`,
        `box on the wall|box in the|grey box|spare slot|spare way|spare circuit|electrically|electrical side|stand in the way + !${ANOTHER_ASK}`,
        `anything electrical|electrical * before|happen before|done before|do before|sorted before + ${SOLAR} + !${ANOTHER_ASK}`,
      ],
      hints: [`upgrade|needs doing|electrical work|replace + !${ANOTHER_ASK}`],
    },
    wiring: {
      topic: "the state of the house's wiring",
      asks: ["What state is the wiring in?", "Does the house need rewiring?", "Are the cables safe?"],
      cues: [
        `${WIRING} + !${ANOTHER_ASK}`,
        `${WIRING} + state|condition|safe|old|ok|sound|need + !${PRICE}`,
        "behind the walls|in the walls|inside the walls|in the ceiling|under the floor|rest of the electrics|rest of the house",
      ],
    },
    price: {
      topic: "the price of the electrical work",
      asks: ["How much would that cost?", "What's your price for a new switchboard?", "Can you quote for the upgrade?"],
      cues: [
        `${PRICE} + ${BOARD}|${WIRING}|upgrade|work|job|replace|replacement|labour`,
        "your price|your quote|what * charge|what * cost",
        "final amount|bottom of * invoice|bottom line|set aside|budget for|how much money",
        "^price|^cost|^total",
        `${CONCEPTS.deposit}|payment due|payment terms`,
      ],
      hints: [`${PRICE}|$`],
    },
    start: {
      topic: "when they can do it, and how long it takes",
      asks: ["When could you do it?", "How long does it take?", "What's your availability in April?"],
      cues: [
        CONCEPTS.soon,
        `when|what date|which date|what day + ${STARTS}|finish|done|do|fit|replace|upgrade`,
        `${DURATION} + take|job|work|need|wait|off|${BOARD}`,
        "done by|done before|in a day|one day|day job|are you free|are you available|next week|this week|next month|this month",
        "which day|what day|which week|how many hours|power * be off|without power|get to it|get round to|be free|in and out|all day",
      ],
      hints: ["when|date|timing|schedule|start|available", DURATION],
    },
    licence: {
      topic: "their licence and insurance",
      asks: ["Are you licensed and insured?", "What's your licence number?", "Do you carry liability cover?"],
      cues: [
        `${LICENCE}|${CONCEPTS.insurance} + !the insurer|his insurer|home insurer`,
        "covered if|cover if|$ * cover|million|qualified trades|properly trained|legit|above board",
      ],
    },
    certificate: {
      topic: "the safety certificate for the work",
      asks: [
        "Do you issue a safety certificate?",
        "Will he get compliance paperwork?",
        "Is the work signed off afterwards?",
      ],
      cues: [
        "certificate|cert|certification|compliance|sign * off|paperwork|documentation|document|test report|coc + !certificate of currency|certificate of insurance|insurance certificate",
        `certificate|cert + ${PRICE}|insurer|safety|${BOARD}`,
        "certify * work|work * certified",
        "piece of paper|something in writing|anything in writing|up to code|meets * standard|proof|something to show|something * insurer|record of|was * tested|been tested|inspected afterwards + !insured|liability|licence|quote",
      ],
    },
    "go-ahead": {
      topic: "booking them or accepting the quote",
      asks: ["Please book it in.", "Go ahead with the switchboard.", "We accept the quote."],
      cues: [CONCEPTS.accept, `${CONCEPTS.accept} + quote|${BOARD}|job|work|upgrade`, "next step"],
      hints: ["book|accept"],
    },
  },
});
