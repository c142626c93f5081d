import { NUMBER_WORDS, speller } from "@legwork/task-kit";

/** Far more than any honest order has. It keeps a hostile one cheap. */
export const LONGEST_ORDER = 6000;

/** Alternatives, which may run over several lines. */
export const any = (list: string): string => `(?:${list.replace(/\|\n\s*/g, "|")})`;
export const anywhere = (list: string): RegExp => new RegExp(`(?<![a-z])${any(list)}(?![a-z])`);
export const opening = (list: string): RegExp => new RegExp(`^${any(list)}(?![a-z])`);
export const closing = (list: string): RegExp => new RegExp(`(?<![a-z])${any(list)} ?$`);

const SHORT_FORMS: readonly [RegExp, string][] = [
  [/\b(?:pls|plz|plse|kindly|tolong)\b/g, "please"],
  [/\b(?:wanna|nak)\b/g, "want to"],
  [/\b(?:bok|boook|tempah)\b/g, "book"],
  [/\bbatal\b/g, "cancel"],
  [/\brmb\b(?! ?\d)/g, "remember"],
  [/\bu\b/g, "you"],
  [/\bur\b/g, "your"],
  [/\bcan['’]?t\b|\bcannot\b/g, "can not"],
  [/\bwon['’]?t\b/g, "will not"],
  [/\b(do|does|did|is|are|was|have|has|should|would|could|need)n['’]?t\b/g, "$1 not"],
  [/['’]d\b/g, " would"],
  [/['’]ll\b/g, " will"],
  [/['’]re\b/g, " are"],
  [/['’]ve\b/g, " have"],
  [/\bi['’]m\b/g, "i am"],
  [/\blet['’]?s\b/g, "let us"],
  [/\b(it|that|there|here|what|how)['’]s\b/g, "$1 is"],
];

/** The words that an order turns on, and those near enough to be taken for slips of them. */
const respell = speller(
  `transfer transfers transferred reserve reserved reserves reservation reservations cancel cancels cancelled booking bookings february
  remind reminds reminder reminders remainder remain remains remained please pleased correct corrects corrected change changed changes
  chance charge confirm confirms confirmed confirmation people payment payments share shares shared shore reverse resolve`.split(
    /\s+/,
  ),
);

/** In lower case, with short forms spelt out, and no markup, emoji or runs of spaces. */
export function plain(text: string): string {
  const bare = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\d) ?\* ?(?=rm|\d)/g, " × ")
    .replace(/[*_`"“”\p{Co}\p{Extended_Pictographic}]|\uFE0F/gu, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/[a-z]{5,}/g, (word) => respell(word) ?? word);
  return SHORT_FORMS.reduce((sofar, [form, full]) => sofar.replace(form, full), bare)
    .replaceAll("’", "'")
    .trim();
}

const NUMBER = new RegExp(
  String.raw`\b(?:(twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)[ -](one|two|three|four|five|six|seven|eight|nine)|(${[...NUMBER_WORDS.keys()].join("|")}))\b`,
  "g",
);

/** `twenty-two` as `22`. */
export function withDigits(text: string): string {
  const value = (word = ""): number => NUMBER_WORDS.get(word) ?? 0;
  return text
    .replace(NUMBER, (_, tens, units, whole) => String(value(tens) + value(units) + value(whole)))
    .replace(/\b(\d{1,2}|a) hundred(?: (?:and )?(\d{1,2})\b)?/g, (_, hundreds, rest = 0) =>
      String((Number(hundreds) || 1) * 100 + Number(rest)),
    )
    .replace(/\b(\d{1,2}|a) thousand(?:,? (?:and )?(\d{1,3})\b)?/g, (_, thousands, rest = 0) =>
      String((Number(thousands) || 1) * 1000 + Number(rest)),
    );
}
