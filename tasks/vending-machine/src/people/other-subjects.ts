// Subjects that none of these people has a card for, however like a topic's the rest of the ask sounds.

const PRIVATE_LIFE = `birthday|your family|your kids|your children|your wife|your husband|your partner|your dog|your weekend|nice weekend|
  salary|wage|earn|pension|hobby|married|commute|do you live|where you live|home address|how old|minimum age|age limit|what age|retire|
  career|job title|this job|vacancy|you hiring|apprentice|union|uniform|your own favourite|your personal|personally|yourself this|surname|
  your name|middle name|nickname|pronounce|you spell|your lunch break|your breakfast|your dinner|for dinner|your holiday|sick pay|sick leave|
  paid holiday|annual leave|maternity|overtime|qualification|shoes|boots|jacket|haircut|barber|dentist|doctor|your knee|your boss|
  your predecessor|before you did|get tips|business card|mobile number|email address|your car|your house|your home|your garden|mortgage|
  at home|go home|get home|get up|wake up|your day off|your shift|you quit|you resign|your pass|door pass|my flat|your age|
  your friend|your neighbour|your parents|your school|last job|receptionist|favourite building|your phone|your watch`;
const PASTIMES = `football|soccer|tennis|golf|cricket|marathon|film|movie|cinema|theatre|concert|music|radio|podcast|television|tv|netflix|novel|
  good book|crossword|lottery|raffle|charity|sponsor|donate|recipe|restaurant|pub|hotel|flight|airport|beach|christmas|summer|
  election|politics|weather|forecast|rain|snow|instagram|facebook|linkedin|twitter|social media`;
const THE_TOWN = `bus fare|train fare|busiest road|main road|the river|flood|farmers market|street market|the town hall|bookshop|florist|flower|bakery|laundry|
  post office|high street|library|museum|swimming pool|to schools|hospital|pharmacy|chemist|council|church|station|bus|taxi|
  roadworks|road works|motorway|bridge|ring road|road closed|road closure|traffic bad|bad traffic|traffic jam|the traffic like|congestion|
  parking|car park|petrol|diesel|house price|property price|in town this|cash machine|atm|nearest bank|bank branch|bank nearest|
  mile|mileage|satnav|directions|postcode|post room|postman|the post|stamp`;
/** Tenants are named for software, insurance and accountants, so none of those words stands alone here. */
const OFFICE_LIFE = `front door|door code|stairs|staircase|corridor|ceiling|light bulb|lamp|radiator|tap water|kettle|dishwasher|
  planner|caterer|fire safety|evacuation|scooter|date today|today date|what year|which year|
  what software|which software|spreadsheet|computer|laptop|password|wifi|wi fi|printer|photocopier|stationery|furniture|chair|an accountant|good accountant|your accountant|
  accounting software|accounting package|bookkeeping|bookkeeper|lawyer|solicitor|plumber|electrician|tax return|income tax|your insurance|need insurance|have insurance|travel insurance|insurance cover|insurance policy|insured|loan|interest rate|
  exchange rate|inflation|logo|slogan|font|website|colour|color|paint|decor|artwork|defibrillator|candle|umbrella|coat|
  small business|first aid|dress code`;
const HOW_THINGS_ARE_MADE = `weigh|how heavy|how tall|how wide|dimensions|voltage|wattage|electricity|socket|serial|model number|what model|
  what make|manufacture|manufacturer|invented|warranty|new machine|second hand|machine worth|machine cost to buy|buy a machine|sell machines|pay for the machine|paid for the machine|machine brand|brand of machine|made with|made from|
  made of|made in|who makes|ingredient|calories|how much sugar|sugar content|how much salt|nutrition|gluten|halal|kosher|butter|palm oil|
  taste like|barcode|wrapper|recyclable|look like`;

/** A topic's word in another of its senses. */
const OTHER_SENSES = `in charge at|free time|spare time|you work full time|you work part time|stock exchange|stock photo|
  case of fire|case study|phone line|bad habit|emergency contact|emergency exit|emergency number|work as|worked as|
  ever work in|ever worked in|ever work for|ever worked for|used to work|for fun|for a living|on leave|work life|pay your staff|your contract expire|your contract end|
  your project|your promotion|your shares|financial year|you wear|people wear|work in administration|replace you|were you ever|
  your other sites|day out|transfer * call|sales call`;

export const OFF_THE_JOB = [PRIVATE_LIFE, PASTIMES, THE_TOWN, OFFICE_LIFE, HOW_THINGS_ARE_MADE, OTHER_SENSES].join("|");
