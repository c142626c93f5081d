import { earlierSentences } from "./mentions.ts";
import type { Clause } from "./sentences.ts";
import { matchesOf, type WordMatch } from "./vocabulary.ts";

/** With a noun after it, as in "the first year", it points to no option. */
const ORDINAL =
  /\bthe (?:former|latter|(?:first|second|third|last)(?: of (?:these|those|them|the (?:two|three))| one| option| route)?(?=$|[,.)]| (?:is|was|would|will|has|costs?|wins|works|comes|and|with|for|because|as)\b))/;
const PLACES: Readonly<Record<string, number>> = { former: 0, first: 0, second: 1, third: 2, latter: -1, last: -1 };
const SENTENCES_BACK = 2;

function listedIn<Name extends string>(text: string, options: Readonly<Record<Name, RegExp>>): Name[] {
  const found = (Object.keys(options) as Name[]).flatMap((name) =>
    matchesOf(options[name], text).map(({ start }) => ({ name, start })),
  );
  return [...new Set(found.sort((a, b) => a.start - b.start).map(({ name }) => name))];
}

/** Each "the latter" or "the first of these" in a clause, with the option that it means from the nearest list of them. */
export function ordinalsIn<Name extends string>(
  clause: Clause,
  options: Readonly<Record<Name, RegExp>>,
): (WordMatch & { name: Name })[] {
  const { sentence, start, text } = clause;
  return matchesOf(ORDINAL, text).flatMap((match) => {
    const lead = sentence.text.slice(0, start + match.start);
    const lists = [lead, ...earlierSentences(sentence).slice(0, SENTENCES_BACK)].map((each) => listedIn(each, options));
    const name = lists.find((list) => list.length > 1)?.at(PLACES[match.text.split(" ")[1] ?? ""] ?? 0);
    return name ? [{ ...match, name }] : [];
  });
}
