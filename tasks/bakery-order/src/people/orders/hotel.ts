import type { OrderTopic } from "@legwork/task-kit";

/** Every way to say one of `openings` and then one of `verbs`. */
function each(openings: string, verbs: string): string {
  return openings
    .split("|")
    .flatMap((opening) => verbs.split("|").map((verb) => `${opening.trim()} ${verb.trim()}`))
    .join("|");
}

const WE_SUPPLY = each(
  `we|i|we can|we can only|we can now|we can also|we can therefore|i can therefore|i can|i can now|we will|we shall|we are able to|
      we will be able to|pleased to|happy to|glad to|delighted to|would like to|^can|bakery can|
      bakery will|@ can|@ will`,
  `supply|do|deliver|offer|commit|provide|promise|manage|confirm|guarantee|send|give|make|take|accept|
      meet|fulfil|increase|raise|reduce|lower|stretch|go up|go to|go down|let you have|get you|bring|spare|
      start you|start at|start with|cover|agree|honour|add|drop|cut|ship|run to|handle|sell`,
);
const UNABLE = each("unable to|not be able to|not able to", "take|accept|supply|fulfil|help|meet");
const OUR_FIGURES = `our * figures|our * numbers|our * quantities|our * offer|our * commitment|our * answer|
      our * schedule|here are * figures|here are * numbers|here are * quantities|final answer|
      able to * commit|able to * supply|be supplying|be delivering|bakery commits|final figures|
      final numbers|final quantities|we are offering|we are committing|am committing|note us down|i am confirming|put us down|
      you will have|you will get|you will receive|you can have|you can expect|you can count on|count on|
      it is #|it will be #|best we can do|most we can do|am * offering|yes to|is confirmed at #|
      delivery will be #|% will be #|% is #|% it is|figure is #|good for #|^expect #|you should expect|you have a deal|you will be getting|you get #|
      our firm|this is to confirm|consider it done|our supply of|rely on us|we are in for|we are down for|sign us up|deal at #|^quantity #|^quantities #|^volume #`;
const LATER = `by friday|will follow|will send * figures|will send them|will have * figures|will have * for you|
      soon|shortly|later|tomorrow|working on|receipt`;
const THE_ORDER = "order|it|this|them|hotel|request|business|job|@|offer|pies|you";
const PART = "#|full|whole|entire|all|every|more|%|van|price|discount|charge|until|yet";

export const OFFER: OrderTopic = {
  id: "offer",
  topic: "giving the hotel our weekly figures",
  asks: [
    "We can supply 2,400 a week.",
    "Tell the hotel 3,000 for weeks 1 and 2, and 2,000 for weeks 3 and 4.",
    "Make week 3 2,600.",
  ],
  verbs: ["supply"],
  isPeriodic: true,
  answers: ["buyer.confirm"],
  cues: [
    `figures|numbers|quantities|volumes + !${LATER}`,
    "tell|offer|promise|confirm to|quote|commit|let @ know + # + !van",
  ],
  hints: ["# + !van|courier", `offer|promise|commit|supply|pies + !${LATER}`, "pies + # + !van|courier"],
  statedBy: [
    `${WE_SUPPLY} + #|following|follows|these|below|%|full + !van|courier|${LATER}|answer|get back`,
    `${WE_SUPPLY} + whole order|entire order|whole lot|whole thing|all of it|everything you asked + !van|courier|${LATER}|answer|get back`,
    `${OUR_FIGURES} + !${LATER}|has our|have our|accepted|agreed`,
    `be with you|reserved * for you|got # for you|set aside|kitchens will get|kitchens will have|my word + #|% +
      !price|answer|figures`,
    "back up to #|drops to #|falls to #|rises to #|goes up to #|can now be # + % + !capacity|shop|oven|demand",
    "is confirmed|are confirmed|is firm|are firm|is definite|is guaranteed|is yours|are yours|it is + # + % + !van|you|your",
  ],
};

export const DECLINE: OrderTopic = {
  id: "decline",
  topic: "turning the hotel's order down",
  asks: ["We must turn the order down.", "Tell the hotel that we can't take it on."],
  cues: [
    `decline|turn * down|turn * away|reject|say no|it is a no|answer is no|pass on the order|pass on this|
      pull out of|withdraw from|cancel * order|them no|hotel no|@ no|no thanks|polite no|firm no|our regrets|
      walk away|bow out|count us out|place * elsewhere|look elsewhere|go elsewhere + !%|van`,
  ],
  statedBy: [
    `to decline|must * decline|regretfully decline|respectfully decline|must withdraw|we decline|
      are declining|am declining|i decline|to turn * down|must turn * down|turning * down|it is a no|
      answer is no|have to pass|will pass on this|to say no|to pull out|to withdraw|sit this out|sit it out|
      sit this one out|walking away|to walk away|bow out|bowing out|pulling out|has to be no|has to be a no|must be no|
      give * a miss|are passing on|count us out|no from us|can not go ahead|not be going ahead|are not going ahead|
      not be proceeding|not be bidding|not to proceed|not to take * order|not to accept|decided against * order + !%|van|until|yet|unless`,
    "no longer supply any|not * supply any of|not * supply anything|not * supply * at all|not * offer you any|not * provide any|unable to supply any + !in %|for %|any %",
    `can not take|can not accept|can not supply|can not fulfil|can not do|can not help|${UNABLE}|
      not be taking|not be supplying|are not taking|not in a position|not have * capacity + ${THE_ORDER} + !${PART}|confirm|
      say|give|commit|answer|promise`,
  ],
  givesWayTo: ["offer"],
};

export const VAN: OrderTopic = {
  id: "van",
  isBooking: true,
  topic: "arranging the hotel's deliveries by our own van",
  asks: ["Use our van for all four weeks.", "Book the van for w/c 30 Nov.", "Cancel the van in week 4."],
  verbs: ["deliver"],
  cues: [
    "van|own driver|our driver|own transport|deliver * ourselves|take * ourselves|deliveries ourselves|deliveries in house",
  ],
  hints: [
    "courier + instead",
    "arrange * deliveries|book * deliveries|set up * deliveries|sort * deliveries|organise * deliveries + !courier",
  ],
  statedBy: ["van it is|will go by * van|go by * van|are by * van|will be by * van|to go by * van + !cheaper|cost"],
  after: ["offer"],
};
