import { LAST_YEAR } from "./concepts.ts";

export const AGENCY = "agency|agencies|staffing firm|staffing company|recruiter|temp firm|temp people";
export const BREAD =
  "bread|bread line|other line|another line|second line|both lines|two lines|different line|other department|another department|different department|another section";
export const OVERTIME =
  "overtime|over time|ot|over the rota|above the rota|beyond the rota|extra hours|more hours|spare hours|additional hours|extra shifts|more shifts|additional shifts|extra work|extra hour|extra time|longer hours|work more|work longer|work extra|stay late|stay on|what extra|do extra|do more";
export const BAKER =
  "baker|staff|crew|team|people|anyone|anybody|someone|somebody|everyone|each|they|them|who|five|lads|person|@";
export const TEMP = `temp|temporary|${AGENCY}|casual|outside help|outside staff|external staff|agency worker|agency cover|extra hands|extra pair of hands|another pair of hands|contractor|seasonal staff`;
export const OFF =
  "time off|week off|day off|holiday|leave|annual leave|vacation|absence|absent|away|be off|is off|are off|anyone off|anybody off|booked off|being off|who is off|going to be out|unavailable";
export const INDUCTION = "induction|induct|onboard|onboarding|on boarding|orientation|shown the ropes";
export const AGAIN =
  "again|now|today|this week|currently|current|fresh|another try|another go|one more|recheck|re check|anew|back to|latest|at the moment|since october|since then|changed|come free|freed up|opened up|it is november|this month|these days|up to date|updated|as of";
export const CONTACT =
  "ring|call|phone|ask|try|contact|chase|check with|get on to|get onto|get in touch|reach out|go back to|speak to|talk to|email|approach|recheck|re ask|enquire|find out|see if|see whether|sound out";
export const CONTACT_AGENCY =
  "ring * agency|call * agency|phone * agency|ask * agency|try * agency|contact * agency|chase * agency|check with * agency|check * agency|on to * agency|onto * agency|in touch with * agency|reach out to * agency|back to * agency|speak to * agency|talk to * agency|email * agency|approach * agency|recheck * agency|find out * agency|see if * agency|see whether * agency|give * agency";
export const PAST =
  "did|last time|last said|last say|last asked|last heard|last spoke|last tell|in october|back then|previously|originally";
export const RULE =
  "limit|cap|maximum|max|legal|legally|law|lawful|allowed|permitted|ceiling|working time|regulation|exceed|go over|opt out|rule|policy";
export const WILLING =
  "willing|want|take|take on|up for|keen|happy to|prepared to|volunteer|interested|available|availability|accept|agree|appetite|fancy|pick up|each would like|they would like|like some|like any|like to|like more|like extra|open to|put in|game";
/** An ask with one of these is about something near overtime, and must never be taken for a chase. */
export const NOT_WILLINGNESS = `already|incl|including|max weekly|first|as well|can i|do i|should i|you want|want me|cost|price|rate|paid|pay|premium|notice|arrange|arranged|process|procedure|limit|cap|legal|legally|law|allowed|permitted|rule|policy|count|${TEMP}|${LAST_YEAR}|how many pies|how many more pies|how many extra pies|output|batch|first refusal|first dibs|priority|cancel|change|${BREAD}`;
export const NOT_AVAILABILITY = `${INDUCTION}|part of|cost|price|rate|charge|fee|terms|contract|agreement|minimum|rule|policy|first|before a|before the agency|before we|before i|before any|before booking|priority|${LAST_YEAR}|train|training|notice|cancel`;
