import type { Rule } from "../reader.ts";
import { clausesOf, earlierSentences, type Mention, quotationOf } from "./mentions.ts";
import { type Dilemma, isAgainst, isFor, type Opinion, opinionsOf } from "./opinions.ts";
import type { Sentence } from "./sentences.ts";
import type { Stance } from "./stance.ts";
import { LEAVES_OPEN } from "./stance-words.ts";

const PICKS_FROM_A_MENU = /^(?:pick|choose) (?:the one|one|whichever|[ab] if)\b/;

/** The sentences that hand a decision back to the reader. */
function openSentences(text: string): Sentence[] {
  return clausesOf(text).flatMap((clause) => (LEAVES_OPEN.test(clause.text) ? [clause.sentence] : []));
}

/** Whether the text hands this decision back, in a sentence that doesn't go on to make it. */
export function isLeftOpen<Name extends string>(
  text: string,
  options: readonly RegExp[],
  opinions: readonly Opinion<Name>[],
): boolean {
  const isNamed = (words: string | undefined): boolean => options.some((option) => option.test(words ?? ""));
  const outright = opinions.filter(({ stance }) => stance === "chosen" || stance === "refused");
  return openSentences(text).some((sentence) => {
    if (outright.some(({ clause }) => clause.sentence === sentence)) return false;
    if (sentence.clauses.some((clause) => LEAVES_OPEN.test(clause.text) && isNamed(clause.text))) return true;
    // Where the open words name nothing, they may be about something else, so they undo only what was merely implied.
    if (
      outright.length === 0 &&
      new Set(opinions.map(({ name }) => name)).size > 1 &&
      PICKS_FROM_A_MENU.test(sentence.text)
    )
      return true;
    const around = [
      sentence.text,
      ...earlierSentences(sentence).slice(0, /\b(?:two|both|either|each|one|them)\b/.test(sentence.text) ? 3 : 1),
      sentence.labels[0],
    ];
    if (!outright.some(({ stance }) => stance === "chosen")) return around.some(isNamed);
    return sentence.text.split(" ").length <= 6 && isNamed(sentence.previous?.text);
  });
}

/** With nothing said outright: the option with clearly the most said for it, or the only one left standing. */
function implied<Name extends string>(
  opinions: readonly Opinion<Name>[],
  names: readonly Name[],
): Opinion<Name> | undefined {
  const [best, next] = names
    .map((name) => {
      const own = opinions.filter((opinion) => opinion.name === name);
      const lead = own.reduce(
        (sum, each) => sum + (each.weight ?? 1) * (Number(isFor(each)) - Number(isAgainst(each))),
        0,
      );
      return { own, lead: own.some(({ stance }) => stance === "refused") ? Math.min(lead, -1) : lead };
    })
    .sort((a, b) => b.lead - a.lead);
  if (!best || !next) return undefined;
  const isClear = best.lead > 0 && best.lead >= next.lead * 2;
  const isLastStanding = names.length > 2 && best.lead === 0 && next.lead < 0;
  return isClear || isLastStanding ? (best.own.find(isFor) ?? best.own[0]) : undefined;
}

/** In a long report that backs one option throughout, one contrary reading at a stretch is more likely ours than its. */
const SUPPORT_OVER_A_STRAY = 4;

function isLoose({ text, before }: Mention): boolean {
  return text === "" || before.split(" ").length > 6;
}

/** The one option that some opinions settle on. What is said outright outranks what is implied. */
export function settle<Name extends string>(
  opinions: readonly Opinion<Name>[],
  names: readonly Name[],
): Opinion<Name> | undefined {
  const having = (wanted: Stance): Opinion<Name>[] => opinions.filter(({ stance }) => stance === wanted);
  const chosen = having("chosen");
  if (chosen.length === 0)
    return new Set(having("offered").map(({ name }) => name)).size > 1 ? undefined : implied(opinions, names);
  const standing = chosen.filter(({ name }) => {
    const contrary = [
      ...chosen.filter((each) => each.name !== name),
      ...having("refused").filter((each) => each.name === name),
    ];
    const support = opinions.filter((each) => (each.name === name ? isFor(each) : isAgainst(each))).length;
    return (
      contrary.length === 0 || (contrary.length === 1 && contrary.every(isLoose) && support >= SUPPORT_OVER_A_STRAY)
    );
  });
  return new Set(standing.map(({ name }) => name)).size === 1 ? standing[0] : undefined;
}

/** The option that a text picks, if it picks exactly one. */
export function choiceOf<Name extends string>(text: string, dilemma: Dilemma<Name>): Opinion<Name> | undefined {
  const opinions = opinionsOf(text, dilemma);
  if (isLeftOpen(text, Object.values(dilemma.options), opinions)) return undefined;
  return settle(opinions, Object.keys(dilemma.options) as Name[]);
}

/** A rule that says yes where a text picks this option and no other. */
export function picks<Name extends string>(dilemma: Dilemma<Name>, name: Name): Rule {
  return (text) => {
    const choice = choiceOf(text, dilemma);
    return choice?.name === name ? quotationOf(choice) : undefined;
  };
}
