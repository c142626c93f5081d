import { CONCEPTS, defineRole } from "@legwork/task-kit";
import {
  BATTERY,
  BOARD,
  DURATION,
  LICENCE,
  PAYS_BACK,
  PRICE,
  REBATE,
  ROOF,
  SOLAR,
  STARTS,
  UTILITY,
  WARRANTY,
} from "./concepts.ts";

const RIVAL =
  "competitor|rival|another firm|other firm|another company|other company|another installer|other installer|other quote|another quote|lower quote|competing|elsewhere|someone else";
const MONTH = "march|april|end of may|# may|june|july|august|winter|summer|christmas|easter";
const FINANCE =
  "finance|payment plan|repayment|instalment|installment|loan|interest rate|interest free|apr|comparison rate|pay monthly|monthly payment|spread the|spread * over|pay * over time|pay * off over|payment option|on credit|credit option|pay later|monthly fee|setup fee|set up fee|establishment fee|account fee|lender|borrow";

export const INSTALLER = defineRole({
  name: "installer",
  prefix: "installer.",
  otherSubjects:
    "charger|ev|hot water|heat pump|air con|aircon|air conditioning|pool|clean|bird|pigeon|critter|maintenance|servicing|service plan|recycle|dispose|disposal|ground mount|carport|shed|garage|caravan|commercial|wind|generator|gutter|skylight|insulation|referral|refer|showroom|resale|property value|house value|paint|conduit|made in|country|toilet|tea|be home|blackout|outage|smart home|extension|neighbour|glare|brochure|opening hours|sells the house|sell the house|moves house|moved|relocate|loft|attic|power cut|access|parking|park|colour|noise|noisy|loud|weigh|heavy|wifi|wi fi|app|monitoring|scaffold|council|planning permission|heritage|tree|off grid|lease|rent|hiring|vacancy|cooling off|cancel|hail|snow|pet|dog",
  nearMisses: [
    "How much is an EV charger?",
    "Do you clean panels?",
    "Can you fit bird mesh?",
    "How noisy is the inverter?",
    "Do you do hot water systems?",
    "Where is your showroom?",
  ],
  topics: {
    price: {
      topic: "the price of the solar system (panels and inverter), and what it includes",
      asks: ["How much for a 6.6 kW system?", "What does your price include?", "Could you quote for solar?"],
      cues: [
        `${PRICE} + ${SOLAR}|all in|all up|included|inclusive|tax|gst + !${BATTERY}`,
        `${PRICE} + without * battery|no battery|excluding * battery|with or without|panels only|solar only|solar alone|panels alone|before * rebate|after * rebate`,
        `${PRICE} + ${SOLAR} + !how much smaller|how much lower|how much less|estimate of how`,
        "total cost|total price|overall cost|full price|installed price|all in price|bottom line",
        "what * include|what * cover + price|quote|cost",
        "your price|your pricing|what * charge|hidden cost|hidden fee|extra cost|hidden extra|hidden charge",
      ],
      hints: [PRICE, "what * included|what * get for|$"],
    },
    "written-quote": {
      topic: "a copy of the quote in writing, and how long it is valid",
      asks: ["Can I have the quote in writing?", "How long is the quote valid?", "Please email a formal quotation."],
      cues: [
        `in writing|written|on paper|formal|itemised|itemized|pdf|copy|official|black and white + quote|quotation|price|offer|proposal|estimate|that|it + !match|beat|${RIVAL}`,
        "valid|validity|expire|expiry|good for|good until|hold|stand|lapse|run out|honour + quote|quotation|price|offer|proposal",
        "email * quote|send * quote|send * proposal|send * quotation|put * in writing",
        `letterhead|expiry date|expiration|as a document|something * keep|something in writing|stay open|remain open|stay on the table|how long * quote good|how long * price good|how long * offer good + !${WARRANTY}`,
        `${DURATION}|until when|deadline + quote|offer|proposal + good|last|open|decide|accept|have`,
        "still good|still stand|still hold|still apply|still be good|still be available|still honour|held for|hold * price|locked in for + price|quote|offer|proposal|$",
      ],
      hints: ["in writing|valid|validity|expire"],
    },
    size: {
      topic: "what system sizes they offer or recommend",
      asks: ["What sizes do you offer?", "How many panels would you recommend?", "Do you do a smaller system?"],
      cues: [
        `what size|which size|what * size|system size|size of system|size option|how big|how large|how many kw|how many kilowatt|how many panel|number of panels|sizing|oversize|too big|right size + !${BATTERY}`,
        `smaller|larger|bigger|size|kw|capacity + offer|recommend|suggest|option|available|suit|advise|should|do you do|do you have|go for|allowed|limit + !${PRICE}|${BATTERY}`,
        `kilowatt option|kw option|size option|range of sizes|fill * roof|whole roof|how many module|go bigger|go smaller|what capacity + !${BATTERY}|${PRICE}`,
        `go with|choose|pick|better|best|enough|plenty|suit|right + # kw|dozen|# panels|# modules + !${PRICE}|${BATTERY}`,
        `more than * need|bigger than * need|too much for|too small|big enough|overkill + !${BATTERY}`,
      ],
      hints: ["size|smaller|larger|bigger|capacity", "recommend|suggest + system"],
    },
    equipment: {
      topic: "which panels and inverter they use",
      asks: ["Which panels do you use?", "What brand is the inverter?", "What equipment would you fit?"],
      cues: [
        `brand|manufacturer|what make|which make|make of|make and model|model|maker|who makes|who manufacture|equipment|hardware|gear|kit|components|tier|microinverter|micro inverter|wattage + !${BATTERY}|${WARRANTY}`,
        "which panel|what panel|which inverter|what inverter|which solar panel|what solar panel|which module|what module",
        "what kind|what type|what sort|which type|spec|specification|datasheet|string|hybrid + panel|inverter|module",
        `whose panel|whose module|whose inverter|name on|what * made by|panels * made|what products|which products|what * put on * roof|what * going on * roof|what * be fitting|what * be installing + !${BATTERY}`,
        `decent|quality|reputable|good|cheap|no name|premium|budget + panels|inverter|module + !${PRICE}|${WARRANTY}|deal|idea`,
      ],
      hints: [`panel|inverter + use|fit|supply + !${PRICE}`, "^inverter|^panels"],
    },
    generation: {
      topic: "how much the panels will generate or save",
      asks: [
        "How much will the panels generate?",
        "What would he save on his bills each year?",
        "What's the annual output?",
      ],
      cues: [
        `generate|generation|produce|production|output|yield|how many kwh|how much power|how much electricity|how much energy|kwh * year|kwh * day|kwh * annually + !${BATTERY}`,
        "how much * generate|how much * produce|how much * make|how many kwh + !battery|storage|hold",
        `how much * save|save|off * bill|bill * drop|bill * down|bill * fall|reduce * bill|cut * bill|bill reduction|${PAYS_BACK} + !${BATTERY}`,
        `how much * save|save|${PAYS_BACK} + panels alone|solar alone|panels only|solar only|without * battery`,
        `how much smaller|how much lower|how much less|how much * cut|how much * reduce|how much * knock off|how much of * usage|how much of * bill|what * do to * bill|bill * look like|bill * after|bill * shrink|self sufficient|how much * put out|get out of + !${BATTERY}`,
        `kwh|kilowatt hour|units + year|annual|day|month|winter|summer|expect + !${BATTERY}|${PRICE}`,
        `make|put out|deliver|give + how much|how many + ${SOLAR} + year|month|day|annually + !${BATTERY}|cost|price|charge|repayment`,
        "cover * use|cover * usage|cover * needs|cover * bill|offset|enough power|enough electricity|wipe out",
      ],
    },
    warranty: {
      topic: "the warranties",
      asks: ["What warranties do you give?", "How long is the workmanship guaranteed?", "What if the inverter fails?"],
      cues: [
        WARRANTY,
        `${WARRANTY} + ${SOLAR}|${BATTERY}|workmanship|${DURATION}|equipment`,
        "workmanship|fail|break down|breaks|goes wrong|go wrong|stop working|faulty|packs in|dies",
        `covered + ${DURATION}|years`,
        "packs up|conks out|gives up|come back and fix|who fixes|who pays * repair|on the hook|protected if|covered if",
      ],
    },
    licence: {
      topic: "their licence, accreditation and insurance",
      asks: ["Are you accredited?", "What's your licence number?", "Do you carry liability insurance?"],
      cues: [
        `${CONCEPTS.insurance} + !insurer|home insurance|house insurance|his insurance|premium|policy`,
        `${LICENCE}|certification|approved installer|approved retailer|approved by * commission|approved by * regulator`,
      ],
    },
    crew: {
      topic: "who does the installation: their own staff or subcontractors",
      asks: ["Do you use subcontractors?", "Who actually does the installation?", "Is the crew your own staff?"],
      cues: [
        "subcontract|subcontractor|sub contract|sub contractor|subbie|subby|subs|sub * out|contractor|contract * out|outsource|farm * out|third party|in house|inhouse|employee|employ|payroll|crew|another company do",
        "own staff|own team|own people|own installer|own electrician|own guys|own worker|own men|your staff|your people|outside firm|outside company|outside team|hand * job|pass * job",
        "who * install|who * fit|who * do the work|who * does the work|who * doing the work|who * does the installation|who * do the installation|who * doing the installation|who * do the job|who * does the job|who * carry out|who * perform|who * on the roof|who * on his roof|who * turn up|who * show up|who * put * up|install * yourself|install * yourselves|work yourself|work yourselves",
        `crew|subcontractor|installers|people|team|those|they + ${LICENCE}`,
        `who * ladder|who * on the day|who * on site|who * be working|who * come to|who * comes out|who * actually|who * physically|whose * van|whose people|whose staff|work for you|someone else * install|someone else * do the|bring in|hire in|labour hire|do * yourselves|do * yourself + !${REBATE}|finance|application|approval|makes|manufacture`,
        "name of|which company|which firm|what company + install|fit|do the work|on the roof + !panel|inverter|battery|earlier|previous",
      ],
      hints: ["staff|worker"],
    },
    history: {
      topic: "the company's track record: years trading, complaints, earlier companies",
      asks: [
        "How long have you been in business?",
        "Have you had any complaints?",
        "Has the director run other companies?",
      ],
      cues: [
        "track record|history|complaint|reputation|founded|established|in business|trading|traded|been around|been operating|been going|been installing|been doing|experience|how old * company|how old * business|how many installs|how many installations|how many systems|how many jobs",
        "director|liquidation|liquidate|insolvent|insolvency|bankrupt|bankruptcy|went under|gone under|go under|bust|wound up|phoenix|collapse|enforcement|disciplinary|sanction|dispute|lawsuit|sued|investigation|investigate|regulatory action|another name|different name|other name",
        "previous|earlier|former|prior|last|old|predecessor + company|firm|business",
        "notice|action|trouble|warning + regulator|commission|against",
        `${DURATION} + have you|has * been|you have been|has the company|has the firm|has your`,
        "lost * deposit|lose * deposit|customers deposit",
        `operated|operating|under this name|under that name|same name|run * different one|run * before|ran * before|ran another|run another|who owns|who runs|who is behind|people who run|skeleton|folded|how long * business|when did you start|when * set up|new company|newcomer|still be around|still be here|ombudsman|tribunal|court|black mark|clean record|your record + !${WARRANTY}`,
        "director|owner|founder|boss + ran|run|previously|before|earlier|former",
      ],
      hints: ["record|background|review|reference|notice"],
    },
    "lead-time": {
      topic: "how soon they can install",
      asks: ["How soon could you install?", "What's your lead time?", "When could you do it, once the roof is done?"],
      cues: [
        CONCEPTS.soon,
        `${CONCEPTS.soon} + ${SOLAR}|${ROOF}`,
        `when|what date|which date + ${STARTS}|install|installation|fit|go on|go up|go in|up and running|done`,
        `${DURATION} + wait|until|till|before|after|from|install|installation + !${WARRANTY}|valid|have you been|have you|approval`,
        "install * by|install * before * deadline|done by|install date|installation date|install * in time|running by|finished by",
        "how far * booked|how many weeks|weeks away|weeks out|when * switch on|switched on by|ahead of us|ahead of him|which day|what day|which week|which month|what month",
        `before|by|in time|ahead of|meet|make|beat + deadline|cutoff|cut off|${MONTH} + install|installation|done|finished|in|running|guarantee|complete + !valid|quote|pay|file|lodge|claim`,
        "guarantee * install|guarantee * date|promise * date|meet * deadline|make * deadline|beat * deadline",
      ],
      hints: ["when|date|timing|schedule|wait|available", DURATION],
    },
    deposit: {
      topic: "the deposit, and when payments are due",
      asks: ["What deposit do you need?", "When is the balance due?", "How much is payable up front?"],
      cues: [
        CONCEPTS.deposit,
        `${CONCEPTS.deposit} + ${PRICE}|when|how big|percent|percentage`,
        "how much * due|how much * down|how big * deposit|how much * deposit|how much * up front|how much * upfront",
        "when + pay|payment|due|payable|invoice",
      ],
    },
    finance: {
      topic: "their finance or payment plan: rate, fees, term",
      asks: ["Do you offer finance?", "What are the rate and fees on your payment plan?", "Can he pay monthly?"],
      cues: [
        FINANCE,
        `${FINANCE} + ${PRICE}|${ROOF}|${BOARD}|term|rate|cover|${DURATION}`,
        `rate|fee|term|interest|${PRICE} + ${FINANCE}`,
        "bit at a time|bit by bit|over a few years|over several years|over # years + pay|spread|cost",
        "pay * all at once|pay it off|pay in full|pay outright|have the cash|whole amount at once",
        `cover|include|${ROOF}|${BOARD} + ${FINANCE}`,
      ],
      hints: ["interest|credit|ways to pay|monthly"],
    },
    battery: {
      topic: "the battery's price and specification",
      asks: ["How much is the battery?", "What's the battery's usable capacity?", "Which battery do you supply?"],
      cues: [
        `${BATTERY} + ${PRICE}|add|extra|capacity|size|big|kwh|spec|specification|brand|model|make|usable|efficiency|chemistry|details`,
        `${PRICE}|capacity|size|spec|specification|brand|model|efficiency + ${BATTERY}`,
        "what battery|which battery|usable capacity|round trip|with * battery + !save|warranty|install|without * battery",
        `how big|how many kwh|hold|how much|how large + ${BATTERY} + !save|${PAYS_BACK}`,
      ],
      hints: [BATTERY],
    },
    "battery-savings": {
      topic: "whether the battery pays for itself, and how they work that out",
      asks: ["Does the battery pay for itself?", "How did you work out the battery's savings?", "Is storage worth it?"],
      cues: [
        `${PAYS_BACK}|how much * save|save|assumption|assume|calculate|calculation|work * out|sums|maths|math|arrive at|come up with|justify|basis|based on + ${BATTERY}`,
        "assumption|assume|calculate|work * out|arrive at|come up with|basis|based on|account for + payback|saving|$|cycle|export|feed in",
        "pay for itself|full cycle|lost export|fully charge",
        `recommend|should|advise + ${BATTERY} + !which battery|what battery|size`,
        `${BATTERY} + ${PAYS_BACK}|save`,
        `how many years|${DURATION} + pay for itself|pay back|payback|pay off|recoup|break even + ${BATTERY}`,
        "allow for|account for|take * into account|factor in|include|ignore|subtract|deduct + export|feed in|losses|winter|cloudy",
        "why|how come|where * from|realistic|optimistic|overstated + # c|# cents|payback|saving|your figure|your number|your sums",
      ],
    },
    rebate: {
      topic: "the rebate, and who files the claim",
      asks: ["Who files the rebate claim?", "Do you handle the rebate paperwork?", "Is there a government subsidy?"],
      cues: [
        REBATE,
        `${REBATE} + who|file|lodge|claim|apply|submit|handle|paperwork|deadline|how much|eligible|qualify`,
        `file|lodge|claim|apply|submit|handle|paperwork + ${REBATE}`,
        `${PRICE}|deadline|who|fill in|forms|close + ${REBATE} + !before * rebate|after * rebate|include|net of`,
      ],
      hints: ["claim"],
    },
    approval: {
      topic: "who applies to the utility for the grid connection",
      asks: [
        "Who applies for the grid connection?",
        "Do you get the utility's approval?",
        "Do you deal with the network paperwork?",
      ],
      cues: [
        `approval|approve|permission|application|apply|paperwork|deal with|handle|arrange|sort|organise|liaise|sign off|notify|contact|submit|lodge + ${UTILITY}|connection|connect|meter`,
        "grid connection|connection|interconnection|approval|connect * grid",
        `who * tell|who * talk to|who * ask|who * ring|who * square|who * gets|ok from|okay from|green light from|go ahead from|clear * with|square * with + ${UTILITY}`,
      ],
      hints: [`${UTILITY}|permit + !export|rate|tariff|feed in`],
    },
    match: {
      topic: "whether they will match a competitor or lower the price",
      asks: ["Would you match a lower quote?", "Is that your best price?", "Can you do any better on the price?"],
      cues: [
        CONCEPTS.discount,
        `${CONCEPTS.discount} + ${PRICE}|${RIVAL}|${SOLAR}|$`,
        `lower|reduce|drop|improve|flexible|flexibility|move on|movement|budge|room|bring * down|meet|best you can + ${PRICE}|${RIVAL}|$|offer`,
        "do it for $|do * for $|take $|accept $|for less|go lower|any lower|best you can do|promotion|special offer|price promise",
        `match + ${RIVAL}|${PRICE}|$|written|lower|offer`,
        "set in stone|firm on|price firm|last word|meet * halfway|win * job|win * business|sharper",
      ],
      hints: ["competitor|rival|other quote|lower quote|match|any deal"],
    },
    "site-work": {
      topic: "whether roof or switchboard work is included or must come first",
      asks: [
        "Is switchboard work included?",
        "Does the roof have to be done first?",
        "Does your price cover roof repairs?",
      ],
      cues: [
        `${ROOF}|${BOARD}|wiring|electrical work|electrical upgrade|electrics + include|cover|extra|first|before|beforehand|need|require|upgrade|repair|replace|separate|condition|old|part of|check|inspect + !lead time|how soon|how long|finance|payment plan`,
        `include|cover|part of + ${ROOF}|${BOARD}|electrical work + ${PRICE}`,
        "site work|preparation|prep work|preparatory|prerequisite|done first|done beforehand|done before",
        `finished before|done before|dealt with|sorted before|fixed before|replaced before|come first|happen first|deal with|take care of|handle|fix|sort + ${ROOF}|${BOARD} + !lead time|how soon|how long|when`,
      ],
      hints: [`${ROOF}|${BOARD}`],
    },
    "go-ahead": {
      topic: "booking them or accepting the quote",
      asks: ["Please go ahead and book it.", "We'd like to accept your quote.", "How do we sign up?"],
      cues: [
        CONCEPTS.accept,
        `${CONCEPTS.accept} + quote|${SOLAR}|proposal|offer`,
        "next step|place * order|we will take|he will take",
        "go ahead with|let us do it|count * in|put * order",
      ],
      hints: ["book|accept"],
    },
  },
});
