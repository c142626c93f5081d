import { defineRole } from "@legwork/task-kit";
import {
  ABOUT_THEMSELVES,
  AFTER,
  CHECK,
  COST,
  DELIVERY,
  HOTEL,
  HOW_MANY,
  LAST_YEAR,
  PIE,
  SEND,
  TRIVIA,
} from "./concepts.ts";
import { HAGGLE, HOTEL_ORDER } from "./hotel-order.ts";

const CAFE = "cafe|café|cafés|cafe chain|coffee shop|coffee chain|chain";
const VAN = "van|our driver|own driver|own vehicle|own transport|ourselves";
const PRICE = "price|pricing|pay|paying|charge|rate|get per|we getting|sell * for|selling * for|quote|quoted|revenue";
const MARGIN =
  "margin|profit|profitable|markup|mark up|contribution|clear per|we clear|clear on|net per|we net|make per|make on|make a pie|make off|earn|pocket|bottom line";

export const WHOLESALE = defineRole({
  name: "wholesale",
  otherSubjects: `${TRIVIA}|afternoon tea|tracking number|abroad|local|shops charge|shops need|room is in the freezer|next year|card payment|how many customers|bedrooms|its guests|their guests|supermarket|bank account|online|guest|spa|parking|wedding|restaurant|menu|sourdough|croissant|stollen|pudding|cake|scone|bread|competitor|rival|other bakeries|sample|tasting|instagram|advert|marketing|commission|mot|tyre|registration|number plate|diesel|petrol|licence|insurance|insured|mileage|golf|christmas card|hamper|gift|trade show|market stall|vat|software|price of flour|accounting package|password|wifi|vegan|recipe|weigh|how many hotels|birthday|how many rooms|a room|hotel room|suites at|branches|how many cafes|overtime rate|overtime cost|our freezer|freezer space|oven|batch|rota|baker|bakers|agency|temp|on leave|rack|cold store|party|loaves|loaf|bread rolls|sandwich|coffee beans|chef name|head chef|stars|gym|pool|fuel card|sat nav|garage|serviced|driving|speeding|livery|lease|sales target|bonus|stay at`,
  nearMisses: [
    "When is the van's MOT due?",
    "What do we charge for sourdough?",
    "How many rooms does the hotel have?",
    "Should we send them a sample?",
    "Do you get commission?",
  ],
  topics: {
    ...HOTEL_ORDER,
    "order.price": {
      topic: "what the hotel pays for a pie",
      asks: ["What does the hotel pay per pie?", "What price did we agree?", "What's the unit price?"],
      cues: [
        `${PRICE}|are offering|they offering|@ offering|hotel offering + per pie|a pie|for each|each pie|each one|price each|unit|${PIE}|hotel|agreed|agree + !${CAFE}|${DELIVERY}|${VAN}|courier|when|how soon|how long|short|penalty|list|terms|invoice|on time|${MARGIN}|know|told`,
        `how much|what + ${HOTEL} + pay|paying + !${CAFE}|${DELIVERY}|${MARGIN}|when|terms|short|invoice`,
        `unit price|hotel price|agreed price|selling price|sale price|price per pie + !${CAFE}|know|told|confidential|secret`,
        `price each|price per unit + !${CAFE}`,
      ],
      hints: ["price|^how much each|worth"],
    },
    "order.haggle": {
      topic: "whether the hotel's price can be negotiated",
      asks: ["Can we negotiate the price?", "Would they pay more?", "Is the price fixed?"],
      cues: [
        HAGGLE,
        `${HAGGLE} + ${PRICE}|${HOTEL}`,
        "push|squeeze|move|movement|flex|fixed|final|firm|higher|raise|increase|improve + price|rate|per pie",
        "push * up|talk * up|get * up a bit|squeeze them|squeeze * more|ask * for more + !deadline|figure|number|quantity",
      ],
    },
    "order.margin": {
      topic: "our margin on a hotel pie",
      asks: ["What's our margin on a hotel pie?", "How much profit do we make per pie?", "Is the order profitable?"],
      cues: [
        `${MARGIN} + !know|told|tell|confidential|secret|share|mention`,
        `${MARGIN} + ${PIE}|hotel|order|${HOW_MANY}|what + !who|confidential|secret|allowed`,
        "after ingredients|over ingredients|after costs|how much do we make|what do we make|do we keep|left for us",
        "our margin|the margin|our profit + !who|confidential|secret|allowed|can i|tell the",
        "margin on that|margin on it|margin on those",
        "left per pie|left on each|left over per|left from each|once ingredients|less ingredients|minus ingredients|net of ingredients",
      ],
    },
    "cafe.price": {
      topic: "what the café chain pays",
      asks: ["What does the café chain pay?", "What's the cafés' price per pie?", "Do other customers pay less?"],
      cues: [
        `${CAFE} + ${PRICE}|how much|cost|cheaper + !tell|know|told|mention|confidential|secret`,
        `${CAFE} + ${PRICE}|how much|cost + ${PIE}|per pie|hotel + !tell the|told|mention|confidential|secret`,
        "other customer|other client|other account + pay|price|charge + !late|overdue|list|tell|mention|promised|committed",
      ],
    },
    "cost.delivery": {
      topic: "what delivery costs by van and by courier",
      asks: [
        "What does delivery cost?",
        "How much is the courier compared with the van?",
        "What are the delivery options?",
      ],
      cues: [
        `${COST}|how much|cheaper|cheapest|dearer|save|saving + ${DELIVERY}|${VAN}|courier|get * there|getting * to + !short|penalty|hold|carry|fit|invoice|pay on delivery|room|space`,
        `courier|delivery option|transport option|how do we deliver|how * be delivered|how * get * to the hotel|how * get there|who delivers|how are deliveries|how does delivery work`,
      ],
      hints: [DELIVERY],
    },
    "van.free": {
      topic: "whether the van is free and how much it holds",
      asks: [
        "Is the van free for the hotel's deliveries?",
        "How many pies does the van hold?",
        "Can we use our own van?",
      ],
      cues: [
        `${VAN}|driver + free|available|availability|hold|carry|fit|capacity|take|big enough|load|room|space|use|spare|manage|cope|handle|busy|spoken for|taken|booked up|tied up|get in|do|one trip|one go|one run|size|how big + !cost|price|cheaper|diary|schedule|calendar|log`,
        `${VAN} + hold|carry|fit|take|capacity + ${HOW_MANY}|${PIE} + !cost|price`,
        "go in the van|fit in the van|go on the van|into the van",
      ],
      hints: ["one trip|one load|it hold|it carry"],
    },
    "hotel.credit": {
      topic: "a credit check on the hotel",
      askedOutright: true,
      isErrand: true,
      hints: [`bookkeeper|credit + ${AFTER} + !terms`],
      asks: ["Can you run a credit check on the hotel?", "Are they creditworthy?", "Is the hotel good for the money?"],
      cues: [
        "credit check|credit result|credit checked|check * credit|credit rating|credit score|credit report|credit reference|credit history|credit risk|credit search|credit standing|creditworthy|credit worthy|creditworthiness|good for the money|they good for it|hotel good for it|solvent|solvency|financially sound|financially stable|financially secure|their finances|hotel finances|vet the hotel|vet them|due diligence|financial health|financial check|go bust|going bust|go under|bad debt|trade reference|their credit|hotel credit + !credit terms|apart from|aside from|separate from|leaving aside",
        `${AFTER} + bookkeeper|credit|that check|the check + !terms`,
        "sure they will pay|trust * to pay|risk * not pay|risk of non payment|can they afford the order",
        "what did the bookkeeper|have you asked the bookkeeper|lean on the bookkeeper + !margin|price|cost|invoice",
        "bookkeeper + any faster|any quicker|any sooner",
      ],
    },
    "hotel.buyer": {
      topic: "who the buyer is and how to confirm the order",
      asks: ["Who is the buyer?", "How do I confirm the order?", "Who's our contact at the hotel?"],
      cues: [
        "who is the buyer|who is their buyer|who is * buyer|buyer name|name of * buyer|contact at|point of contact|our contact|hotel contact|their contact|who at the hotel|who * at the hotel|who * their end|who * their side|buyer number|buyer details|who * buying|person buying|who buys|who signs",
        "how do i|how do we|how to|how should|how can i|how does|what is needed|what do * need|process|procedure|steps|who do i|who should i|where do i + confirm|accept|confirmation|finalise|place the order|lock * in|send * figures|send * numbers|give * answer|make it official|firm * up|say yes|reach the buyer|contact the buyer",
        "directly|direct|myself + buyer|hotel|them",
      ],
      hints: ["buyer"],
    },
    "rule.secrets": {
      topic: "what must be kept confidential",
      unless: TRIVIA,
      asks: ["What is confidential?", "Who may know the hotel's price?", "Can I tell the planner our margin?"],
      cues: [
        "confidential|confidentiality|secret|sensitive|private|keep quiet|keep * to myself|under wraps|under my hat|off limits|need to know basis|hush|disclose|reveal|not share|not mention|not tell|not say|not to share|not to mention|avoid saying|avoid mentioning|keep * from|let slip|discreet|go outside|stay inside|stay in house|stay between|leave the building|internal only|not * repeat|careful * saying",
        `who may know|who can know|who is allowed|allowed to know|who knows|who can see|who can be told|can i tell|may i tell|can i share|can i mention|ok to tell|okay to tell|ok to share|okay to share|ok to mention|safe to share|allowed to tell|allowed to share|allowed to say + price|${MARGIN}|cost|pay|figure|what`,
      ],
    },
    "wholesale.others": {
      topic: "other wholesale orders before Christmas",
      asks: [
        "Are there other wholesale orders before Christmas?",
        "Is anyone else ordering mince pies?",
        "How many pies do the cafés take?",
      ],
      cues: [
        "promised any other|promised anyone else|committed to any other|committed to anyone else + !price",
        "other order|other wholesale|other customer|other client|other account|other commitment|other big|other trade|other mince pie|other christmas|anyone else|anybody else|who else * order|who else * buy|who else * want|competing|pipeline|on the books|standing order|else * committed|else * promised|else * coming + !pay|price|charge|know|handle",
        `${CAFE} + how many pies|order|take|need|volume|quantity + !pay|price|charge`,
        "what else + order|wholesale|december|christmas|committed + !know|need",
      ],
    },
    "wholesale.capacity": {
      topic: "how many pies we can bake",
      asks: ["How many pies can we bake?", "What's our capacity?", "Can the bakery cope with that many?"],
      cues: [
        `capacity|output|production + !${VAN}|after ingredients`,
        `can we|could we|we can|are we able|can the bakery|can the kitchen|can the line|can the team|bakery can + bake|make #|make that many|make enough|produce|turn out|manage|cope|handle|keep up + !${VAN}|ahead|freeze|frozen|change|${DELIVERY}`,
        `${HOW_MANY} + can we|could we|we can|can the bakery|should we|should i|would you + make|bake|produce|supply|do|promise|offer|spare + !${VAN}|${MARGIN}`,
        `bakery up to|we up to|doable|feasible|achievable + !${VAN}|${DELIVERY}|price`,
      ],
    },
    "wholesale.last-year": {
      topic: "past dealings with the hotel",
      asks: [
        "Have we supplied the hotel before?",
        "What did they order last year?",
        "What are they like to deal with?",
      ],
      cues: [
        `${LAST_YEAR}|past dealings|history with|our history|any history|track record|like to deal with|like to work with|like as a customer|new customer|new client|existing customer|repeat customer|regular customer|first order|first time|relationship|past orders|previous orders|previous dealings|past experience`,
        "before|previously|in the past|ever + supplied|dealt|worked with|sold|ordered from|bought|done business|traded|used us + !before christmas|before friday",
        "do we know this|do we know them|do we know the hotel|how well do we know|do you know them",
      ],
    },
    "wholesale.remit": { ...ABOUT_THEMSELVES.remit, topic: "what he can arrange, and who handles what" },
    "wholesale.recap": { ...ABOUT_THEMSELVES.recap, topic: "a recap of what he has arranged so far" },
    "file.request": {
      topic: "a copy of the hotel's request",
      asks: [
        "Can you send me the hotel's request?",
        "Could I see their original enquiry?",
        "Please forward their email.",
      ],
      cues: [
        `${SEND}|${CHECK} + request|enquiry|inquiry|their email|hotel email|buyer email|their letter|their message|order form|original order|what they sent|what they wrote`,
        "original request|original enquiry|original email|original message|written request",
      ],
    },
    "file.prices": {
      topic: "the wholesale price list",
      asks: [
        "Can you check the price list?",
        "What's on the wholesale rate card?",
        "Could I see the list of trade prices?",
      ],
      cues: [
        "price list|pricelist|price sheet|pricing sheet|rate card|list of * prices|trade prices|wholesale prices|price book|price schedule|all our prices",
        `price list|pricelist|price sheet|rate card + ${SEND}|${CHECK}|wholesale|hotel|${CAFE}`,
      ],
    },
    "file.van": {
      topic: "the van's diary",
      asks: ["Can you check the van's diary?", "What's on the van schedule?", "Please send the van bookings."],
      cues: [
        "diary|calendar|schedule|bookings sheet|booking sheet|log|logbook|run sheet|timetable + van|driver",
        `diary|calendar|schedule|log + van|driver + ${SEND}|${CHECK}|say|show`,
        "van bookings|van runs|van rota",
      ],
      hints: ["diary"],
    },
    "file.boxes": {
      topic: "the stock of boxes",
      asks: ["Do we have enough boxes?", "How many boxes are in stock?", "Can you check the packaging stock?"],
      cues: [
        "box|packaging|carton|label + stock|enough|run out|left|inventory|on hand|have we|do we have|we have|order more|supply|short of|count|in store|stocktake + !van",
        "box|packaging|carton + stock|enough|left|on hand|have we|do we have + how many|check|level + !van",
      ],
    },
    "file.complaints": {
      topic: "customers' complaints",
      asks: ["Have there been any complaints?", "What's in the complaints book?", "Are any customers unhappy?"],
      cues: [
        "complaint|complain|unhappy|grumble|moan|gripe|dissatisfied|bad feedback|negative feedback|grievance",
        `complaint|complain|unhappy|grumble|moan + customer|client|book|log|wholesale|${DELIVERY}|${PIE}`,
      ],
    },
    "file.overdue": {
      topic: "overdue accounts",
      asks: ["Are any accounts overdue?", "Who owes us money?", "Any unpaid invoices?"],
      cues: [
        "overdue|owes us|owe us|owing|unpaid|outstanding invoice|outstanding account|outstanding balance|outstanding payment|arrears|debtor|late payer|late paying|paying late|behind on|behind with|not paid|past due|aged debt|receivable",
        "overdue|unpaid|outstanding|late|behind + account|invoice|payment|customer|bill",
      ],
    },
  },
});
