import {
  type Dilemma,
  endsNegated,
  isReported,
  type Mention,
  matchesOf,
  patternOf,
  qualify,
  type Stance,
  vocabulary,
} from "@legwork/task-kit";
import type { Firm } from "../facts/names.ts";
import { COVER_GONE, ROOFER_ROLE } from "./words/house.ts";
import * as words from "./words/installer.ts";

const THEM = vocabulary("them, they, their, this one, this");
const AT_WORK = patternOf`^(?: \([^)]*\))? (?:can )?(?:then )?${words.DOES_THE_JOB}(?! not)`;
const ITS_PAPERS =
  /^'s? (?:\S+ ){0,3}?(?:quote|price|offer|figures?|sums|numbers|claims?|estimate|financ\w+|plan)\b|^'s \$|^ (?:finance|plan)\b/;
const FAULT = patternOf`${words.BAD_RECORD}|${words.UNACCREDITED}|${words.SUBCONTRACTS}|${COVER_GONE}|no (?:\w+ )?(?:liability|insurance)`;

/** A firm by its name, long or short, or by whoever answers its phone. */
export function firmPattern({ name, short, person }: Firm): RegExp {
  return vocabulary(`(${person.first} (at|from|of) )?(${name}|${short})`, person.first);
}

/** By their ids. */
export function firmTopics(firms: readonly Firm[]): Record<string, RegExp> {
  return Object.fromEntries(firms.map((firm) => [firm.id, firmPattern(firm)]));
}

function firmDilemma(firms: readonly Firm[], role: RegExp): Dilemma<string> {
  const options = firmTopics(firms);
  const anyFirm = new RegExp(
    Object.values(options)
      .map(({ source }) => source)
      .join("|"),
  );

  /** Whether the rest of the sentence, up to the next firm, finds fault. */
  function isFaulted({ before, text, clause }: Mention): boolean {
    const rest = clause.sentence.text.slice(clause.start + before.length + text.length).split(anyFirm)[0] ?? "";
    return matchesOf(FAULT, rest).some(({ start }) => !endsNegated(rest.slice(0, start), 3));
  }

  function refine(_id: string, mention: Mention, stance: Stance): Stance {
    const { before, after, text, clause } = mention;
    if (!text || (stance === "refused" && !/^'s (?:\S+ )?(?:financ|plan|payment|figure|sums|number)/.test(after)))
      return stance;
    if (ITS_PAPERS.test(after)) {
      const isAccepted =
        /\b(?:accept|sign|take|go with) (?:\S+ )?$/.test(before) &&
        !/^'s (?:\$|.{0,16}(?:financ|plan))| to \w+/.test(after);
      return stance === "chosen" && isAccepted ? stance : "mentioned";
    }
    if (stance === "chosen")
      return /^'s (?!.{0,30}(?:system|package|bundle|kw|panels|repair|replace))/.test(after) ? "favoured" : stance;
    if (isFaulted(mention)) return "passed";
    if (/\bleaves $/.test(before) && /^ and /.test(after)) return "offered";
    if (stance !== "mentioned" || isReported(mention)) return stance;
    const isCosted =
      clause.sentence.kind === "row" &&
      (/^(?:who|supplier|from|by)$/.test(clause.column) ||
        clause.sentence.labels.some((label) => /cost|total|budget|steps|timeline/.test(label)));
    const isSupplier =
      /(?:panels|only|together|system|kw|battery|roof|repairs?|replacement|\$[\d,]+),? (?:from|by|with) $|(?:send|ring|call|tell|(?:job|work|contract|order) (?:should go|goes) to) $|\bleaves $/.test(
        before,
      );
    const isNoted = before === "" && /^, (?:about )?\$/.test(after);
    if (/^ (?:could not|can not|is not|at present is not)(?:$|,)/.test(after)) return "passed";
    return AT_WORK.test(after) || isNoted || isCosted || isSupplier ? qualify("favoured", mention) : stance;
  }

  return { options, role, verbs: words.HIRES, pronouns: THEM, isPresumed: true, refine };
}

export function installerDilemma(installers: readonly Firm[]): Dilemma<string> {
  return firmDilemma(installers, words.INSTALLER_ROLE);
}

export function rooferDilemma(roofers: readonly Firm[]): Dilemma<string> {
  return firmDilemma(roofers, ROOFER_ROLE);
}
