/** Other ways to name weeks, each with the wording that the rules know. */
const SYNONYMS: readonly [RegExp, string][] = [
  [/\bopening (?=week|fortnight|two)/gi, "first "],
  [/\bclosing (?=week|fortnight|two)/gi, "last "],
  [/\b(first|last|final|middle) (two|three) (?:hotel|order|delivery) weeks/gi, "$1 $2 weeks"],
  [/\btwo (?:middle (?:weeks|ones)|(?:weeks )?in the middle|weeks (?:in )?between)\b/gi, "middle two weeks"],
  [/\bmiddle (?:weeks|ones|fortnight|pair)\b/gi, "middle two weeks"],
  [/\b(?:thereafter|from then on|(?:each|every|a|per) week after that)\b/gi, "in the other weeks"],
  [/(?<=\d (?:pies )?)after that\b/gi, "in the other weeks"],
  [/(?<!(?:first|second|last|final|middle) )\bfortnight (?=beginning|starting|commencing|from|of)/gi, "two weeks "],
  [/\bthe next week\b/gi, "the following week"],
  [/\bweek after that\b/gi, "week after"],
];

export function inPlainWords(text: string): string {
  return SYNONYMS.reduce((plain, [phrase, known]) => plain.replace(phrase, known), text);
}
