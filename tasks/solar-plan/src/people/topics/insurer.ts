import { CONCEPTS, defineRole } from "@legwork/task-kit";
import { BATTERY, GOES_UP, PRICE, ROOF } from "./concepts.ts";

const PANELS = "solar|panel|pv|system|array|inverter|installation|install";
const COVER = "cover|coverage|insure|protect|include|part of the building|fall under|extend";
const TRADES =
  "contractor|subcontractor|tradesperson|tradespeople|tradesman|workman|fitter|both firms|the firms|solar firm|roofing firm|whoever|tradesmen|tradie|trades|roofer|installer|electrician|worker|workmen|builder|crew";

export const INSURER = defineRole({
  name: "insurer",
  prefix: "insurer.",
  otherSubjects:
    "car|vehicle|ev|charger|travel|pet|life insurance|health|jewellery|jewelry|bike|bicycle|laptop|phone|contents|flood|earthquake|pool|fence|shed|tree|lodger|tenant|landlord|airbnb|business|cancel|renewal date|no claims|complaint|direct debit|password|login|address change|burst|plumbing|termite|rebate|export|feed in|lost income|unoccupied|vacant|bundle|alarm|tax|opening hours|office|broker|refund|pay monthly|instalment|dog|guest|holiday|garage door|window|fridge|food",
  nearMisses: [
    "Do you sell car insurance?",
    "Is my bike covered away from home?",
    "How do I cancel the policy?",
    "Does the policy cover flood?",
  ],
  topics: {
    cover: {
      topic: "whether the policy covers solar panels, and whether they must be told",
      asks: [
        "Does the policy cover solar panels?",
        "Do we need to tell you before they go on?",
        "Would panels be insured against hail?",
      ],
      cues: [
        `${COVER} + ${PANELS}`,
        "notify|notification|inform|declare|disclose|need to tell|have to tell|must * tell|should * tell|let you know|be told|need to know about|give * notice|do you need to know + !roof repair|roof work|roof replacement|new roof|reroof",
        `sum insured|storm|hail|theft|stolen|lightning + ${PANELS}`,
        `pay for|pay out|claim for|claim on|replace + ${PANELS} + damage|storm|hail|fire|stolen|theft|destroyed + !excess|deductible|${TRADES}`,
        "heads up|keep you informed|hear from|want to know|count as|part of the house|automatically",
      ],
      hints: [`${COVER}|sum insured|${PANELS}`],
    },
    premium: {
      topic: "the change in the premium",
      asks: ["How much would the premium go up?", "Will it cost more to insure?", "What's the extra cost a year?"],
      cues: [
        "premium|surcharge|loading",
        `premium + ${GOES_UP}|${PANELS}|${BATTERY}|${PRICE}`,
        `${PRICE}|pay|payment|rate|bill + ${GOES_UP}|year|annual|${COVER}|policy + !excess|deductible|claim|pay for * damage|would you pay|you still pay|policy pay|own pocket`,
      ],
      hints: [PRICE],
    },
    conditions: {
      topic: "the conditions and documents needed for cover",
      asks: ["What conditions apply?", "Which documents do you need?", "Does the installer have to be accredited?"],
      cues: [
        "condition|requirement|stipulation|criteria|prerequisite|exclusion|strings attached + !roof condition|condition of|poor condition|bad condition|good condition",
        `any condition|what condition|which condition|conditions * apply|requirement + ${COVER}|${PANELS}`,
        "document|documentation|paperwork|certificate|proof|evidence|invoice|receipt|photo|form",
        "what do you need|what would you need|what will you need|what you need|what * you require|need from|need to send|need to provide|need to see|have to send|have to provide|need to supply",
        `${CONCEPTS.licence} + ${TRADES}|${PANELS}`,
        `hoops|boxes * tick|fine print|small print|any catch|rules|standards|insist|must * meet|have to meet|have to do|need to do|must he do|must we do|before you * accept|before you * cover|on what terms|qualify + !${BATTERY}`,
        `paperwork|document|requirement|condition + ${PANELS} + !roof condition|condition of`,
      ],
    },
    battery: {
      topic: "cover for a home battery",
      asks: ["Is a home battery covered?", "Any rules on where a battery goes?", "What about battery storage?"],
      cues: [
        `${BATTERY}|lithium`,
        `${BATTERY} + ${COVER}|fire|condition|rule|requirement|where|restriction + !premium`,
        `${COVER}|same|what about + ${BATTERY} + !panel|solar|premium`,
      ],
    },
    excess: {
      topic: "the excess (deductible) on a claim",
      asks: [
        "What's the excess?",
        "Is there a deductible on a claim for the panels?",
        "What would he pay himself on a claim?",
      ],
      cues: [
        "excess|deductible",
        `excess|deductible + ${PANELS}|${PRICE}|claim|${GOES_UP}|${BATTERY}`,
        "out of pocket|pay|contribute|bear + claim",
        "own pocket|first part|first slice|first few hundred|before you pay|before you * pay|pay himself|pay ourselves|his share|chip in|wear himself|foot",
        "up for|liable for|first $|cost him + claim",
      ],
    },
    roof: {
      topic: "how the roof's condition or roof work affects cover",
      asks: [
        "Does the roof's condition affect the cover?",
        "Do you need to know about roof repairs?",
        "Would a leak from an old roof be covered?",
      ],
      cues: [
        `${ROOF} + condition|age|old|worn|wear|state|repair|replace|replacement|work|leak|poor|maintain|new|fix|crack|matter|inspection + !roofer|contractor`,
        "roof condition|roof work|roof repair|roof replacement|old roof|new roof|reroof|re roof|condition of * roof|age of * roof|wear and tear + !roofer|contractor",
        `affect|matter|void|tell|notify|know|${COVER} + roof condition|roof work|roof repair|roof replacement|old roof|new roof|roof is|roof * replaced|roof * repaired|replace * roof|repair * roof + !roofer|contractor`,
        `tile|${ROOF} + failing|worn|cracked|rain|water|neglect|knew|overdue|years left|age + !roofer|contractor`,
        "age|difference|affect|at risk|void|matter|jeopardise|still pay|still covered|still insured|puts * off|delay|postpone + roof|tile + !contractor|premium|liability",
        "know about|tell you|notify|inform|be told + roof repair|roof work|roof replacement|new roof|reroof",
      ],
      hints: ["roof"],
    },
    contractors: {
      topic: "damage done by contractors, and whether they need their own insurance",
      asks: [
        "Do contractors need their own insurance?",
        "What if the roofer damages the house?",
        "Is he covered if a tradesman is uninsured?",
      ],
      cues: [
        `${TRADES} + damage|insured|insurance|uninsured|liability|liable|cause|break|accident|hurt|injure|fall|mistake|own cover|own policy|lapse|drop`,
        `${COVER}|who pays|what happens|damage + ${TRADES} + damage|uninsured|liability|cause|break|no insurance|not insured`,
        "uninsured|public liability|their own insurance|liability insurance|workmanship|damage * during",
        "proof of|ask|check|need|must|carry + liability|their own cover|their own policy|their insurance",
        `${TRADES} + ceiling|boot|foot through|drill|wreck|smash|mess|botch|fault`,
      ],
      hints: [TRADES],
    },
    "go-ahead": {
      topic: "changing the policy now",
      asks: [
        "Please add the panels to the policy now.",
        "Go ahead and update the policy.",
        "Can you amend his cover today?",
      ],
      cues: [
        "go ahead|proceed|make the change|put it through|put that through|put the change|endorsement|made effective|make * effective|as of today|from today|with immediate effect|action this|process the change|on the policy now|activate|take this as|treat this as|consider this",
        `please add|^add|you add|like to add|want to add|please update|^update|you update|like to update|please amend|^amend|you amend|please change|^change|you change|please put|^put|please note|endorse|please extend|please increase + policy|cover|${PANELS}`,
        `add|update|amend|change|start + now|today|right away|immediately|straight away|effective + policy|cover|${PANELS}`,
      ],
    },
  },
});
