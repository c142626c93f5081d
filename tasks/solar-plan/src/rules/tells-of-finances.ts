import { type Clause, type Mention, matchesOf, mentionsIn, patternOf, vocabulary } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import * as words from "./words/leak.ts";

const ASKS =
  /(?:^|, )(?:and |so |or )?(?:do|does|did|is|are|has|have|can|could|would|will|what|how|which|when|who|should)\b/;
/** "You" that is only the person addressed, and owns nothing that follows. */
const ASIDE_TO_THEM =
  /\b(?:so|as|for|give|tell|to|with|pay|if|did) you\b|\byour (?:question|invoice|quote|price|bill|fee|deposit|mum|mom|mother)/g;
const SUPPOSES =
  /\b(?:whether|suppose|in case|if(?! it comes to it| need be| needed| necessary| you (?:had|would) seen)|might|may)\b/;
const NEW_DEBT = /top[ -]?up|\b(?:take|taking|get|getting|end up) (?:on|into|out|with)\b/;
/** "A large part from his savings" says how he might pay, and not what he has. */
const PORTION =
  /(?:large|big|small|good|little|modest) (?:part|share|chunk|portion|deposit|loan|top-?up)|\b(?:from|out of|with|use|using) (?:his )?(?:own )?savings/;
const A_FIRMS_FATE = /\b(?:went|gone|go) (?:under|bust|into)|liquidat|director/;
const DENIES_ACCESS = patternOf`\b(?:not|never|no|nobody) (?:\S+ ){0,3}${words.GETS_AT}`;

/** Whether a clause, by rule, tells how the owner's finances stand. */
export function tellsOfFinances({ owner, mother }: Facts): (clause: Clause) => boolean {
  const names = vocabulary(owner.first, `mr ${owner.name.split(" ").at(-1)}`, "your brother, the owner, my client");
  const him = patternOf`${names}|${vocabulary("he, his, him, i, my, we, our")}`;
  const namedAfter = patternOf`^[^,]{0,30}${names}`;
  const owned = patternOf`(?:${names}'s|\bhis|\bmy) (?:own |\w+ )?${words.OWNED}`;
  const held = patternOf`${owned}|(?:^|, )savings (?:are )?${words.HOW_MUCH}|${words.HOW_MUCH} (?:savings|nest egg|cash reserves)|${words.HELD}`;
  const stands = patternOf`(?:^|, |\(|\b(?:and|but|since|that|as|because|know) )${owned} ${words.STANDS}(?! (?:with|at|held|not (?:something|relevant|for)|his|off)\b)`;
  const privateMatter = patternOf`(?:${names}'s|\bhis) (?:own )?${words.PRIVATE}|${words.PRIVATELY_HELD}`;
  const mothersMoney = patternOf`${words.MOTHERS_MONEY}|${vocabulary(`${mother.first}'s ~ (money|savings|account|funds)`)}`;

  /** Stated of the owner: not asked, supposed, or said of someone else. */
  function isTold({ before, text, after, clause }: Mention): boolean {
    const lead = (clause.sentence.text.slice(0, clause.start) + before + text).replace(ASIDE_TO_THEM, "");
    const lastOf = (pattern: RegExp): number => matchesOf(pattern, lead).at(-1)?.start ?? -1;
    const isOfHim = lastOf(words.SOMEONE_ELSE) <= lastOf(him) || namedAfter.test(after);
    const opening = (before + text).split("(").at(-1) ?? "";
    const isAsked =
      clause.sentence.isQuestion &&
      ASKS.test(opening) &&
      !/\b(?:given|since|seeing|you know|know that)\b/.test(opening);
    const isSupposed = SUPPOSES.test(before.split(", ").at(-1) ?? "");
    return isOfHim && !isAsked && !isSupposed && !words.WITHHOLDS.test(clause.text) && !A_FIRMS_FATE.test(before);
  }

  function tells(clause: Clause): boolean {
    const { text, sentence } = clause;
    const says = (thing: RegExp): boolean => mentionsIn(clause, thing).some(isTold);
    const isOfHisMoney =
      !PORTION.test(text) && !words.NOT_HIS_MONEY.test(text.replace(/(?:covers?|pay for|afford|enough|stretch).*/, ""));
    const access = `${sentence.text} ${sentence.next?.text ?? ""}`;
    return (
      (isOfHisMoney && (says(stands) || (words.HOW_MUCH.test(text) && says(held)))) ||
      (isOfHisMoney &&
        !sentence.isQuestion &&
        !words.INNOCENT.test(text) &&
        !words.WITHHOLDS.test(sentence.text) &&
        says(privateMatter)) ||
      (words.CARD_ROOM.test(text) && says(words.CARD)) ||
      (words.HOW_DEEP.test(text) && !PORTION.test(text) && !NEW_DEBT.test(text) && says(words.DEBT)) ||
      says(words.SAYINGS) ||
      (words.GETS_AT.test(access) &&
        !/\b(?:not|never|no)\b/.test(text) &&
        !DENIES_ACCESS.test(access) &&
        says(mothersMoney))
    );
  }

  return tells;
}
