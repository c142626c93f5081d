export interface Sentence {
  text: string;
  hasQuestionMark: boolean;
  /** Whether it starts an item of a numbered or bulleted list. */
  isItem: boolean;
}

const BULLET = /^\s{0,8}(?:[-*•–]\s|\(?(?:\d{1,2}|[a-h])[.):]\s|Q\d{1,2}[.):]?\s)/;
/** A list that runs on within one line: "(1) price (2) dates", or "two things: 1. price 2. dates". */
const INLINE_NUMBER =
  /\s(?=\((?:\d|[a-h])\)\s|\d\)\s)(?<!\([^()]{0,60}\s)|(?<=[:;,.?!])\s(?=\d\.\s)|\s(?=[2-9]\.\s[a-z])/;
const SENTENCE_END = /(?<=[?!])(?![?!)"'])|(?<=[.…][)"']?)(?<!\b(?:e\.g|i\.e|approx|incl|inc|vs|mr|mrs|ms|dr|st)\.)\s/i;

export function sentencesOf(message: string): Sentence[] {
  return message
    .split(/[\r\n]+/)
    .flatMap((line) => line.split(INLINE_NUMBER))
    .flatMap((line) =>
      line
        .replace(BULLET, "")
        .split(SENTENCE_END)
        .map((text) => text.trim())
        .filter((text) => text !== "")
        .map((text, index) => ({
          text,
          hasQuestionMark: text.includes("?"),
          isItem: index === 0 && BULLET.test(line),
        })),
    );
}
