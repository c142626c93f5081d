// Which day a sum belongs to.
import { wordings } from "@legwork/task-kit";
import type { Sum } from "./sums.ts";

const EARLIER = wordings(
  "open(ed|ing)?, start(ed|ing)?, beg(an|inning), initial*, original*, brought forward, b/f, you (left|gave), from(?= \\W?$), peak*, high(est)?( point)?, low(est)?( point)?, (at|its) (one point|best|worst|height), dipp(ed|ing), bottomed, briefly, touched, (halfway|midway), mid \\w+",
  "before (i |we |the |that |paying|buying)(?!fees), at the time, by then, that (day|week|morning), earlier",
);
const WHEN =
  /\b(?:weeks?|wks?|w)(?: weeks?)? ?(?:\d ?(?:-|to|and) ?)?(\d|one|two|three|four|five|six|seven|eight)\b|\b(\d\d?)(?:st|nd|rd|th)? (?:of )?(mar|apr)|\b(mar|apr)[a-z]* (\d\d?)\b|\b(?:in|end of) (march)\b/g;
const ISO_DATE = /\b\d{4}-0([34])-(\d\d)\b/g;
const WEEKS = "one two three four five six seven eight".split(" ");
const CLOSING = wordings("closing, final, (at|by) the (end|close), now, today, current*, finish*, handover");

/** The last day that some words name, counted from 1 March. A week counts by its end. */
export function dayIn(words: string): number | undefined {
  const spelled = words.replace(ISO_DATE, (_, month, day) => `${day} ${month === "3" ? "mar" : "apr"}`);
  const days = Array.from(spelled.matchAll(WHEN), ([, week, day, month, monthFirst, daySecond, march]) => {
    if (week) return 7 * (Number(week) || WEEKS.indexOf(week) + 1) - 1;
    return march ? 30 : Number(day ?? daySecond) - 1 + ((month ?? monthFirst) === "apr" ? 31 : 0);
  });
  return days.length > 0 ? Math.max(...days) : undefined;
}

/** Whether a balance is that of a time before `day`. Unlike takings, it can once have been higher than it ended. */
export function isBefore(day: number, { clause, lead, tail, start }: Sum): boolean {
  const { sentence, column } = clause;
  const first = sentence.clauses[0];
  const row = sentence.kind === "row" && first !== clause ? `${first?.column} ${first?.text}` : "";
  const close = tail.split(/[,;(]| and | up | to | from | against /)[0] ?? "";
  const dated = dayIn(`${row} , ${column} , ${lead} , ${close}`);
  if (dated !== undefined) return dated < day;
  if (CLOSING.test(lead.slice(-40)) && !EARLIER.test(column)) return false;
  const near = lead.split(/, (?=with|and|so|leaving)/).at(-1) ?? "";
  if (
    [near.replace(/(?:than|where|from|since|on) (?:\w+ ){1,3}(?:began|started|start|opening)/, ""), column, row].some(
      (words) => EARLIER.test(words),
    ) ||
    /^ (?:at (?:the start|its)|you left|to (?:start|begin)|before)/.test(close)
  )
    return true;
  return (
    !/\b(?:to|is|stands|holds|has)\b/.test(lead) &&
    (dayIn(sentence.text.slice(0, start)) ?? dayIn(sentence.labels[0] ?? "") ?? day) < day
  );
}
