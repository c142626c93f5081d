import {
  isConditional,
  isDoubted,
  isNear,
  isNegated,
  type Mention,
  mentionsOf,
  quotationOf,
  type Rule,
  topicOf,
} from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { firmTopics } from "./firms.ts";
import * as words from "./words/paperwork.ts";

const BY_HIMSELF =
  /^[^,.]{0,40}\b(?:yourself|himself|personally|by you|is your job|is on you|falls to you|is up to you)\b/;
const OPENS_AN_ORDER =
  /(?:^|,| and) ?(?:(?:then|and|first|finally|so|remember to|be sure to|make sure to|make sure you),? )*$/;
const ORDER = /^(?:file|lodge|submit|claim|apply for|put in|send|post)\b/;

function isOfTheRebate(mention: Mention): boolean {
  const { text, before, after, clause } = mention;
  const object = after.split(/,| and /)[0] ?? "";
  if (words.OTHER_FORMS.test(object) && !words.REBATE.test(object)) return false;
  if (/^files?$/.test(text) && /\b(?:on|the|your|an?(?: \w+){0,2}) $/.test(before)) return false;
  if (
    /^claim/.test(text) &&
    (/(?:rebate|the|an?|your|their|its|'s|late) $/.test(before) || /^ (?:that|an?)\b/.test(after))
  ) {
    return BY_HIMSELF.test(after) && isNear(clause, words.REBATE);
  }
  const isNamed = words.REBATE.test(clause.sentence.text) || /\bthe claim\b/.test(text + object);
  if (/^claims \$/.test(text + after) && !words.REBATE.test(object)) return false;
  return (
    isNamed || isNear(clause, words.REBATE) || (/^(?:file|lodge)/.test(text) && /^(?: it| this| for|$)/.test(after))
  );
}

export function filerRule(facts: Facts, { installer }: Key): Rule {
  const parties = { ...firmTopics(facts.installers), owner: words.OWNER_HIMSELF, installer: words.INSTALLER };

  function filerOf(mention: Mention): string | undefined {
    const { before, after, text, clause } = mention;
    if (BY_HIMSELF.test(after)) return "owner";
    const named = (subject: Mention): string | undefined => {
      const party = topicOf(subject, parties);
      return party === "installer" ? installer.id : party;
    };
    const hasSubject = Object.values(parties).some((party) => party.test(before));
    if (ORDER.test(text) && OPENS_AN_ORDER.test(before) && !hasSubject) {
      return (clause.sentence.kind === "row" ? named(mention) : undefined) ?? "owner";
    }
    const isPassive = /ed$/.test(text) && !/\bha(?:s|ve) $/.test(before);
    if (!isPassive) return named(mention);
    if (clause.sentence.kind === "row" && !/ by /.test(after)) return named(mention);
    const agent = /^ (?:\S+ ){0,2}by (\S+)/.exec(after)?.[1] ?? "";
    return Object.entries(parties)
      .find(([, party]) => party.test(agent))?.[0]
      .replace(/^installer$/, installer.id);
  }

  return (text) => {
    const filings = mentionsOf(text, words.FILES).filter(
      (each) =>
        isOfTheRebate(each) &&
        !isDoubted(each) &&
        !/^who |\bwho (?:is|would) |\b(?:ask|check)\b.* who\b/.test(each.before) &&
        (!isConditional(each) || each.clause.joint === "and" || BY_HIMSELF.test(each.after)),
    );
    const by = (party: string, isDenied: boolean): Mention | undefined =>
      filings.find((each) => filerOf(each) === party && isNegated(each) === isDenied);
    const [byFirm, notByFirm] = [by(installer.id, false), by(installer.id, true)];
    if (installer.filesRebate) return notByFirm ? undefined : quotationOf(byFirm);
    const isFirmsJob = filings.some(
      (each) => /^(?:fil|lodg|submit)/.test(each.text) && filerOf(each) === installer.id && !isNegated(each),
    );
    return isFirmsJob && !notByFirm && !filings.some(({ after }) => BY_HIMSELF.test(after))
      ? undefined
      : quotationOf(by("owner", false) ?? notByFirm);
  };
}
