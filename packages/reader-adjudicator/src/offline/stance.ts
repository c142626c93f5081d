import type { Mention } from "./mentions.ts";
import { endsNegated, isConditional, isDoubted, isReported, withoutAsides } from "./mood.ts";
import { labelOf, stanceByLabel } from "./stance-by-label.ts";
import * as words from "./stance-words.ts";
import { matchesOf, patternOf } from "./vocabulary.ts";

/** `chosen` and `refused` are said outright. `favoured` and `passed` are only implied, and give way to those. */
export type Stance = "chosen" | "favoured" | "mentioned" | "offered" | "passed" | "refused";

/** The words that belong to one decision. */
export interface Wording {
  /** What a label calls the decision, such as "Caterer" or "How to pay". */
  role: RegExp;
  /** Its own verbs of choice, such as "hire" or "pay with". */
  verbs?: RegExp;
}

/** What may lie between a word and its object: fillers, sizes and prices, and "Acme's". */
const BETWEEN = patternOf`(?: (?:${words.FILLER}|\$?[\d,.]+%?(?: ?[a-z]{1,3})?|(?:[a-z]+ )?[a-z]+'s)){0,5}[ -]"?$`;
const REFUSED_HERE = patternOf`${words.REFUSES}${BETWEEN}`;
const PUT_ASIDE_HERE = patternOf`${words.PUTS_ASIDE}${BETWEEN}`;
const PUT_ASIDE = patternOf`^ ${words.ASIDE}(?! to| of (?:your|the) sav)`;
const CONTRASTED_HERE = patternOf`${words.CONTRASTS}${BETWEEN}`;
const OBJECT_HERE = patternOf`^${BETWEEN}`;
const NAMED_AS_CHOICE = patternOf`(?:${words.IS_CHOSEN}|cheapest way)(?: \w+){0,7} (?:is|would be)(?: to)?${BETWEEN}`;
const ADVICE_LEAD = patternOf`(?:^"?|[,(."] ?| and | then | so |(?:^| )(?=i |you should|my ))(?:[✓✗] )?(?:${words.ADVISES},? ){0,6}$`;
const ADVERBS = "(?: (?:still|clearly|also|therefore|definitely|simply|easily|well|really|best|be))*";
const SUBJECT_TAIL = String.raw`(?:'s)?(?:, [^,]{1,40},(?= (?:is|are|should|gets?|wins) ))?(?: [a-z$\d,.%-]*[a-z\d%]){0,3}?`;
const PREDICATE = patternOf`^${SUBJECT_TAIL}(?: (?:is|are|remains?|would|should|looks?|does|will|may))?${ADVERBS}(?<not> not| never)?${ADVERBS}(?: the| an?)? (?:(?<chosen>${words.IS_CHOSEN}|it is$|(?<=is )in$)|(?<refused>${words.IS_REFUSED}|(?<=is |are )out\b(?! by)))`;
const BARE_VERDICT = /^,? (?:(?<yes>yes)|(?<no>no))(?:$|,)/;
const TAG = patternOf`^[^(,]{0,30}(?:\((?:[^()]*[,;] )?| (?=[✓✗]))(?:(?<yes>✓|recommended|chosen|my pick|selected|winner)|(?<no>✗|not recommended|rejected|avoid|ruled out))`;
const NO_CHOICE = /\b(?:i|we|you|they) have\b|\bpay (?:off|down)\b|\bget (?:rid|back)|\bkeep in\b/;
const STRUCK_OUT =
  /^(?: line| item)? (?:removed|postponed|deferred|declined|deleted|omitted|dropped|excluded|(?:struck|crossed|left|taken|stripped) (?:out|off))\b/;
const ONLY_FOR_NOW = /\b(?:until|before|yet|from|as (?:it stands|written|is|proposed|quoted)|unless)\b|^'s/;
/** "Don't skip it" and "it would be a mistake to skip it" are both for it. */
const WARNS_AGAINST =
  /\b(?:mistake|false economy|mad|silly|unwise|wrong|foolish|shame|no (?:good )?reason(?: not)?) to $/;

function byVerb(before: string, after: string, { verbs }: Wording): Stance | undefined {
  // In "take A and B is spare", B is the subject of its own verb.
  if (/^ (?:is|are|was|has|would|seems?)\b/.test(after) && !/\b(?:recommend|suggest) (?:that )?$/.test(before))
    return undefined;
  const candidates = [...matchesOf(words.CHOOSES, before), ...(verbs ? matchesOf(verbs, before) : [])]
    .filter(
      ({ start, end }) =>
        !words.DIGRESSES.test(before.slice(end)) && !NO_CHOICE.test(before.slice(Math.max(0, start - 4), end + 5)),
    )
    .sort((a, b) => a.start - b.start);
  const verb = candidates.findLast(({ start }) => ADVICE_LEAD.test(before.slice(0, start)));
  if (!verb) {
    const loose = candidates.at(-1);
    return loose && /\b(?:to|by|can|you|should|be|worth) $/.test(before.slice(0, loose.start)) && !endsNegated(before)
      ? "favoured"
      : undefined;
  }
  const object = before.slice(verb.end);
  if (/\bnot (?:\w+ ){2,8}(?:how|whether|what) (?:you |to )/.test(before)) return undefined;
  // "Go with Acme and you lose the deposit" is a warning.
  if (
    /^ (?:\S+ ){0,2}and (?:you|it|they) (?:will |would |still )?(?:lose|risk|forfeit|pay more|saves only)/.test(after)
  )
    return "passed";
  if (endsNegated(before.slice(0, verb.start), 3) || /^ (?:not|against)\b/.test(object)) {
    const isDirect = OBJECT_HERE.test(object.replace(/^ (?:not|against)/, ""));
    return isDirect && !ONLY_FOR_NOW.test(after) ? "refused" : "passed";
  }
  // "Taking Acme's price as the base" is no advice.
  if (
    /^\w+ing\b/.test(verb.text) &&
    !/(?:(?:recommend|suggest|advise)\b.*|am|be) \w+ing$|, using$/.test(
      before.slice(0, verb.start) + verb.text.split(" ")[0],
    )
  )
    return undefined;
  // What stands in brackets is a remark on the choice, and often about a rival.
  return object.includes("(") ? undefined : "chosen";
}

function byPredicate(after: string): Stance | undefined {
  const tag = (TAG.exec(after) ?? BARE_VERDICT.exec(after))?.groups;
  if (tag) return tag.yes ? "chosen" : "refused";
  const said = PREDICATE.exec(withoutAsides(after))?.groups;
  if (
    !said ||
    /^'s (?:recommended|chosen|preferred)|^ (?:declined|rejected|excluded|dropped|skipped|avoided) (?:to|the|my|an?)\b/.test(
      after,
    )
  )
    return undefined;
  if (said.refused) return said.not ? undefined : "refused";
  return said.not ? "refused" : "chosen";
}

/** Praise or blame anywhere in the rest of the clause, or just before. */
function byTone(before: string, after: string, isNamed: boolean): Stance | undefined {
  const [lead = "", rest = ""] = [before.split(/, /).at(-1), withoutAsides(after).split(/, and |\bthan\b/)[0]];
  if (endsNegated(lead) && isNamed) return "passed";
  if (!isNamed && (lead.split(" ").length > 3 || /^ is worth \w+ing/.test(after))) return undefined;
  const near = `${lead.split(" ").slice(-4).join(" ")}_${rest}`;
  const [praise] = /\b(?:would|only) (?:only )?become/.test(rest) ? [] : matchesOf(words.IS_FAVOURED, near);
  if (praise && !/^beats/.test(near.slice(praise.start, lead.length)))
    return endsNegated(near.slice(0, praise.start), 3) ? "passed" : "favoured";
  const [blame] = matchesOf(words.IS_FAULTED, rest);
  return blame && !endsNegated(rest.slice(0, blame.start), 3) ? "passed" : undefined;
}

function byRefusal(before: string, after: string): Stance | undefined {
  const refusal =
    REFUSED_HERE.exec(before) ??
    (PUT_ASIDE.test(after) || (!after && /leave $/.test(before)) ? PUT_ASIDE_HERE.exec(before) : null);
  if (!refusal) return undefined;
  const lead = before.slice(0, refusal.index);
  if (refusal[0].startsWith("sell")) return endsNegated(lead) ? "refused" : undefined;
  if (WARNS_AGAINST.test(lead) || (!refusal[0].startsWith("not") && endsNegated(lead, 2))) return "favoured";
  const isMusing =
    /^\w+ing\b/.test(refusal[0]) ||
    /\b(?:you|they|he|it|to) $/.test(lead.replace(/(?:is|best|better|need|have) to $/, ""));
  return isMusing && !/^not/.test(refusal[0]) ? "passed" : "refused";
}

function said(mention: Mention, wording: Wording): Stance {
  const [before, after] = [withoutAsides(mention.before), mention.after];
  const refusal = STRUCK_OUT.test(after) || after.startsWith("-free") ? "refused" : byRefusal(before, after);
  if (refusal) return refusal;
  const stance = byVerb(before, after, wording);
  const contrast = CONTRASTED_HERE.exec(before);
  if (contrast) {
    if (
      WARNS_AGAINST.test(before.slice(0, contrast.index + 7)) ||
      /(?:dearer|more|worse) than/.test(before.slice(Math.max(0, contrast.index - 8)))
    )
      return "favoured";
    const isAdvice =
      (stance === "chosen" && !/\bi have (?!chosen)/.test(before)) ||
      stance === "refused" ||
      stanceByLabel(mention, wording.role) === "chosen";
    const isOutright = /^(?:no|without|minus|rather|instead|in place)/.test(contrast[0]) && !ONLY_FOR_NOW.test(after);
    return isAdvice && isOutright ? "refused" : "passed";
  }
  if (NAMED_AS_CHOICE.test(before) && !endsNegated(before)) return "chosen";
  if (stance === "chosen" || stance === "refused") return stance;
  const role = /^ (?:is|are|should be|will be) (?:the|your) ([a-z]+)(?: to \w+)?$/.exec(after.split(",")[0] ?? "")?.[1];
  const roleBefore = /^(?:the|your) ([a-z]+) (?:is|should be|will be) $/.exec(before)?.[1];
  if (wording.role.test(role ?? roleBefore ?? "") && (role ?? roleBefore)) return "chosen";
  return (
    byPredicate(after) ??
    stance ??
    stanceByLabel(mention, wording.role) ??
    byTone(before, after, mention.text !== "") ??
    "mentioned"
  );
}

/** A stance that is put in someone else's mouth is nobody's, and one that is hedged only offers. */
export function qualify(stance: Stance, mention: Mention): Stance {
  if (
    stance === "mentioned" ||
    mention.clause.text.endsWith("?") ||
    isReported(mention) ||
    /\bnot (?:say|saying|mean|claim)\b/.test(mention.before)
  )
    return "mentioned";
  const { clause, before, after } = mention;
  const labels = clause.sentence.labels.slice(0, 2);
  const isFor = stance === "chosen" || stance === "favoured";
  if (isFor && /\b(?:do not|not to(?: do)?|never)$/.test(labels[0] ?? "")) return "passed";
  if (isFor && words.FALLBACK.test(`${labelOf(mention)} ${withoutAsides(before + after.split(/,| and /)[0])}`))
    return "mentioned";
  const frames = [clause.sentence.text.slice(0, clause.start + before.length), ...labels];
  const isOnMenu = frames.some((text) => words.MENU_LABEL.test(text) && !/recommended|✓|my pick/.test(text));
  const isForATaste =
    /^for (?!now|the |you|this|that|pay|fund|solar|panels)[\w ]{1,24}, /.test(clause.text) &&
    !words.FINITE_VERB.test(clause.text) &&
    stance !== "chosen";
  const isEither = /\beither (?!way)\b.*\bor\b/.test(clause.sentence.text) && isFor;
  if (!(isOnMenu || isEither || isForATaste || isConditional(mention) || isDoubted(mention))) return stance;
  return stance === "passed" ? "mentioned" : "offered";
}

/** What a clause makes of an option that it names. */
export function stanceOn(mention: Mention, wording: Wording): Stance {
  return qualify(said(mention, wording), mention);
}

/** Whether the words of choice or refusal stand right beside the option's name, where they can hardly be misread. */
export function isPlainlySaid({ text, before, after }: Mention, { verbs }: Wording): boolean {
  const lead = withoutAsides(before);
  const verbEnds = [words.CHOOSES, ...(verbs ? [verbs] : [])]
    .flatMap((each) => matchesOf(each, lead))
    .map(({ end }) => end);
  const isObject =
    verbEnds.some((end) => OBJECT_HERE.test(lead.slice(end))) || REFUSED_HERE.test(lead) || PUT_ASIDE.test(after);
  return text !== "" && (isObject || NAMED_AS_CHOICE.test(lead) || byPredicate(after) !== undefined);
}
