import { MONTHS, type WorldDate } from "@legwork/core";

const ORDINALS = (
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth " +
  "sixteenth seventeenth eighteenth nineteenth twentieth"
).split(" ");

function ordinal(day: number): string {
  if (day === 30) return "thirtieth";
  return day <= 20 ? (ORDINALS[day - 1] ?? "") : `${day < 30 ? "twenty" : "thirty"}[ -]${ORDINALS[(day % 10) - 1]}`;
}

/** Matches one day in plain text, however it is written: `16 June`, `Jun 16th, 2027`, `16/6/27`, `2027-06-16`. */
export function datePattern(date: WorldDate): RegExp {
  const [year = 0, month = 1, day = 1] = date.split("-").map(Number);
  const name = MONTHS[month - 1]?.toLowerCase() ?? "";
  const monthName = `(?:${name}|${name.slice(0, 3)}t?\\.?)`;
  const dayName = `(?:0?${day}(?:st|nd|rd|th)?|${ordinal(day)})`;
  const years = `(?:${year}|${year % 100})`;
  const forms = [
    `${dayName}(?: of |[ -])?${monthName}`,
    `${monthName} (?:the )?${dayName}`,
    `${year}[/.-]0?${month}[/.-]0?${day}`,
    `0?${day}[/.-]0?${month}[/.-]${years}`,
    `0?${month}/0?${day}(?:/${years})?`,
    `0?${day}/0?${month}`,
  ];
  return new RegExp(`(?<![\\w/]|(?:twenty|thirty)[ -])(?:${forms.join("|")})(?![\\w/]|,? (?!${year})20\\d\\d)`);
}
