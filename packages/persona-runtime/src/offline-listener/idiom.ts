import type { Idiom } from "../listener.ts";
import type { Stretch } from "./clauses.ts";
import type { Clause } from "./moods.ts";
import { Phrases } from "./phrases.ts";

export type IdiomPhrases = Record<Exclude<keyof Idiom, "inHand" | "familiar">, Phrases> & {
  inHand?: Phrases;
  takesLists: boolean;
};

export function idiomPhrases(idiom: Idiom = {}): IdiomPhrases {
  const { leadIns, formsOfAddress, questionWords, withQuestionMark, inHand } = idiom;
  const phrasesOf = (concept?: string): Phrases => (concept ? new Phrases(concept) : new Phrases());
  return {
    leadIns: phrasesOf(leadIns),
    takesLists: leadIns !== undefined,
    formsOfAddress: phrasesOf(formsOfAddress),
    questionWords: phrasesOf(questionWords),
    withQuestionMark: phrasesOf(withQuestionMark),
    ...(inHand && { inHand: phrasesOf(inHand) }),
  };
}

/** In "Aunty, you're coming?", "Aunty" is not what is being asked about, though a cue may have the word. */
export function withoutAddress(stretches: Stretch[], { formsOfAddress }: IdiomPhrases): Stretch[] {
  const isAddress = (stretch: Stretch | undefined): boolean =>
    stretch !== undefined &&
    formsOfAddress.isIn(stretch.words) &&
    formsOfAddress.strip(stretch.words).every(({ text }) => text === "@");
  const [first, second, ...others] = stretches;
  const isOpening = second && isAddress(first) && !["and", "or"].includes(second.joinedBy);
  const rest = isOpening ? [{ ...second, joinedBy: "" }, ...others] : stretches;
  return rest.length > 1 && isAddress(rest.at(-1)) && rest.at(-1)?.joinedBy === "," ? rest.slice(0, -1) : rest;
}

/** "Got parking?" and "you coming or not" ask, though they have the order of a statement. */
export function withLocalQuestions(clauses: Clause[], hasQuestionMark: boolean, idiom: IdiomPhrases): Clause[] {
  const asks = ({ mood, words }: Clause): boolean =>
    ((mood === "statement" || mood === "bare") && idiom.questionWords.isIn(words)) ||
    ((mood === "statement" || mood === "courtesy") && hasQuestionMark && idiom.withQuestionMark.isIn(words));
  return clauses.map((clause) => (asks(clause) ? { ...clause, mood: "ask" } : clause));
}
