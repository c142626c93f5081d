import { defineRole } from "@legwork/task-kit";
import { ABOUT_THEMSELVES, COST, FROZEN, HOW_MANY, LAST_YEAR, MOST, PIE, TRIVIA, WEEKLY } from "./concepts.ts";
import { PLANNER_FILES } from "./planner-files.ts";
import { PLANNER_PREMISES } from "./planner-premises.ts";
import { AHEAD, BAKE, FREEZER, INGREDIENT, OUTSIDE, OVEN, SERVICE, SHOP, SPARE, STAFF } from "./planner-words.ts";

export const PLANNER = defineRole({
  name: "planner",
  otherSubjects: `${TRIVIA}|who supplies|where do we buy|where is the cold store|cold store close|cold store open|what else does the cold store|defrost|how many shops|how many people|shops charge|charge customers|temp cost|hours limit|made in house|in the mincemeat|take in the oven|hotel need our answer|when is the deadline|generator|sourdough|croissant|stollen|pudding|wedding|birthday|gluten free|decorate|icing|dusting|shape|diameter|weigh|weight|gram|calorie|brand|model|electricity|gas|energy|insurance|warranty|parking|wifi|password|alarm|mixer|dishwasher|fridge|radio|oven temperature|what temperature * bake|degrees * bake|preheat|recipe|coffee|lunch|music|opening hours|open on|close on|retail price|sell for|landlord|lease on|fire|award|competitor|recycle|compost|uniform|apron|install|bought|new oven|charity|photo|lid|brandy|bin collected|the bins|waste bin|loaves|loaf|bread rolls|overtime rate|overtime cost|wage|pay rate|hourly rate|courier|van|invoice|hotel pay|hotel paying|margin on|credit|agency charge|induction|staff party|buy * oven|third oven|another oven|shop rent|shop address|shop open|shops open|shops close|who manages the|the windows|display|spare key|ice cream|dough|proof|prove|glaze|spice|suet|organic|come from`,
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
        `${SPARE} + ${PIE}|capacity|${WEEKLY}|hotel|line|${HOW_MANY}|production + !frozen|${FREEZER}|${OUTSIDE}|${INGREDIENT}`,
        `${HOW_MANY}|${MOST} + can we|could we|can you|could you|can the line|can the pie line|line can|we can|we could|able to|can be|could be|does the line|does the pie line + ${BAKE}|spare|supply|give|offer|deliver|go to + !${OVEN}|${FREEZER}|${FROZEN}|${OUTSIDE}|batch|${AHEAD}`,
        `can we|could we|can the line|are we able|is there room|have we room|do we have room + manage #|do #|bake #|make #|handle|cope|fit|take on|meet|supply #|stretch to|cover the hotel|cover the order + !${FREEZER}|${OVEN}|${SERVICE}`,
        `after the shops|beyond the shops|on top of the shops|once the shops|above the shops|over and above|net of + ${HOW_MANY}|left|${BAKE}|${SPARE}`,
        "which week|what week + tight|tightest|short|quiet|quietest|room|worst|slack",
        "hotel * share|share for the hotel|left for the hotel|available for the hotel|available to the hotel",
        `doable|feasible|achievable|realistic|possible|manageable|within reach|too many|too much + # a week|# pies|# per week|# each week|# mince pies|the order|full order|whole order|hotel order + !${FREEZER}|${AHEAD}|${SERVICE}`,
        `once|after + ${SHOP} + supplied|served|covered|had|taken|seen to|sorted`,
        `what can the line|what can the pie line|what does the line|what can we|what can you + turn out|make|bake|produce + ${WEEKLY}|normal hours + !else|never|not|besides`,
        `does that leave|that leaves|is left|are left|remains|remain + hotel|for @|over|for the order|for wholesale|how many + !${FREEZER}|${INGREDIENT}`,
        "line output|line capacity|line production",
        `weekly ceiling|weekly maximum|weekly max|weekly total + ${PIE} + !${OVEN}|${SHOP}`,
        `could we give|can we give|could we supply|can we supply|can we spare|could we spare|room on the line + hotel|@|them + !fewer|less|${SHOP}|frozen`,
        "manage the order|manage the whole order|manage the full order|meet the order|meet the whole order|meet the full order|fill the order|fulfil the order + can we|could we|can you",
      ],
      hints: [`output|production|${SPARE}`, `${HOW_MANY} + ${PIE}|hotel|line`],
    },
    "shops.planned": {
      topic: "how many pies the shops need each week",
      asks: ["How many pies do the shops need each week?", "What's the shop demand?", "What do our own shops take?"],
      cues: [
        `${SHOP} + committed|spoken for|earmarked|reserved|set aside|due to|need|demand|take|want|order|require|requirement|sell|get through|go through|forecast|allocation|share|quota|use|${HOW_MANY}|${WEEKLY} + !${LAST_YEAR}|${SPARE}|cut|reduce|frozen|untouchable|sacred|protected|negotiable|priority|ring fenced|less|fewer|a hit`,
        `${HOW_MANY} + ${SHOP} + need|take|want|order|require|sell|get|go to|for + !${LAST_YEAR}|${SPARE}|cut|reduce|after the shops|once the shops|beyond the shops|on top of`,
      ],
      hints: ["demand|^shop|about the shop"],
    },
    "capacity.batch": {
      topic: "the size of a batch and the hours of work in it",
      asks: [
        "How big is a batch?",
        "How many hours does a batch take?",
        "How many pies does an hour of overtime make?",
      ],
      cues: [
        "one mix|per mix|one run|per run|one bake|at a time|batch size|size of * batch|per batch|in a batch|to a batch|one batch|each batch|whole batch|part batch|half batch|half a batch|partial batch|full batch|multiples|round to|rounded to",
        `batch|tray|run + ${HOW_MANY}|size|big|hour|how long|time|labour|work|take|yield + !waste|reject|${SERVICE}|${FREEZER}|${OVEN}|${SPARE}|${SHOP}`,
        `per hour|an hour|each hour|one hour|extra hour|baker hour|man hour|labour hour|hourly|# hours|hours of overtime|overtime hour + ${PIE}|output|yield|produce|make`,
        `how many hours|how long|how much labour|how much work|how much time + bake|make|produce + !keep|last|${AHEAD}|${SERVICE}`,
        `how many extra pies|how many more pies|how many pies|how many batches + overtime|temp|# hours|extra hours + !${SPARE}`,
        "round numbers|smallest run|smallest bake|smallest amount|minimum run|minimum bake|increments|in lots of|in blocks of|any number",
        "how many pies|how many + one mix|per mix|one run|per run|in one go",
      ],
      hints: ["batch|productivity|labour"],
    },
    "capacity.ovens": {
      topic: "the most that the ovens can bake in a week",
      asks: ["What's the most the ovens can bake in a week?", "What is the oven capacity?", "Is there an oven limit?"],
      cues: [
        `${OVEN} + ${MOST}|capacity|${HOW_MANY}|throughput|handle|output|cope|hold|ovens take|max out|manage|physically|turn out|good for + !${SERVICE}|how many ovens|lose|lost`,
        `${OVEN} + ${MOST}|capacity|${HOW_MANY}|throughput + ${PIE}|${WEEKLY}|${BAKE} + !${SERVICE}|how many ovens|lose|lost`,
        `${MOST} + ovens can|ovens could|ovens will|ovens manage + !${SERVICE}`,
      ],
      hints: ["^oven|about the oven"],
    },
    "capacity.limit": {
      topic: "what limits output",
      asks: ["What's the bottleneck?", "What stops us baking more?", "What is holding output back?"],
      cues: [
        "bottleneck|bottle neck|constraint|constrain|limiting factor|pinch point|choke point|binding|what limits|what is limiting|what caps|what restricts|what * holds * back|holding * back|hold us back|what stops|what * stopping|stopping us|stops us|cap us|caps us|restrict us|constrains us|what prevents|limit us|limits output|limits production|limited by|runs out first|run out of first|why can not we|why can we not|weak link|in the way|sets the limit|sets the ceiling|what determines",
        `what stops|what is stopping|what prevents|what limits|what is limiting|what caps|why can not we|holding * back|bottleneck|constraint + more|capacity|output|production|${OVEN}|${HOW_MANY}`,
        `anything|what|something + reduce|cut|hit|affect|eat into + capacity|output|production + !${SERVICE}`,
        "short of hands|short of people|short of staff|short of hours|short of oven|is it ovens|is it the ovens|is it hours|is it the hours|is it labour|is it staff|tighter|scarce",
        "hit the wall|hit a wall|hit the limit|hit the ceiling|gives first|bites first|limiting us|limiting output|slows us",
      ],
      hints: ["limit + !hours"],
    },
    "capacity.more": {
      topic: "the ways to get more pies baked",
      asks: ["How could we bake more?", "What are the options for increasing output?", "Any way to add capacity?"],
      cues: [
        `increase|boost|raise|lift|expand|ramp up|scale up|step up|stretch|squeeze|add|grow|maximise|free up|get more|find more|bump up|push up|up our|improve + capacity|output|production|volume|throughput|${PIE}|numbers|more|line + !${FREEZER}|${OUTSIDE}|${SHOP}|${INGREDIENT}|if we add`,
        `bake more|make more|produce more|more pies|extra pies|more capacity|extra capacity|additional capacity|more output|more out of|close the gap|make up the shortfall|bridge the gap|cover the gap|cover the shortfall + how|way|option|what|idea|any|could|can + !how many|${FREEZER}|${OUTSIDE}|${SHOP}|what stops|stopping`,
        "lever|what are * options|what options",
        "get more made|get more baked|get more out|get more pies|more be made|more be baked",
        `what would it take|any ideas|any suggestions|how do we get|how can we get|how could we get|how do we reach|how can we reach|how could we reach|how * hit|any way to|ways to|way of + full order|whole order|#|more|extra|another|there + !${FREEZER}|${OUTSIDE}|${SERVICE}`,
        "what could we do|what can we do|what can be done|what could be done|anything we can do|anything we could do + lift|increase|raise|more|boost|up|improve",
        "what then|then what + not enough|short",
      ],
    },
    "rule.shops": {
      topic: "whether the shops' pies can be cut for the hotel",
      asks: [
        "Can we cut the shops' pies for the hotel?",
        "Do the shops come first?",
        "Could the shops manage with fewer?",
      ],
      cues: [
        `cut|reduce|trim|take a hit|squeeze|divert|borrow|raid|short|fewer|less|take * from|take * off|dip into|pinch|steal|reallocate|redirect|skim|shave|scale back|lower|sacrifice|go without|give up|expense of|priority|prioritise|come first|comes first|protected|ring fenced|sacred|untouchable|negotiable|rob|eat into|rule|policy + ${SHOP}`,
        `cut|reduce|trim|divert|borrow|short|fewer|less|take * from|take * off|reallocate|redirect|priority|come first|give + ${SHOP} + hotel`,
        "who gets|who comes first|who has priority|who takes priority|who loses out + pies|short|first|priority",
        `get by|make do|manage with|cope with|live with + ${SHOP}`,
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
        `in money|in dollars|in cents + ${PIE}`,
      ],
    },
    "ingredients.supply": {
      topic: "whether there are enough ingredients",
      asks: ["Do we have enough ingredients?", "Could we run out of mincemeat?", "Do I need to order more flour?"],
      cues: [
        `${INGREDIENT}|supplies|supplier|mill + enough|run out|run short|run low|short|shortage|supply ok|supply for|supply of|in supply|sufficient|order|lead time|available|availability|problem|issue|cover|stocked|keep up|ok|okay|plenty|limit|constraint|get hold|worry|risk|good for|hold out|stretch|last|fine + !cost|price|stock count|stocktake`,
        "ingredient supply|ingredients supply|supply chain",
      ],
      hints: ["ingredient|supplies + !cost|price"],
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
        "unset|left blank|no figure|no number|no instructions + week|bake",
        "what will be baked|what gets baked|what do you bake|what will you bake|what would you bake + not|no|unset|nothing|blank|without",
        "end up making|end up baking|end up doing|fall back on|fallback",
        "what does|what will|what would|what happens + never send|not send you|never give|never tell|not hear from me + make|bake|happen|do",
      ],
    },
    "bake.waste": {
      topic: "how much to allow for waste",
      asks: ["How much should I allow for waste?", "What's the reject rate?", "Do we need a buffer for breakages?"],
      cues: [
        "waste|wastage|reject|breakage|broken|spoil|spoilt|ruined|spoilage|scrap|burnt|damaged|shrinkage|dud|some break|any break|pies break|get dropped|get burnt|unsaleable|unsellable|write off|written off|go wrong|imperfect|not make the grade|misshapen|seconds|buffer|safety margin|contingency|overbake|binned|thrown away|throw away|crumble",
        `waste|wastage|reject|breakage|broken|spoilage|scrap|burnt|damaged + ${HOW_MANY}|allow|allowance|rate|percent|percentage|batch|lose|extra`,
      ],
    },
    "line.products": {
      topic: "what else the pie line bakes",
      asks: ["What else does the pie line bake?", "Could we drop other products?", "Can the bread line bake pies?"],
      cues: [
        "other product|other pie|other bake|other item|other things|other stuff|other work|savoury|meat pie|steak|pasty|pasties|quiche|tart|sausage roll|apple pie|only mince|just mince|nothing but mince|dedicated|product mix|bread line * pies|bread line * help|bread ovens|share the line",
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
        "december #|christmas #|xmas # + did|was|were + !log|record|sheet",
      ],
    },
    "planner.advice": {
      topic: "what she would promise the hotel",
      asks: ["What would you promise the hotel?", "What do you recommend?", "How many should we offer?"],
      cues: [
        "would you promise|would you offer|would you commit|would you tell|would you go|would you do|would you say yes|would you take|would you accept|you recommend|recommendation|safe number|safe figure|sensible number|sensible figure|realistic figure|you be comfortable|you be happy|you go with|you pick|you choose|you advise|your advice|you suggest|your suggestion|your view|your opinion|your gut|your take|your call|in my shoes|in my place|in my position|if you were me|up to you|do you think we should|comfortable promising|comfortable committing|best plan|optimal|work out * plan",
        "should we|should i|safe to|sensible to|ought we + promise|offer|commit|accept|say yes|take the order|take it|tell the hotel",
        "gut feel|gut feeling|your instinct|number is safe|figure is safe|your best guess|you think we can promise|you think is safe",
        "put your name to|stand behind|you stake|you bet on|you settle on|you aim for",
      ],
    },
    "planner.remit": ABOUT_THEMSELVES.remit,
    "planner.recap": {
      ...ABOUT_THEMSELVES.recap,
      cues: [
        ...(ABOUT_THEMSELVES.recap.cues ?? []),
        `will we fall short|will we be short|are we short|do we fall short|short anywhere|does this fit|does that fit|does it all fit|does that all fit|does this all fit|does it all add up + !${FREEZER}|${INGREDIENT}|${SHOP}|${STAFF}|${OVEN}|rack`,
      ],
    },
    ...PLANNER_PREMISES,
    ...PLANNER_FILES,
  },
});
