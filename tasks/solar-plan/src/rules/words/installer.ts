import { vocabulary } from "@legwork/task-kit";

export const INSTALLER_ROLE = vocabulary(
  "(solar |chosen |recommended )?(installer|firm|supplier|company|contractor), who, from whom, who from, from, solar, system, panels",
);
/** Said of a firm, these give it the job in passing. */
export const DOES_THE_JOB = vocabulary(
  "installs?, fits?, does, do, to (install|fit|do|supply), will (install|fit|do|supply), supplies, replaces, repairs, re ?roofs, starts?",
  "(will|can|to|should) (do|put|replace|repair|re ?roof|mend|fix|strip|carry)*, mends, fixes, strips, for the, is in",
  "will (obtain|apply|file|lodge|handle|come|need), looks after, applies, files, lodges, carries out, begins, comes",
  "handles, mounts",
);
/** A rival's quote, put to use against the chosen firm. */
export const BARGAINING = vocabulary(
  "match*, leverage, bargain*, negotiat*, benchmark, comparison, beat, bring ~ down",
);
export const SIZE_ROLE = vocabulary("(system |array )?size, system, panels, solar, array, what");
export const SYSTEM = vocabulary("solar, panels?, system, pv, array, inverter, kw, install*, package");
export const SUBCONTRACTS = vocabulary(
  "sub ?contract*, subs?, subbie*, subbed, outsourc*, (hands?|farms?|pass(es)?) ~ (out|to|off), contracts? (it|the work|its work|jobs) out, (outside|third party|another|external) (crew|firm|company|team|contractor)s?",
);
export const UNACCREDITED = vocabulary(
  "un ?accredited, non accredited, (not|no|lacks?|without|nor) (an? |current |valid |the |hold |been )?accredit*, unlicensed, not licensed, uncertified, not on the ~ (register|list)",
  "lack of accreditation",
);
export const BAD_RECORD = vocabulary(
  "liquidat*, went (under|bust|broke|bankrupt), collaps*, folded, insolven*, bankrupt*, phoenix*, wound up, failed (firm|company|business), (firm|company|business) failed",
  "(lost|kept|took|taking|owing|holding|with) ~ deposits, (regulator|commission|regulatory|compliance|enforcement|warning|public|aec)* ~ (notice|action|warning|order)",
  "(notice|warning|action) ~ (regulator|commission), under investigation, sanction*, enforcement",
  "belly up, sank, in trouble with, (customers|clients) ~ deposits, deposits (lost|unreturned|gone), (commission|regulator) ~ against",
  "(published|issued) a (notice|warning), named in ~ notice, lost deposits, failed while, out of pocket when",
  "published ~ (notice|warning)",
  "go(ne|ing)? (broke|bust|under), went broke, failure of, (without )?refunding deposits, swallowed ~ deposits",
);
export const IN_TROUBLE = vocabulary(
  "(cited|named|warned|censured|fined|flagged|penalised) by the ~ (regulator|commission), (cited|named|warned|censured|fined|flagged) by the (regulator|commission)",
  "(regulator|commission) has (acted|warned|named|flagged), depositors, unpaid deposits",
);
export const HARMLESS = vocabulary(
  "(is|are|seems?) (fine|no problem|not a (problem|concern|worry)|irrelevant|harmless), (does|need) not (matter|worry), nothing to worry, no concern",
  "no cause for concern, is normal",
);
export const HIRES = vocabulary(
  "hir(e|ing), engage, appoint, book, reserve, (give|award) ~ to, go to, place ~ with, have, keep, install, fit, put ~ in",
);
export const TOO_LARGE = vocabulary(
  "limit*, caps?, capped, exceed*, over, above, more than, refused, not, proposal, proposed, headline, rules? out, breaks?, too",
);
