const SMALL = (
  "zero one two three four five six seven eight nine ten " +
  "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
).split(" ");
const TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/** The value of each word that is a number under a hundred. */
export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...SMALL.map((word, value): [string, number] => [word, value]),
  ...TENS.map((word, tens): [string, number] => [word, tens * 10]).slice(2),
  ["fourty", 40],
  ["ninty", 90],
]);

/** A whole number in words: 8500 is `eight thousand five hundred`. */
export function numberInWords(value: number): string {
  const join = (head: string, rest: number, joiner: string): string =>
    rest === 0 ? head : `${head}${joiner}${numberInWords(rest)}`;
  const inUnitsOf = (size: number, word: string): string =>
    join(`${numberInWords(Math.floor(value / size))} ${word}`, value % size, value % size < 100 ? " and " : " ");
  if (value >= 1e6) return inUnitsOf(1e6, "million");
  if (value >= 1000) return inUnitsOf(1000, "thousand");
  if (value >= 100) return inUnitsOf(100, "hundred");
  if (value >= 20) return join(`${TENS[Math.floor(value / 10)]}`, value % 10, "-");
  const word = SMALL[value];
  if (word === undefined) throw new Error(`Only whole numbers from zero up can be put in words, not ${value}.`);
  return word;
}
