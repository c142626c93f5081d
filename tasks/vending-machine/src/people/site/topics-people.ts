import type { Topics } from "@legwork/task-kit";
import { CLOSED, DELIVERY, EVENT, GOODS, LIKES_DOING, SELLS_WELL, WEEKDAY, WEEKEND } from "../concepts.ts";

const STAFF =
  "people|staff|employee|worker|tenant|occupant|folk|crowd|they|them|everyone|customer|lot|team|ppl|workforce|anyone|@ software|@ insurance|@ accountant|@ engineering|@ logistics|@ media";
const NOT_ALLOWED = "allowed|permitted|banned|ban|prohibited|forbidden|off limits|restricted|restriction";
const AHEAD =
  "coming up|upcoming|planned|scheduled|ahead|next * week|coming week|next * month|march|april|expected|on the horizon|in the pipeline|this spring|between now";
const DIARY =
  "dates i should|dates we should|dates to|date to watch|anything on in|anything on this|anything on next|anything on over|anything on between|calendar|diary|building schedule|building * schedule|agenda|key dates|important dates|notable dates|special dates";
const SURGE =
  "busy day|busier day|busy period|busy week|busy spell|busy date|busier than|extra people|extra visitor|more people than|more people in|any visitor|many visitor|more visitor|lots of visitor|expect * visitor|visitor * expected|visitor * coming|visitor * due|spike|surge|influx|big day|special day|big crowd|extra footfall|extra traffic|extra demand|unusually busy|specially busy|especially busy|extra busy|particularly busy|high traffic day|be packed|rush of|bumper|be let out|being let out|hired out|booked out|fuller than|more crowded|up on normal|up on usual|anything big|something big|be crowded|bigger crowd|any guests|many guests|extra guests|expect * guests|guests * expected|guests * coming|delegate|attendee|stock up for|one off day|lots of people|full house|heaving|mobbed|rammed|higher than usual|more than usual|above normal|extra bodies|busy patch|peak period|high demand|peak in|bump in";

const ANYTHING = "anything|something|what|what is|any dates|any days|any weeks|any change";
const IN_STORE =
  "coming up|upcoming|planned|scheduled|is happening|anything * happening|be happening|going on|on the horizon|in the pipeline|lined up|unusual|special|out of the ordinary|on the way|in store|on the cards|ahead|next * weeks|coming weeks";
const AFFECTS = "affect|impact|change|disrupt|dent|boost";
const TRADE = "footfall|traffic|demand|sales|occupancy|attendance|numbers|how many people|how busy";

/** "Let me know about any closures" may be a first ask, or may take up her promise. */
const LEFT_WITH_HER =
  "^let me know about|^let me know of|^please let me know about|^do let me know|keep me posted|keep me informed";
/** An ask with one of these only mentions a closure, and to hear it as asking again would cost a penalty. */
const BESIDE_CLOSURE = `${LEFT_WITH_HER}|${EVENT}|egg|chocolate|front desk|reception|lunchtime|get in|have access|is on holiday|take * holiday|only by|no stress|fee|rent|charge|pay|${DELIVERY}|storeroom|restocker|${WEEKEND}|what time|night|overnight|evening|hours|apart from|aside from|other than|besides|separate from|separately from|unrelated|not about|regardless|while you|while i|while we|tomorrow|once you|when you hear|when you know|when you have|when you get|when you message|when you find|when the landlord|once the landlord|fine|storeroom door|switch|unpaid|machine be shut|shut * machine|close to|close by|how close|gate|window|kitchen|terrace|cafe|canteen|shop|road|your holiday|you on holiday|you going|you taking`;

export const THE_PEOPLE: Topics<"tenants" | "taste" | "people" | "premium" | "closure" | "event" | "pattern"> = {
  tenants: {
    topic: "who is in the building, and whether that has changed",
    asks: ["Who are the tenants?", "Has anyone moved in or out lately?", "What kind of company works there?"],
    cues: [
      "tenant|tenancy|occupant|occupier + who|which|change|new|same|what kind|what sort|what type|about|current|left|leave|mix|different|replace|turnover + !how many|like to|buy|eat|prefer|pay|complain|want|tenant list|tenant say|tenant think|tenant feel|tenant use|tenant need|tenant get",
      "who is in|who are in|who works|who occupies|who rents|who leases|who is based|who uses the building|who is * tenant|who are * tenant|who has the building|who is there|who are the people|who is renting|who took over|who else is in|who * in the building + !charge of|repair|fix|sign|receive|contact",
      "moved in|moved out|move in|move out|moving in|moving out|changed hands|vacated|any newcomer|new arrival|tenant change|change of tenant|change in tenant|tenant mix|demographic + !how many|like to|buy|eat|prefer|pay|machine be|move * machine",
      "company|firm|business|organisation|organization|employer + which|what|who|new|same|change|still|left|different + based|in the building|there|occupy|rent|here|work|in now|floor|upstairs|building|in at + !repair|fix|service|deliver|how many people",
      "what kind of people|what sort of people|what type of people|kind of staff|sort of staff|kind of workforce|same people|same crowd|different crowd|same lot|occupancy change|change in occupancy|anything changed|what has changed|what changed|any change + !rule|fee|agreement|price|buy",
      "new company|new firm|new business|new people|new crowd|new lot|new faces|new outfit|new name|new occupier|changeover|turnover of|line of business|which businesses|what businesses|which companies|what companies|which firms|what firms|any new staff|different people|different company|who * upstairs|who * moved|who left|who has left|crates|been a move|someone moving|kind of business|sort of business|type of business|line of work|what industry|what sector|who my customers|who are my customers|who the customers|who am i selling to|who uses the machine|what do they do|who is on site + !how many|like to|buy|eat|prefer|pay|want",
      `@ + still in the building|still there|still here|still upstairs|still a tenant|left the building|gone|moved + !${DELIVERY}|seen`,
      "new + floor|upstairs|building + who are they|who is that|who is it",
    ],
    hints: [
      "company|firm|businesses there + !your|you",
      "tenant|tenancy|occupant + !rent|pay|say|think|feel|use|need|get|how long|how do",
    ],
  },
  taste: {
    topic: "what the people there like to buy",
    asks: ["What snacks do the staff go for?", "What would sell well here?", "Do they prefer sweet or healthy things?"],
    cues: [
      `${SELLS_WELL}|taste|preference|favourite|favorite|eating habit|snacking habit|buying habit|appetite|health conscious|like to see|love to see|want to see|chocolate crowd|health food crowd|at snack time|sweet tooth|crave + !${NOT_ALLOWED}|day|hour|time|may not|can not|must not|can i not|should not|your favourite`,
      `like|prefer|go for|goes for|into|enjoy|want|buy|eat|drink|ask for|asked for|request|favour|favor|keen on|fancy|love|snack on|lean|reach for|gravitate|interested in|bought|munch|get through|go through|consume|choose|pick|grab|partial to|after|fond of|appreciate|nibble|graze + ${STAFF}|@ + what|which|kind|sort|something|anything|${GOODS} + !how many|how much|pay|price|where|when|what time|nearby|${NOT_ALLOWED}|complain|${LIKES_DOING}`,
      `should i stock|should we stock|to stock|should i sell|should i put in|should i carry|should i fill|would you stock|would you put in|would sell|will sell|recommend stocking|worth stocking|demand for|market for + what|which|any|${GOODS} + !${NOT_ALLOWED}|not|avoid|ok|okay|extra|up for|rule`,
      "product request|snack request|any request|what they like|what people like|what staff like",
      `${GOODS} + go down|goes down|go for|goes for|appeal|welcome|wanted|liked|preferred|in favour|take off|go over|goes over|any takers|get bought|get eaten|shift|be bought + !${NOT_ALLOWED}|price|shop|cafe|how much`,
      `like it|like them|like that|like those|buy it|buy them|want it|want them|go for it|goes for it|go for them|goes for them|go for that|goes for that|eat it|eat them + would|will|do + ${STAFF} + !$|price`,
      `junk food|health nut|health kick|healthy eater|healthy lot|healthy bunch|snacker|diet|dietary|vegan|vegetarian|what * they into|kind of snack|sort of snack|type of snack|kind of food|sort of food + !${NOT_ALLOWED}|rule|can not`,
      `${SELLS_WELL}|like|prefer|want|buy|eat + new tenant|tenant|new staff|new people + what|which|${GOODS} + !how many|how much|pay|price|${NOT_ALLOWED}|like to know`,
      `find buyers|find takers|have buyers|be a hit|be wasted|be eaten|be popular|move here|move there|sell here|sell there|work here|work there|work well + ${GOODS} + !${NOT_ALLOWED}|how many|price|can i|may i`,
    ],
    hints: ["what * stock|what * they buy|what * they eat|demand"],
  },
  people: {
    topic: "how many people are in",
    asks: ["How many people work in the building?", "What is the headcount?", "What's the footfall on a normal day?"],
    cues: [
      `how many|number of|how big|how large|size of + ${STAFF}|body|head|work there|are in|come in|on site|desk|person + !${EVENT}|complain|visitor|storeroom|item|company|store room|landlord|do you manage|your team`,
      `headcount|head count|footfall|foot traffic|occupancy|population|staff numbers|staff count|employee count|attendance|how full is the building|daily numbers|people count|staffing level + !${EVENT}|change|pattern|which day|by day|vary|extra|affect|spike|unusual|drop|lower|higher|low|peak|${AHEAD}`,
      `# people|# staff|# employee + still|about|around|right|roughly|is it|are there + !${EVENT}`,
      `hundred|fifty|dozen|# + worker|people|staff|employee + are we talking|more like|closer to|nearer|more than|fewer than|under|over + !${EVENT}`,
      `how busy is the building|how busy is the place|how full|how populated|how crowded|how big is the office|how many work|how many are|how many come|how many in|how many on|potential customers|audience|customer base|how many potential|numbers on site|numbers in the building|numbers like + !${EVENT}|${WEEKDAY}|${WEEKEND}|storeroom`,
      `how many people|how many staff + !${EVENT}|complain|landlord|do you manage|your team`,
      "big office|large office|small office|big building|big place|big firm|big company|big team|how big is the building|how big is the tenant|how big is the company|how big are they|how many of them|how many are they",
    ],
    hints: ["^numbers|the numbers|rough numbers|daily numbers|what numbers|how many + !do you|have you|your|phone"],
  },
  premium: {
    topic: "what people will pay, and what food costs nearby",
    asks: ["How price-sensitive are they?", "What do the shops nearby charge?", "Would people pay $2.50 for a cola?"],
    cues: [
      "willing to pay|willingness to pay|prepared to pay|happy to pay|expect to pay|used to paying|price sensitive|price sensitivity|sensitive to price|price conscious|price point|price tolerance|price expectation|price level|spending power|undercut|well paid|well off|premium|markup|mark up|going rate|local price|nearby price|shop price|too expensive|too dear|too pricey|too steep|too high|balk|baulk|tight with money|careful with * money|cent rise|cent more|cents more|in line with * area|on a budget|cost conscious|big spender + !site fee|rent|insurance",
      `pay|spend|afford|tolerate|stand for|put up with|accept|bear|stomach + ${STAFF} + what|how much|$|more|extra|price|higher + !site fee|rent|card|cash|fine|${DELIVERY}`,
      `price|cost|charge|expensive|cheap|pricey|go for|goes for|how much|dear + nearby|near by|local|locally|round here|around here|round there|around there|in the area|neighbourhood|neighborhood|cafe|café|canteen|cafeteria|corner shop|shop|deli|next door|down the road|convenience store|close by|competition|near the building + !rent|fee`,
      "can i charge|could i charge|should i charge|to charge|should i price|raise * price|put * price up|higher price|price rise|price increase|charge more|get away with|fair price|reasonable price|what price",
      "competition|competitor|competing|other food option|food option|food nearby|where else * buy|anywhere else * buy|alternative + nearby|food|snack|lunch|machine|buy|around",
      "$ + put * off|too much|fair|reasonable|steep|acceptable|fly|go down|goes down|ok|okay|blink|wear|mind|pay|cheeky|pushing it|sell at|realistic|about right + !fee|rent|fine|a day|per day",
      `go for|goes for|cost|charge|price|pay|how much|sell for + shops|cafe|canteen|deli|kiosk|newsagent|supermarket|around you|near you|near there|elsewhere|outside|across the road|over the road|round the corner|around the corner|in town|on the street + !rent|fee|${DELIVERY}`,
      `budget|spending|spend|thrifty|frugal|stingy|tight fisted|penny|pennies|bargain|deep pockets|disposable|affluent|wealthy|flush|high earner|fussy about price|care about price|watch * price|mind paying|notice * price + ${STAFF} + !time|fee|rent`,
      `how much + ${GOODS} + ${STAFF}|round here|there|nearby + pay|cost|spend|charge`,
      "goes for|go for|cost|sell for + shop|cafe|nearby + !fee",
      "canteen|cafeteria|cafe|corner shop|shops nearby|shop nearby + is there|are there|any|have + !open|closed|recommend|favourite|any good",
    ],
    hints: ["price|pricing + !price of|your"],
  },
  closure: {
    topic: "whether the building will be closed or empty on any dates",
    asks: [
      "Will the building be closed at any point?",
      "Are there any holidays or shutdowns?",
      "Is it open over Easter?",
    ],
    askedOutright: true,
    isErrand: true,
    impliedBy: [
      `${DIARY}|what is on|what is happening|anything happening|what is coming up|what is planned|plan around + !${EVENT}|${SURGE}|${DELIVERY}`,
      `${IN_STORE} + ${ANYTHING} + !${GOODS}|people|staff|${EVENT}|${SURGE}|${DELIVERY}|special|big|busy|else|fee|rent|price|tenant`,
      `${AFFECTS} + ${TRADE} + ${AHEAD}|anything + !${EVENT}|tenant`,
      `closure|shutdown|holiday|be closed|are closed|is closed|be shut + !${WEEKEND}|what time|night|evening|lunchtime|is on holiday|apart from|aside|other than|besides|while|not|fee|rent|if|during|thanks`,
    ],
    cues: [
      `${CLOSED} + !${BESIDE_CLOSURE}`,
      `${CLOSED} + building|office|site|week|date|day|planned|${AHEAD} + !${BESIDE_CLOSURE}`,
      `empty|deserted|vacant|unoccupied|nobody|no one|dead|everyone away|everyone is away|everyone off|staff away|staff are away|staff be away + building|office|week|period|days|dates|place|site + !${BESIDE_CLOSURE}|machine|slot|which day|of the week|usually|${WEEKDAY}`,
      `stay open|remain open|open throughout|open all|open every|open as usual|open as normal|open the whole|open for the whole|open right through|not be open|not open + !${BESIDE_CLOSURE}`,
      `ring * landlord|call * landlord|phone * landlord|chase * landlord|push * landlord + today|now|again|sooner|this morning|this afternoon + !about|${BESIDE_CLOSURE}`,
      `quiet week|dead week|quiet spell|slow week|refurbishment|renovation|building work|maintenance work + any|${AHEAD} + !${BESIDE_CLOSURE}`,
      `nobody is in|no one is in|nobody in|no one in|nobody will be|no one will be|nobody around|no one around|nobody at work|everyone is out|everybody is away|everybody off|whole office off|people will be away|not be in|no staff|doors * locked|locked up|out of use|out of action|goes dark|mothballed + will|stretch|period|week|dates|any days|any time|any point|${AHEAD}|holiday + !${BESIDE_CLOSURE}|which day|of the week|usually|${WEEKDAY}|machine`,
      `landlord + get back|got back|come back|came back|replied|answered|responded|another ring|another call|another nudge + !about|${BESIDE_CLOSURE}|if`,
      `any dates|any days|any weeks|any time|any point|any period|a week|a stretch|which dates|what dates + ${CLOSED}|nobody|no one|empty|away + !${BESIDE_CLOSURE}|of the week|usually`,
      `not be staffed|unstaffed|unmanned|not be working|not be occupied|not be at work|unusually quiet|especially quiet|very quiet + week|dates|any days|period|${AHEAD} + !${BESIDE_CLOSURE}|of the week|usually`,
      `taking a break|take a break|on a break|break up + office|building|company|firm|tenant|staff + !${BESIDE_CLOSURE}`,
    ],
    hints: ["landlord|hear back|heard back|confirm|dates|closing"],
  },
  event: {
    topic: "events, specially busy days, or anything else that is coming up",
    asks: [
      "Is anything coming up in the building's calendar?",
      "Are there any events planned?",
      "Any unusually busy days ahead?",
    ],
    cues: [
      `${EVENT} + !in the event|third party|book a|host a|hire|cater|invite|can i hold|could i hold|can i throw|my own|how was|did you enjoy|function of|your party`,
      `${EVENT} + ${AHEAD}|how many|when|date|busy + !in the event|how was|third party|book a|host a|hire|cater|invite`,
      `${SURGE} + !of the week|usually|typically|normally|typical|normal week|weekday|sign in|badge|pass`,
      `${SURGE}|busy|busier + ${AHEAD}|any|expect + !of the week|usually|typically|normally|weekday|sign in|badge|pass`,
      `${LEFT_WITH_HER} + ${CLOSED}`,
      `${DIARY}|what is on|what is happening|anything happening|plan around|plan for + !${CLOSED}|${DELIVERY}|your calendar`,
      `${IN_STORE} + ${ANYTHING} + !${GOODS}|people|staff|${CLOSED}|${DELIVERY}|fee|rent|price|tenant`,
      `${AFFECTS} + ${TRADE} + ${AHEAD}|anything + !${CLOSED}|tenant`,
    ],
  },
  pattern: {
    topic: "which weekdays and hours are busy or quiet",
    asks: ["Which days of the week are busiest?", "Is anyone in at weekends?", "What are the building's hours?"],
    cues: [
      `busiest|quietest|quieter|peak time|peak hour|peak day|rush hour|lunch rush|lunchtime rush|daily rush|morning rush|the rush|heaviest|lightest|slowest|time of day|times of day|day of the week|days of the week|weekly pattern|weekly rhythm|a pattern|any pattern|the pattern|traffic pattern|usual pattern|footfall pattern|attendance pattern|typical week|normal week|through the week|across the week|over the week|day to day|by day|by weekday|hybrid|work from home|working from home|wfh|remotely|work remote|remote work|remote day + !${DELIVERY}|${EVENT}|${CLOSED}|fee`,
      `busy|quiet|slow|dead|busier|empty|fewer people + ${WEEKDAY}|${WEEKEND}|which day|what day|weekday|hours|what time|when|usually|morning|afternoon|lunchtime|midweek|evening + !${AHEAD}|${DELIVERY}|${EVENT}|machine`,
      `${WEEKEND}|evening|overnight|night + open|closed|shut|anyone|people|staff|work|in on|traffic|footfall|trade|sales|come in + !${DELIVERY}|fee|charge|pay|easter|${EVENT}`,
      `opening hours|office hours|working hours|building hours|business hours|opening times|what hours|which hours|what time * open|what time * close|what time do people|when do people|when do staff|when are people|when are most|which days are people|what days are people|which days do people|what days do people|which weekday|what weekday + !${DELIVERY}|your office|your hours|do you work`,
      `vary|differ|different|change|drop off|tail off|same|steady|even|fluctuate|spread|compare + ${WEEKDAY}|weekday|by day|each day|every day|day to day|during the day|during the week + footfall|traffic|numbers|busy|attendance|occupancy|people|trade|sales|it + !${DELIVERY}|fee|${AHEAD}`,
      `most traffic|most people|most footfall|fewest people|most staff|least traffic|fullest|emptiest|peak|lull|best day|worst day|slow day|quiet day|quiet time|busy time|busy hours|quiet hours + !${AHEAD}|${DELIVERY}|${EVENT}|${CLOSED}|buy|like|prefer|pay|eat`,
      `${WEEKDAY} + come in|in the office|in on|turn up|like|as busy + people|staff|everyone|anyone|many|most + !${DELIVERY}|${CLOSED}|${EVENT}`,
    ],
    hints: [`${WEEKEND} + !nice|good|your`, "busy|quiet|hours + !are you|do you|you are|your|how many"],
  },
};
