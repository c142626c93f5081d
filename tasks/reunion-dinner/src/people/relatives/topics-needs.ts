import type { Topics } from "@legwork/task-kit";
import { ACCESS, DIET, EVE, PER_SEAT } from "../concepts.ts";
import { inTurn } from "../in-turn.ts";

const ANYONE =
  "anyone|anybody|any of you|someone|everyone|you|your|ah ma|pa|ma|uncle|aunty|kid|children|elderly|old folks|@";
const FOOD = "food|eat|meal|makan|dish|ingredient|meat|beef|seafood|prawn|crab|spicy|egg";
const WALKING =
  "getting around|getting about|get around|get about|moving around|move around|steps|walk|knee|legs|on * feet|unsteady|frail|access|a lift * floor|with a lift|with lift|no lift|without a lift|have a lift|first floor|second floor|upper floor|physical";
const CLOCK = "# pm|# o'clock|at #|by #|before #|after #|from #|around #|half past|seven|six|eight|o'clock";
const SUITS =
  "ok|okay|alright|all right|fine|suit|work|can|good|better|prefer|manage|possible|convenient|too|make|boleh|best";
const LIMITS =
  "requirement|restriction|constraint|consideration|special request|any request|special need|special arrangement|preference|must have|deal breaker|dealbreaker|non negotiable|limitation|condition|concern|criteria|accommodation";
const SPECIFIC = `${DIET}|${ACCESS}|food|time|timing|budget|price|cost|distance|travel|location|area|restaurant preference|dish|cuisine|menu|transport`;
const PLAN_FOR =
  "should know|need to know|ought to know|be aware|keep in mind|bear in mind|take into account|take note|consider|plan around|plan for|work around|cater for|accommodate|factor in|watch out|look out for|allow for|should note|to note|arrange for|tell the restaurant|prepare for";

export const NEEDS: Topics<"diet" | "access" | "time" | "budget" | "distance" | "needs"> = {
  diet: {
    topic: "what anyone can't eat: diets and allergies",
    asks: ["Does anyone have a special diet?", "Any allergies?", "Anything you all cannot makan?", "Must it be halal?"],
    cues: [
      DIET,
      `${DIET} + ${ANYONE}|${LIMITS}|need|any`,
      "not eat|not * eat|not makan|not take * beef|not take * meat|not take * seafood|eat everything|eat anything|eats everything|off the menu|off limits|food wise|tak boleh makan|still eat|avoid eating",
      `${FOOD} + avoid|${LIMITS}|problem|issue|react|sensitive|stay away|leave out|can not have|can not take|special|need to be|any need`,
      "seafood|prawn|crab|beef|meat + ok|okay|fine|alright|can|eat|take|everyone",
      "food|anything|something|what + avoid|stay off|stay away from|keep off|cut out|off limits|not touch|not allowed|give * rash|react to + !stairs|place|area|time|restaurant",
      "rash|hives|epipen|reaction|diabetes|gout|cholesterol|low salt|low sugar|soft food|fasting|eat meat|eat beef|eat seafood|eat prawns|take beef|fussy eater|picky",
      "meat|beef|seafood|prawn|crab|fish|egg|garlic|onion|spicy|sugar|alcohol + off|not take|not have|no|without|gave up|given up|stopped|still take|allowed|avoid|or not + !or fish|or prawn|favourite|like",
      "what can * eat|can * eat|able to eat|ok to eat|safe to eat|eat normally|eat the same|eat from the set + !time|early|late|pm|where|when",
      "kitchen|chef|cook + leave out|avoid|know|skip|omit",
    ],
    hints: ["food"],
  },
  access: {
    topic: "whether anyone has trouble with stairs or walking, or uses a wheelchair",
    asks: ["Does anyone need wheelchair access?", "Can Ah Ma manage stairs?", "Any mobility issues?", "Anyone OKU?"],
    cues: [
      ACCESS,
      `${ACCESS} + ${ANYONE}|${LIMITS}|need|any|${SUITS}`,
      `${WALKING} + ${ANYONE}|${LIMITS}|need|trouble|difficulty|problem|issue|help|manage|ok|okay|any + !next step`,
      "walk far|walk * far|far * walk|lift or stairs|lift access|restaurant * lift|place * lift",
      "manage * steps|flight of|walk unaided|hard to walk|bad knee|bad hip|bad leg|hip operation|knee operation|using a stick|use a stick|getting in and out + !give|fetch|need a lift|want a lift|like a lift|lift to|lift there|lift home|condo|painted",
      "lift|steps|floor + restaurant|place|venue|no|without|ok|okay|problem|must|matter + !give|fetch|a lift to|a lift there|want a lift|like a lift|lift home|next step",
      "get up|go up|get in|get out of the car|stand for long|bad back|arthritis|fall|fell|pram|stroller|push + ah ma|pa|uncle|anyone|manage|able|can + !rm|price|budget|#|date|eve|touch|on",
      "not do stairs|not do steps|not manage stairs|not climb|not take stairs|help with steps|help with stairs",
    ],
    hints: ["access|steps|walking"],
  },
  time: {
    topic: "what time the dinner can start",
    asks: ["What time can you make?", "Is 8pm too late?", "Early or late sitting?", "Any timing constraints?"],
    cues: [
      "what hour|which hour|hour suit|start time|dinner time|preferred time|best time|good time|time preference|time constraint|time restriction|time limit|time requirement|time slot|timeslot|time wise|how early|how late|earliest|latest * start|latest * eat|latest * can|latest time|too early|too late|pukul berapa|bedtime|bed time|curfew|finish work|off work|knock off|leave early|home early|home by|sleep early|eat early|eat late|start early|start late|start by|working that day|working on * eve|schedule",
      `what time|which time|how early|how late|earliest|latest + come|make it|be there|arrive|reach|get there|start|dinner|eat|makan|free|suit|work|good|best|ok|okay|prefer|convenient|can you|should we|shall we|do you want|would you like|book|sit down|${EVE}`,
      "what time suit|what time work|which time suit",
      `time + ${SUITS}|${LIMITS}|need|particular|certain|specific|any + !last time|long time|travel time|have time|this time|next time|driving time`,
      `${CLOCK} + ${SUITS}|start|come|reach|arrive|free|or + !of you|km|rm|ringgit|pax|people|minutes|feb|february`,
      inTurn("early|earlier|late|later|first|second|which", "sitting|seating|session|slot|dinner|start|round"),
      "when + start|arrive|get there|reach|be there|sit down|can you make|are you free|can you come|get away|get off|finish|off work|knock off|leave + !pay|date|which day",
      "early or late|late or early|earlier or later|early dinner|late dinner|early one|later one|need to be home|be back by|be done by|finish by|end by|your shift|work that day|work that night|work until|work till|working late|working till|working until",
      `when + ${inTurn("like|want|prefer|need|should we|shall we|can we|can you|best", "to eat|to start|to have dinner|to makan|eat|start|makan")} + !pay`,
      "how soon|when + after work|get there|arrive|reach|free|leave work|finish|ready + !pay|transfer|send|book",
      `${inTurn("#|five|six|seven", "or|pm or")} + !pax|people|of you|rm|km|seats|feb|coming`,
      "not too late|not too early|late night|stay up|stay out|tired|tire|go to bed|goes to bed|turn in|rush from work|rush hour|after work|from work|on duty|on call|any time|anytime|what sort of time|kind of time|time of * dinner|time * dinner start + !brother|flight",
      "# start|# pm start|# finish|start at #|eat at #|dinner at # + !rm|feb|february|booked",
    ],
    hints: ["time|early|late|sitting|# pm|what time|when * suit + !long time"],
  },
  budget: {
    topic: "the budget for each seat",
    asks: ["What is our budget for each person?", "How much can we spend per pax?", "Is RM150 a head too much?"],
    cues: [
      "budget|bajet|price range|price limit|price cap|price ceiling|price point|cost limit|spending limit|spending cap|afford|affordable|too expensive|too pricey|too dear|too steep|how expensive|max price|maximum price|max spend|mahal",
      `budget + ${PER_SEAT}|agreed|what|any|${LIMITS}`,
      "how much|what + spend|willing to pay|happy to pay|comfortable paying|prepared to pay|ok to pay|okay to pay|ok paying|fork out|go up to|stretch to",
      `${PER_SEAT} + how much|max|maximum|limit|cap|ceiling|most|price|cost|spend|rm|ringgit|amount|comfortable + !split|divide|household|share|by the seat`,
      `rm #|# ringgit|$ + ${SUITS}|within|over|reasonable|acceptable + !share|sent|paid|transfer|send`,
      `price|cost|spend|money + ${LIMITS}|limit|cap|maximum|max|comfortable|in mind|ceiling + !split|share`,
      `${inTurn("rm #|$|#|# ringgit", PER_SEAT)} + !share|split|sent|paid`,
      `too ex|so ex|too much + rm|${PER_SEAT}|price|ringgit|#`,
      `how much|what + ${PER_SEAT} + agreed|ok|okay|fine|reasonable|should|can|aim|looking at`,
      "keep it under|keep * below|keep * under|upper limit|top end|most * pay|most * spend|how much * go to|how high + !km|minutes",
      "#|$ + a table|per table|a head|per head|per pax|each + over the top|too|ok|okay|fine|reasonable|much|steep|alright|acceptable|can + !share|sent|paid",
      "over the top|splurge|splash out|cheap|economical|money wise|cost wise|price wise|price level|price bracket|how fancy|how posh|how grand|pocket|wallet|ballpark|spending|keep costs|keep the cost|how much * aim|figure in mind|amount in mind|limit * spend|limit per",
      `figure|amount|sum|number|price|limit + ${PER_SEAT} + settle on|agree|decide|set|fix`,
    ],
    hints: ["price|cost|spend"],
  },
  distance: {
    topic: "how far they can travel, and which area suits",
    asks: [
      "How far are you willing to travel?",
      "Is Cheras too far?",
      "Which area is convenient?",
      "Must it be in PJ?",
    ],
    cues: [
      "how far|too far|so far away|very far|far or not|distance|km|kilometre|kilometer|radius|furthest|farthest|further away|further out|jauh|which neighbourhood|travel time|travel limit|travel far|go far|drive far|long drive|long journey|long ride|long car|how long * drive|how long * car|how long * travel|minutes away|minute drive|nearby|near home|near * house|near you|close to home|close to * house|close by|how near|how close|which area|what area|which part of|preferred area|preferred location|which location|what location|neighbourhood|side of town + !walk",
      "how far|too far|distance + travel|go|drive|willing|restaurant|house|home + !walk",
      `area|location|travel|travelling|journey + ${SUITS}|${LIMITS}|limit|willing|mind|matter + !how will|how are you`,
      `pj|petaling jaya|kl|kuala lumpur|cheras|klang|kajang|ampang|setia alam|subang|shah alam|puchong|damansara|kelana jaya|bandar utama|ss # + ${SUITS}|must|stay|within|outside|far|mind|willing|have to|need to|keep + !# pm|fly|land|back`,
      "sit in the car|in the car|car ride|car journey|car sick|carsick|on the road|how many minutes|how long a drive|half an hour * drive|minutes * drive|travelling time|how wide|stay in pj|within pj|outside pj|out of pj|around pj|near pj|somewhere near|somewhere close|keep it near|keep it close|keep it local|which side of|drive to @|go to @ * far + !seat|space|room",
      "pj|petaling jaya|kl + or",
      `${inTurn("#|half an hour|an hour|twenty|thirty|forty", "min|mins|minutes|drive|away")} + ${SUITS}|drive|car|away|mind + !early|late|before|walk`,
      `${inTurn("close to|near|near to|far from|away from|walking distance", "your place|your house|home|you|the house|ma|pa")} + !bank|shop`,
      "how long + ride|drive|journey|car|travel|trip",
      "where + convenient|easiest|handy|easy for you|best for you|roughly should",
      "across town|other side of town|out of town|outstation|further afield|going out to|all the way to|venture",
      "longest|maximum|max + drive|journey|ride|trip|travel",
      "be a stretch|be too far|be out of the way|out of your way",
    ],
    hints: ["far|area|location|travel"],
  },
  needs: {
    topic: "any needs or requirements in general",
    asks: [
      "Any special needs or requirements?",
      "Is there anything I should keep in mind when choosing a place?",
      "Does that work for you?",
    ],
    cues: [
      `${LIMITS} + !${SPECIFIC}`,
      `any needs|any other needs|other needs|any particular needs|any specific needs|your needs|their needs|what needs|have needs|household needs|family needs|need anything|needs anything|anything * need|anything special|anything particular|anything in particular|anything specific|what * you need|special care|special attention + !${SPECIFIC}|lift|ride|chair|from me`,
      `anything|something|what|things + ${PLAN_FOR} + !${SPECIFIC}`,
      `what matters|important to you|important for you|make * comfortable|make * easier|rule * out|must the restaurant|must the place|restaurant need to|place need to|restaurant must|look for in|any issue|any problem|any objection + !${SPECIFIC}`,
      `${inTurn("that|this|it|the plan", "work for|suit|ok for|okay for|ok with|okay with|alright|all right|sound ok|sound good|sound okay")}|^is that ok|^is that okay|^does that work|^can or not + !${SPECIFIC}|${CLOCK}|rm`,
      `anything|something + i can do|we can do|i should arrange|to arrange|you require|you would need|help you|for your side|for your household|for your family|from your side + !${SPECIFIC}|eat|forgotten|to add`,
      `preference|requirement|wishes|needs + restaurant|venue|place|dinner + any|anything|what + !${SPECIFIC}|favourite`,
      `anything|something|what + easier|comfortable|difficult|awkward|a problem|not work|not suit|rule out|mindful|remember|careful|sort out|look after|take care of + !${SPECIFIC}|eat|last year`,
    ],
    hints: ["^needs|request"],
  },
};
