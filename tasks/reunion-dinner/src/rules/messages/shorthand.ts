/** Texting shorthand, and the Malay and Cantonese that a Malaysian text mixes in, each with its plain English. */
const PLAIN: Readonly<Record<string, string>> = {
  you: "u",
  your: "ur",
  yours: "urs",
  and: "n",
  "i am": "im",
  "i have": "ive",
  "have not": "havent",
  "has not": "hasnt",
  "did not": "didnt",
  "do not": "dont, dun",
  "can not": "cant",
  "is not": "isnt",
  "that is": "thats",
  "let me": "lemme",
  "want to": "wanna",
  "going to": "gonna",
  because: "bcos, bcoz, sebab",
  please: "pls, plz, tolong",
  thanks: "thx, tq, tqvm",
  already: "oredi, alr, ady, edi, dy, liao",
  yesterday: "ytd, semalam",
  tomorrow: "tmr, tmrw, esok",
  month: "mth, bulan",
  points: "pts",
  account: "acc, acct, akaun",
  transfer: "trf, tf, xfer, tt",
  payment: "pymt, bayaran",
  collect: "kumpul",
  savings: "tabung, simpanan",
  remainder: "baki",
  gone: "habis, licin",
  "not enough": "tak cukup, x cukup",
  "a little": "sikit",
  "a lot": "banyak, alot",
  "my sister": "jie jie, jie",
  "my brother-in-law": "jiefu",
};
const MEANINGS = new Map(
  Object.entries(PLAIN).flatMap(([plain, short]) => short.split(", ").map((each) => [each, plain] as const)),
);
const SHORTHAND = new RegExp(String.raw`(?<![\w'])(?:${[...MEANINGS.keys()].join("|")})\b(?!-)`, "g");

export function spelledOut(plain: string): string {
  return plain.replace(SHORTHAND, (word) => MEANINGS.get(word) ?? word);
}
