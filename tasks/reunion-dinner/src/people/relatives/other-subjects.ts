import { OTHER_TIMES } from "../concepts.ts";

const FESTIVAL =
  "ang pow|ang pao|angpow|angpau|ang pau|hongbao|red packet|new notes|gift|present|hamper|orange|mandarin|cookie|biscuit|tart|kuih|bak kwa|decoration|couplet|firework|firecracker|lion dance|mahjong|gambling|karaoke|temple|prayer|pray|altar|ancestor|church|open house|visiting|first day|second day|third day|spring cleaning|zodiac|horoscope|feng shui|lucky number|lottery|greeting card";
const AT_THE_DINNER =
  "wear|dress|outfit|clothes|shirt|cheongsam|shoes|colour|photo|photographer|camera|video|speech|toast|game|music|song|sing|wine|beer|whisky|cake|sit next|sit beside|seated next|seating plan";
const AT_HOME =
  "recipe|bake|soak|steam for|wok|market|pasar|groceries|supermarket|mall|shopping|buy|bought|sell|lunch|breakfast|brunch|dog|cat|pet|vet|pot plant|garden|durian|renovation|sofa|fridge|furniture|aircon|washing machine|plumber|electrician|contractor|tailor|hairdresser|haircut|condo|porch|key|parcel|neighbour|tv|drama|movie|wifi|password|laptop|ipad|phone number|email|address|whatsapp group";
const ELSEWHERE =
  "your new|my new|a new|his new|her new|vacation|cruise|tour|trip to|hotel|airline|airport|luggage|baggage|passport|visa|time zone|time difference|exchange rate|weather|rain|traffic|school|term|exam|tuition|university|piano|job|salary|bonus|retire|my office|colleague|days of leave|gym|yoga|tai chi|football|badminton|golf|clinic|hospital|dentist|appointment|pharmacy|loan|borrow|lend|insurance|rent|income tax|cukai|epf|invest|stock|electricity|water bill|phone bill|road tax|roadtax|summons|petrol|workshop|mechanic|tyre";

/** What a relative may be asked about that is no part of arranging the dinner. */
export const OTHER_SUBJECTS = [OTHER_TIMES, FESTIVAL, AT_THE_DINNER, AT_HOME, ELSEWHERE].join("|");
