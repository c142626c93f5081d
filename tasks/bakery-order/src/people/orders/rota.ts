import type { OrderTopic } from "@legwork/task-kit";

const AWAY = "off|leave|holiday|away|unavailable|absent|absence|vacation";

/** Spelt out, since the cue that comes first wins, and "temp" alone is the booking. */
const TEMPS_TRAINING = ["food safety", "food hygiene", "safety", "hygiene", "site", "machine", "required", "mandatory"]
  .flatMap((kind) => [`temp ${kind} induction`, `temp ${kind} training`])
  .join("|");

export const OVERTIME: OrderTopic = {
  id: "overtime",
  topic: "giving a baker overtime",
  asks: [
    "Give Ana 4 hours' overtime in week 2.",
    "Put Bo down for 6 extra hours in w/c 14 Dec.",
    "Cancel Ana's overtime.",
  ],
  verbs: ["rota", "roster"],
  cues: ["overtime|over time|ot|extra hours|extra # hours|additional hours|more hours|# extra"],
  hints: ["# hours|# h|# hrs|# hr|hours|hrs", "@ #|@ * # + %", "@ at #"],
  statedBy: [
    "@ will do|@ will work|@ is to|are to|each to|will each do|will each work|will both do|@ can have|@ may work|gets|each get|@ to do|@ to work|@ does + # + overtime|ot|extra + !up to|limit",
  ],
  after: ["time-off"],
  needsPeriod: true,
  sharesPeriodWith: ["time-off", "cover"],
};

export const TIME_OFF: OrderTopic = {
  id: "time-off",
  topic: "putting a baker's time off on the rota",
  asks: ["Put Ana down as off in w/c 21 Dec.", "Bo has week 2 off."],
  cues: [
    `${AWAY}|time off|block out|from the rota + !overtime|ot|hours off|off @|take it off|take that off|
      take them off|call off|call * off|sign off|cover @|#|leave it|leave that|leave the|right away|straight away`,
    "take @ out|count @ out|leave @ out|free @|release @|excuse @|stand @ down|no shifts|clear @ shifts + % + !overtime|ot|#",
  ],
  needsPeriod: true,
  statedBy: [
    `is off|be off|is away|be away|on leave|on holiday|on annual leave|is unavailable|not be in|
      not be working|not working|is not in|week off|time off|has leave|has holiday|approved leave|
      granted leave|not be available|not available + % + @|he|she + !#|nobody|no one`,
    "not to be scheduled|not to be rostered|not to work|not roster|not rota|not schedule|no shifts + % + @ + !#|overtime|ot|extra|yet",
    "@ off|leave for @|@ leave + % + !#",
    "% off|% as leave|% as holiday|leave for %|leave in %|leave % + !#|nobody|no one",
  ],
};

export const COVER: OrderTopic = {
  id: "cover",
  isBooking: true,
  topic: "booking the agency's temp",
  asks: ["Book the agency temp.", "Go ahead with the agency cover for w/c 14 Dec.", "Cancel the temp."],
  cues: [
    `temp|temporary|agency cover|agency worker|agency baker|agency person|agency staff|agency booking|
      yes to the agency|agency offer|hours from the agency|agency slot|agency hours|has someone|have someone|has somebody|have somebody|has anyone|have anyone|
      their baker|their person|the cover|book cover`,
    "agency + someone|somebody|anyone|a baker + !ask|again|ring|call|check|try|whether|if|see|find|on to|onto|chase|contact|speak",
  ],
  hints: [`agency + book|take|go with|go ahead|cancel|hire|confirm|accept|yes + !again|ask|ring|call|check|try`],
  after: ["overtime", "time-off"],
};

export const INDUCTION: OrderTopic = {
  id: "induction",
  isBooking: true,
  topic: "booking the temp's induction",
  asks: ["Book the induction.", "Please get the temp inducted."],
  verbs: ["induct"],
  cues: [
    `induction|induct|temp induction|temp inducted|onboarding|temp * need * induction|temp * need induct|
      temp * be inducted|temp * without induction|temp is inducted|hygiene training|safety training`,
    TEMPS_TRAINING,
  ],
  after: ["cover"],
};
