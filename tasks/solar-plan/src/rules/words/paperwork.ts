import { vocabulary } from "@legwork/task-kit";

export const REBATE = vocabulary("rebates?, subsidy, grant, incentive");
export const MISSES = vocabulary(
  "miss(es|ed|ing)?, too late, (after|past|beyond) the ~ (deadline|cut ?off), (not|never) make (it|the|that|this), (not|never) (meet|be met|beat|be ready|be installed|be done|finish*|hit|get the full|achievable|reachable)",
  "out of reach, (only|get|gets|getting|expect|on|at) (the |a )?(lower|reduced) (rate|rebate|tier|amount)",
  "lower rate applies, nobody can ~ (before|by|in time)",
  "is after the rebate",
);
/** With one of these, to be late is a thing to beware of, and not a forecast. */
export const IF_LATE = vocabulary(
  "(a|any) (slip*|delay|overrun), (any|anything) later, means missing, (systems?|anything|claims?) (installed|lodged|made|filed) after, deadline (cuts|costs|drops|reduces)",
);
export const FILES = vocabulary(
  "fil(e|es|ed|ing), lodg(e|es|ed|ing), submit*, claim(s|ed|ing)?, appl(y|ies) for, handles?, handled, (does|do) the ~ (paperwork|claim|forms?), takes? care of, puts? in, sends? (in|off), looks? after, sorts?",
  "sends? in, do(es)? (it|this|that), do not do (it|this)",
  "post, do(es)? the claim",
  "puts? the claim in, sends?, deals? with, (is|are) responsible for, manages",
);
export const OWNER_HIMSELF = vocabulary("you, yourself, yours, owner, himself, your job, diy, self");
export const INSTALLER = vocabulary("installer, they, the firm");
export const APPROVAL = vocabulary(
  "approv*, pre ?approv*, permission, consent, sign ?off, signs? ~ off, go ahead, ok, okay*, green light, authori(s|z)*, connection (application|agreement|offer|request), appl* ~ connect*",
  "interconnection, connection (form|paperwork), (agrees?|accepts?) (to )?the connection, permission to connect",
);
export const UTILITY = vocabulary("utility, network, grid, connect*, distributor, (power|electricity) company");
export const INSURER = vocabulary(
  "insurers?, (home|house|building|your)s? (insurance|policy), home and contents, insurance company",
);
export const INSURANCE = vocabulary("insur*, premiums?, policy");
export const TELLS = vocabulary(
  "tell*, told, notif*, inform*, let ~ know, call, ring, phone, contact, email, write to, advise, add(ed|ing)?, updat*, declar*, list(ed)?, notice, (needs?|wants?|has|have) to (know|hear), extend*, endors*, put ~ on, heads up",
  "mention*, noted",
  "give ~ details",
  "note, (get|have) ~ (onto|covered)",
);
export const REBATE_RATE = vocabulary("rebates?, subsidy, grant, incentive, step down, cut ?off, deadline");
export const EXPECTS = vocabulary("(plan|count|budget) on, will (only )?(get|receive|be), expect, you lose, costs you");
export const OTHER_FORMS = vocabulary(
  "connect*, approval, loan, top up, permit, meter, insur*, quote, pays?, saves?, payback",
);
