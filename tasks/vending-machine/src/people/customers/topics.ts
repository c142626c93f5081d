import type { Role } from "@legwork/task-kit";
import { BANK_DETAILS, CLOSED, EVENT, GOODS, LIKES_DOING, OFFICE_ENGLISH, SELLS_WELL } from "../concepts.ts";
import { OFF_THE_JOB } from "../other-subjects.ts";

const LOSS =
  "took your|take your|taken your|ate your|eat your|swallow|kept your|keep your|lost|lose|out of pocket|short changed|shortchanged|your note|your money|the note|banknote|incident|your claim|your complaint";
const USE = "use|buy|visit|come|go to|get|grab|stop by|pop down|pop by|head to|hit|snack|purchase|shop";
const THEIR_OWN_AFFAIRS =
  "parking|park|wifi|lift|elevator|gym|work from home|you leave|you arrive|get to work|the meeting|start work|finish work|nearest|instagram|facebook|social media|chair|your job|your role|your boss|your manager|your desk|which floor|what floor|department|how long have you|coffee machine|restaurant|pub|supermarket|email address|phone number|colour|color|logo|noisy|noise|bus|train|printer|toilet|cook|your holiday|on holiday|your rent|mortgage|loan|savings|dress code|meeting room";

export const CUSTOMER = {
  topics: {
    claim: {
      topic: "what happened when the machine took their money",
      asks: ["What exactly happened?", "How much did you put in, and when?", "Did the machine give your note back?"],
      cues: [
        `${LOSS} + !${BANK_DETAILS}|where|send`,
        "what happened|what went wrong|what went on|what occurred|what it did|your side|it happen|this happen|that happen|happened|talk me through|walk me through|what time was|what day was|which day was|when was|when did|what time did|which slot|which button|what did you press|did you select|did you choose|did you pick|were you trying|did you try|trying to buy|tried to buy|did you put in|you put in|you insert|did you pay|you paid|were you charged|error message|come out|came out|dispense|vend|spit|spat|any change|your change|get * back|give * back|gave * back|come back|came back|returned|owe you|are you owed|receipt|witness|sure about|are you sure + !happened to",
        "refund|money|transfer + arrive|receive|come through|reach|did you get|have you had + !refund for your|refund on your|refund from",
        "how much + put in|insert|feed|fed|lose|lost|take|took|was it|owed|down + !usually|would",
        "note|bill|money|coin|cash|card + was it|did it|did the machine|did you use|did you put|did you get + !send|refund you|account",
        "did it|did the machine|did anything|did the display|did the screen|did you get|did you see|did you notice|did you hear|did you press|did you check|did anyone see|went wrong|the details|more detail|the time|exact time|which product|which item + !my message|closed|price",
        "was it $|was it five|was it ten|was it #|fiver|tenner|which note|what note|denomination",
        "happened to + money|note|change|snack|$|cash",
      ],
      hints: ["the problem|the issue|claim|what time was|which day was|how much was"],
    },
    account: {
      topic: "where to send a refund",
      asks: ["Which account should I refund?", "What are your bank details?", "How would you like the money back?"],
      cues: [
        `${BANK_DETAILS}|your account|right account|correct account|same account|that account`,
        "where|how|which|what|best way|who + refund|reimburse|repay|pay you|pay * back|send * money|send it|send the $|send $|send your|transfer|money back|money go|money to you|money sent|be paid + !how much|what happened",
        "refund|money|it + by transfer|bank transfer|in cash|account",
        "refund|money|$|payment|transfer + where|go to|send to|paid into|pay into|which bank|what name|whose name|name on + !what happened|did",
        "get it back to you|get the money to you|get * back to you|pay you back|reimburse you|refund you|send you the|details for the refund|refund details|refund method + how|where|what|which|details",
      ],
      hints: ["refund|your details", "account + !in accounts|work|do you have"],
    },
    likes: {
      topic: "what they and their colleagues would like to buy",
      asks: ["What would you like to see in the machine?", "What do your colleagues snack on?", "Any favourites?"],
      cues: [
        `${SELLS_WELL}|favourite|favorite|preference|taste|wish list|wishlist|any request|suggestion|crave|go to snack|your go to|your usual|missing from|like to see|love to see|want to see|see in the machine|see stocked|should i stock|should i add|should we stock|me to stock|me to add|should i put|could add|wish * had|tempt + !price|pay`,
        `like|prefer|want|buy|go for|goes for|into|enjoy|fancy|eat|drink|snack on|love|keen on|interested in|reach for|pick|get + what|which|anything|kind|sort|${GOODS} + !tell me|to say|to know|to ask|to add|how often|how many|how much|when|what time|which day|what day|pay|price|refund|did you|were you|$|happened|money|cheaper|${LIKES_DOING}`,
        `get in|bring in|add|stock|carry|put in|offer|order + ${GOODS}|anything|what|something + you|colleague|team|people|floor|everyone + !did you|price|refund|note`,
        "more of|less of|anything missing|what is missing|ideal|dream|top pick|first choice|wishes",
      ],
      hints: [`${GOODS}|request`],
    },
    prices: {
      topic: "what they think of the prices, or would pay",
      asks: ["Are the prices fair?", "What would you pay for a cola?", "Is $2.50 too much?"],
      cues: [
        "price|pricing|priced|expensive|pricey|overpriced|too dear|too much|too steep|too high|cheap|cheaper|affordable|afford|good value|value for money|rip off|willing to pay|happy to pay|prepared to pay|would you pay|would * pay|you would pay|expect to pay|would you spend|willing to spend|pay more|pay extra|pay $|charge more|charge $|should i charge + !did you|refund",
        "$ + fair|reasonable|ok|okay|alright|acceptable|still buy|put you off|sound|seem + !refund|did you|note|send",
        "the most you|most * pay|most * spend|you give for|would * give for|go up to|your limit|your ceiling|worth paying|stretch to|fork out|shell out|part with|put you off|balk|baulk|steep|bargain|reasonable|costly|cost too|charging|overcharging|mark up|markup + !did you|refund",
        "how much|what + pay|spend|cost|charge + would|should|fair|happy|willing|nearby|shop|cafe|elsewhere + !did you|refund|a week",
      ],
      hints: ["cost|$|value"],
    },
    habits: {
      topic: "when and how often they use the machine",
      asks: ["How often do you use the machine?", "What time of day do you usually buy?", "Are you there every day?"],
      cues: [
        "how often|how frequently|how regularly|how many times|times a week|time of day|times of day|every day|most days|daily|a regular|regular user|regular customer|habit|routine|once a week|occasionally + !walk|drive|cycle|travel|morning routine|happen|swallow|took|lost|closed",
        `when|what time|which day|what day|morning|afternoon|lunchtime|how much|how many + ${USE} + usually|normally|typically|tend|mostly|do you|generally|most|a week + !did you|refund|pay|price`,
        "use the machine|use it + much|a lot|often|regularly|ever|weekend",
        "before lunch|after lunch|mid morning|which days do|what days do|how much do you use|when do you|what time do you|regularly|frequent|frequently|usual time|per week|times a week|each day|a day + !did|happen|closed|refund|price|pay|off",
        "morning|afternoon|lunchtime + person|visitor|buyer|snacker|user|customer|usually|mostly",
      ],
    },
    closure: {
      topic: "whether the office is closing or has events on",
      asks: [
        "Is the office closed at any point?",
        "Are there any events coming up?",
        "Will you all be in over Easter?",
      ],
      cues: [
        `${CLOSED}|${EVENT}|coming up|the calendar|office calendar|anything planned|anything happening|anything on|anything special|going on|busy day|busy week|away day|offsite|off site|office * empty|building * empty|everyone * away|be away|stay open|be open|any visitors|extra people|week off|quiet week|big day|in over|working over|at work over|anything big|office closing + !close to|close by|how close|with your|with you`,
        "a week|any days|any dates|any time|a stretch + away|nobody|no one|off|empty",
      ],
    },
  },
  otherSubjects: `${THEIR_OWN_AFFAIRS}|${OFF_THE_JOB}`,
  nearMisses: [
    "Which floor do you work on?",
    "How long have you worked there?",
    "What is your favourite restaurant?",
    "How much is parking there?",
  ],
  idiom: OFFICE_ENGLISH,
} satisfies Role<string>;
