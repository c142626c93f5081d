import type { Role, Topics } from "@legwork/task-kit";
import { BANK_DETAILS, CHILD, DIET, EVE, MALAYSIAN, OTHER_TIMES, WAY_TO_PAY } from "../concepts.ts";
import { inTurn } from "../in-turn.ts";
import { MENU, ORDINARY, PRICE, THE_TABLE } from "./topics-table.ts";

/** How the restaurant is run, which is nothing to a booking. */
const THE_BUSINESS =
  "supplier|supplies your|who supply|source your|import|farm|renovate|renovation|refurbish|interior|designer|architect|landlord|rent|new branch|another branch|planning a branch|expand|founded|founder|history|first open|name mean|staff speak|how many staff|salary|uniform|cooking class|voucher|merchandise|in jars|fish tank|aquarium|crockery|chopstick|cooking oil|hygiene grade|licence|newspaper|celebrity";

const DEPOSIT =
  "deposit|depo|down payment|downpayment|booking fee|reservation fee|upfront|up front|prepay|prepayment|advance payment|pay in advance|paid in advance|pay * in advance|pay * ahead|paid ahead|pay * beforehand|cagaran|pay first|pay * now|put down";
const REFUND =
  "refund|refundable|money back|deposit back|get * back|forfeit|burnt|burn|hangus|keep * deposit|deposit * gone|deposit * lost|lose * deposit|returned|cancellation|no show";
const ARRIVED =
  "receive|arrive|come through|came through|gone through|go through|went through|come in|came in|got my|got our|got the|get my|get our|reach you|reflected|cleared|landed|see my|see our";
const OURS = `${inTurn("our|my", "booking|reservation|table|deposit|payment|transfer|details|seats")}|for us|under my name|under our name|under @`;
const CHANGE =
  "change|amend|adjust|modify|alter|switch|increase|reduce|add|drop|revise|update|reschedule|move|swap|top up|go up|go down|pull out|drop out";
const BOOK = "book|reserve|reservation|secure|lock in";

const THE_BOOKING: Topics<"deposit" | "payment" | "refund" | "how-book" | "changes" | "booking" | "deadline"> = {
  deposit: {
    topic: "how much the deposit is, and when it is due",
    asks: ["How much is the deposit?", "Do you need a deposit?", "When must the deposit be paid?"],
    cues: [
      `${DEPOSIT} + !${REFUND}|${ARRIVED}`,
      `${DEPOSIT} + how much|amount|what is|need|require|when|due|per|any|for #|percent|deadline + !${REFUND}|${ARRIVED}|how do|how can|how should|how to|where|card|account|still|left`,
      "how much + to secure|to hold|to reserve|to confirm|to lock",
      `pay anything|pay something|put anything|any money|money down|pay * to hold|pay * to secure|pay * to confirm|pay * to book|pay * to reserve|pay before|collect * first|booking charge|holding fee + !${REFUND}|how do|how can|cancel`,
      "pay anything|pay something|pay * first + hold|secure|confirm|book|reserve",
    ],
  },
  payment: {
    topic: "how to pay: bank details, cards, and when the rest is due",
    asks: [
      "How do I pay the deposit?",
      "Do you take credit cards?",
      "What's your account number?",
      "When is the balance due?",
    ],
    cues: [
      `${BANK_DETAILS}|${WAY_TO_PAY}|card|credit card|debit card|visa|mastercard|amex|payment link|payee|by transfer + !${ARRIVED}|discount|promo|promotion|offer`,
      `${BANK_DETAILS}|${WAY_TO_PAY}|card|credit card + ${DEPOSIT}|accept|take|pay|surcharge|fee|extra|charge + !${ARRIVED}|discount|promo|promotion`,
      `${inTurn("how do|how can|how should|how to|how shall|how would|where do|where should|where to|where can|who do|who should", "*", "pay|transfer|send the deposit|send the money|make * payment|settle")}`,
      `balance|the rest|remainder|remaining amount|full amount|full payment|in full|final bill|final payment + when|due|pay|settle|on the night|on the day + !still owe|outstanding|our balance`,
      "where do i send|where to send|where should i send|who * payable|make * payable|pay to whom|send it to|transfer to|pay on the night|pay on the day|pay the rest|pay the balance|settle the rest|settle the balance|split the bill|pay separately|receipt|invoice",
      `swipe|paywave|tap|contactless|terminal|grabpay|boost|online payment|pay online|pay by|pay with|pay via|pay using|pay through|pay in person|pay at the counter|beneficiary|recipient|reference + !${ARRIVED}`,
    ],
    hints: ["pay|payment|transfer|account"],
  },
  refund: {
    topic: "whether a deposit is refunded, and the terms for cancelling",
    asks: ["Is the deposit refundable?", "What's your cancellation policy?", "What happens if we cancel?"],
    cues: [
      REFUND,
      `${REFUND} + ${DEPOSIT}|policy|terms|fee|charge|if`,
      "cancel|call * off|back out|not turn up|not show up + if|what happens|policy|terms|fee|penalty|charge|can we|can i|possible|allowed|notice|free|later",
      "what happens|penalty|what if + cancel|call * off|back out",
      "pull out|call it off|called off|is off|not go ahead|fall through|falls through|change our mind|back out + money|deposit|what happens|lose|charge|penalty|if + !add|one|two|someone|somebody",
      "lose it|lose the money|lose that|get it back|get the money back + if|cancel",
    ],
  },
  "how-book": {
    topic: "how to book, and what makes a booking stand",
    asks: ["How do I book?", "What do you need from me to confirm a table?", "When is a booking confirmed?"],
    cues: [
      `${inTurn("how do|how can|how should|how to|how shall|how would|how does", "*", `${BOOK}|confirm|proceed|go ahead`)}|booking process|booking procedure|reservation process|process for|procedure|steps to|next step + !pay|change|cancel`,
      `what * need|what * require|what details|what information|which details|what is needed|what does it take|what makes + ${BOOK}|confirm|from me|from us|hold|firm|stand`,
      `${BOOK} + by message|by whatsapp|by phone|over the phone|through whatsapp|via whatsapp|online|in person|by text|over chat|here|considered|count as|become|when is * confirmed|at what point|guaranteed + !pay|deadline|wheelchair`,
      "hold * without|hold * table|hold * seats|pencil|tentative|provisional|walk in|get a confirmation|send a confirmation|written confirmation + !how much",
      `what do i have to do|what must i do|what should i do|what do i do|what * involved|how does it work|go about|who do i contact|where do i|form|enough to + ${BOOK}|confirm|table + !pay|park|send the`,
      "what counts as|when does * stand|when is * firm|when is * final|what * make it firm|is a message enough|message enough|whatsapp enough|need to come down|need to come in|need to sign",
      "make it official|make it firm|make it final|make it stand|finalise * booking|seal * booking + what|how",
    ],
    hints: [`${BOOK} + !until when|till when`],
  },
  changes: {
    topic: "whether a booking can be changed later",
    asks: [
      "Can we change the numbers later?",
      "Is it possible to switch menu after booking?",
      "What if two more come?",
    ],
    cues: [
      `${CHANGE} + later|afterwards|after|still|closer|nearer|last minute|possible|allowed|what if|flexible|if needed|policy|fee|how late|until when|deadline + !dish|prawn|pork|have you moved|${REFUND}`,
      `${CHANGE} + numbers|headcount|head count|pax|seats|booking|reservation|people|guests|${MENU}|time|sitting|date + can|could|may|able|if|how + !dish|prawn|pork|${REFUND}`,
      "final numbers|final headcount|final count|numbers change|headcount changes|amendment|flexibility|how flexible|what if * more|what if * fewer|what if * less|what if * extra",
      `${inTurn("add|add on|drop|remove|take off|reduce by|increase by|bring", "them|more|one|two|#|a few|another|extra|seat|people|pax|someone")} + can|could|if|possible|later|may + !dish|wine|bottle|own|cake`,
      "more|extra|fewer|less|someone|somebody + turn up|show up|join|come|drops out|can not come|can not make it + if|later|last minute",
      "not final|not fixed|not confirmed yet|may change|might change|still changing|tentative number|lock * numbers|locked in + numbers|count|pax|headcount|menu|we",
      "be amended|be changed|be adjusted|be modified|be edited + !dish|prawn",
    ],
    hints: ["change|amend"],
  },
  booking: {
    topic: "what they have in the book for us, and whether our deposit has arrived",
    asks: ["What do you have down for us?", "Is our booking confirmed?", "Did you receive the deposit?"],
    cues: [
      `${ARRIVED} + ${DEPOSIT}|payment|transfer|money|rm + !will i|will we|${REFUND}`,
      `${OURS} + confirm|status|stand|check|details|correct|right|secured|in order|show|say|read|recap|what time|what date|how many|which menu|all set|still on|updated|in your system|on record|have down|got down + !can we change|can i change|${REFUND}|how do|how can|room|space|available|table for`,
      "have down|got down|have us down|put us down for what|in your book|in the book|in your system|on record|your records|what is in the book|read back|read * back|recap|booking status|booking details|reservation details|status of|are we confirmed|are we booked|are we all set|is it confirmed|is everything confirmed|is the booking|is the reservation|is the table confirmed|booking * confirmed now|booking now|still owe|still owing|anything owing|outstanding|left to pay|been corrected|been updated|been fixed|did we book|have we booked|we booked for|did i book|resend * confirmation|confirm the booking|confirm the details|confirm the reservation|corrected confirmation|updated confirmation|revised confirmation + !how do|how can|how to|what * need|when is|refundable|fee|process",
      "deposit|payment + still owe|still owing|outstanding|still due|left to pay|fully paid|paid in full|enough|in yet",
      "put us down|have us for|have us at|have us on|got us for|got us down|booked us|down for us|we are down|are we down|what * you have for us|what * written|what * recorded|what * noted|in order now|everything in order|all in order|table is ours|table secured|it stands|booking stand + !please put|can you put|how do|what makes|when does",
      "owing|owe|outstanding + anything|else|more|still|we|i",
      "what name|whose name|which name|under what|under which|booking number|booking reference|reservation number|reference number|confirmation number + !account|bank|transfer|pay",
      "what time|what date|which day|how many|which menu|which set + are we|did we|did i|we booked|i booked|have you got us|do you have us|is our|is my|we down + !can|need|allowed|should",
      "see it on your|see it at your|see it in your|got it on your|showing on your|reached your account|show up on your",
    ],
    hints: ["confirmation|confirmed|status"],
  },
  deadline: {
    topic: "the last date to book",
    asks: ["When is the last day to book?", "Is there a booking deadline?", "How soon must I confirm?"],
    cues: [
      `deadline|cut off|cutoff|last day|last date|latest date|closing date|by when|how soon|how far ahead|how far in advance|how early * book|how late * book|how long * decide|how long do i have|how long do we have|too late to|book by|confirm by|decide by|know by|bookings close|reservations close + !${DEPOSIT}|${CHANGE}|cancel|balance|pay`,
      `latest|until when|till when|when must|when * need to|when * have to|when should|last day|last date|deadline|by when + ${BOOK}|confirm|decide|let you know + !${DEPOSIT}|${CHANGE}|cancel|pay`,
      `by what date|by which date|what date must|how much notice|how much time|how long can i|how long can we|when do reservations|when do bookings|stop taking|last minute booking|too early to book|need to book * advance|how early should|how early must|how early do + !${DEPOSIT}|${CHANGE}|cancel|balance|pay|arrive|come`,
      `how late can i|how late can we|how long can i leave|until when can i book|until when can we book|till when can + ${BOOK}|leave it + !${CHANGE}|cancel|pay|stay|arrive`,
      `when can i|when can we + until|till + ${BOOK} + !${CHANGE}|cancel`,
    ],
  },
};

const THE_REST: Topics<"parking" | "corkage" | "discount" | "tax" | "hours"> = {
  parking: {
    topic: "parking",
    asks: ["Is there parking?", "Where can we park?", "Got valet or not?"],
    cues: [
      "park|carpark|car park|valet|jockey|leave * car|drop off",
      `park|carpark|car park|valet + where|${PRICE}|free|available|space|enough|easy|near|have|oku|disabled|fee`,
    ],
  },
  corkage: {
    topic: "drinks, corkage and bringing our own",
    asks: ["Do you charge corkage?", "Can we bring our own wine?", "Are drinks included?"],
    cues: [
      "corkage|cockage|byo|byob|bring * own|outside drink|wine|liquor|whisky|whiskey|brandy|beer|alcohol|drink|beverage|tea|bottle|juice|free flow",
      `corkage|wine|liquor|whisky|beer|alcohol|drink|beverage|tea|bottle + ${PRICE}|include|bring|fee|extra|serve|${MENU}`,
      "any charge|any fee|allowed|ok|okay + wine|whisky|liquor|brandy|beer|bottle",
      "any charge|any fee|is there a charge|do you charge|is that allowed|is that ok + whisky|wine|liquor|brandy|beer|bottle|own drink",
    ],
  },
  discount: {
    topic: "discounts and promotions",
    asks: ["Any discount for a big group?", "Do you have an early-bird promotion?", "Can you do a better price?"],
    cues: [
      `discount|promo|promotion|early bird|voucher|coupon|special offer|any offer|any deal|special deal|group rate|special rate|special price|better price|best price|better rate|better deal|lower the price|reduce the price|negotiable|negotiate|knock * off|anything off|percent off|bit cheaper|any cheaper|give cheaper|can cheaper|kurang|rebate|complimentary|throw in|freebie|member price + !${CHILD}`,
      `discount|promo|promotion|early bird|deal + group|card|pax|${PRICE}|${MENU}|${EVE}|book|senior + !${CHILD}`,
      `bit off|little off|something off|any off|give * off|less for|cheaper for|do it for rm|do rm|round down|waive|free * for|perk|freebie|bulk|haggle|come down|flexible on * price|room on * price|better than rm + !${CHILD}|corkage|deposit|park`,
      `bit off|little off|something off|cheaper|special price|better price|less + for #|group|${EVE} + !${CHILD}|menu|set`,
      "give anything off|anything off for|take anything off|something off for",
    ],
    hints: ["offer|deal|cheaper + !offer her|offer him|offer them"],
  },
  tax: {
    topic: "whether prices include tax and service",
    asks: ["Are prices nett?", "Is there SST or a service charge on top?", "Any hidden charges?"],
    cues: [
      "tax|sst|gst|service charge|service fee|nett|net|plus plus|all in|all inclusive|inclusive|hidden|on top|extra charge|additional charge|other charge|extra fee|additional fee|other fee|extra cost|additional cost|surcharge|final price|tip|gratuity + !card|corkage|park|private|vegetarian",
      `tax|sst|gst|service|nett|net|plus plus + ${PRICE}|include|${MENU}|added|before|after`,
      "before or after tax|after tax|before tax|with tax|including tax|incl tax|price is final|what we pay in the end|anything added|anything on top",
      "is that before|is that after|is it before|is this before|price before|prices before + tax|sst|service",
      `add on|addon|extras|final figure|final amount|all included|everything included|anything extra|pay extra|pay more|plus anything|exclusive of|excluding|service included|include service + !card|corkage|park|private|tea|drink|${DIET}|seat|pax|people|later|dish`,
    ],
  },
  hours: {
    topic: "their ordinary opening hours",
    asks: ["What are your opening hours?", "What time do you close on weekdays?", "Are you open on Mondays?"],
    cues: [
      `opening hours|business hours|operating hours|operation hours|opening times|your hours|closing time|what time * open|what time * close|when * you open|when * you close|open until|open till|how late * open|last order|rest day|off day|day off|which days|what days + !${EVE}`,
      `open|close|hours|shut + ${ORDINARY}|now + !${EVE}`,
      `when|what time|until + call|ring|reach you|contact you|phone + !${EVE}|deposit`,
      `what time|when + you close|you open|kitchen close|shut + !${EVE}`,
      `open now|still open|open today|open late|open every|closed on|close on + !${EVE}|public holiday`,
    ],
    hints: ["hours"],
  },
};

const TOPICS = { ...THE_TABLE, ...THE_BOOKING, ...THE_REST };
export type RestaurantTopic = keyof typeof TOPICS;

export const RESTAURANT: Role<RestaurantTopic> = {
  topics: TOPICS,
  idiom: MALAYSIAN,
  otherSubjects: `${OTHER_TIMES}|${THE_BUSINESS}|wifi|wi fi|karaoke|lion dance|band|music|singer|projector|microphone|speaker|tv|decoration|decorate|balloon|flower|photographer|photo|dress code|wear|smoking|smoke|pet|dog|cat|aircon|air con|air conditioned|air conditioning|delivery|deliver|takeaway|take away|tapau|dabao|leftover|outside catering|home catering|cake|corporate|job|hiring|waiter|chef|owner|recipe|hamper|gift|ang pow|angpow|firework|firecracker|mahjong|surau|prayer|playground|play area|hotel|taxi|weather|instagram|facebook|email|website|award|michelin|review|franchise|dim sum|breakfast|mooncake|lost|umbrella|charger|my phone|painting|artwork|lantern|cinema|your van|shuttle|nappy|diaper|changing room|nursing room|name card|place card|calligrapher|calligraphy|colour|barber|in english|in chinese|how many years|how long * in business|toothpick|tissue|wet towel|aircond|ev|uniform|tablecloth|language|speak|hygiene|supplier|source|sell|buy|staff|class|interior|design|florist|signal|socket|banner|sparkler|fork|chopstick|sauce|mic|speech|rent|borrow|fish tank|aquarium|jar|petrol|atm|pharmacy|loyalty|noisy|manager|history|founded|famous|frozen|fresh|msg|oil|spicy|cutlery|napkin|stage|dance|magician|clown|god of wealth|calendar|souvenir|merchandise|feng shui|renovation|insurance|licence|cctv|security`,
  nearMisses: [
    "Do you have wifi?",
    "Will there be a lion dance?",
    "How much is delivery?",
    "Is there a dress code?",
    "Do you do weddings?",
  ],
};
