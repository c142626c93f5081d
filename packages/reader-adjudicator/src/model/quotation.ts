/** What a model copies as another character. Cyrillic and Greek letters that look Latin are among them. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  "'": '"‘’‚‛“”„‟′«»‹›ʼ',
  "-": "‐‑‒–—―−",
  ...{ a: "аαАΑ", b: "ВΒ", c: "сС", e: "еЕΕ", h: "һНΗ", i: "іιІΙı", j: "јЈ", k: "КΚ", m: "МΜ", n: "Ν" },
  ...{ o: "оοОΟ", p: "рρРΡ", s: "ѕЅ", t: "ТΤ", v: "ν", x: "хХΧ", y: "уУΥ", z: "Ζ" },
};
const PLAIN = new Map(Object.entries(LOOK_ALIKES).flatMap(([plain, all]) => [...all].map((each) => [each, plain])));
const UNSEEN = /[*_`\\\p{M}\p{Cf}\p{Cc}\p{Default_Ignorable_Code_Point}]/u;

/** A text without what copying may change, and for each of its code units the stretch of the original behind it. */
function fold(text: string): { plain: string; starts: number[]; ends: number[] } {
  const units: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  let at = 0;
  for (const character of text) {
    for (const piece of character.normalize("NFKD")) {
      const plain = /\s/.test(piece) ? " " : UNSEEN.test(piece) ? "" : (PLAIN.get(piece) ?? piece.toLowerCase());
      if (plain === " " && units.at(-1) === " ") continue;
      for (const unit of plain.split("")) {
        units.push(unit);
        starts.push(at);
        ends.push(at + character.length);
      }
    }
    at += character.length;
  }
  return { plain: units.join(""), starts, ends };
}

/**
 * The stretch of the text that a quotation copies, in the text's own characters. Emphasis, case, accents, kinds of
 * quotation mark and dash, white space and a closing full stop may differ. Words and figures may not.
 */
export function findQuotation(text: string, quotation: string): string | undefined {
  const wanted = fold(quotation).plain.replace(/^[ ']+|[ '.]+$/g, "");
  if (!/[^\p{P}\s]/u.test(wanted)) return undefined;
  if (quotation.isWellFormed() && text.includes(quotation.trim())) return quotation.trim();
  const { plain, starts, ends } = fold(text);
  const at = plain.indexOf(wanted);
  return at < 0 ? undefined : text.slice(starts[at], ends[at + wanted.length - 1]);
}
