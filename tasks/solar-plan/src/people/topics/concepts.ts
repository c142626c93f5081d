import { CONCEPTS } from "@legwork/task-kit";

export const { price: PRICE, duration: DURATION, warranty: WARRANTY, licence: LICENCE, trouble: TROUBLE } = CONCEPTS;

export const SOLAR = "solar|panel|pv|system|array|kw|kilowatt|install|installation|setup|inverter";
export const BATTERY = "battery|storage|cellwick|powerwall";
export const ROOF = "roof|roofing|roofer|tile|reroof";
export const BOARD =
  "switchboard|switch board|board|fuse box|fusebox|fuseboard|fuse|consumer unit|meter box|electrical panel|main panel|breaker|rcd|safety switch";
export const REBATE = "rebate|subsidy|grant|incentive|government money|government help|government support|cashback";
export const UTILITY = "utility|ternvale|network|grid|distributor|power company|electricity company|energy company";
export const EXPORT =
  "export|feed in|feedin|fit rate|buyback|buy back|sell * back|sell|send * back|sent back|feed * back|fed back|put back|surplus|excess|spare power|spare solar|unused|to the grid|into the grid";
export const RATE = "rate|tariff|cents|c|per kwh|a kwh|per unit|a unit|price|credit|pay|paid|how much|get|worth|earn";
export const PAYS_BACK =
  "payback|pay back|pay for itself|pay for themselves|pay off|pay itself|pay its way|break even|breakeven|worth it|worthwhile|worth getting|worth having|worth adding|worth the|return on|roi|recoup|stack up|make sense|make * sense|cost effective|economic|good investment|money back|earn its keep";
export const STARTS =
  "start|begin|commence|come|come out|get to|get started|available|free|fit it|do it|do the|schedule|slot|opening|book";
export const GOES_UP = "go up|rise|increase|change|affect|extra|more|additional|higher|add|impact|difference|jump";
