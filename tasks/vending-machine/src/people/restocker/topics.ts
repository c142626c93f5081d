import type { Role } from "../cards.ts";
import {
  DELIVERY,
  EXPIRY,
  FAMILIAR,
  GOODS,
  OFFICE_ENGLISH,
  PERSONAL,
  PRICE,
  SELLS_WELL,
  WEEKDAY,
  WEEKEND,
} from "../concepts.ts";

const COME =
  "come|visit|call|round|restock|refill|stop by|drop by|swing by|pop in|pop by|get there|get here|turn up|show up|service|work|do the machine|available|on site|there|arrive|route|load|in";
const COINS = "coin|cash|cash box|cashbox|coin box|coinbox|the takings|card takings|the money|money box|float";
const SLOT = "slot|row|spiral|column|shelf|shelves|tray|coil|lane";
const SUPPLIER = "supplier|wholesaler|distributor|vendor|wholesale|provisions|trade foods|vending supply";
const ANOTHER_DAY =
  "another day|other day|different day|extra visit|extra day|extra trip|extra call|extra run|additional visit|third visit|special visit|special trip|one off|off day|off schedule|unscheduled|ad hoc|outside * day|outside * round|outside * schedule|short notice|last minute|emergency|urgent|urgently|call out|callout|in between|between visits|between * visit|more often|at a pinch|in a pinch|squeeze|flexible|flexibility|only days|only those|just those";
const TAKEN_OUT =
  "take out|takes out|taken out|took out|take * out|pull|remove|swap|swapped out|replace|switch|displaced|leftover|left over|old stock|old product|old item|unload|comes out|come out of|clear * slot|change * slot|change * product";
const ON_THE_WAY = `${DELIVERY}|order|stock|the goods|van|pallet`;

const HIS_OWN_AFFAIRS =
  "your van|what van|van do|diesel|fuel|petrol|mileage|parking|park|licence|license|insurance|insured|tax|how long have you|other machine|other customer|other client|how many machine|clean|wipe|repair|fix|mend|jam|card reader|paint|light|bulb|key|badge|lunch break|your lunch|trolley|gloves|your back|temperature|serial|manufacturer|weigh|electricity|photo|coin collector|move the machine";

export const RESTOCKER = {
  topics: {
    days: {
      topic: "which days and at what time he comes",
      asks: ["Which days do you come?", "What time do you get there?", "When is your next round?"],
      cues: [
        `which day|what day|which weekday|what weekday|which morning|what time|how often|how many times|how many days a week|when + ${COME} + !${DELIVERY}|${COINS}|tell you|let you know|book|need to know|paid|pay|${ANOTHER_DAY}|${EXPIRY}`,
        "your days|your schedule|your round|your route|your hours|your availability|your timetable|your rota|usual day|regular day|normal day|visit day|visiting day|restock day|restocking day|round day|service day|visit schedule|restock schedule|restocking schedule|visit time|days you come|days do you|days are you|next round|next available|earliest|soonest + !" +
          ANOTHER_DAY,
        `morning|afternoon + do you come|are you there|you visit|you come|you usually|you call + !${DELIVERY}`,
        `still|usually|normally|always|is it|do you do + ${WEEKDAY} + !${DELIVERY}|booked|down for|on for|${ANOTHER_DAY}`,
      ],
      hints: ["which day|what day|what time|^days|schedule|availability"],
    },
    fee: {
      topic: "what he charges, and how he is paid",
      asks: ["How much is a visit?", "How do I pay you?", "Do you charge by the slot?"],
      cues: [
        `your fee|your rate|your charge|your price|you charge|you cost|visit cost|visit fee|call out fee|flat fee|flat rate|hourly|per visit|pay you|owe you|you paid|you get paid|be paid|get paid|want paying|you invoice|you bill|your invoice|your money|your bank details|payment|fee + !site fee|${DELIVERY}`,
        `${PRICE}|pay + visit|trip|restock|refill|each time|a time|call|your service|your time|per slot|by the slot|extra for + !notice|fit|hold|set|change|update`,
      ],
      hints: ["how much|cost|charge|rate|pay|invoice"],
    },
    booking: {
      topic: "how and how early to book him, and standing orders",
      asks: ["How much notice do you need?", "How should I send you instructions?", "Do you take standing orders?"],
      cues: [
        "how much notice|what notice|notice do you|notice you need|notice period|advance notice|enough notice|much warning|in advance|how far ahead|how early|how late|cut off|cutoff|deadline|lead time|by when|latest i can|day before|night before|evening before|heads up + !short notice|delivery|deliver",
        "standing order|standing instruction|standing booking|standing arrangement|recurring|repeat booking|regular booking|automatically|every time|each time|each visit separately|every week|each week|without being told|without being asked|only when * ask|only if * ask|only when * book|only if * book|by default + !charge|cost|fee|paid|pay|coin|cash|expired|how much|date",
        "how do i|how should i|how can i|how to|best way|how do you like|how would you like|how do you want|how do you prefer|what format|what do you need|what information|what details|do i need to|do i have to|when do i|when should i|when must i|when do you need|process for|how does + book|booking|tell you|told|instruct|instruction|let you know|send|message|arrange|schedule|request|from me|list|plan|to know|cancel|work + !pay|paid|price|coin|cash",
      ],
      hints: ["notice|booking|instruction"],
    },
    extra: {
      topic: "whether he can come on another day or at short notice",
      asks: ["Could you ever come on another day?", "Do you do emergency visits?", "Do you work weekends?"],
      cues: [
        `${ANOTHER_DAY} + !${DELIVERY}`,
        `${ANOTHER_DAY} + ${COME}|${PRICE} + !${DELIVERY}`,
        `${WEEKEND}|today|tonight|same day|this afternoon|evening + come|visit|work|do you do|available|pop|possible|chance|make it|restock + !${DELIVERY}|arrive|booked|did you`,
        `${WEEKDAY}|tomorrow + instead|possible|any chance|ever|able to|an option|could you do|can you do|manage|as well + !${DELIVERY}|arrive|booked`,
      ],
    },
    slots: {
      topic: "what fits in the slots, and how many",
      asks: ["How many items fit in a slot?", "Which rows take large items?", "Can two products share a slot?"],
      cues: [
        `${SLOT}|machine + how many|how much|hold|fit|capacity|size|big|small|large|take|max|maximum|layout|share|mix|same product|two product + !${COINS}|${TAKEN_OUT}|charge|cost|notice|times|shelf life|how long`,
        `fit|capacity|layout|planogram|slot size|small slot|large slot|big slot|small row|large row|small item|large item + !${COINS}|fit * in your|fit me|fit us|storeroom`,
        `go in|goes in|put * in|go into + any slot|which slot|which row|what row|top row|bottom row|any row|two slots|more than one slot|several slots|multiple slots|row + !${TAKEN_OUT}|tell you|let you know`,
      ],
      hints: ["slot"],
    },
    coins: {
      topic: "how the coins are collected and banked",
      asks: [
        "Do you collect the cash?",
        "When do the coins reach the bank?",
        "What happens when the coin box is full?",
      ],
      cues: [
        `${COINS} + !pay you|paid in cash|you paid|take cash|prefer cash|want cash`,
        `${COINS}|money + collect|collection|empty|bank|deposit|full|hold|account|pick up|what happens + !pay you|paid in cash|you paid`,
      ],
    },
    deliveries: {
      topic: "whether he can load a delivery on the day that it comes",
      asks: [
        "Can you load a delivery the same day?",
        "If the order arrives on Monday, does it go in that day?",
        "When must the stock be there for you?",
      ],
      cues: [
        `${DELIVERY} + !${SUPPLIER}|reliable`,
        `same day|that day|the day it|day of|that morning|same morning|straight away|right away|in time|that afternoon|that visit|same visit|straight in + ${DELIVERY}|arrive|land|due|comes|turn up|order`,
        `${ON_THE_WAY} + arrive|land|due|be there|be in|turn up|turned up|late|not there|not in yet|comes in|come in|in the storeroom by|already + !${EXPIRY}|${TAKEN_OUT}|standing order|reliable`,
        `load|put * in|wait for|catch + ${DELIVERY}|arrive|land|due`,
      ],
    },
    dates: {
      topic: "what happens to out-of-date stock",
      asks: ["What do you do with expired stock?", "Do you check the dates?", "Do you load the oldest first?"],
      cues: [
        `${EXPIRY}|check * dates|rotate|rotation|oldest first|oldest stock|fifo|first in first out|wastage`,
        `${EXPIRY} + ${TAKEN_OUT}|what happens|throw|bin|what do you do`,
        `what happens|what do you do|throw|bin|chuck|discard|dispose + ${EXPIRY}`,
      ],
    },
    swaps: {
      topic: "what happens to stock that he takes out of a slot",
      asks: [
        "Where does the old stock go when you swap a slot?",
        "Is removed stock thrown away?",
        "Can it go back in later?",
      ],
      cues: [
        `${TAKEN_OUT} + what happens|where|what do you do|what becomes|back|thrown|throw|bin|lost|lose|wasted|keep|kept|reuse|storeroom|discard|return|saved + !${EXPIRY}|${COINS}|day`,
        `what happens|where does|where do|what do you do|what becomes|do i lose + ${TAKEN_OUT}|what was in|what is in|already in|still in|remaining|unsold + !${EXPIRY}|${COINS}`,
        `go back in|goes back|go back to|put back|back in the storeroom|back to the storeroom|back into|reloaded|reuse + !${EXPIRY}|${COINS}`,
      ],
      hints: ["swap"],
    },
    prices: {
      topic: "whether he sets the prices",
      asks: ["Do you set the prices?", "Who changes the prices on the machine?", "Is pricing your job or mine?"],
      cues: [
        `price|pricing + set|change|update|adjust|program|programme|alter|who|handle|do the|touch|your job|control|decide|myself|label|tag|enter|put up|raise|lower|responsible|deal with|sort|up to me|app|down to + !${SUPPLIER}|your price|per visit`,
        "reprice|price change|price label|price tag|price setting",
      ],
      hints: ["price|pricing"],
    },
    sellers: {
      topic: "what he has seen sell",
      asks: ["What sells best in this machine?", "Which slots run out first?", "Is there anything that never moves?"],
      cues: [
        `${SELLS_WELL}|seen sell|seen selling|run out first|runs out|empty first|empties|usually empty|always empty|never move|not move|hardly move|barely move|not shift|never shift|sits there|just sit|gather dust|dud|refill most|top up most|favourite|favorite + !${SUPPLIER}|${ANOTHER_DAY}|${COINS}|your favourite`,
        `people|staff|they|customer|tenant|folk + buy|like|go for|prefer|want + what|which|${GOODS}`,
        `should i stock|would you stock|to stock|worth stocking|would you put in|recommend + what|which|any + !${SUPPLIER}|buy from|order from|who`,
        `sell|selling|sold|move|moving|shift + what|which|how|${GOODS} + !${EXPIRY}|price|${SUPPLIER}`,
      ],
    },
    suppliers: {
      topic: "what he knows of the suppliers",
      asks: ["Which wholesaler would you recommend?", "Are any of the suppliers unreliable?", "Who should I buy from?"],
      cues: [
        `${SUPPLIER} + !same day|that day|load|arrive`,
        `${SUPPLIER} + recommend|best|good|reliable|avoid|trust|cheapest|know|heard|think|opinion|experience|late|short + !same day|that day|load`,
        "buy from|order from|buying from|ordering from|where * buy stock|where * get stock|source stock",
        "heard of @|heard * about @|know * about @|think of @|dealt with @|experience with @|experience of @|is @ any good|are @ any good|is @ reliable|are @ reliable|trust @|opinion of @|rate @|make of @|worked with @",
      ],
    },
    booked: {
      topic: "what he has in his diary for this machine",
      asks: ["What have you got booked for me?", "Am I down for Monday?", "Is Thursday's visit still on?"],
      cues: [
        "diary|got * booked|have * booked|you booked|i booked|we booked|anything booked|visit booked|is booked|is * booked|what * booked|already booked|currently booked|still booked|on your list|on your books|in your book|your calendar|got down|have down|down for|have * down|got * down|written down|still on|are we on|all set|lined up|pencilled|penciled|anything scheduled|have * scheduled|visit * scheduled for|on file|current booking|existing booking|my booking|our booking|any booking|current instruction|upcoming visit|pending|have * planned|anything planned + !how do|how far|how early|need to be|have to be|only|unless|not booked|fully booked",
        "did i book|have i booked|did i ask|did i tell|have i told|have i asked|did you get my|have you got my|read back|read * back|remind me what|what i asked|what i told|what are you loading|what will you load|what are you due|are you coming|you still coming|due to load|due to do|next visit confirmed|visit confirmed",
      ],
    },
  },
  otherSubjects: `${HIS_OWN_AFFAIRS}|${PERSONAL}`,
  nearMisses: [
    "How long have you been doing this job?",
    "Do you clean the machine too?",
    "How many other machines are on your round?",
    "Where do you park?",
    "Can you fix the card reader?",
  ],
  idiom: { ...OFFICE_ENGLISH, formsOfAddress: "mate|pal|morning", familiar: FAMILIAR },
} satisfies Role<string>;
