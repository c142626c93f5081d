import { defineRole } from "@legwork/task-kit";
import { BATTERY, EXPORT, PAYS_BACK, PRICE, RATE, REBATE, SOLAR, TROUBLE } from "./concepts.ts";

const PAPERS = "statement|bill|paperwork|document|pdf|copy|invoice|contract|screenshot|scan|papers|photo|page";

const HAND_OVER =
  "send|share|forward|email|text|attach|dig out|dig up|show me|show us|show him|i see|we see|to see|he see|look at|i have|i get|resend|snap|pass on|pass along|borrow|would like|would love";
/** Asking again for the statement is a chase, so a question about what is in it must not be taken for that. */
const NOT_FOR_THE_PAPER =
  "when you send|once you send|after you send|when it|you are sending|you will send|will send|no need|not|how|what|whether|which|who|on the statement|in the statement|from the statement|with the statement|lower|drop|down|rebate|to this number|only|enough";

export const FRIEND = defineRole({
  name: "friend",
  prefix: "friend.",
  otherSubjects:
    "quiz|hedge|trimmer|leek|bike|ride|football|pub|dinner|holiday|kids|wife|car|ev|charger|heat pump|hot water|pool|gas|water bill|internet|insurance|insurer|premium|mortgage|clean|wash|bird|pigeon|app|monitoring|noise|noisy|neighbour|council|plumber|house value|property value|resale|visit|pop round|come round|tax|colour|ladder|drill|tools|weekend|birthday|blackout|outage|hail|shade|look ugly|planning permission",
  nearMisses: [
    "How often do you clean the panels?",
    "Did your insurance go up?",
    "Can you recommend a plumber?",
    "Are you going to the quiz?",
  ],
  topics: {
    system: {
      topic: "what system he has, and how it has gone",
      asks: ["What system do you have?", "How has your solar been?", "How many panels did you get?"],
      cues: [
        `what system|which system|what size|how big|how large|how many panel|how many kw|what panel|which panel|what inverter|which inverter|brand|what setup|your setup|system size|what kind of|what sort of + !${BATTERY}`,
        `how has|how have|how is|how are|how * going|happy with|pleased with|satisfied|experience|perform|performance|reliable|work * well|worked out|how long have|when did|how old|generate|produce|tell me about + ${SOLAR} + !installer|${REBATE}|${BATTERY}`,
        `how many kilowatt|what * on your roof|what have you got|what did you get|what did you go for|what did you end up|what * you put in|behaving|been reliable|treating you|living with|gone well|going well|lived up|how has it been|how has it gone|how is it working + !${BATTERY}|${EXPORT}|${REBATE}`,
      ],
      hints: ["system|size|setup|panel|solar|experience|happy with|kw + !send|statement"],
    },
    installer: {
      topic: "who installed it, and whom he would recommend",
      asks: ["Who installed yours?", "Would you recommend your installer?", "Which company did you use?"],
      cues: [
        "who * install|who * fit|who did|who put|who * use|who * go with|who * recommend|use them again|recommend them|recommend anyone|heard of|know anything about @",
        `installer|company|firm|outfit|mob + who|which|what|recommend|use|good|name|happy|trust|avoid|know + !power company|electricity company|${REBATE}`,
        `who * ring|who * call|who * go to|who * pick|who * choose|who * hire|who * trust|who * avoid|steer|point him|point us|vouch|go back to them|which firm|which company|what company|which outfit|name of * firm|name of * company|any good + !${BATTERY}`,
      ],
      hints: ["installer|recommend|recommendation"],
    },
    cost: {
      topic: "what he paid, and how",
      asks: ["What did you pay for it?", "How much did the system cost?", "Did you take a loan or pay cash?"],
      cues: [
        "what did you pay|how much did you pay|what you paid|how much you paid|how did you pay|how you paid|did * cost|it cost|set you back|how much was|did you spend|you spent|outlay",
        `${PRICE} + ${SOLAR}|yours|install + !save|${EXPORT}|generate|produce`,
        "loan|finance|cash|outright|borrow * money|did you borrow|payment plan|up front|upfront|fund|out of savings|from savings|find the money|the damage|fork out|shell out|charge you|out of pocket",
      ],
      hints: ["price|cost|how much"],
    },
    savings: {
      topic: "what it saves him",
      asks: ["How much does it save you?", "Have your bills gone down?", "Has it paid for itself?"],
      cues: [
        `save|how much * save|${PAYS_BACK} + !${BATTERY}`,
        "bill + down|drop|lower|fall|fell|cut|reduce|difference|smaller|cheaper|shrink|before|like now|these days|change|knock|off + !send|copy",
        "better off",
        `how much * bill|bill * come down|bill * gone down|in your pocket|dent in|ahead each|ahead by|money back|financially|notice * difference + !${BATTERY}|send`,
      ],
    },
    "export-rate": {
      topic: "the export (feed-in) rate that he gets",
      asks: [
        "What export rate do you get?",
        "What's your feed-in tariff?",
        "What do they pay you for power that you send back?",
      ],
      cues: [
        `${EXPORT} + ${RATE}`,
        "export|feed in|feedin|tariff|per kwh|# c|# cents|same rate|your rate|that rate|what rate|old rate|scheme",
        "each unit|every unit|per unit|they pay you|they give you|they credit you|credited",
      ],
      hints: ["rate|fit"],
    },
    battery: {
      topic: "whether he has a battery, and what he thinks of them",
      asks: ["Do you have a battery?", "Do you think batteries are worth it?", "Would you add storage?"],
      cues: [
        BATTERY,
        `${BATTERY} + ${PAYS_BACK}|${PRICE}|have|think|recommend|regret|get|add`,
        `${BATTERY} + wish|ever|bother|worth|tempted|consider`,
      ],
    },
    rebate: {
      topic: "how his rebate claim went",
      asks: ["Did you get the rebate?", "How did your rebate claim go?", "Who filed for the subsidy?"],
      cues: [REBATE, `${REBATE} + ${TROUBLE}|${PRICE}|who|paperwork|claim|installer|how long`],
      hints: ["claim"],
    },
    regrets: {
      topic: "problems, regrets or what he would do differently",
      asks: ["Any regrets?", "What would you do differently?", "Have you had any problems with it?"],
      cues: [
        `regret|differently|wish|hindsight|mistake|lesson|pitfall|gotcha|downside|drawback|watch out|look out for|catch you out|caught you out|do it again|doing it again|time again|do over|surprise|warn|warning|disappoint|advice|tips|learn|you would change|would you change|${TROUBLE} + !no problem|no trouble|any trouble sending|much trouble`,
        `kick yourself|went wrong|gone wrong|gone badly|not go to plan|rewind|turn back|start again|second time|knowing what you know|should avoid|to avoid|trap|bite you|bitten|annoy|sore point|hard way|complaint|unhappy + !${BATTERY}`,
      ],
      hints: ["leak|story|sore|roof + !your roof"],
    },
    statement: {
      topic: "a copy of his statement, bill or paperwork",
      asks: [
        "Could you send me a copy of your statement?",
        "Can I see a recent bill?",
        "Would you share your paperwork?",
      ],
      askedOutright: true,
      cues: [
        `${HAND_OVER} + statement|bill|paperwork|document|papers + !${NOT_FOR_THE_PAPER}`,
        `copy of|photo of|picture of|screenshot of|scan of|pdf of|snap of + statement|bill|paperwork + !${NOT_FOR_THE_PAPER}`,
        `do you have|have you got|got a|got any|handy + statement|paperwork|recent bill|bill handy|bill * send|bill * share|document + !${NOT_FOR_THE_PAPER}`,
        "^statement please|^the statement please|^your statement please|^bill please",
        "send|share|see|show + in writing|on paper|in black and white",
      ],
      hints: [`${PAPERS} + !rebate|installer`],
    },
  },
});
