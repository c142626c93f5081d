import type { Firm, Person } from "../../facts/cast.ts";
import type { Facts } from "../../facts.ts";

const SMALL = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const TEENS = ["eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"];
const DIGIT = SMALL.join("|");
const ORDINALS = ["first", "second", "third", "fourth"];
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th)?`;
const MONTH = String.raw`(nov|dec)(?:ember)?\b\.?`;
/** `plainText` turns `w/c` into `with c`. */
const WEEK_OF = String.raw`(?:(?:the )?(?:with [cb]\.?|wc|(?:week|wk)s? (?:of|commencing|beginning|starting)(?: on)?) ?)`;
const LEAD = `${WEEK_OF}?(?:mon(?:day)? )?(?:the )?`;
const UNTIL = "(?:-| - | to )";

function weekOf(day: string, month = Number(day) === 23 || Number(day) === 30 ? "nov" : "dec"): string {
  const week = Math.floor((Number(day) + (/^(?:dec|12)/.test(month) ? 30 : 0) - 23) / 7);
  return week >= 0 && week <= 4 ? `@week${week}` : "@date";
}

function digitOf(word: string): number {
  return SMALL.includes(word) ? SMALL.indexOf(word) : Number(word);
}

type Rewrite = readonly [RegExp, (...groups: string[]) => string];

const rewrite = (pattern: string, to: Rewrite[1]): Rewrite => [new RegExp(`(?<![\\w@$,.])${pattern}`, "g"), to];

const QUANTITIES: readonly Rewrite[] = [
  rewrite(`(${DIGIT}) and a half thousand`, (_, thousands) => `${digitOf(thousands) * 1000 + 500}`),
  rewrite(
    `(?:(twenty|thirty)[ -](${DIGIT})|(${TEENS.join("|")})) hundred( and fifty)?`,
    (_, tens, units = "0", teen, fifty) =>
      `${(teen ? 11 + TEENS.indexOf(teen) : (tens === "twenty" ? 20 : 30) + digitOf(units)) * 100 + (fifty ? 50 : 0)}`,
  ),
  [/(?<=\d),(?=\d{3}\b)/g, () => ""],
  rewrite(String.raw`(\d{4}) (twice|three times)`, (_, figure, times) =>
    Array(times === "twice" ? 2 : 3)
      .fill(figure)
      .join(", "),
  ),
  rewrite(
    String.raw`(two|three) (?:weeks|deliveries|lots|drops) (?:of|at) (\d{4})(?=,? (?:and|then|followed|with))`,
    (_, times, figure) => Array(digitOf(times)).fill(figure).join(", "),
  ),
  rewrite(
    String.raw`(?:(?:a|one) )?(?:final|last|closing) (?:one|delivery|drop) (?:of|at) (\d{4})`,
    (_, figure) => `${figure} in week 4`,
  ),
  rewrite(String.raw`(\d{1,2}(?:\.\d{1,3})?) ?k\b`, (_, figure) => `${Math.round(Number(figure) * 1000)}`),
  rewrite(
    `(${DIGIT}) thousand(?:,? (?:and )?(${DIGIT}) hundred)?( and fifty)?`,
    (_, thousands, hundreds = "0", fifty) =>
      `${digitOf(thousands) * 1000 + digitOf(hundreds) * 100 + (fifty ? 50 : 0)}`,
  ),
];

const WEEKS: readonly Rewrite[] = [
  rewrite(`${LEAD}${DAY}${UNTIL}\\d{1,2}(?:th)? ${MONTH}`, (_, day, month) =>
    weekOf(day, day === "30" ? "nov" : month),
  ),
  rewrite(
    `${LEAD}${DAY} (?:of )?${MONTH}(?:${UNTIL}(?:6|13|20|27|29)(?:th)? (?:nov|dec)\\w*)?(?: 2026)?`,
    (_, day, month) => weekOf(day, month),
  ),
  rewrite(`${LEAD}${MONTH} ${DAY}(?!\\d)(?:${UNTIL}(?:dec\\w* )?(?:6|13|20|27|29)\\b)?(?:,? 2026)?`, (_, month, day) =>
    weekOf(day, month),
  ),
  rewrite(String.raw`${LEAD}(23|30|0?7|14|21)/(11|12)\b`, (_, day, month) => weekOf(day, month)),
  rewrite(String.raw`${LEAD}(11|12)/(23|30|0?7|14|21)\b`, (_, month, day) => weekOf(day, month)),
  rewrite(String.raw`${LEAD}2026-(11|12)-(\d\d)`, (_, month, day) => weekOf(day, month)),
  rewrite(String.raw`(?:${WEEK_OF}(?:the )?|the )(23|30|7|14|21)(?:st|rd|th)\b`, (_, day) => weekOf(day)),
  rewrite(
    String.raw`(?:weeks?|wks?|w)[ -]?([0-4]|one|two|three|four)\b((?:(?:,| and|, and|-| to| through|/) ?(?:[1-4]|two|three|four)\b(?! (?:h|rack|batch|baker))){0,3})`,
    (_, first, rest) =>
      `@week${digitOf(first)}${rest.replace(/[1-4]|two|three|four/g, (each) => `@week${digitOf(each)}`)}`,
  ),
  rewrite(
    String.raw`(?:the )?(first|second|third|fourth)((?:,| and)(?: the)? (?:second|third|fourth|last))? (?:week|deliver(?:y|ies))s?\b`,
    (_, first, rest = "") =>
      `@week${ORDINALS.indexOf(first) + 1}${rest && ` and @week${ORDINALS.indexOf(rest.split(" ").at(-1) ?? "") + 1 || 4}`}`,
  ),
  rewrite(String.raw`(?:the )?(?:(?:christmas|xmas|final)[ -]week|week of christmas|the last week)\b`, () => "@week4"),
];

/** `plainText` puts a cross after what was struck out. Where something replaces it, only that is said. */
const STRUCK_OUT = rewrite(String.raw`(?:@week\d|\d{3,5}) ✗ (?:→ )?(?=@week|\d)`, () => "");

/** Rewrites plain text with a token for each person, firm and week, and with quantities as bare digits. */
export function maskFor(facts: Facts): (words: string) => string {
  const tokens = new Map<string, string>();
  const person = (token: string, { first, name }: Person): void => {
    for (const each of [name, first]) tokens.set(each.toLowerCase(), token);
  };
  const firm = (token: string, { name, short, person: contact }: Firm): void => {
    for (const each of [name, short]) tokens.set(each.toLowerCase(), token);
    person(token, contact);
  };
  for (const each of [...facts.staff, facts.breadLead, facts.bookkeeper]) person("@staff", each);
  for (const { name, manager } of facts.shops) {
    person("@staff", manager);
    tokens.set(name.toLowerCase(), "@shop");
  }
  for (const baker of facts.crew) person(baker.id === facts.onLeave.id ? "@leaver" : "@baker", baker);
  firm("@hotel", facts.hotel);
  firm("@agency", facts.agency);
  firm("@engineer", facts.engineer);
  firm("@store", facts.coldStore);
  firm("@courier", facts.courier);
  firm("@supplier", facts.mill);
  firm("@supplier", facts.packaging);
  person("@buyer", facts.hotel.person);
  person("@owner", facts.owner);
  person("@planner", facts.planner);
  person("@keeper", facts.rota);
  person("@seller", facts.wholesale);
  person("@driver", facts.driver);
  const names = new RegExp(`\\b(?:${[...tokens.keys()].sort((a, b) => b.length - a.length).join("|")})\\b`, "g");
  const leaveWeek = rewrite(
    String.raw`(?<=\d{4}(?: pies)? (?:in|for|during) )(?:@leaver's (?:holiday |leave |vacation )?week(?: off)?|the (?:leave|holiday) week|the week (?:that |when )?@leaver(?: is|'s) (?:off|away|out|on \w+))`,
    () => `@week${facts.works.leave.week}`,
  );
  const rewrites = [...QUANTITIES, ...WEEKS, leaveWeek, STRUCK_OUT];
  return (words) => {
    const named = words.replace(names, (name) => tokens.get(name) ?? name);
    if (!/\d|week|thousand|hundred|deliver/.test(named)) return named;
    return rewrites.reduce((text, [pattern, to]) => text.replace(pattern, to), named);
  };
}
