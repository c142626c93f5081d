// Subjects that none of these people has a card for, however like a topic's the rest of the ask sounds.

const PRIVATE_LIFE = `birthday|your family|your kids|your children|your wife|your husband|your partner|your dog|your weekend|nice weekend|
  salary|wage|earn|pension|hobby|married|commute|do you live|where you live|home address|how old|minimum age|age limit|what age|retire|
  career|job title|this job|vacancy|you hiring|apprentice|union|uniform|your own favourite|your personal|personally|yourself this|surname|
  your name|middle name|nickname|pronounce|you spell|your lunch break|your lunch|your breakfast|your dinner|for dinner|your holiday|sick pay|sick leave|
  paid holiday|annual leave|maternity|overtime|qualification|shoes|boots|jacket|haircut|barber|dentist|doctor|your knee|your boss|
  your predecessor|before you did|get tips|business card|mobile number|email address|your car|your house|your home|your garden|mortgage`;
const PASTIMES = `football|soccer|tennis|golf|cricket|marathon|film|movie|cinema|theatre|concert|music|radio|podcast|television|tv|netflix|novel|
  good book|crossword|lottery|raffle|charity|sponsor|donate|recipe|restaurant|pub|hotel|flight|airport|beach|christmas|summer|
  election|politics|weather|forecast|rain|snow|instagram|facebook|linkedin|twitter|social media`;
const THE_TOWN = `post office|high street|library|museum|swimming pool|school|hospital|pharmacy|chemist|council|church|station|bus|taxi|
  roadworks|road works|motorway|bridge|ring road|road closed|road closure|traffic bad|bad traffic|traffic jam|the traffic like|congestion|
  parking|car park|petrol|diesel|house price|property price|in town this|cash machine|atm|nearest bank|bank branch|bank nearest|
  mile|mileage|satnav|directions|postcode|post room|postman|the post|stamp`;
const OFFICE_LIFE = `software|spreadsheet|computer|laptop|password|wifi|wi fi|printer|photocopier|stationery|furniture|chair|accountant|
  accounting software|accounting package|bookkeeping|bookkeeper|lawyer|solicitor|plumber|electrician|tax return|income tax|insurance|loan|interest rate|
  exchange rate|inflation|logo|slogan|font|website|colour|color|paint|decor|artwork|defibrillator|candle|umbrella|coat|
  small business|first aid|dress code`;
const HOW_THINGS_ARE_MADE = `weigh|how heavy|how tall|how wide|dimensions|voltage|wattage|electricity|socket|serial|model number|what model|
  what make|manufacture|manufacturer|invented|warranty|new machine|second hand|machine worth|machine cost to buy|buy a machine|made with|made from|
  made of|made in|who makes|ingredient|calories|how much sugar|sugar content|how much salt|nutrition|gluten|halal|kosher|butter|palm oil|
  taste like|barcode|wrapper|recyclable|look like`;

export const OFF_THE_JOB = [PRIVATE_LIFE, PASTIMES, THE_TOWN, OFFICE_LIFE, HOW_THINGS_ARE_MADE].join("|");
