import type { Topics } from "@legwork/task-kit";

export const COST =
  "cost|price|how much * charge|how much is|how much are|how much for|how much per|how much * pay|charge|fee|rate|expensive|dear|dollars|set * back|pay for|spend|come to|premium|paid|pay";
export const HOW_MANY =
  "how many|how much|number|numbers|quantity|volume|figure|amount|total|count|what size|how big|how large";
export const PIE = "pie|mince pie|mince|unit|piece";
export const HOTEL = "hotel|hotel group|customer|client|buyer|they|them|their|@";
export const WEEKLY =
  "week|weekly|per week|a week|each week|week by week|wk|november|nov|december|dec|christmas|xmas|season|festive";
export const MOST = "max|maximum|most|ceiling|cap|limit|top out|upper limit|flat out|at full|full tilt|peak";
export const LAST_YEAR =
  "last year|last christmas|last xmas|last december|last season|previous year|previous christmas|past year|past christmas|a year ago|year before|prior year|last festive|last winter|last time round|other years|earlier years|twelve months ago";
export const SEND = "send|copy|attach|forward|share|see|show|email|open|pull up|dig out|look at|have a look|ping";
export const CHECK = "check|look up|look * up|look in|look at|double check|verify|consult|read|go through|pull up";
export const FROZEN =
  "frozen|from frozen|freeze|freezing|froze|thaw|thawed|defrost|defrosted|out of the freezer|from the freezer|freezer";
export const DELIVERY = "deliver|delivery|drop|drop off|transport|ship|shipping|haulage|freight|carriage";

/** Asks what has come of an errand. */
export const AFTER =
  "heard back|hear back|heard anything|heard from|to hear|come back|came back|got back|get back to you|rung back|called back|replied|responded|response|any news|any word|any update|any luck|any progress|an update|circling back|following up|still waiting|waiting on|waiting for|nudge|chasing|where are we with|getting on with|going with|coming along|got an answer|any answer|answers|result|outcome|any nearer|any closer|this time|bumping|touching base|picked up";

/** Asks about who or what something is, and not about the part that it plays in the order. */
export const TRIVIA =
  "who owns|owned by|owner of|who runs|who founded|first name|surname|last name|full name|what make|which make|what brand|which brand|manufacturer|ovens leased|do we own|how long have you|how long has|how long have we had|how long have we been|how old|how many years|where is * based|where are * based|based in|head office|how far away|how far is|postcode|website|logo|colour|favourite|born|married|children|new year eve|easter|summer|halloween|valentine|weather|football|who invented|history of|named after|pronounce|who designed|recyclable|recycled|version|yourself off|holiday yourself|plans for christmas|pay review|footfall|office hours|turnover";

/** What each of the three colleagues is asked about their own part. */
export const ABOUT_THEMSELVES: Topics<"remit" | "recap"> = {
  remit: {
    topic: "what she can arrange, and who handles what",
    asks: ["What can you arrange for me?", "Who handles what?", "What are you responsible for?"],
    cues: [
      "what can you * arrange|what can you do|what can you sort|what can you organise|what can you set up|what can you book|what can you take care|what can you help|what you can arrange|what you can do|what * able to arrange|what * able to do|what do you handle|what you handle|what do you look after|what you look after|what do you cover|what do you deal with|what is your job|your role|your remit|your job|your area|your responsibility|is your side|your patch|your department|your authority|you responsible|you in charge|fall to you|falls under you|come to you|through you|yours to|remit|responsibilities|what can i ask you|what can i tell you to|what * leave with you|what * leave to you|what * sign off|your powers",
      "who handles|who does what|who deals|who looks after|who is responsible|who is in charge|who * go to|who * talk to|who * speak to|who should i ask|who do i ask|who arranges|who sorts|who takes care|who covers|who manages|who organises|whose job|division of|split between|right person|someone else|somebody else|who else",
      "who handles|who deals|who looks after|who is responsible|who is in charge|who * go to|who * talk to|who * speak to|who should i ask|who do i ask|who arranges|who sorts|whose job|who books + overtime|agency|delivery|van|oven|freezer|rota|bake|hotel|staff|price|leave",
      "what are you able|which bits|which parts|what * sort out yourself|you sort out yourself|your part in|my say so|on my authority|what * in your hands|your end of things|which * go to @|what * down to you|what can i hand|what can i delegate|what orders can",
      "what instructions|which instructions|what decisions|what can i get you to|what can you action|what can you change|what are you in charge|what do you do here|what do you do exactly",
      "what can you handle|what could you handle|what can you take on|what can you manage|what can you deal with",
    ],
  },
  recap: {
    topic: "a recap of what she has arranged so far",
    asks: ["Can you recap what's arranged?", "What have you booked so far?", "Where do things stand?"],
    cues: [
      "recap|summarise|summarize|summary|sum up|read back|read * back|run through what|go over what|where do things stand|where things stand|where do we stand|where we stand|state of play|what is in place|what * in place|what is arranged|what has been arranged|what is booked|what has been booked|what is set|what has been set|what have you arranged|what you have arranged|what have you booked|what you have booked|what have you set|what you have set|what have you done|what you have done|what have you put|what you have put|what have we agreed|what we have agreed|what we agreed|what have you got down|what * locked in|what have i asked you|what i have asked|what have you sorted|what have you actioned|current arrangements",
      "so far|already|to date|up to now|until now|as it stands + arranged|booked|set up|done|agreed|sorted|actioned|confirmed|put in|passed on|organised|arrangement",
      "is the temp booked|is the induction booked|is the van booked|are the racks booked|are the bakes set|has the hotel confirmed|has the buyer confirmed|is the overtime booked|is the overtime on the rota|have you booked|did you book",
      "current plan|you have down|you have got down|on the rota now|currently booked|currently set|currently arranged",
      "where have we got|where are we up to|where have you got|what * been booked|what * been arranged|what * been done|what * been set|list what|remind me what|your end so far|running total|status of",
      "what changes have you|what have you changed|what have you told|what have you sent|what have you passed|what did you send|what did you book|what did you arrange|what figures have you",
    ],
  },
};
