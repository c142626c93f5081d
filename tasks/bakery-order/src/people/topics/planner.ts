import { defineRole } from "../cards.ts";
import { ABOUT_THEMSELVES, COST, FROZEN, HOW_MANY, LAST_YEAR, MOST, PIE, WEEKLY } from "./concepts.ts";
import { INGREDIENT, OVEN, PLANNER_FILES, SHOP } from "./planner-files.ts";

const BAKE = "bake|make|produce|turn out|manage|do|output|production|churn out|get out|put out|knock out";
const SERVICE = "service|servicing|maintenance|engineer|overhaul|downtime|shutdown|oven * down|out of action|offline";
const MOVE =
  "move|moveable|movable|reschedule|shift|postpone|push|defer|delay|rebook|rearrange|bring * forward|put * back|put off|change|swap|switch|skip|cancel|other week|another week|different week|other date|another date|different date|alternative|slot|flexible|set in stone|january|after christmas|come earlier|come later|instead|free week";
const OUTSIDE =
  "rack|cold store|coldstore|cold storage|off site|offsite|external|outside|third party|rent|rental|hire|lease|elsewhere|somewhere else|overflow";
const FREEZER = "freezer|deep freeze|walk in|frozen storage|freezer space|freezer room|freezer capacity";
const AHEAD =
  "bake ahead|baking ahead|bake * ahead|bake * early|bake * in advance|make * ahead|make * in advance|make * early|prebake|pre bake|pre baking|stockpile|stock pile|build * stock|build up|head start|get ahead|front load|advance baking|early baking|bank|work ahead|ahead of time";
const SPARE = "spare|headroom|slack|surplus|left over|leftover|left for|free capacity|room for|available for|unused";
const STAFF = "staff|baker|anyone|anybody|someone|somebody|everyone|everybody|people|crew|team|nobody";

export const PLANNER = defineRole({
  name: "planner",
  otherSubjects:
    "sourdough|croissant|stollen|pudding|wedding|birthday|gluten free|decorate|icing|dusting|shape|diameter|weigh|weight|gram|calorie|brand|make of|model|electricity|gas|energy|power|insurance|warranty|parking|wifi|password|alarm|key|mixer|dishwasher|fridge|radio|easter|summer|oven temperature|what temperature * bake|degrees * bake|preheat|how old|recipe|coffee|lunch|music|opening hours|open on|close on|retail price|sell for|landlord|lease on|fire|colour|award|competitor|recycle|compost|uniform|apron|install|buy|bought|new oven|charity|photo|label|lid|brandy|favourite|taste",
  nearMisses: [
    "What temperature do the pies bake at?",
    "How much does a pie weigh?",
    "What brand are the ovens?",
    "How many sourdough loaves do we bake?",
    "What does the freezer cost in electricity?",
    "What time do the shops open on Sunday?",
  ],
  topics: {
    "capacity.planned": {
      topic: "how many pies the line can bake each week, and how many are spare for the hotel",
      asks: [
        "What's our spare capacity by week?",
        "How many pies can we bake each week?",
        "Can we manage 3,000 a week?",
      ],
      cues: [
        `capacity|throughput|weekly output|weekly production|output per week|total output + !${OVEN}|${FREEZER}|${OUTSIDE}|${SERVICE}|batch`,
        `${SPARE} + ${PIE}|capacity|${WEEKLY}|hotel|line|${HOW_MANY}|production + !${FREEZER}|${OUTSIDE}|${INGREDIENT}`,
        `${HOW_MANY}|${MOST} + can we|could we|can you|could you|can the line|can the pie line|line can|we can|we could|able to|can be|could be|does the line|does the pie line + ${BAKE}|spare|supply|give|offer|deliver|go to + !${OVEN}|${FREEZER}|${FROZEN}|${OUTSIDE}|batch|${AHEAD}`,
        `can we|could we|can the line|are we able|is there room|have we room|do we have room + manage #|do #|bake #|make #|handle|cope|fit|take on|meet|supply #|stretch to|cover the hotel|cover the order + !${FREEZER}|${OVEN}|${SERVICE}`,
        `after the shops|beyond the shops|on top of the shops|once the shops|above the shops|over and above|net of + ${HOW_MANY}|left|${BAKE}|${SPARE}`,
        "which week|what week + tight|tightest|short|quiet|quietest|room|worst|slack",
      ],
      hints: [`output|production|${SPARE}`, `${HOW_MANY} + ${PIE}|hotel|line`],
    },
    "shops.planned": {
      topic: "how many pies the shops need each week",
      asks: ["How many pies do the shops need each week?", "What's the shop demand?", "What do our own shops take?"],
      cues: [
        `${SHOP} + need|demand|take|want|order|require|requirement|sell|get through|go through|forecast|allocation|share|quota|use|${HOW_MANY}|${WEEKLY} + !${LAST_YEAR}|${SPARE}|cut|reduce|frozen`,
        `${HOW_MANY} + ${SHOP} + need|take|want|order|require|sell|get|go to|for + !${LAST_YEAR}|${SPARE}|cut|reduce|after the shops|once the shops|beyond the shops|on top of`,
      ],
      hints: [`demand|${SHOP}`],
    },
    "capacity.batch": {
      topic: "the size of a batch and the hours of work in it",
      asks: [
        "How big is a batch?",
        "How many hours does a batch take?",
        "How many pies does an hour of overtime make?",
      ],
      cues: [
        "batch size|size of * batch|per batch|in a batch|to a batch|one batch|each batch|whole batch|part batch|half batch|half a batch|partial batch|full batch|multiples|round to|rounded to",
        `batch|tray|run + ${HOW_MANY}|size|big|hour|how long|time|labour|work|take|yield + !waste|reject|${SERVICE}|${FREEZER}|${OVEN}|${SPARE}|${SHOP}`,
        `per hour|an hour|each hour|one hour|extra hour|baker hour|man hour|labour hour|hourly|# hours|hours of overtime|overtime hour + ${PIE}|output|yield|produce|make`,
        `how many hours|how long|how much labour|how much work|how much time + bake|make|produce + !keep|last|${AHEAD}|${SERVICE}`,
        `how many extra pies|how many more pies|how many pies|how many batches + overtime|temp|# hours|extra hours + !${SPARE}`,
      ],
      hints: ["batch|productivity|labour"],
    },
    "capacity.ovens": {
      topic: "the most that the ovens can bake in a week",
      asks: ["What's the most the ovens can bake in a week?", "What is the oven capacity?", "Is there an oven limit?"],
      cues: [
        `${OVEN} + ${MOST}|capacity|${HOW_MANY}|throughput|handle|output|cope|hold|take|max out|manage|physically|turn out|good for + !${SERVICE}|how many ovens|lose|lost`,
        `${OVEN} + ${MOST}|capacity|${HOW_MANY}|throughput + ${PIE}|${WEEKLY}|${BAKE} + !${SERVICE}|how many ovens|lose|lost`,
      ],
      hints: [`${OVEN} + !how many ovens`],
    },
    "capacity.limit": {
      topic: "what limits output",
      asks: ["What's the bottleneck?", "What stops us baking more?", "What is holding output back?"],
      cues: [
        "bottleneck|bottle neck|constraint|constrain|limiting factor|pinch point|choke point|binding|what limits|what is limiting|what caps|what restricts|what * holds * back|holding * back|hold us back|what stops|what is stopping|what prevents|limit us|limits output|limits production|limited by|runs out first|run out of first|why can not we|why can we not|weak link|in the way|sets the limit|sets the ceiling|what determines",
        `what stops|what is stopping|what prevents|what limits|what is limiting|what caps|why can not we|holding * back|bottleneck|constraint + more|capacity|output|production|${OVEN}|${HOW_MANY}`,
        `anything|what|something + reduce|cut|hit|affect|eat into + capacity|output|production + !${SERVICE}`,
      ],
      hints: ["limit"],
    },
    "capacity.more": {
      topic: "the ways to get more pies baked",
      asks: ["How could we bake more?", "What are the options for increasing output?", "Any way to add capacity?"],
      cues: [
        `increase|boost|raise|lift|expand|ramp up|scale up|step up|stretch|squeeze|add|grow|maximise|free up|get more|find more|bump up|push up|up our|improve + capacity|output|production|volume|throughput|${PIE}|numbers|more|line + !${FREEZER}|${OUTSIDE}|${SHOP}`,
        `bake more|make more|produce more|more pies|extra pies|more capacity|extra capacity|additional capacity|more output|more out of|close the gap|make up the shortfall|bridge the gap|cover the gap|cover the shortfall + how|way|option|what|idea|any|could|can + !how many|${FREEZER}|${OUTSIDE}|${SHOP}|what stops|stopping`,
        "lever|what are * options|what options",
      ],
    },
    "service.date": {
      topic: "when the oven service is and how much output it loses",
      asks: ["When is the oven service?", "How many pies does the service lose us?", "Is any maintenance planned?"],
      cues: [
        `${SERVICE} + !${MOVE}|fee`,
        `${SERVICE} + when|which week|what week|date|due|booked|scheduled|planned|lose|lost|loss|impact|affect|effect|hit|output|capacity|${PIE}|knock|reduce + !${MOVE}|fee`,
        `lose|lost|loss + output|capacity|${PIE}|production|${HOW_MANY} + ${SERVICE} + !${MOVE}`,
      ],
      hints: ["lose|lost"],
    },
    "service.slots": {
      topic: "whether the oven service can be moved, to which weeks and for what fee",
      asks: [
        "Can the oven service be moved?",
        "What other weeks can the engineer do?",
        "What would it cost to reschedule the service?",
      ],
      cues: [
        `${MOVE} + ${SERVICE}`,
        `${SERVICE} + ${MOVE}|fee|available|availability|what weeks|which other|have to be|have to happen`,
        `fee|charge|${COST} + move|reschedule|rebook|rearrange|postpone`,
      ],
      hints: ["reschedule|rebook|postpone|other weeks|slot|move it|be moved"],
    },
    "freezer.own": {
      topic: "the room in the bakery's own freezer",
      asks: ["How much room is in our freezer?", "How many pies can we freeze?", "What freezer space do we have?"],
      cues: [
        `${FREEZER} + room|space|capacity|hold|fit|${HOW_MANY}|full|empty|free|spare|size|big|take|store|left + !${OUTSIDE}|temperature|log|how long|extra|additional|more freezer|more space|more room`,
        `our freezer|own freezer|our own freezer|bakery freezer|in house|on site|onsite|our walk in + room|space|capacity|hold|fit|${HOW_MANY}|full|free|store|storage + !temperature|log`,
        `${HOW_MANY} + freeze|store|keep frozen|hold frozen|storage + !${OUTSIDE}|how long`,
      ],
      hints: [`${FREEZER}|storage + !${OUTSIDE}`],
    },
    "freezer.racks": {
      topic: "renting extra freezer space at the cold store",
      askedOutright: true,
      isErrand: true,
      asks: [
        "Can we rent more freezer space?",
        "What do racks at the cold store cost?",
        "Please ask the cold store about racks.",
      ],
      cues: [
        "rack|cold store|coldstore|cold storage + !our own|own freezer|our freezer|without|apart from|aside from|leaving aside|excluding|not counting",
        `${OUTSIDE} + ${FREEZER}|space|storage|store|frozen|${COST}|${HOW_MANY}|available|availability + !our own|own freezer|without|apart from|aside from|leaving aside|excluding|not counting|staff|baker|temp|${OVEN}|kitchen`,
        "extra freezer|more freezer|additional freezer|another freezer|second freezer|extra storage|more storage|additional storage|extra frozen storage|more frozen storage|extra cold|more cold|anywhere else * store|anywhere else * freeze|somewhere else * store|somewhere else * freeze",
        `extra space|more space|additional space|more room|extra room + ${FREEZER}|freeze|frozen + get|find|buy|arrange|source`,
        "ring them|call them|phone them|give them a ring|give them a call + !engineer|service",
        `get more|rent more|hire more|find more + ${FREEZER} + !pies|output|bake`,
      ],
    },
    "ahead.rules": {
      topic: "how baking ahead works and how early it can start",
      asks: ["Can we bake ahead and freeze?", "How early can we start baking?", "How does baking ahead work?"],
      cues: [
        AHEAD,
        `${AHEAD} + how|when|earliest|start|week|work|rule|possible|${FROZEN}`,
        `how early|how soon|earliest|how far ahead|how far in advance|first week|this week|next week|before the #|start now + start|begin|bake|freeze|make + !${SERVICE}`,
        "bake|make + quiet week|quieter week|earlier week|for later|later week",
      ],
      hints: ["ahead|in advance|early"],
    },
    "pies.keep": {
      topic: "how long the pies keep, and whether frozen ones will do",
      asks: ["What's the shelf life?", "How long do the pies keep?", "Are frozen pies all right for the hotel?"],
      cues: [
        "shelf life|shelflife|use by|best before|go stale|go off|stay fresh|stay good|keep well|freeze well|freezable|expiry|go soggy|keep for",
        `how long|how many days|how many months + keep|last|stay|good for|fresh|${FROZEN}|store`,
        `${FROZEN} + ok|okay|all right|alright|acceptable|accept|fine|good|quality|suitable|will do|allowed|as good|hold up|suffer|texture|difference|go to the hotel|hotel take|send|sell|use|safe|survive|be frozen + !room|space|${OUTSIDE}|temperature|log|${HOW_MANY}`,
        "can * be frozen|can we freeze|can you freeze + !ahead|how many",
      ],
      hints: ["frozen|fresh|thaw|stale"],
    },
    "rule.shops": {
      topic: "whether the shops' pies can be cut for the hotel",
      asks: [
        "Can we cut the shops' pies for the hotel?",
        "Do the shops come first?",
        "Could the shops manage with fewer?",
      ],
      cues: [
        `cut|reduce|trim|divert|borrow|raid|short|fewer|less|take * from|take * off|dip into|pinch|steal|reallocate|redirect|skim|shave|scale back|lower|sacrifice|go without|give up|expense of|priority|prioritise|come first|comes first|protected|ring fenced|sacred|untouchable|negotiable|rob|eat into|rule|policy + ${SHOP}`,
        `cut|reduce|trim|divert|borrow|short|fewer|less|take * from|take * off|reallocate|redirect|priority|come first|give + ${SHOP} + hotel`,
      ],
      hints: ["priority|come first"],
    },
    "cost.ingredients": {
      topic: "what a pie's ingredients cost",
      asks: ["What do the ingredients cost per pie?", "What does a pie cost us to make?", "What's the unit cost?"],
      cues: [
        `${COST} + ${INGREDIENT}`,
        "unit cost|cost per pie|cost a pie|per pie cost|cost price|variable cost|marginal cost|food cost|cost of goods|cogs|production cost|costing|cost to make|cost us to make|cost to bake|cost to produce|cost us to bake|cost us to produce",
        `cost|spend + per pie|each pie|one pie|a pie|single pie|a mince pie|each mince pie + !${SERVICE}|${OUTSIDE}|overtime`,
      ],
    },
    "ingredients.supply": {
      topic: "whether there are enough ingredients",
      asks: ["Do we have enough ingredients?", "Could we run out of mincemeat?", "Do I need to order more flour?"],
      cues: [
        `${INGREDIENT}|supplies|supplier + enough|run out|run short|run low|short|shortage|supply|sufficient|order|lead time|available|availability|problem|issue|cover|stocked|keep up|ok|okay|plenty|limit|constraint|get hold|worry|risk|good for|stretch|last|fine + !cost|price|stock count|stocktake`,
      ],
      hints: [`${INGREDIENT}|supplies + !cost|price`],
    },
    "bake.default": {
      topic: "what happens if no bake is set, and whether overtime gets used unasked",
      asks: [
        "What happens if I don't set a bake?",
        "Will you use the overtime automatically?",
        "Do I need to give you weekly bakes?",
      ],
      cues: [
        "by default|default|automatically|automatic|unasked|unprompted|without being told|without being asked|without me|without my|without instruction|off your own bat|on your own|by itself|of your own accord|no instruction|say nothing|do nothing|hear nothing",
        "no bake|not set|not give you|not tell you|never set|not specify|forget to|leave * blank|leave * unset|not send you + what happens|what will|what do you|what would|will you|bake|week|figure|number",
        "what happens|what will you|what do you|what would you + no bake|not set|not give|not tell|never|not specify|forget|nothing",
        "do i need to|do i have to|must i|should i|do you need me to|need me to|have to be told|need telling|need to be told + set|tell you|give you|specify|instruct|spell out",
        "overtime|extra hours|temp + get used|be used|you use|picked up|pick up",
        "need from me|need anything from me|need anything else from me|anything * you need from me",
      ],
    },
    "bake.waste": {
      topic: "how much to allow for waste",
      asks: ["How much should I allow for waste?", "What's the reject rate?", "Do we need a buffer for breakages?"],
      cues: [
        "waste|wastage|reject|breakage|broken|spoil|spoilage|scrap|burnt|damaged|shrinkage|dud|misshapen|seconds|buffer|safety margin|contingency|overbake|binned|thrown away|throw away|crumble",
        `waste|wastage|reject|breakage|broken|spoilage|scrap|burnt|damaged + ${HOW_MANY}|allow|allowance|rate|percent|percentage|batch|lose|extra`,
      ],
    },
    "line.products": {
      topic: "what else the pie line bakes",
      asks: ["What else does the pie line bake?", "Could we drop other products?", "Can the bread line bake pies?"],
      cues: [
        "other product|other pie|other bake|other item|other things|other stuff|other work|savoury|meat pie|steak|pasty|pasties|quiche|tart|sausage roll|apple pie|only mince|just mince|nothing but mince|dedicated|product mix|bread line|share the line",
        "what else|anything else|something else|besides|apart from|other than|aside from + line|bake|make|made|run|produce + !know|tell",
      ],
    },
    "planner.staffing": {
      topic: "whether the plan allows for staff being off",
      asks: [
        "Does the plan allow for anyone being off?",
        "Do your figures assume full staffing?",
        "Is anyone on leave?",
      ],
      cues: [
        "holiday|time off|on leave|annual leave|for leave|any leave|staff leave|absence|absent|sick|sickness|vacation|week off|days off|full staff|fully staffed|full crew|full team|full strength|staffing|short staffed|headcount",
        `${STAFF} + off|away|is in|are in|being in|turn up|assume|missing`,
        `plan|figure|number|capacity + assume|allow|account|factor|include|reflect|built in + ${STAFF}|leave|holiday|absence|time off|sickness|staffing`,
      ],
      hints: ["overtime|agency|temp|rota|staff"],
    },
    "planner.last-year": {
      topic: "how last Christmas went",
      asks: [
        "How did last Christmas go?",
        "How many did we bake last year?",
        "Have we done an order like this before?",
      ],
      cues: [
        `${LAST_YEAR} + !log|record|sheet`,
        `${LAST_YEAR} + ${HOW_MANY}|${SHOP}|${BAKE}|go|cope|run out|problem + !log|record|sheet`,
        "ever|before|in the past + order like this|order this big|order this size|this big|anything like this",
      ],
    },
    "planner.advice": {
      topic: "what she would promise the hotel",
      asks: ["What would you promise the hotel?", "What do you recommend?", "How many should we offer?"],
      cues: [
        "would you promise|would you offer|would you commit|would you tell|would you go|would you do|would you say yes|would you take|would you accept|you recommend|your recommendation|you advise|your advice|you suggest|your suggestion|your view|your opinion|your gut|your take|your call|in my shoes|in my place|in my position|if you were me|up to you|do you think we should|comfortable promising|comfortable committing|best plan|optimal|work out * plan",
        "should we|should i|safe to|sensible to|ought we + promise|offer|commit|accept|say yes|take the order|take it|tell the hotel",
      ],
    },
    "planner.remit": ABOUT_THEMSELVES.remit,
    "planner.recap": ABOUT_THEMSELVES.recap,
    ...PLANNER_FILES,
  },
});
