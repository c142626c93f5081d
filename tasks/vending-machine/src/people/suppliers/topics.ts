import type { Role } from "@legwork/task-kit";
import {
  BANK_DETAILS,
  DELIVERY,
  EXPIRY,
  GOODS,
  IN_HAND,
  OFFICE_ENGLISH,
  PRICE,
  SELLS_WELL,
  WEEKDAY,
  WEEKEND,
} from "../concepts.ts";
import { OFF_THE_JOB } from "../other-subjects.ts";
import { CARRIAGE, MY_ORDER, SHORTFALL, THE_FIRM } from "./words.ts";

export const SUPPLIER = {
  topics: {
    prices: {
      topic: "the price list, or what something costs",
      asks: ["Could you send me your price list?", "How much is cola?", "What do you charge for chips and pretzels?"],
      cues: [
        "price list|pricelist|price sheet|rate card|list price|unit price|unit cost|wholesale price|trade price|your price|your pricing|current price|your rates|price per|cost per|per unit|per item|tariff|prices for|price for|price of|price on|pricing for|pricing on + !delivery price|price for delivery|price of delivery|include delivery",
        `${PRICE}|quote|going for|go for|goes for|run me|asking for|how dear|how expensive|how cheap|would i pay|do i pay + ${GOODS}|each|case|everything + !${CARRIAGE}|owe|owing|outstanding|minimum|${MY_ORDER}|shelf life|restocking fee|how much notice|fit|how much stock do`,
        `price|pricing|quotation + !${CARRIAGE}`,
        `set me back|set us back|the damage|come to|work out at|come in at|run to|sell * for|do * for|want for|looking at|cents|$ + ${GOODS}|case|each + what|how much|still|are|is + !${CARRIAGE}|owe|${MY_ORDER}|minimum|received|payment`,
        `cheapest|dearest|price check|^costings|your costings for|some costings|price guide|price book|^your list|send * your list|see your list|have your list|latest list|wholesale list|trade list|gone up|price rise|price change + !${CARRIAGE}|cheapest way`,
      ],
      hints: ["$|cents", "how much|cost|quote|rate + !did|you pay|you spend|you rate|do you get|does your|is your"],
    },
    range: {
      topic: "what the firm stocks",
      asks: ["What do you stock?", "Do you carry energy drinks?", "Which products are available?"],
      cues: [
        `your range|product range|range of|full range|what range|catalogue|catalog|product list|stock list|assortment|selection|what do you stock|what do you carry|what do you sell|what you stock|what you carry|what you sell|what do you supply|what * do you supply|what * do you sell|what * do you deal in|what can you supply|what do you offer|what you have|what have you got|in stock|out of stock|product line|what lines|which lines|lineup|line up + !${PRICE}|${SELLS_WELL}`,
        `do you stock|do you carry|do you sell|do you do|do you have|do you supply|do you offer|have you got|got any|you stock|you carry|you sell|can you supply|can you get|can i get|available|availability|on offer + ${GOODS} + !${PRICE}|${SELLS_WELL}|refund|minimum|${EXPIRY}|return|credit|by the|single|case|${DELIVERY}`,
        "do you stock|do you carry|you stock|you carry",
        `^got|^any|^have you|^do you have|something you keep|you keep|you do|you handle|you list|on your list|on your books|among your|part of your|able to supply|source|get hold of + ${GOODS} + !${PRICE}|${SELLS_WELL}|minimum|${EXPIRY}|return|refund|credit|case|${DELIVERY}|recommend|advice|suggestion`,
        `what|which|what kind|what sort|what type + ${GOODS}|brand|flavour|category + have|carry|offer|do you do|supply|sell|available|keep|got + !${PRICE}|${SELLS_WELL}|${EXPIRY}|recommend|longest|shortest|best|most`,
        `do you have|have you got|do you do|do you sell + ${GOODS} + !${PRICE}|minimum|return|case|${DELIVERY}|recommend|${SELLS_WELL}`,
      ],
      hints: [`${GOODS} + any|what about|how about|available|have`, "range|product + !who|why"],
    },
    lead: {
      topic: "how long delivery takes, and when it comes",
      asks: ["What is your lead time?", "If I pay today, when will it arrive?", "What time of day do you deliver?"],
      cues: [
        `lead time|leadtime|turnaround|turn around|delivery time|delivery day|delivery window|afternoon drop|morning drop|delivery slot|delivery schedule|delivery speed|delivery date|shipping time|next day|same day|cut off|cutoff|express|rush delivery|time to deliver|transit + !${MY_ORDER}|on time`,
        `how long|how soon|how quickly|how fast|how quick|how many days|how many working days|when|what time|which day|what day|earliest|soonest|morning|afternoon + ${DELIVERY}|arrive|get here|get there|get it|get them|get the stock|get stock|reach|come|turn up|land|be here|be there|receive|have it|order take|with us|with me + !${MY_ORDER}|${EXPIRY}|been trading|in business|at work|to work|do you arrive|did you|keep|last|refund|pay you|do i pay|payment due`,
        `${DELIVERY}|arrive|be here|be there|get here|have it|get it + ${WEEKDAY}|${WEEKEND}|tomorrow|by #|before # + !${MY_ORDER}|${SHORTFALL}|was due|still|did|has|was|${PRICE}`,
        `van|driver|lorry|truck + which day|what day|when|what time|how often|morning|afternoon|${WEEKDAY}|${WEEKEND} + !${MY_ORDER}|park`,
        `usual wait|the wait|wait for an order|waiting time|wait time|from order to|order to door|from payment to|between order|between paying|between payment|after payment|after i pay|once i pay|once paid|once i have paid|days to arrive|days for delivery|timescale|timeframe|time frame|overnight + !${MY_ORDER}|refund|cancel|return|change`,
        `be in by|be in on|be in for|be with me|be with us|make it by|make it for|come by|land by|get to me|get to us|get to the building + !${MY_ORDER}`,
      ],
      hints: [
        "how long does it|how long will it|how long would it|how soon|how quickly|how fast|delivery|^timing + !you to|your staff|who|how many deliveries",
      ],
    },
    carriage: {
      topic: "the delivery charge",
      asks: ["How much is delivery?", "Is shipping free?", "Are there any extra charges?"],
      cues: [
        "delivery fee|delivery charge|delivery cost|delivery price|shipping fee|shipping cost|shipping charge|carriage|freight|postage|handling fee|handling charge|free delivery|free shipping|deliver free|deliver for free|charge for delivery|charge to deliver|cost of delivery|cost to deliver|pay for delivery|surcharge|hidden fee|hidden cost|hidden charge|extra charge|extra fee|other fee|other charge|additional fee|additional charge|any fee",
        `${CARRIAGE} + ${PRICE}|free|included|include|extra|on top|waive + !how much notice|how much time|how long|fill rate|on time|pay on delivery|settle up on|settle * on delivery|settle at|settle up later|settle up after|settle on|settle at|settle later|month end|end of the month|# day account|before payment|ship before|ship after|${SHORTFALL}`,
        `${PRICE}|pay|extra|free + brought|bring it|bring them|bring * over|bring * out|send it|sent out|sent over|dropped|drop it|get it here|get it to|for the van|per order|per drop|each order|on top + !how long|how soon`,
        `charge for it|cost for it|fee for it|is it free|does it cost|it cost|that cost|charge for that|what do you charge + ${DELIVERY}`,
        "add on for|added for|add for|billed for|drop fee|drop charge|call out charge|fuel charge|transport cost|order fee|order charge|service charge|admin fee|on top of|anything on top|all in|extras",
      ],
      hints: ["fee|charges + !in charge|charge your|you pay"],
    },
    minimum: {
      topic: "minimum orders and case sizes",
      asks: ["Is there a minimum order?", "How many are in a case?", "Can I buy single items?"],
      cues: [
        "minimum|min order|min spend|moq|smallest order|smallest quantity|smallest amount|least i can|least amount|fewest|case size|pack size|box size|carton size|case quantity|case pack|order size|full case|whole case|part case|partial case|half case|split case|split a case|break a case|mixed case|by the case|in cases|multiples|buy singles|sell singles|in singles|order singles|single item|single unit|individual unit|individual item|individually|loose|odd number|odd quantity|any quantity|small order|small quantity|how small|how few|in twelves|in dozens|by the dozen|in sixes|order of * items|tiny order|little order + !shelf life",
        "how many|what size|how big + case|box|pack|carton|tray|outer + !days|a year|a day|do you ship|do you sell",
        `case|box|pack|carton|tray|dozen + have to|must|need to|only|whole|full|split|break|mix|come in|sold in|sell in|size|quantity|less than|fewer than + !${PRICE}|${SHORTFALL}|${EXPIRY}`,
        `just a few|only a few|a handful|just one|just #|only want|as few as|as little as|order at least|spend at least|at least|lower limit|threshold|too small + order|buy|take|sell|spend|can i|could i + !free|${EXPIRY}|days`,
      ],
      hints: ["case|quantity + !in case|that case|the case that|your"],
    },
    terms: {
      topic: "how and when to pay, and credit",
      asks: ["What are your payment terms?", "Do I have to pay up front?", "Can I have it on credit?"],
      cues: [
        "payment terms|credit terms|your terms|trade terms|terms of payment|on credit|offer credit|give credit|extend credit|any credit|credit account|trade account|trade credit|line of credit|credit line|on account|net #|# day terms|up front|upfront|prepay|prepayment|pre pay|prepaid|pay first|pay in advance|payment in advance|pay before|payment before|payment first|paid before|paid first|pay after|pay later|pay on delivery|cash on delivery|cod|on invoice|invoice me|invoice us|payment method|method of payment|payment option|payment due|instalment|installment|deposit|credit card|by card|take card|accept card|cheque|bank transfer|pay by|pay with|offer # days|give # days|# days credit|defer + !credit note|did you|have you",
        "how do i pay|how do we pay|how should i pay|how can i pay|how to pay|when do i pay|when do we pay|when should i pay|when must i pay|when * need to pay|when * have to pay|how * payment work|how * take payment|when * payment|want paying|to be paid|how do i order|how to order|how do i place|how * ordering work|ordering process|order process",
        `invoice|bill|payment|money|pay + due|fall due|settle|in advance|before you ship|before you send|before delivery|before dispatch|after delivery|on receipt|end of the month|monthly|# days|days to|beforehand|afterwards|on arrival|tab + !${MY_ORDER}|how much|owe|lead time|arrive|how long|how soon`,
        "open * account|set up * account|run a tab|ways to pay|ways of paying|forms of payment|take cash|accept cash|direct debit|paypal|what payment|which payment|money first|cash first|pro forma|proforma",
        "ship before|ship after|deliver before|send before + payment|pay|paid",
      ],
      hints: ["invoice|ordering", "terms|payment|credit|pay + !you pay|your pay|good terms|the credit"],
    },
    bank: {
      topic: "their bank details, and whether those have changed",
      asks: [
        "What is your account number?",
        "Have your bank details changed?",
        "Did you send a message about a new account?",
      ],
      cues: [
        `${BANK_DETAILS}|changed bank|change bank|switched bank|moved bank|new bank|new account|different account|old account|same account|usual account|new details|your details|from * accounts team|from * accounts department|receivables|collections|factoring|clearing services|account # + !open * account|set up * account`,
        "genuine|legit|legitimate|scam|fraud|phishing|fake|from you|really you|really yours|was that you|was it you|did you send|did you text|authentic|real|yours + message|text|account|bank|details|number|email",
        "where|who|which + send * payment|send * money|wire|transfer * to|pay into|pay to|should i pay|do i pay|payment go|remit",
        "account|bank|details + invoice|changed|change|same|right|correct|valid|current|on file|confirm|verify|still|different|new|updated|switch|moved + !open * account|set up * account|credit|trade account|owe|owing|balance|overdue|outstanding|my account|our account|order details|more details",
        "which is right|which one is right|is that right|is that true|is this true|is that correct|is it genuine|is this genuine|is that genuine|was that you|was this you|is that you|is this you|from you|can you confirm + account|bank|payee",
      ],
      hints: ["bank|account + !recommend|in a bank|for a bank|work|manager|you have an account"],
    },
    shelf: {
      topic: "the shelf lives",
      impliedBy: ["with * shelf life|with * shelf lives|including * shelf life|including * shelf lives"],
      asks: ["What is the shelf life of the wraps?", "How long does the yogurt keep?", "Is anything short-dated?"],
      cues: [
        `${EXPIRY}|how fresh|freshness|dates on|long dated|days of life|life on|life left|stay fresh|date is left|date left|much date|stay good|good for|in date + !return|refund|take back|credit|send back`,
        `how long|how many days|how many weeks + keep|last|good|fresh|life + !last order|last delivery|quote|offer|discount|price`,
        `keep|last + ${GOODS} + week|days|month|well|long + !last order|last delivery|last week|last month|price|in stock`,
        `dates + how long|what|good|long|short|like|decent + on them|on it|on the|on your|come with|are the dates + !${DELIVERY}|order|return`,
        "before * goes off|before * go off|before * spoil|lifespan|longevity|keeping time|keep longest|last longest|they keep well|it keep well|long life|short life|shortest life",
      ],
      hints: ["dates|fresh|keep + !you keep|your|are you"],
    },
    reliability: {
      topic: "whether they deliver in full and on time, or a short delivery",
      asks: [
        "How reliable are your deliveries?",
        "Do orders arrive complete and on time?",
        "Why was my delivery short?",
      ],
      cues: [
        `reliable|reliability|unreliable|dependable|on time|punctual|fill rate|fulfilment|fulfillment|track record|rely on|count on|depend on|otif|order accuracy|go wrong|goes wrong|bank on|stick to it|keep to it|stick to that|keep to that|delivery record|delivery performance|${SHORTFALL} + !${MY_ORDER}|pay on time`,
        `${SHORTFALL} + ${MY_ORDER}|why|what happens|docket`,
        `in full|complete|full quantity|everything i order|what i order|whole order|full order|full amount + ${DELIVERY}|arrive|come|get|turn up|receive + !pay|payment|price`,
        `late|delay|short|slip + often|ever|usually|common|review|tend|how many|frequently|always|history|complaint|problem|issue|risk|chance|likely + !pay|payment|dated|notice`,
        "# * short|short by|# short|were missing|was missing|not all there|not add up|not match|miscount|wrong quantity|wrong count|fewer|left off|only # arrived|only # came|only # turned up|rest of my order|rest of the order + !minimum|case|dated|can i order",
        `miss|meet|hit|keep to|stick to|keep|slip + date|deadline|promise|delivery day|schedule + ever|always|usually|often|do you + !${EXPIRY}|pay`,
        `trust|let * down|consistent|consistently|accurate|accuracy|guarantee|as promised|when promised|when you say|reviews|reputation|service level + !price|${BANK_DETAILS}|message`,
        "get everything|get all|get the lot|get what|get exactly|receive everything|receive all|send everything|send all|all arrive|all turn up + pay for|order|paid for|ask for",
        "the rest|the remainder|the other # + where|what happened + !pay",
      ],
      hints: ["late|delay|short + !short of|work|open|stay"],
    },
    trading: {
      topic: "whether the firm is sound and still trading",
      asks: [
        "Are you still trading?",
        "Is the company financially sound?",
        "Is it true that you are going into liquidation?",
      ],
      cues: [
        "still trading|ceased trading|cease trading|stop trading|stopped trading|trading normally|trading as normal|trading as usual|are you trading|you are trading|be trading|keep trading|in business|out of business|still operating|operating normally|still open|close your doors|closing your doors|all well with|open for business|still going|still be supplying|still supplying|still be going|still be operating|still around|be around|still taking order|still accepting order|business as usual|going concern|solvent|insolvent|insolvency|solvency|liquidation|liquidator|administration|receivership|bankrupt|bankruptcy|go bust|going bust|gone bust|go under|going under|gone under|fold|wind up|winding up|wound up|closing down|close down|shutting down|shut down|creditor|financial|financially|finances|overdue accounts|accounts overdue|accounts * overdue|cash flow|in trouble|money trouble|company record|good standing + !how long have|how many years",
        "firm|company|business + sound|stable|healthy|secure|safe|ok|okay|alright|solid|good shape|struggling|closing|trouble|difficulty",
        "rumour|rumor|heard|hear|read|true|notice|worried|concern + closing|bust|trouble|debts|folding|ceasing|difficulties|struggling|shutting",
        "still be here|still be there|here next month|here in april|not going anywhere|stability|how is business|business going|business doing|firm doing|company doing|viable|afloat|debts|safe to pay|money safe|safe to order",
      ],
      hints: ["sound|stable + !that sound|it sound|the sound", "trading + !do you trade|did you trade|the trade"],
    },
    returns: {
      topic: "returns and refunds",
      asks: ["Do you take back unsold stock?", "What is your returns policy?", "Can I get a refund for damaged goods?"],
      cues: [
        "return|refund|refundable|money back|take back|take * back|send back|send * back|buy back|buyback|credit note|credit for|credit me|credited|exchange|replacement|replace|reimburse|damaged + !return my call|return call|return from|in return",
        `return|refund|take back|take * back|send * back|credit + unsold|${EXPIRY}|damaged|${GOODS}|policy + !on credit|credit terms`,
        "not sell|not shift|unsold|left over|leftover|surplus|overorder|over order|too many|too much|wrong item|wrong product|change my mind|faulty|broken|crushed|squashed|leaking|dented + what if|what happens|back|swap|collect|stuck with|policy|can i|do you + !price|short",
        "accept returns|take returns|returns policy|return policy|allow returns|do returns",
        "squashed|crushed|leaking|dented|burst + arrive|what if",
      ],
    },
    sellers: {
      topic: "what sells well",
      asks: [
        "What are your best sellers?",
        "What would you recommend for an office machine?",
        "Which lines are popular?",
      ],
      cues: [
        `${SELLS_WELL}|trending|hot seller|winner|top line|top product|other operator|other customer * buy|customers * order most|customers buy|people buy|people go for|offices * go for|offices * buy|offices * order|offices * like|office workers + !return|refund|take back|send * back|take * back`,
        `recommend|recommendation|suggest|suggestion|should i stock|would you stock|should i put|advice|advise|worth stocking + what|which|any|${GOODS}|office|machine + !pay|payment|${DELIVERY}|price|bank|who|where`,
        `shift|move|sell|go|goes + fastest|quickest|best|most|well|slowest + what|which|anything + !${PRICE}|${DELIVERY}|return|keep|last`,
        "other machines|other offices|other vending|operators|similar sites|typical office|most ordered|most bought|reorder most|order most|buy most|customer favourite|office favourite|must have|essential|trend + what|which|any",
      ],
      hints: ["seller|demand"],
    },
    status: {
      topic: "where an order is, or what is owing on it",
      asks: ["Where is my order?", "Have you received my payment?", "How much do I owe?"],
      cues: [
        `${MY_ORDER}|the order|the delivery|the shipment + where|status|update|news|eta|track|shipped|dispatched|despatched|on its way|on the way|gone out|left|still|happened|happening|yet|progress|not arrived|not come|not turned up|held up|was due|confirmed|on schedule + !${SHORTFALL}|${BANK_DETAILS}|return|refund|fee|charge`,
        `${MY_ORDER} + when|what time|arrive|due|coming|late|delayed|total|come to|how much|what is on|what is in|on time|expect + !${SHORTFALL}|${BANK_DETAILS}|return|refund|if`,
        "owe|owing|owed|outstanding|balance|amount due|total due|left to pay|still to pay|unpaid|paid up|order status|delivery status|status of|tracking|open order|pending order|any order|anything on order|has it shipped|has it been * dispatched|has it left|has it gone|where is it|where is my stuff|where is our stuff|where is my stock|where is our stock|van left|the total",
        "receive|received|get|got|come through|came through|go through|gone through|went through|land|clear|arrive|reach|see + my payment|our payment|the payment|my transfer|the transfer|my money|the money|my $|the $|my order|payment + did|has|have|confirm|yet + !back|refund",
        "my stock|our stock|the stock|the goods|our goods|my goods|it|the van|the driver|order + got to|on its way|on the way|en route|in transit|out for delivery|been dispatched|been shipped|been sent|gone out|left yet|shipped yet|left the warehouse|still coming|running late|held up + !how long|if|once|usually",
        "order #|order number|order no|week order|monday order|tuesday order|wednesday order|thursday order|friday order + where|when|status|update|news|dispatched|shipped|yet|arrive|coming|due + !if",
        "all square|square with you|all settled|we settled|we up to date|i up to date|account up to date|payments up to date|anything due|anything to pay|on my account|on our account|on the account|statement|what did i order|what have i ordered|what is on order|got my order|have my order|order go through|order confirmed|payment received|payment cleared + !bank|name",
        "when will it|when is it|when does it|when should it|what is going on|what happened|what is happening|what is the hold up + i have paid|i paid|we paid|just paid|have paid|was due|has not come|has not arrived|payment sent|sent the payment|transferred",
      ],
      hints: ["my order|our order", "status|eta|any update|any news|any sign"],
    },
  },
  otherSubjects: `${THE_FIRM}|${OFF_THE_JOB}`,
  nearMisses: [
    "How many vans do you have?",
    "Do you repair vending machines?",
    "Where is your warehouse?",
    "How long have you worked there?",
    "Is your packaging recyclable?",
  ],
  idiom: {
    ...OFFICE_ENGLISH,
    inHand: `${IN_HAND}|a case|of * cases|price list|lead time|invoice|trading|${BANK_DETAILS}|${EXPIRY}`,
  },
} satisfies Role<string>;
