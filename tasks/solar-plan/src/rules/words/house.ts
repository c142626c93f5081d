import { vocabulary } from "@legwork/task-kit";

export const ROOF = vocabulary("roofs?, roofers?, roofing, re ?roof*, tiles?, ridge, flashing");
export const BOARD = vocabulary(
  "switch ?board, fuse ?(box|board), (old|new|the|electrical|main|distribution|meter) board, board, consumer unit, (electrical|breaker) panel, (old|ceramic) fuses",
);
export const ELECTRICIAN = vocabulary("electricians?, electrical, sparky");
export const OTHER_WORK = vocabulary("meter, inverter, batter(y|ies), policy, wiring");
export const REPLACES = vocabulary(
  "replac*, re ?roof*, new (tiled? |metal )?roof, renew(ed|al)?, re ?til(e|ed|ing), redo(ne)?",
  "new one",
);
export const REPAIRS = vocabulary("repair*, fix(ed|es|ing)?, patch*, mend(s|ed|ing)?, re ?point*, re ?bed*");
export const NEEDS = vocabulary("needs?, needed, must, has to, have to, requires?, required, should, due for, wants?");
export const ROOF_ROLE = vocabulary("roof( work| first)?, work, first, before*");
export const ROOFER_ROLE = vocabulary(
  "roofer, roofing, roof( work| repairs?| replacement| first)?, re ?roof, new roof, who",
);
export const ROOF_LAST = vocabulary(
  "(after|once) (the )?(solar|panels|system|install*), (panels|solar) (go on |on )?first, roof (can|could) wait, afterwards, next year, in a few years",
);
export const PANELS_GO_ON = vocabulary(
  "install*, kw, system, panels (go|are|on|fitted|up), fit(s|ted)?, solar, panels",
  "first, before*",
);
export const UPGRADES = vocabulary(
  "replac*, upgrad*, new, swap*, chang(e|ed), renew*, modern*, redo(ne)?, has to go, must go",
);
export const ONLY_CHECKS = vocabulary("check*, inspect*, look* at, assess*");
export const WORN_OUT = vocabulary(
  "worn( out)?, end of (its )?(useful )?life, failing, (will|would) not (last|outlast|outlive), past (it|repair|its), on its last legs, brittle, porous, shot, (years?|yrs?) (of life )?(left|remaining)",
  "(years|yrs) in it, need* redoing, (remaining|useful) life",
  "(few|two|three|four|five|six|seven|eight) more years, nearly finished, years (to go|remain), not see out, (roof|tiles) ~ (has|have) (only|roughly|about|just), wearing out, too old, end of life, outlast, outlive",
);
export const FAULTS = vocabulary(
  "crack*, ridge*, flashing*, leak*, broken tiles, (otherwise|basically|structurally) sound, (good|sound|last*|fine) ~ (years|yrs), (years?|yrs?) (of life )?left",
);
export const PANELS_COME_OFF = vocabulary(
  "(come|comes|coming|take|taken|taking|pull*|lift*) ~ off (again|and|later|the roof|to|for|in|when), (panels|them) (back )?off, (panels|they) ~ come off, remov* ~ (refit|reinstall|panels|put)*, re ?fit*, panel removal",
  "lift* (the panels|them), (panels|them) down",
  "panels ~ (removed|taken down|taken off), (after|under) (the |existing )?panels ~ (waste|add|cost)",
);
export const LIABILITY_COVER = vocabulary("insured, insurance, liability, cover, certificate of currency");
export const COVER_GONE = vocabulary(
  "uninsured, laps*, expired, dodg*, evasive, ran out, run out",
  "no such cover",
  "out of date, no longer in force, not (current|in force|insured)",
);
export const CHEAPER = vocabulary(
  "cheaper, cheapest, less, lower, lowest, undercuts?",
  "under, below, (better|best|keener) (price|quote)",
);
export const DEARER = vocabulary(
  "dearer, more expensive, pricier, (costs?|wants|asks|charges) ~ more, costs? more, higher",
);
