import type { Idiom } from "@legwork/task-kit";
import { PRODUCTS } from "../facts/products.ts";

const NAMES = PRODUCTS.map(({ id }) => id.replaceAll("-", " ")).join("|");

export const GOODS = `${NAMES}|product|item|snack|drink|food|the goods|stock|line|beverage|soda|fizzy|dairy|caffeine|pastry|cake|fruit|protein|soft drink|coke|water|chocolate|candy|sweet|confectionery|crisps|chips|cracker|biscuit|muffin|jerky|smoothie|smoothies|cookie|yoghurt|noodle|wrap|salad|sandwich|soup|tuna|nut|peanut|cashew|gum|glass|bottle|juice|bar|treat|salty|savoury|savory|healthy|health food|lunch item|fresh|perishable|staple`;
export const PRICE = "price|cost|how much|charge|fee|rate|pricing";
/** After "like" or "prefer", these show a liking for something other than food. */
export const LIKES_DOING =
  "like to do|like doing|enjoy doing|want to do|prefer to do|after work|for fun|to work|to sit|to read|to watch|to wear|to play|to talk|to be called|to meet|to travel|to listen|like about|like working";
export const WEEKDAY = "monday|tuesday|wednesday|thursday|friday|mon|tue|tues|wed|thu|thur|thurs|fri";
export const WEEKEND = "weekend|saturday|sunday";
export const DELIVERY = "delivery|deliver|shipment|ship|dispatch|despatch|consignment|drop off|dropped off";
export const SELLS_WELL =
  "best seller|bestseller|top seller|good seller|big seller|slow seller|worst seller|best selling|top selling|fast mover|slow mover|fast moving|slow moving|popular|unpopular|sell well|sell best|sell * best|sell most|sell * fastest|sell fast|sell quickly|sell badly|sell poorly|sell slowly|sell out|sell better|sold best|sold well|sold out|sold most|what sell|what is selling|not sell|never sell|move fastest|move fast|move best|move well|move quickest|what move|what shift|shift best|shift well|go fastest|goes fastest|go quickest|goes quickest|go first|goes first|go fast|goes fast|go down well|goes down well|do well|does well|do best|does best|fly off|fly out|flies off|flies out|in demand|top performer|perform best|top mover|best mover|biggest seller|strongest seller|fastest seller|poor seller|shift fastest|shift quickest|shift fast|shift quickly|did well|done well|did best|done best|do badly|did badly|go down best|goes down best|go down better|goes down better|went down well|went fastest|went quickest|sell quickest|sell the most|sell least|sell fastest|move quickly|move slowly|move most|snap up|a hit|big hit|flop|crowd pleaser|safe bet|safest bet|best reception|reorder|most demand|turn over fastest";
export const EXPIRY =
  "expire|expiry|expiration|out of date|past * date|pass * date|sell by|use by|best before|shelf life|shelf lives|go off|goes off|gone off|go bad|goes bad|gone bad|spoil|spoilage|stale|short dated|perish|outdated";
export const BANK_DETAILS =
  "bank details|banking details|bank account|account number|account no|acct|account details|account name|bank information|payment details|which bank|which account|what account|sort code|routing number|iban|remittance details|payee|transfer details";
export const CLOSED =
  "closure|closed|shut|shutdown|shut down|closedown|holiday|easter|good friday|spring break|days off|week off|non working day|downtime";
export const EVENT =
  "event|conference|summit|showcase|seminar|workshop|open day|open house|all hands|town hall|gathering|party|expo|exhibition|convention|training day|recruitment fair|job fair|function|big meeting|special occasion|celebration|large gathering|big do|a do|hosting anything|hackathon|launch|symposium|training session|training course|careers fair|trade fair|a fair|festival|away day|meetup";

const ORDINARY =
  `accident advance afford age agreed alternative angle anticipate anywhere approach area attention avoid awful bother box brain
  brand budget bulk can cash catch cent certainly chap cheap chunk circumstance clue colleague comfortable condition contact convenience
  convenient cost cover crate crowd damage decent demand difference doorstep drop effort either estimate expense eye favour feeling field
  figure flavour floor fortnight forward front gap gist goods ground guest habit head heap heavy help high history hour hundred hurry
  impact inside instance interest invoice issue lady landlord level limit load lobby local low luck lunch lunchtime majority manager mark
  market maximum method middle midweek minute mistake mix mixture money move night noon occasion odd outside pack pair paper past pay
  pinch pitch policy position practical premises pressure price problem profit quantity quarter rate reception record relation risk role
  round routine rumour rush sale scale schedule season second select selection series service shape shop sign single space speed spend
  spot steer step story street stretch strong subject success sudden supplier surprise system table term thought thousand thumb timing
  top trade traffic trend trip trouble trust twice upstairs downstairs value variety volume wait warning window word workplace world wrong
  news update progress luck sign joy reply response nag footing gathering pass shelf shelves record
  automatic automatically manual buyer customer machine okay typical realistic spare proper fresh whole mostly mainly tend
  software insurance accountant engineering logistics media
  kitchen outfit stuff typical daily rush heaviest
  fifty twenty thirty forty dozen lots loads plenty fewer bigger smaller busy quiet slow fast full empty free safe sensible worried`
    .trim()
    .split(/\s+/)
    .join("|");

/** Words of the job itself, which show nothing about an ask's subject. */
const FAMILIAR = `${GOODS}|${WEEKDAY}|${WEEKEND}|vending|machine|building|office|site|march|april|february|spring|eight|seven|twelve|period|coming|upcoming|couple|weekly|daily|operator|sale|sell|buy|order|restock|refill|stay|tip|sense|impression|experience|heads|advance|future|lately|nowadays|ordinary|regular|anymore|rule|policy|situation|arrangement|procedure|setup|unit|end|rest|kinds|sorts|bunch|ones|over|under|ever|less|higher|lower|money|${ORDINARY}`;

/** Words that tie an ask to the job, however strange the rest of it. */
export const IN_HAND = `${GOODS}|vending|machine|order|delivery|slot|refund|sell|restock|staff|tenant|payment|visit|$`;

export const OFFICE_ENGLISH = {
  leadIns:
    "enquiry|inquiry|checklist|things|items|points|to check|checking|to confirm|the following|need from|before i|before we|quick|planning|getting up to speed|your help|your input",
  questionWords: "or not",
  inHand: IN_HAND,
  familiar: FAMILIAR,
} satisfies Idiom;
