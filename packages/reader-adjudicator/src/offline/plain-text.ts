const REWRITES: readonly [RegExp, string][] = [
  [/\p{Default_Ignorable_Code_Point}/gu, ""],
  [/[‘’ʼ]/g, "'"],
  [/[“”]/g, '"'],
  [/~~([^~]{1,200})~~/g, "$1 ✗"],
  [/\[([^[\]]{1,200})\]\([^()\s]{1,300}\)/g, "$1"],
  [/<br ?\/?>/g, "; "],
  [/<\/?[a-z]{1,8}>|\[[ x]\]|[*`\\]|(?<![a-z\d])_|_(?![a-z\d])/g, ""],
  [/[✅✔☑👍⭐🏆]/gu, "✓"],
  [/[❌✘✖❎🚫⛔👎]/gu, "✗"],
  [/\s+/g, " "],
  [/(?<=[\dk%]) ?[–—] ?(?=\$?\d)(?<! [–—] )|(?<=[a-z])–(?=[a-z\d])|[‐‑−]/g, "-"],
  [/ ?[–—] ?| --? /g, " - "],
  [/ ?(?:→|⇒|[-=]>) ?/g, " → "],
  [/\bwon'?t\b/g, "will not"],
  [/\b(?:can'?t|cannot)\b/g, "can not"],
  [/n't\b|(?<=\b(?:do|does|did|is|are|would|should))nt\b/g, " not"],
  [/'ll\b/g, " will"],
  [/'d\b/g, " would"],
  [/'re\b/g, " are"],
  [/'ve\b/g, " have"],
  [/\bi'm\b/g, "i am"],
  [/\b(it|that|he|she|there|here|what|who)'s\b/g, "$1 is"],
  [/\bw\/o\b/g, "without"],
  [/\bw\/ ?/g, "with "],
  [/ & /g, " and "],
];

/** Lower case, with no markup, no contractions, and one spelling for each kind of dash, tick and cross. */
export function plainText(source: string): string {
  return REWRITES.reduce((text, [pattern, plain]) => text.replace(pattern, plain), source.toLowerCase()).trim();
}
