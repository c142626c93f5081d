import { type Figure, findFigures } from "@legwork/core";
import { Doubt, type OrderAmount, type OrderForm } from "./form.ts";
import { holds, type Marks, markPattern } from "./marks.ts";

const ADJECTIVES = String.raw`(?:[ -]?(?:extra|more|further|additional|fewer|less|whole|full|spare|overtime|ot)\b){0,2}`;
const NOT_AMOUNTS = ["money", "cents", "percent", "years", "months", "weeks", "days"];
const NOTHING = String.raw`\b(?:none|nothing|nil)\b(?! (?:else|more|further|of|is|has|should|changes|goes|gets|will|to do))`;
const MORE = String.raw`\b(?:another|further|add(?: on)?) (?:an? )?(?:extra )?#|# (?:\w+ )?more\b(?! than)|\bon top(?! of)|on top of (?:that|what|the (?:overtime|#)|(?:her|his|their) (?:existing |current )?overtime)|\b(?:up|increase|raise|bump)\b[^#]*\bby #`;
const LESS = String.raw`# (?:\w+ )?(?:fewer|less)\b|\b(?:down|reduce|lower|cut|drop|trim|decrease)\b[^#]*\bby #|\b(?:take|knock) # off\b`;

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
  const [before, after] = [text.slice(Math.max(0, start - 16), start), text.slice(end, end + 24)];
  if (holds(after, `^${unitPattern(form)}`)) return true;
  if (NOT_AMOUNTS.includes(unit ?? "") && !/^ (weeks?|wks?) ?[\uE000-\uE3FF]/.test(after)) return false;
  if (
    /^(st|nd|rd|th)\b|^ ?[ap]\.?m\b|^:\d\d\b|^ (things?|points?|changes?|shops|shifts?|bakers|people|figures|numbers|of (them|those|our))\b/i.test(
      after,
    )
  )
    return false;
  if (/\d:$|#$|[A-Z]{2}-$/.test(before) || `${value}` === form.weeks?.zero.slice(0, 4)) return false;
  const isPronoun =
    /^one$/i.test(text.slice(start, end)) &&
    /\b(no|any|that|this|the|which|each|every|last|first|other)[ -]$/i.test(before);
  return (
    !isPronoun && !(/^one$/i.test(text.slice(start, end)) && /^ (more|other|last|of)\b/i.test(after) && form.weeks)
  );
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
    const mark = marks.addAmount({ value, label: "", ...(unit && { unit }) });
    marked += `${before}${mark}${written.match(/ (?:more|fewer|less|extra|further|overtime)\b/i)?.[0] ?? ""}`;
    from = figure.end + written.length;
  }
  return marked + text.slice(from);
}

/** Marks figures with their units, "none", and the form's stand-ins. Prices, times and the year are left as words. */
export function markAmounts(text: string, form: OrderForm, marks: Marks): string {
  const unit = unitPattern(form);
  if (
    holds(text, String.raw`\d(?:-| or | to )\d[\d,.k]{0,6}${unit}|\d{3} ?or ?\d`) &&
    !holds(text, String.raw`\bfrom \d`)
  ) {
    throw new Doubt("I need one figure, not a range. Which is it to be?");
  }
  const plain = spaced(text)
    .replace(markPattern(String.raw`\b(?:a couple(?: of)?|a pair of|both)(?=${unit})`), "2")
    .replace(markPattern(String.raw`\bhalf an?(?=${unit})`), "0.5")
    .replace(markPattern(String.raw`\ba dozen\b`), "12")
    .replace(markPattern(String.raw`\bno(?=${unit})(?! (?:more|further|fewer))`), "0");
  let marked = markFigures(plain, form, marks).replace(markPattern(NOTHING), () =>
    marks.addAmount({ value: 0, label: "" }),
  );
  for (const [standIn, phrase] of Object.entries(form.standIns ?? {})) {
    marked = marked.replace(markPattern(String.raw`\b(?:${phrase})(?![a-z])`), () =>
      marks.addAmount({ value: 0, standIn, label: "" }),
    );
  }
  return marked;
}

/** Gives each amount the words of its own phrase, which say whose it is and whether it sets or adds. */
export function labelAmounts(text: string, marks: Marks): void {
  for (const phrase of text.split(/[\n;,]|[.!?](?= |$)| (?:and|but|plus|with|then) | \+ /i)) {
    for (const { 0: mark, index } of phrase.matchAll(markPattern("{amount}"))) {
      const words = (part: string): string[] => part.split(markPattern("{amount}"));
      const label = `${words(phrase.slice(0, index)).at(-1)}#${words(phrase.slice(index + 1))[0]}`
        .replace(markPattern("{key}"), "")
        .replace(/\s+/g, " ")
        .toLowerCase();
      const amount: OrderAmount = marks.amount(mark);
      amount.label = `${amount.label} ${label}`.trim();
      if (holds(label, LESS)) amount.change = "less";
      else if (holds(label, MORE)) amount.change = "more";
    }
  }
}
