import type { Idiom } from "@legwork/task-kit";

export const EVE =
  "eve|cny|chinese new year|lunar new year|new year|reunion|reunion dinner|reunion night|chuxi|chu xi|# feb|# february|# th feb|# th february|# th of february|feb #|february #|the # th|fifth|friday|fri|that night|that evening|that day|that date|the night|the day";
export const PEOPLE = "people|ppl|pax|person|head|guest|adult|diner|orang|seat|place";
export const PER_SEAT =
  "per head|per person|per pax|per seat|per guest|per adult|per table|a head|a person|a seat|a pax|one person|one pax|one seat|each person|each seat|each|pp";
export const CHILD =
  "child|children|kid|kiddo|kiddie|baby|babies|toddler|infant|little one|young one|small one|youngster|year old|boy|girl";
export const HIGH_CHAIR =
  "high chair|highchair|baby chair|baby seat|booster|booster seat|child seat|kid chair|kid seat|child chair|children chair";
export const DIET =
  "diet|dietary|vegetarian|vegeterian|veggie|veg|vege|vegan|meatless|meat free|no meat|plant based|halal|non halal|pork|pork free|lard|muslim|shellfish|shell fish|shellfish free|allergy|allergic|allergen|intolerance|intolerant|gluten|lactose|dairy|peanut|nut|pantang|food restriction|eating restriction|food requirement|food need|food issue|special meal|special food|meal requirement|religious|kosher|diabetic|pescatarian";
export const ACCESS =
  "wheelchair|wheel chair|mobility|accessible|accessibility|step free|stepfree|stairs|staircase|upstairs|ground floor|ramp|elevator|escalator|oku|disabled|disability|handicapped|handicap|walking stick|walking frame|walking aid|walker|a cane|crutch|climb|barrier free|level access|kerusi roda";
export const BANK_DETAILS =
  "bank details|bank account|account number|account no|acc no|acc number|acct|account details|account name|bank information|banking details|which bank|which account|what account|your account|payment details|transfer details";
export const WAY_TO_PAY =
  "duitnow|duit now|bank transfer|online transfer|online banking|instant transfer|bank in|cash|cheque|ewallet|e wallet|tng|touch and go|qr|fpx|payment method|method of payment|mode of payment|payment mode|payment option|way to pay";

/** Occasions that are not the dinner. */
export const OTHER_TIMES =
  "march|april|june|july|august|september|october|next month|next year|christmas|raya|deepavali|valentine|mother day|father day|chap goh mei|cheng beng|qing ming|wedding|birthday|anniversary|housewarming|graduation|funeral|full moon|baby shower";

export const MALAYSIAN = {
  leadIns:
    "enquiry|inquiry|poll|survey|checklist|things|items|points|to check|checking|to confirm|the following|need from|before i|before we|quick|planning|arranging|organising",
  formsOfAddress:
    "ma|pa|mum|mummy|dad|aunty|auntie|uncle|jie|kor|sis|bro|cuz|boss|tauke|sir|madam|miss|ms|mr|mrs|eh|ah|aiya|morning",
  questionWords: "or not|anot|meh|^you coming|^you joining|^you all coming",
  withQuestionMark:
    "^got|^anyone|^anybody|^anything|^what|^which|^when|^where|^how|^until when|^till when|^by when|suits|works for|is fine|be fine|is good|ok with|okay with",
} satisfies Idiom;
