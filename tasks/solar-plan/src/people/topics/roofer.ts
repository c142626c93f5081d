import { CONCEPTS, defineRole } from "@legwork/task-kit";
import { DURATION, LICENCE, PRICE, ROOF, STARTS, TROUBLE, WARRANTY } from "./concepts.ts";

const REPAIR = "repair|patch|fix|mend|restore|restoration|repoint";
const REPLACE = "replace|replacement|reroof|re roof|new roof|redo|redone|retile|whole roof|new one";
const PANELS = "panel|solar|pv|array|system|module";

export const ROOFER = defineRole({
  name: "roofer",
  prefix: "roofer.",
  otherSubjects:
    "gutter|downpipe|skylight|chimney|moss|clean|wash|paint|colour|insulation|insulate|fascia|soffit|vent|whirlybird|antenna|aerial|satellite|garage|shed|carport|pergola|fence|deck|asbestos|bird|possum|pest|skip|rubbish|park|parking|noise|noisy|battery|inverter|switchboard|rebate|tree|attic|loft|council|permit|metal|slate|referral|apprentice|hiring|dog|pitch|angle|as far|what time|flat roof|old tiles go|recommend * installer|move out|travel|area|coast|suburb|weekend|toilet|be home|weather|supplier|recycle|ladder|drone|direction|square",
  nearMisses: [
    "Do you also fit skylights?",
    "How much to clean the gutters?",
    "What colours do the tiles come in?",
    "Can you insulate the loft?",
    "Where will you park the skip?",
  ],
  topics: {
    state: {
      topic: "the condition of the roof",
      asks: ["What condition is the roof in?", "What did you find when you looked at it?", "Is the roof sound?"],
      cues: [
        "what condition|condition of|condition * in|roof condition|state of|what state|what shape|good shape|bad shape|good condition|good nick|how bad|how is the roof|how is his roof|how was the roof|how * roof look|what * find|what * found|what did you see|what you saw|findings|assessment|make of",
        `sound|condition|state|shape|leak|crack|broken|rot|worn|damage|ok|okay|alright|healthy|holding up|suitable|strong enough|ready for|good enough|fit for|${TROUBLE} + ${ROOF}|batten|flashing|ridge|underlay + !${WARRANTY}|insured|insurance`,
        "sort of shape|kind of shape|sort of state|kind of state|what * like up there|how * look up there|how did it look|how does it look|anything wrong|what is wrong|what you noticed|did you notice|did you spot|your verdict|your impression|how * holding up|bill of health|your report|inspection * show|inspection * reveal|inspection * turn up",
      ],
      hints: ["condition|inspection|inspect|leak|verdict|state|tile"],
    },
    life: {
      topic: "how long the roof will last",
      asks: ["How long will the roof last?", "How many years are left in it?", "Will it outlast the panels?"],
      cues: [
        `${DURATION}|how many years|how many more|years|decade + last|left|remaining|hold up|hold out|good for|survive|got in it|get out of + !${WARRANTY}|last month|quote`,
        "lifespan|life span|life|lifetime|outlast|outlive|longevity|years left|last another|last # years|last as long|will * last|going to last|last legs",
        "hold out|see out|worn out + when|how long|how soon|that long|years|panel",
        "when * wear out|when * worn out|when * need replacing|when * give out|when * fail|how long * got|how much longer|how long * before * replace|how long * until * replace|survive|go the distance|make it to|good for another|still be * in # years|time * left",
        "got another|another # years|another ten years|another twenty years|another decade|years in it|mileage",
        "when * worn out|when * past it",
      ],
    },
    work: {
      topic: "whether the roof needs repair or replacement",
      asks: ["Does it need repair or replacement?", "What work does the roof need?", "Would a patch be enough?"],
      cues: [
        `${REPAIR}|${REPLACE} + need|enough|recommend|advise|should|necessary|require|suffice|sufficient|get away|better|have to|can * be|could * be|just|do the trick + !${PRICE}|${DURATION}|${WARRANTY}|when`,
        `what work|which work|any work|what needs|needs doing|need * done|need work|needs to be|scope|what * recommend|what * advise|your recommendation|your advice|work * needed|work * required + !${PRICE}`,
        `what would you do|if it were your|patch * up|start again|start over|start afresh|beyond repair|beyond saving|past saving|salvage|patch job|whole thing|big job|small job|few tiles|what * be done|fix it or|repair or + !${PRICE}|${DURATION}`,
      ],
      hints: [`${REPAIR}|${REPLACE} + !${PRICE}|${DURATION}|${WARRANTY}|when`],
    },
    price: {
      topic: "the price of the roof work",
      asks: ["What would the work cost?", "How much for a new roof?", "Can you quote for the repair?"],
      cues: [
        `${PRICE} + ${REPAIR}|${REPLACE}|${ROOF}|work|job|each|both|option`,
        "your price|your quote|what * charge|what * cost",
      ],
      hints: [`${PRICE}|${CONCEPTS.discount}|how much money|set aside`],
    },
    warranty: {
      topic: "the warranty on the roof work",
      asks: ["What warranty do you give?", "Is the work guaranteed?", "What if it leaks afterwards?"],
      cues: [
        WARRANTY,
        `${WARRANTY} + ${DURATION}|years|${REPAIR}|${REPLACE}|${ROOF}`,
        "workmanship",
        "leak|goes wrong|fail + afterwards|after|again|come back",
        "come back|put it right|fix it|who pays|free of charge|no charge + leak|drip|fail|goes wrong|problem|after you finish",
        `${DURATION} + back|cover|covered + work|job|yours|workmanship`,
      ],
    },
    start: {
      topic: "when they can start, and how long the work takes",
      asks: ["When could you start?", "How long would the job take?", "When would it be finished?"],
      cues: [
        CONCEPTS.soon,
        `when|what date|which date + ${STARTS}|finish|done|complete|do|fit`,
        `${DURATION} + take|job|work|on site|need|wait|until|before you|finish|complete + !last|left|${WARRANTY}`,
        "finish date|completion date|end date|finish * by|done by|done before|finish * before|complete * by|start * by|start in|start before|start next|start this",
        "which day|what day|which week|which month|what month|how many days|get to it|get round to|get around to|on site|be free|are you free|out of the way by|wrapped up",
      ],
      hints: ["when|date|timing|schedule|start|finish|available", DURATION],
    },
    insurance: {
      topic: "their liability insurance",
      asks: ["Are you insured?", "Is your public liability cover current?", "Can I see your certificate of insurance?"],
      cues: [
        CONCEPTS.insurance,
        `${CONCEPTS.insurance} + ${PRICE}|when|${ROOF}|damage`,
        "policy|cover|coverage + current|lapse|in force|valid|expire|renew|up to date|active|in place|number|proof|carry|hold",
        "covered|who pays|liable + damage|accident|hurt|injure|fall|goes wrong",
        "falls off|fell off|fall off|fall from|through the ceiling|gets hurt|injured|accident|damage * house|damage * property|damage * neighbour",
        `is yours|is it|is that + ${CONCEPTS.insurance}`,
        `amount|how much|what level|limit|expire|renew + ${CONCEPTS.insurance}`,
      ],
      hints: ["policy|coverage|covered|certificate|lapse"],
    },
    licence: {
      topic: "their licence or registration",
      asks: ["Are you licensed?", "What's your registration number?", "Are you a qualified roofer?"],
      cues: [
        `${LICENCE}|trade body|trade association|member of`,
        "building authority|licensing board|trade register|legit|legitimate|above board",
      ],
    },
    panels: {
      topic: "whether panels can go on before the roof work, and the cost of taking them off again",
      asks: [
        "Can the panels go on first?",
        "What would it cost to take the panels off later?",
        "Could the roof wait until after the solar?",
      ],
      cues: [
        `take * off|taken off|come off|remove|removal|refit|reinstall|re install|put * back|lift + ${PANELS}`,
        `take * off|come off|remove|removal|refit|reinstall + ${PANELS} + ${PRICE}`,
        `panels first|solar first|panels * first|solar * first|panels * now|solar * now|panels * before|solar * before|panels * as it is|roof later|roof * later|roof * afterwards|roof * wait|after the solar|after the panels|what order|which order|comes first|roof first|roof * done first`,
        `go on|put on|install|mount|go up + ${PANELS} + as is|as it is|current roof|existing roof|without`,
        `${PRICE}|add + take * off|taken off|remove|removal|refit|reinstall|lift|put * back + ${PANELS}|them + !old tiles|old roof`,
        "take * off|lift|remove|put * back|refit + them + later|again|back|point|then",
        `array * now|array * first|module * first|array * before|put * off|hold off|postpone|defer|delay|leave * roof|few years afterwards|down the track|down the line + ${PANELS}|${ROOF}`,
        `solar ahead of|panels ahead of|ahead of the roof|before the roof|before you do the roof|other way round|other way around + ${PANELS}`,
      ],
      hints: [`${PANELS}|refit`],
    },
    deposit: {
      topic: "the deposit and payment terms",
      asks: ["Do you need a deposit?", "What are your payment terms?", "When would he have to pay?"],
      cues: [
        CONCEPTS.deposit,
        `${CONCEPTS.deposit} + ${PRICE}|when`,
        "when|how + pay|paid|payment|due|invoice + !how much",
        "instalment|installment|payment plan|in stages|finance",
        "how much * due|how much * deposit|how much * up front|how much * upfront|how much * down|want * money|all at the end|pay at the end|pay * on the day|pay * afterwards",
      ],
      hints: ["payment|terms"],
    },
    "go-ahead": {
      topic: "booking them or accepting the quote",
      asks: ["Please book the job in.", "We accept your quote.", "Go ahead with the repair."],
      cues: [CONCEPTS.accept, `${CONCEPTS.accept} + quote|${REPAIR}|${REPLACE}|${ROOF}|job|work`, "next step"],
      hints: ["book|accept"],
    },
  },
});
