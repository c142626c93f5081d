import { CONCEPTS } from "@legwork/task-kit";

export const { price: PRICE, duration: DURATION, warranty: WARRANTY, licence: LICENCE, trouble: TROUBLE } = CONCEPTS;

export const SOLAR = "solar|panel|pv|system|array|kw|kilowatt|install|installation|setup|inverter|module";
export const BATTERY =
  "battery|storage|cellwick|powerwall|store * power|store * energy|store * electricity|store * solar|store it|keep * power for|keep * for the night|keep * for the evening|keep * spare power|save * for the night|bank * power|power * after dark";
export const ROOF = "roof|roofing|roofer|tile|reroof";
export const BOARD =
  "switchboard|switch board|board|fuse box|fusebox|fuseboard|fuse|consumer unit|meter box|electrical panel|main panel|distribution board|breaker|rcd|safety switch";
export const REBATE =
  "rebate|subsidy|grant|incentive|government money|government help|government support|cashback|public money|public funding|government * pay|government * chip in|state * chip in|government * contribute|government scheme|government funding|government payment|state help|state support|tax credit";
export const UTILITY = "utility|ternvale|network|grid|distributor|power company|electricity company|energy company";
export const EXPORT =
  "export|feed in|feedin|fit rate|buyback|buy back|sell * back|sell|send * back|sent back|feed * back|fed back|put back|surplus|excess|spare power|spare solar|unused|to the grid|into the grid|send out|send you|sends to you|feed into|push back|give back|does not use|do not use|leftover|left over|goes back|flows back";
export const RATE =
  "rate|tariff|cents|c|per kwh|a kwh|per unit|a unit|price|credit|pay|paid|how much|get|worth|earn|give";
export const PAYS_BACK =
  "payback|pay back|pay for itself|pay for themselves|pay off|pay itself|pay its way|break even|breakeven|worth it|worthwhile|worth getting|worth having|worth adding|worth the|return on|roi|recoup|stack up|make sense|make * sense|cost effective|economic|good investment|money back|earn its keep|earn * back|cover its cost|come out ahead|add up|sensible buy|justify * cost|value for money";
export const STARTS =
  "start|begin|commence|come|come out|get to|get started|available|free|fit it|do it|do the|schedule|slot|opening|book";
export const GOES_UP = "go up|rise|increase|change|affect|extra|more|additional|higher|add|impact|difference|jump";
