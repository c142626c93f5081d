import { vocabulary } from "@legwork/task-kit";

export const BATTERY = vocabulary("batter(y|ies), batt, (home|energy|kwh( of)?) storage, storage( unit)?");
export const PANELS_ALONE = vocabulary(
  "(panels?|solar|pv|array) (only|alone), (only|just) (get |buy )?(the )?(solar )?(panels|solar), panels (on their own|by themselves)",
  "just (get|buy|the) panels",
);
export const BATTERY_ROLE = vocabulary("system, the system, package, equipment, kit, what");
/** After "battery", these make it a describing word. */
export const BATTERY_DETAIL = vocabulary(
  "sums?, figures?, numbers?, maths?, prices?, costs?, savings?, payback, warrant*, claims?, ready, compatible, quotes?, estimates?",
  "question, calculations?, case, rebate, capable, pitch, model*, size, economics, decision",
);
export const PAYS_BACK = vocabulary(
  "pays? (for itself|back|off|its way), earns? (back )?its (keep|cost|price), breaks? even, pays?",
);

export const SUMS = vocabulary(
  "sums?, figures?, numbers?, maths?, calculations?, calcs?, estimates?, claims?, payback, savings?, assum*, spreadsheet, model*",
  "projections?, arithmetic, workings?, case, version, forecast, right, valu(e|es|ed), count(s|ed)?",
);
export const SELLER = vocabulary(
  "(the )?(firm|proposal|salesman|salesperson|saleswoman|seller|brochure|vendor|company), sales (rep|pitch|sums|figures?), their, theirs",
  "leaflet, sales*, advertised",
);
export const OWNER = vocabulary(
  "your (own )?(battery )?(sums?|figures?|numbers?|maths?|calc*|estimates?|spreadsheet|sheet|notes?|workings?|mistake|error|version|arithmetic|side)",
  "yours, you (have |had )?(used?|valued?|assumed?|took|put|priced|counted|borrowed|plugged|worked|based|were|are (wrong|right|too)|got|went), owner",
);
export const OVERSTATED = vocabulary(
  "overstat*, over ?estimat*, inflat*, exaggerat*, overblown, oversell*, oversold, overvalu*, optimistic, rosy, unrealistic, flatter*, generous, padded",
  "too (high|good|big|short|fast), wrong, incorrect, flawed, misleading, bogus, nonsense, fantasy, fiction, (well|way|far) (off|out), errors?, mistakes?",
  "(do|does) not (hold|stand|add|stack) up, (is|are) not (right|correct|realistic|credible), (ignor|omit|forget|forgot|overlook|neglect)* ~ (export|feed)*",
  "(leaves?|left) out, (nothing|no allowance|no deduction) ~ export*, (about|nearly|almost|roughly|more than) (double|twice|triple), (do|did|does) not (subtract|deduct|count|allow)",
  "overcook*, laid it on, too good to be true, not (real|deliver|be achieved|achievable|happen|believe), nowhere near, pretends?, salesmanship, more slowly than",
  "(twice|double|times) (what|the|too), (assum|suppos|rest|count|built|reli|need)* ~ (full|fills|perfect|every (single )?day|daily|365), (price|rate|tariff) (that )?you do not pay",
  "wishful, sales talk, ignored, dishonest, far fetched, implausible, unreliable, not (trust|rely on)",
  "nearer the mark, treats ~ (as )?free, as free, no weight to",
  "(will|would|can|does) not (save|be achieved), assumes? ~ you (only )?pay, (does|do) not hold water, a stretch, lay* it on, (out|off) by, factor of, pretend*, overlook*, (doubles|triples|quadruples), more than (you|it) (will|would|can|could)",
  "only (works|holds|gets there), (falls?|fell) (apart|down|over), not (survive|stand)*, impossible, unachievable, best case, hype*, overclaim*, overpromis*, puff*",
  "(well|far) (short of|below), not the ~ (proposal|brochure|firm), (three|four|five|several) times, skips? ~ export*, never (subtract|deduct|count)*",
);
export const BOTH_WRONG = vocabulary(
  "both ~ (wrong|off|flawed|mistaken|out|incorrect), neither ~ (right|correct|holds?|accurate), (you are|are) both wrong, neither of you",
);
export const OUT_OF_REACH = vocabulary(
  "old, older, closed, legacy, grandfather*, wrong, no longer, not (available|open|get|yours|apply|on offer|be getting), unavailable, expired, ended, outdated",
  "obsolete, mistake*, error, stale, out of date, too high, new (connection|customer)s?, (will|would) (only |actually )?(get|be paid), real*, actual*, only get",
  "shut, (can|could) not (have|join|sign|get), newcomers, new people, early adopter, locked, would (get|be on|receive), will (get|be)",
  "withdrawn, discontinued, would be paid, not (be had|for you), does not apply, finished, historic*, no guide",
);

export const CHANGES = {
  car: vocabulary(
    "electric (car|vehicle|hatch*|ute), evs?, e car, (new|his) car, car charg*, charg* ~ car, plug in",
    "go(es|ing) electric, tesla, electric vehicles",
  ),
  "home-working": vocabulary(
    "work* (from|at) home, wfh, home (work*|office), remote work*, work* remotely, (be|being) (at )?home (during|in the day|all day|on weekdays)",
    "job ~ remote, (be|is) (at )?home on weekdays, working from there",
    "(job|work*) from (the house|his (room|bedroom)), giving up the commute, telecommut*, go(es|ing) remote, home based",
    "home working, working remotely, (at )?home all day, remote (job|role)",
  ),
  partner: vocabulary(
    "partner, girlfriend, boyfriend, fianc*, mov(e|es|ing) in, (third|extra|another) (person|adult|occupant)",
    "(third|extra) (person|adult) in, join* the household",
  ),
};
export const WHOLE_SYSTEM = vocabulary(
  "system, panels?, solar, pv, array, together, combined, in all, all up, altogether, total, overall, whole, package, plan, bills?",
);
export const SAVES = vocabulary(
  "sav(e|es|ed|ing|ings), off (the|your|his) ~ bills?, off (the |your )?bills?, cuts?, reduc*, (falls?|drops?|down|lower) by, benefit*, worth, takes? ~ off, lower, earns?, returns?, adds?, gains?, knocks?",
  "off (the |your )?(electricity|power), better off, cheaper, less (on|for) (electricity|power), avoid*, trim*, shrink*, nets?, bills? ~ (fall|drop|down)*, off each",
);
export const PAYBACK = vocabulary(
  "pay ?back, pa(y|ys|id|ying) (for )?(itself|back|off|it back), pays? in, break* even, recoup*, recover*, earn* (it |itself )?back, repa(y|ys|id), to pay, takes?, needs?",
  "for your money, money back, earn its, paid off",
  "return, for the money",
  "does pay",
);
export const BATTERY_VERBS = vocabulary(
  "add(ing)?, install, fit, include, included, keep, have, want, spend ~ on, invest in",
  "put",
);

export const ENDORSES = vocabulary("fair, reasonable, checks? out, holds?, is (right|correct|sound), adopted");
export const WRONG_RATE = vocabulary("(wrong|old|outdated|closed|legacy) (export|feed in) (rate|tariff|price)");
export const OTHER_SUMS = vocabulary(
  "premium, insur*, repayments?, pays you, interest, (his|brother's) contribution, (should|to|will) contribute, contributes",
);
export const WHOSE_SUMS = vocabulary(
  "(the )?(truth|real answer) is, nearer the mark, corrected, both (sums|calculations), who (is|was) right, whose sums",
);
export const HOUSEHOLD = vocabulary(
  "brother, he, his, him, household, usage, use, load, demand, kwh, includ*, allow*, count*, with the",
);
