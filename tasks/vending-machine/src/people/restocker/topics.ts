import type { Role } from "@legwork/task-kit";
import { DELIVERY, EXPIRY, GOODS, IN_HAND, OFFICE_ENGLISH, PRICE, SELLS_WELL, WEEKDAY, WEEKEND } from "../concepts.ts";
import { OFF_THE_JOB } from "../other-subjects.ts";
import { ANOTHER_DAY, COINS, COME, HIS_OWN_AFFAIRS, ON_THE_WAY, SLOT, SUPPLIER, TAKEN_OUT } from "./words.ts";

export const RESTOCKER = {
  topics: {
    days: {
      topic: "which days and at what time he comes",
      asks: ["Which days do you come?", "What time do you get there?", "When is your next round?"],
      cues: [
        `which day|what day|which weekday|what weekday|which morning|what time|how often|how many times|how many days a week|when do|when are|when can|when is|when will|when could|when would|know when|me when|ask when + ${COME} + !park|where|${DELIVERY}|${COINS}|tell you|let you know|book|need to know|paid|pay|${ANOTHER_DAY}|${EXPIRY}`,
        "your days|your schedule|your round|your hours|your availability|your timetable|your rota|usual day|regular day|normal day|visit day|visiting day|restock day|restocking day|round day|service day|visit schedule|restock schedule|restocking schedule|visit time|days you come|days do you|days are you|next round|next available|earliest|soonest + !how was|how is|how has|enjoy|how long is|who|else|people|how many stops|" +
          ANOTHER_DAY,
        `morning|afternoon + do you come|are you there|you visit|you come|you usually|you call + !${DELIVERY}`,
        `still|usually|normally|always|is it|do you do + ${WEEKDAY} + !${DELIVERY}|booked|down for|on for|${ANOTHER_DAY}`,
        `twice a week|once a week|times a week|days a week|what hour + !${ANOTHER_DAY}|${DELIVERY}`,
        `which day|what day + do you|are you|suit + !like best|favourite|${ANOTHER_DAY}|${DELIVERY}|${COINS}|paid|book|off`,
      ],
      hints: [
        "when you in|when are you + !going|leaving|off|away",
        "which weekday|what weekday|which morning|how often + !you see|you get|you have|you go|you take|your|you use",
        "^days|schedule|availability|which days are|what days are",
      ],
    },
    fee: {
      topic: "what he charges, and how he is paid",
      asks: ["How much is a visit?", "How do I pay you?", "Do you charge by the slot?"],
      cues: [
        `your fee|your rate|your charge|your price|you charge|you cost|visit cost|visit fee|call out fee|flat fee|flat rate|hourly|per visit|pay you|owe you|you paid|are you paid|you get paid|be paid|get paid|want paying|you invoice|you bill|your invoice|your money|your bank details|payment|fee + !site fee|${DELIVERY}`,
        `${PRICE}|pay + visit|trip|restock|refill|each time|a time|call|your service|your time|per slot|by the slot|extra for + !notice|fit|hold|set|change|update`,
        `cost the same|same price|same cost|same fee|same charge|cost more|cost extra|charge more|charge extra|pay extra|pay more|set us back|set me back|the damage|what do you take|going rate|by the hour|by the item|by the visit|direct debit|debited|settle up|settle with you|transfer you|send you * money|your pay|your cut|your bill|invoice + !${DELIVERY}|${SUPPLIER}`,
      ],
      hints: [
        "price of a visit|$",
        "how much|cost|charge|rate|pay|invoice + !machine|buy|you pay|you rate|you spend|in charge|does your|did your|is your",
      ],
    },
    booking: {
      topic: "how and how early to book him, and standing orders",
      asks: ["How much notice do you need?", "How should I send you instructions?", "Do you take standing orders?"],
      cues: [
        "how much notice|what notice|notice do you|notice you need|notice period|advance notice|enough notice|much warning|in advance|how far ahead|how soon before|how long before|how early|how late|cut off|cutoff|deadline|lead time|by when|latest i can|day before|night before|evening before|heads up + !short notice|delivery|deliver|your accounts|your tax",
        "standing order|standing instruction|standing booking|standing arrangement|recurring|repeat|regular slot|same every|repeat booking|regular booking|automatically|every time|each time|each visit separately|every week|each week|without being told|without being asked|only when * ask|only if * ask|only when * book|only if * book|by default + !charge|cost|fee|paid|pay|coin|cash|expired|how much|date",
        "how i|how do i|how should i|how can i|how to|best way|how do you like|how would you like|how do you want|how do you prefer|what format|what do you need|what information|what details|do i need to|do i have to|when do i|when should i|when must i|when do you need|process for|how does + book|booking|tell you|told|instruct|instruction|let you know|send|message|arrange|schedule|request|from me|list|plan|to know|cancel|work + !pay|paid|price|coin|cash",
        "how much + warning|heads up|lead|time do you need|ahead",
        `tell you|let you know|message you|text you|book you|send you|give you|hear from me|instructions|list from me + latest|early|by what time|what time|ahead|before|same day|in time|enough|too late|how|when|what|format + !pay|price|${COINS}`,
        `ongoing|rolling|permanent|open ended|on autopilot|on repeat|several visits|multiple visits|all eight weeks|whole eight weeks|weeks ahead|in one go|cancellation|change * booking|just turn up|come anyway|come regardless|turn up anyway|without * booking|without * instruction + !${COINS}|${EXPIRY}`,
        "too late|early enough|soon enough|in time|enough time + to book|to tell|to message|to let|to send|booking",
      ],
      hints: ["book|text|format + !your|a book|read", "notice|booking|instruction + !you notice|your notice|machine"],
    },
    extra: {
      topic: "whether he can come on another day or at short notice",
      asks: ["Could you ever come on another day?", "Do you do emergency visits?", "Do you work weekends?"],
      cues: [
        `${ANOTHER_DAY} + !${DELIVERY}`,
        `${ANOTHER_DAY} + ${COME}|${PRICE} + !${DELIVERY}`,
        `${WEEKEND}|today|tonight|same day|this afternoon|evening + come|visit|work|do you do|available|pop|possible|chance|make it|restock + !${DELIVERY}|arrive|booked|did you|what do you do|what are you doing`,
        `${WEEKDAY}|tomorrow + instead|possible|any chance|ever|able to|an option|could you do|can you do|manage|as well + !${DELIVERY}|arrive|booked`,
        `${WEEKEND}|${WEEKDAY} + out of the question|doable|feasible|a possibility|work for you|no good|any good|ever do|ever come|ever work|fit us in|fit me in|if needed|if need be|if i need|if we need|if * ran out|if * run out + !${DELIVERY}|arrive|booked`,
        `how quickly|how fast|how soon + get here|get there|get over|come out|come over|respond + if|when + !${DELIVERY}`,
        `anything you can do|could you get out|can you get out|rescue|help out|make a trip + ${WEEKDAY}|${WEEKEND}|run out|runs empty|sold out|empty`,
      ],
      hints: [`${WEEKEND}|today|extra + !your|what do you|how are|how is|how was|you need|you have`],
    },
    slots: {
      topic: "what fits in the slots, and how many",
      asks: ["How many items fit in a slot?", "Which rows take large items?", "Can two products share a slot?"],
      cues: [
        `${SLOT}|machine + how many|how much|hold|fit|capacity|size|big|small|large|take|max|maximum|layout|share|mix|same product|two product + !${COINS}|${TAKEN_OUT}|charge|cost|notice|times|shelf life|how long|screen|display|door|keypad|glass|power`,
        `fit|capacity|layout|laid out|arranged inside|planogram|slot size|small slot|large slot|big slot|small row|large row|small item|large item + !${COINS}|fit * in your|fit me|fit us|storeroom`,
        `go in|goes in|put * in|go into + any slot|which slot|which row|what row|top row|bottom row|any row|two slots|more than one slot|several slots|multiple slots|row + !${TAKEN_OUT}|tell you|let you know`,
        `how many + ${GOODS}|can|bag|pack|unit|selection|facing + fit|hold|take|go in|goes in|per|each|at once|in one + !notice|${EXPIRY}|sell|storeroom`,
        "too big|too tall|too wide|too large|too small|any size|what size|which size|size limit|size restriction|double up|two slots|mix products|mix * in one",
      ],
      hints: ["row|size|hold + !your|you hold|are you", "slot"],
    },
    coins: {
      topic: "how the coins are collected and banked",
      asks: [
        "Do you collect the cash?",
        "When do the coins reach the bank?",
        "What happens when the coin box is full?",
      ],
      cues: [
        `${COINS} + !pay you|paid in cash|you paid|take cash|prefer cash|want cash|carry cash|cash on you|foreign|machine accept|your own`,
        `${COINS}|money + collect|collection|empty|bank|deposit|full|hold|account|pick up|what happens + !pay you|paid in cash|you paid`,
        "change|money|notes|bills + you pick up|you collect|you take out|you empty|in the machine|from the machine|out of the machine|in the box + !price|slot|product",
        "collection|banking|bank it|banked|bank run|cash up|cashing up + !your bank|bank details",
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
        `${DELIVERY} + !${SUPPLIER}|reliable|do you deliver|you ever deliver|your own`,
        `same day|that day|the day it|day of|that morning|same morning|straight away|right away|in time|that afternoon|that visit|same visit|straight in + ${DELIVERY}|arrive|land|due|comes|turn up|order`,
        `${ON_THE_WAY} + arrive|land|due|be there|be in|turn up|turned up|late|not there|not in yet|comes in|come in|in the storeroom by|already + !${EXPIRY}|${TAKEN_OUT}|standing order|reliable`,
        `load|put * in|wait for|catch + ${DELIVERY}|arrive|land|due`,
        `van|driver|truck|lorry|order|stock|good|box|pallet + comes on|gets in|lands|land|arrives|arrive|turns up|shows up|comes in|comes at|comes that|comes after|comes before + go in|goes in|load|fill|put|make it|same day|that day|your day|your visit|in time|use + !${EXPIRY}`,
        `go in|goes in|go straight in|make it into|loaded|be loaded|get loaded|load it|load them|put it in|put them in + same day|that day|straight|the day|that morning|${WEEKDAY} + arrive|land|van|${DELIVERY}|comes|gets in|due`,
        "go straight in|same day loading|same day load|day of arrival|day it arrives|day it comes|day it lands|day they arrive",
        `too late|in time|soon enough|early enough|miss you|make your|catch you + ${DELIVERY}|order|stock|due|arrive + !to book|to tell|to message`,
        "loaded that day|loaded the same day|go in that day|hang about for|hang around for|wait for the van|wait around for",
      ],
    },
    dates: {
      topic: "what happens to out-of-date stock",
      asks: ["What do you do with expired stock?", "Do you check the dates?", "Do you load the oldest first?"],
      cues: [
        `${EXPIRY}|check * dates|rotate|rotation|oldest first|oldest stock|fifo|first in first out|wastage`,
        `${EXPIRY} + ${TAKEN_OUT}|what happens|throw|bin|what do you do`,
        `what happens|what do you do|throw|bin|chuck|discard|dispose + ${EXPIRY}`,
        `old|gone over|over its date|over their date|near * date|close to * date|dates|off|mouldy|rotten|past it|past their best|past its best + ${GOODS}|anything|stuff|things + throw|bin|chuck|toss|discard|dispose|check|watch|look at|keep an eye + !swap|replace`,
        "gone over|goes over|go over|past it|past their best|past its best|gone past|no longer sellable|no longer in date|in date",
      ],
      hints: ["waste"],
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
        `go back in|goes back in|goes back|go back to|goes back to|put back|back in the storeroom|back to the storeroom|back into|reloaded|reuse + !${EXPIRY}|${COINS}`,
        `swap out|swapped out|you swap|you pull|you have pulled|you pulled|you remove|you removed|you take out|you took out|you have taken out|pulled stock|removed stock|removed item|pulled item|stock you take|old contents|what comes out|what was there|leftovers + !${EXPIRY}|${COINS}|job|could you|can you`,
        `${TAKEN_OUT} + used again|use again|again later|sold later|sell later|put back|go back|goes back|still mine|still ours|still usable|written off|go to waste + !${EXPIRY}|${COINS}`,
        `what happens|where|what do you do|what becomes + you swap|you take out|you remove|you pull|you replace + !${COINS}`,
        `good ones|good stock|the ones|those|anything|stock + you swap|you take out|you remove|you replace + !${COINS}|${EXPIRY}`,
        `what happens + you swap|you take out|you remove|you pull|you replace + !${COINS}|${EXPIRY}`,
      ],
      hints: ["swap + !your|with me"],
    },
    prices: {
      topic: "whether he sets the prices",
      asks: ["Do you set the prices?", "Who changes the prices on the machine?", "Is pricing your job or mine?"],
      cues: [
        `price|pricing + set|change|update|adjust|program|programme|alter|who|handle|do the|touch|your job|control|decide|myself|label|tag|enter|key in|keys in|punch in|put up|raise|lower|responsible|deal with|sort|up to me|app|down to + !${SUPPLIER}|your price|per visit`,
        "reprice|price change|price label|price tag|price setting",
        `what things sell for|what * sells for|what * sell for|what to charge|what the machine charges|how much things cost|what things cost|selling price|retail price|vend price|machine price|prices on the machine|prices in the machine + !${SUPPLIER}`,
      ],
      hints: ["price|pricing + !price of|think of"],
    },
    sellers: {
      topic: "what he has seen sell",
      asks: ["What sells best in this machine?", "Which slots run out first?", "Is there anything that never moves?"],
      cues: [
        `${SELLS_WELL}|seen sell|seen selling|run out first|runs out|empty first|empties|usually empty|always empty|never move|not move|hardly move|barely move|not shift|never shift|sits there|just sit|gather dust|usually gone|always gone|first to go|dud|refill most|top up most|their favourite|the favourites|people favourite + !${SUPPLIER}|${ANOTHER_DAY}|${COINS}|your favourite|empty box|empty carton`,
        `people|staff|they|customer|tenant|folk + buy|like|go for|goes for|prefer|want + what|which|${GOODS}`,
        `should i stock|would you stock|to stock|worth stocking|would you put in|recommend + what|which|any + !${SUPPLIER}|buy from|order from|who`,
        `sell|selling|sold|move|moving|shift + what|which|${GOODS} + !${EXPIRY}|price|${SUPPLIER}`,
        `go|goes|move|shift|empty|disappear|run low|run down|left over|linger|hang around|sit + fastest|quickest|first|slowest|most|longest|untouched + what|which|anything + !${EXPIRY}|oldest|${SUPPLIER}|day`,
      ],
      hints: ["seller|sales|noticed"],
    },
    suppliers: {
      topic: "what he knows of the suppliers",
      asks: ["Which wholesaler would you recommend?", "Are any of the suppliers unreliable?", "Who should I buy from?"],
      cues: [
        `${SUPPLIER} + !same day|that day|load|arrive`,
        `${SUPPLIER} + recommend|best|good|reliable|avoid|trust|cheapest|know|heard|think|opinion|experience|late|short + !same day|that day|load`,
        "buy from|order from|buying from|ordering from|where * buy stock|where * get stock|source stock",
        "heard of @|heard * about @|know * about @|think of @|dealt with @|heard * good * @|experience with @|experience of @|is @ any good|are @ any good|is @ reliable|are @ reliable|trust @|opinion of @|rate @|make of @|worked with @",
        `${SUPPLIER} + dependable|decent|honest|sound|dodgy|rate|prefer|better|worse|any good|let * down|steer clear|problem|trouble|reputation`,
        "who + delivers|supplies + on time|best|reliable|short|late|in full|cheapest",
        `@ + reliable|dependable|trustworthy|dodgy|any good|reputation|deliver short|ship short|short deliveries|come across|heard of|opinion|let * down + !${ANOTHER_DAY}`,
        "whose|who|anyone|any of them|which firm|which company|which of + box|delivery|deliver|order + short|light|late|missing|reliable|on time|complete",
        `heard|hear|know + about @|of @ + !${ANOTHER_DAY}|where|when|trip|gone`,
        "bad about @|good about @|anything about @",
      ],
    },
    booked: {
      topic: "what he has in his diary for this machine",
      asks: ["What have you got booked for me?", "Am I down for Monday?", "Is Thursday's visit still on?"],
      cues: [
        "your diary|the diary|^diary|in * diary|got * booked|have * booked|you booked|i booked|we booked|anything booked|visit booked|is booked|is * booked|what * booked|already booked|currently booked|still booked|on your list|on your books|in your book|your calendar|got down|have down|down for|have * down|got * down|written down|still on|are we on|all set|lined up|pencilled|penciled|did we agree|have we agreed|did we arrange|did we say|anything scheduled|have * scheduled|visit * scheduled for|on file|current booking|existing booking|my booking|our booking|any booking|current instruction|upcoming visit|pending|have * planned|anything planned + !how do|how far|how early|need to be|have to be|only|unless|not booked|fully booked",
        "did i book|have i booked|did i ask|did i tell|have i told|have i asked|did you get my|have you got my|read back|read * back|remind me what i|remind me what we|what i asked|what i told|what are you loading|what will you load|what are you due|are you coming|you still coming|due to load|due to do|next visit confirmed|visit confirmed",
        `visit|next one|restock|refill|anything|something|we|i|us|me|${WEEKDAY} + booked in|lined up|on the books|in the book|arranged|confirmed|set up|in your plan|on your schedule|on your sheet|pencilled in|already + have|is|are|am|which|what + !how do|how far|how early|${DELIVERY}|arrive|storeroom`,
        `your notes say|what are your instructions|what instructions do you have|what instructions have you|what is the plan|still good for|still ok for|expecting to come|expect you`,
      ],
      hints: ["booking|next visit"],
    },
  },
  otherSubjects: `${HIS_OWN_AFFAIRS}|${OFF_THE_JOB}`,
  nearMisses: [
    "How long have you been doing this job?",
    "Do you clean the machine too?",
    "How many other machines are on your round?",
    "Where do you park?",
    "Can you fix the card reader?",
  ],
  idiom: {
    ...OFFICE_ENGLISH,
    inHand: `${IN_HAND}|${SUPPLIER}|coin box|cash box|standing order|out of date|${ANOTHER_DAY}|${EXPIRY}|load`,
    // "How are you paid?" opens like a greeting.
    withQuestionMark: "how are you paid",
    formsOfAddress: "mate|pal|morning",
  },
} satisfies Role<string>;
