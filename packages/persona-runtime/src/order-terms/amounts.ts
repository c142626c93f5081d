import { type Figure, findFigures } from "@legwork/core";
import { Doubt, type OrderForm } from "./form.ts";
import { holds, type Marks, markPattern } from "./marks.ts";

const ADJECTIVES = String.raw`(?:[ -]?(?:extra|more|further|additional|fewer|less|whole|full|spare|overtime|ot)\b){0,2}`;
const NOT_AMOUNTS = ["money", "cents", "percent", "years", "months", "weeks", "days"];
const AFTER_A_COUNT =
  "(?:in|for|to|and|or|each|then|please|pls|is|will|instead|not|extra|more(?! [a-z]+s?\\b(?<!in|for|to))|of overtime|thanks|at|on|if|but|respectively|rather|back|off|fewer|less|apiece|of them)";
const NOTHING = String.raw`\b(?:none|nothing|nil)\b(?! (?:else|more|further|of|is|has|should|changes|goes|gets|will|to do))`;
const NOT_ANY = String.raw`\b(?:can'?t|cannot|can not|won'?t(?: be able to)?|unable to|not able to) (?:supply|do|deliver|manage|offer|provide|send|help)(?: you)? (?:any(?:thing| pies)?|at all)\b(?! more)`;
const FACTORS: Readonly<Record<string, number>> = { double: 2, treble: 3, triple: 3, halve: 0.5 };

/** A pattern for any of the form's units, as it would follow a number. */
export function unitPattern({ units = {} }: OrderForm): string {
  return `${ADJECTIVES}[ -]?(?:${Object.values(units).join("|") || "(?!)"})(?![a-z])`;
}

/** Puts a space wherever `findFigures` would otherwise run two figures of a list together. */
function spaced(text: string): string {
  return text
    .replace(/\d[\d,]*\d/g, (run) =>
      /^\d{1,3}(,\d{3})*$/.test(run)
        ? run
        : run.replace(/(?<![\d,])\d{1,2},\d{3}(?!\d)|(?<=,)\d{1,2},\d{3}(?!\d)|,/g, (part) =>
            part === "," ? ", " : part,
          ),
    )
    .replace(/(?<=\d{3}) (?=\d{3})/g, "  ")
    .replace(/(?<=thousand|hundred) and (?=\w+ thousand)/gi, " & ");
}

function isAmount({ unit, start, end, value }: Figure, text: string, form: OrderForm): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 16), start), text.slice(end, end + 32)];
  if (holds(after, `^${unitPattern(form)}`, "i")) return true;
  if (unit === "money" && form.worth?.money) return true;
  if (NOT_AMOUNTS.includes(unit ?? "") || `${value}` === form.weeks?.zero.slice(0, 4)) return false;
  if (/\d:$|#$|[A-Z]{2}-$/.test(before) || /^(st|nd|rd|th)\b|^ ?[ap]\.?m\b|^:\d\d\b/i.test(after)) return false;
  // "Two things" and "one more change" count something else.
  const isSmallWord = value <= 10 && /^[a-z]+$/i.test(text.slice(start, end));
  if (isSmallWord && !holds(after, `^(?: ${AFTER_A_COUNT}\\b|(?! [a-z]))`, "i")) return false;
  return !(isSmallWord && /\b(no|any|that|this|the|which|each|every|last|first|other|those|these)[ -]$/i.test(before));
}

function markFigures(text: string, form: OrderForm, marks: Marks): string {
  let [marked, from] = ["", 0];
  for (const figure of findFigures(text)) {
    if (figure.start < from || !isAmount(figure, text, form)) continue;
    const rest = text.slice(figure.end, figure.end + 48);
    const [unit, written = ""] =
      Object.entries(form.units ?? {})
        .map(([name, pattern]) => [
          name,
          rest.match(markPattern(`^${ADJECTIVES}[ -]?(?:${pattern})(?![a-z])`, "i"))?.[0],
        ])
        .find(([, match]) => match) ?? [];
    const before = text.slice(from, figure.start);
    const sign = holds(
      before,
      String.raw`(?:[a-z:=,|(]\s|[:=|(]|{key} |\bminus |\bnegative )(?:-|(?<=minus |negative ))(?![^])`,
    )
      ? -1
      : 1;
    // "2.400" is thousands, as no order is given to three places.
    const isDotted = /^\d{1,2}\.\d{3}$/.test(text.slice(figure.start, figure.end));
    const value = sign * (isDotted ? Math.round(figure.value * 1000) : figure.value);
    const named = unit ?? (figure.unit === "money" && "money");
    const mark = marks.addAmount({ value, label: "", ...(named && { unit: named }) });
    marked += `${before.replace(/[$£€]$/, "")}${mark}${written.match(/ (?:more|fewer|less|extra|further|overtime)\b/i)?.[0] ?? ""}`;
    from = figure.end + written.length;
  }
  return marked + text.slice(from);
}

/** Marks figures with their units, "none", and the form's stand-ins. Prices, times and the year are left as words. */
export function markAmounts(text: string, form: OrderForm, marks: Marks): string {
  const unit = unitPattern(form);
  if (
    holds(text, String.raw`\d(?:-| or | to )\d[\d,.k]{0,6}${unit}|\d{3}(?: or |-)\d[\d,]{2}`) &&
    !holds(text, String.raw`\bfrom \d|\d-\d[\d,]*-\d`)
  ) {
    throw new Doubt("I need one figure, not a range. Which is it to be?");
  }
  if (
    form.weeks &&
    !form.weeks.isDaily &&
    holds(text, String.raw`\d(?:${unit})? (?:(?:a|per|each) (?:day|shift)|daily)\b`)
  ) {
    throw new Doubt("I go by the week. What is the figure for the whole week?");
  }
  if (
    holds(
      text,
      String.raw`\b(?:go(?:ing)? (?:up|down)|rising|ramp\w* up|step\w* up|increasing) (?:by )?\d[\d,]*(?:${unit})? {week}`,
    )
  )
    throw new Doubt("Could you give me the figure for each week?");
  if (form.weeks && /\balternat(?:e|ing)\b/i.test(text)) throw new Doubt("Could you give me the figure for each week?");
  const plain = spaced(text)
    .replace(/\bhalf a dozen\b/gi, "6")
    .replace(markPattern(String.raw`\b(?:a couple(?: of)?|a pair of|both)(?=${unit})`), "2")
    .replace(markPattern(String.raw`\bhalf an?(?=${unit})`), "0.5")
    .replace(
      markPattern(
        String.raw`(?<!(?:\d|dollars|\d{3}(?: pies)? to) )\b(?:an?(?: single)?|(another))(?=${unit})(?![^.,]{0,24} (?:is|holds?|of \d))`,
      ),
      (_, more = "") => `${more} 1`,
    )
    .replace(markPattern(String.raw`\ba dozen\b`), "12")
    .replace(markPattern(String.raw`\bno(?=${unit})(?! (?:more|further|fewer))`), "0");
  let marked = markFigures(plain, form, marks).replace(markPattern(`${NOTHING}|${NOT_ANY}`), () =>
    marks.addAmount({ value: 0, label: "" }),
  );
  if (!holds(marked, "{amount}")) {
    marked = marked.replace(
      markPattern(String.raw`\b(${Object.keys(FACTORS).join("|")})\b(?![ -]check)`),
      (_, verb: string) => marks.addAmount({ value: FACTORS[verb.toLowerCase()] ?? 1, change: "times", label: "" }),
    );
  }
  for (const [standIn, phrase] of Object.entries(form.standIns ?? {})) {
    marked = marked.replace(markPattern(String.raw`\b(?:${phrase})(?![a-z])`), () =>
      marks.addAmount({ value: 0, standIn, label: "" }),
    );
  }
  return marked;
}
