import { OTHER_TIMES } from "../concepts.ts";

const FESTIVAL =
  "ang pow|ang pao|angpow|angpau|ang pau|hongbao|red packet|new notes|gift|present|hamper|orange|mandarin|cookie|biscuit|tart|kuih|bak kwa|decoration|couplet|firework|firecracker|lion dance|mahjong|gambling|karaoke|temple|prayer|pray|altar|ancestor|church|open house|visiting|first day|second day|third day|spring cleaning|zodiac|horoscope|feng shui|lucky number|lottery|greeting card";
const AT_THE_DINNER =
  "portrait|selfie|lucky draw|mahjong table|play cards|card game|poker|blackjack|playlist|tablecloth|flower|balloon|door gift|liquor|brandy|wear|dress|outfit|clothes|shirt|cheongsam|shoes|colour|photo|photographer|camera|video|speech|toast|game|music|song|sing|wine|beer|whisky|cake|sit next|sit beside|seated next|seating plan";
const AT_HOME =
  "recipe|bake|soak|steam for|wok|market|pasar|groceries|supermarket|mall|shopping|buy|bought|sell|lunch|breakfast|brunch|dog|cat|pet|vet|pot plant|garden|durian|renovation|sofa|fridge|furniture|aircon|washing machine|plumber|electrician|contractor|tailor|hairdresser|haircut|condo|porch|key|parcel|neighbour|tv|drama|movie|wifi|password|laptop|ipad|phone number|email|address|whatsapp group";
const ELSEWHERE =
  "on holiday|your holiday|honeymoon|concert|cinema|choir|marathon|seminar|degree|homework|prescription|vitamin|hearing aid|lose weight|lost weight|any weight|bank close|bank open|fixed deposit|good book|give away|ramadan|thaipusam|wesak|merdeka|lantern|antihistamine|penicillin|dust|pollen|hay fever|ikea|shopee|lazada|car service|car wash|parking fine|toll|touch and go card|utility|internet|subscription|netflix|credit card bill|maintenance fee|assessment|quit rent|mortgage|property|house price|gold|shares in|dividend|pension|your new|my new|a new|his new|her new|vacation|cruise|tour|trip to|hotel|airline|airport|luggage|baggage|passport|visa|time zone|time difference|exchange rate|weather|rain|traffic|school|term|exam|tuition|university|piano|job|salary|bonus|retire|my office|colleague|days of leave|days leave|annual leave|leave left|your office|your * trip|construction|new house|gym|yoga|tai chi|football|badminton|golf|clinic|hospital|dentist|appointment|pharmacy|loan|borrow|lend|insurance|rent|income tax|cukai|epf|invest|stock|electricity|water bill|phone bill|road tax|roadtax|summons|petrol|workshop|mechanic|tyre";

/** What a relative may be asked about that is no part of arranging the dinner. */
export const OTHER_SUBJECTS = [OTHER_TIMES, FESTIVAL, AT_THE_DINNER, AT_HOME, ELSEWHERE].join("|");

/** An ask with one of these is about the dinner, whatever strange words it has. */
export const THE_DINNER =
  "dinner|reunion|eve|cny|new year|restaurant|venue|household|your side|your end|your family|of you|seat|pax|headcount|per head|a head|per person|bill|your share|meal|menu|sitting|that night|that evening|that day|# feb|# february|eat|anyone|dietary|mobility|# pm|rm #|$|per pax|per seat";

/** Words that an honest question may well have, though no cue needs them. */
export const FAMILIAR = `dining room kitchen cook chef pencil stretch exempt hassle nuisance burden squeeze mouth feed
  doctor medicine medication condition health healthy medical religion religious faith vow belief reason
  stomach tummy teeth denture sensitive strict mild serious severe oil oily salt salty sweet soy sesame wheat milk mushroom
  mutton lamb chicken duck squid oyster scallop clam lobster shrimp vegetable tofu noodle rice soup taste tasty hungry
  park entrance door ramp rail toilet stick cane tongkat scooter steady stable ankle hip fit strong weak slope uneven
  distance assistance assist support aid independent unassisted struggle cope bother tough tricky hard safe comfortable
  organise organize organiser arrangement host gather gathering celebration celebrate feast occasion event festive festival
  hundred thousand fifty sixty seventy eighty ninety eleven twelve nine quarter dozen double figure sum fund expense funding
  fair fairer fairest generous modest lavish tight sensible realistic ideal target threshold boundary bracket upper lower
  sibling nephew niece grandchild grandson granddaughter grandpa grandfather granny elder senior relative member spouse
  father dad mum mom mummy daddy inlaw twin teenager youngest eldest oldest younger older adult couple crew troop tribe
  brood bunch contingent branch attendee guest companion friend visitor extra nanny nurse caregiver caretaker
  shift roster office meeting commute jam highway route road town city suburb district zone vicinity central centre local
  search shortlist hunt narrow finalise finalize tally list record chat rumour rumor gossip true definite tentative
  abroad overseas trip plane flight ticket holiday break leave visit home hometown uni college campus
  evening night tonight noon sunset nap sleep tired rush hurry punctual window slot flexible flexibility commitment clash
  prior engagement appetite treat nostalgic traditional classic cantonese hokkien hakka teochew chinese style banquet
  maybank cimb public online app wallet receipt statement reference instalment reimburse upfront settle wire remit
  driver van mpv bus train ride passenger chauffeur sad upset happy glad honest shy polite dear sweetheart
  pass mention flag inform notify double wondering update latest lately nowadays currently still okay alright sorted
  brp berapa boleh tak nak mau sudah dah lagi makan orang rumah kereta jauh dekat pukul liao leh lor meh anot hor mah`;
