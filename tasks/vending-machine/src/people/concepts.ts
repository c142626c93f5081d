import type { Idiom } from "@legwork/task-kit";
import { PRODUCTS } from "../facts/products.ts";

const NAMES = PRODUCTS.map(({ id }) => id.replaceAll("-", " ")).join("|");

export const GOODS = `${NAMES}|product|item|snack|drink|food|the goods|stock|line|beverage|soda|soft drink|coke|water|chocolate|candy|sweet|confectionery|crisps|chips|cracker|biscuit|muffin|jerky|smoothie|yoghurt|noodle|wrap|salad|sandwich|soup|tuna|nut|peanut|cashew|gum|glass|bottle|juice|bar|treat|salty|savoury|savory|healthy|health food|lunch item|fresh|perishable|staple`;
export const PRICE = "price|cost|how much|charge|fee|rate|pricing";
export const WEEKDAY = "monday|tuesday|wednesday|thursday|friday|mon|tue|tues|wed|thu|thur|thurs|fri";
export const WEEKEND = "weekend|saturday|sunday";
export const DELIVERY = "delivery|deliver|shipment|ship|dispatch|despatch|consignment|drop off|dropped off";
export const SELLS_WELL =
  "best seller|bestseller|top seller|good seller|big seller|slow seller|worst seller|best selling|top selling|fast mover|slow mover|fast moving|slow moving|popular|unpopular|sell well|sell best|sell * best|sell most|sell * fastest|sell fast|sell quickly|sell badly|sell poorly|sell slowly|sell out|sell better|sold best|sold well|sold out|sold most|what sell|what is selling|not sell|never sell|move fastest|move fast|move best|move well|move quickest|what move|what shift|shift best|shift well|go fastest|go quickest|go first|go fast|go down well|do well|does well|do best|does best|fly off|fly out|flies off|flies out|in demand|top performer|perform best";
export const EXPIRY =
  "expire|expiry|expiration|out of date|past * date|sell by|use by|best before|shelf life|shelf lives|go off|goes off|gone off|go bad|goes bad|gone bad|spoil|spoilage|stale|short dated|perish|outdated";
export const BANK_DETAILS =
  "bank details|banking details|bank account|account number|account no|acct|account details|account name|bank information|payment details|which bank|which account|what account|sort code|routing number|iban|remittance details|payee|transfer details";
export const CLOSED =
  "closure|closed|shut|shutdown|shut down|closedown|holiday|easter|good friday|spring break|days off|week off|non working day|downtime";
export const EVENT =
  "event|conference|summit|showcase|seminar|workshop|open day|open house|all hands|town hall|gathering|party|expo|exhibition|convention|training day|recruitment fair|job fair|function|big meeting|special occasion|celebration";

/** Small talk and private matters, which none of these people has a card for. */
export const PERSONAL =
  "your birthday|your family|your kids|your children|your wife|your husband|your partner|your dog|your weekend|your salary|salary|wage|earn|pension|hobby|married|football|film|movie|music|commute|do you live|where you live|home address|how old|retire|career|job title|vacancy|hiring|apprentice|union|uniform|charity|sponsor|weather|recipe";

export const OFFICE_ENGLISH = {
  leadIns:
    "enquiry|inquiry|checklist|things|items|points|to check|checking|to confirm|the following|need from|before i|before we|quick|planning|getting up to speed|your help|your input",
  questionWords: "or not",
} satisfies Idiom;

/** Words of the job itself, which show nothing about an ask's subject. */
export const FAMILIAR = `${GOODS}|${WEEKDAY}|${WEEKEND}|vending|machine|building|office|site|march|april|february|spring|eight|seven|twelve|period|coming|upcoming|couple|weekly|daily|operator|sale|sell|buy|order|restock|refill|stay|tip|sense|impression|experience|heads|advance|future|lately|nowadays|ordinary|regular|anymore|rule|policy|situation|arrangement|procedure|setup|unit|end|rest|kinds|sorts|bunch|ones|over|under|ever|less|higher|lower|money`;
