import { Doubt } from "./form.ts";
import { holds, type KeyKind, type Marks, markPattern, marksIn } from "./marks.ts";

const EXCEPT = `(?:except(?: for)?|apart from|other than|excluding|but not|bar|save for|skip(?:ping)?)`;

/** Joins spans, and a week that is named twice over: "week 1 (30 Nov)". */
function joinWeeks(text: string, marks: Marks, usual: readonly number[]): string {
  const first = (mark: string): number => Number(marks.key(mark).ids[0]);
  const span = (from: number, to: number): string =>
    marks.addKey(
      "week",
      Array.from({ length: Math.min(to - from + 1, 60) }, (_, at) => from + at),
    );
  return text
    .replace(
      markPattern(
        String.raw`({week}) ?(?:-|\b(?:(?:up )?to(?: and including)?|through(?: to)?|thru|until|till)\b) ?({week})`,
      ),
      (whole, from: string, to: string) =>
        first(to) >= first(from) && marks.key(from).scope === "named" ? span(first(from), first(to)) : whole,
    )
    .replace(markPattern(`({week}) (?:onwards?|on(?=[.,]|$))`), (_, from: string) =>
      span(first(from), Math.max(first(from), ...usual)),
    )
    .replace(
      markPattern(
        String.raw`({week})([a-z ]{0,12}?)\b(?:starting|beginning|(?<!apart )from)(?: from| with| in)? ({week})`,
      ),
      (whole, all: string, between: string, from: string) =>
        marks.key(all).scope === "named" || marks.key(from).ids.length > 1
          ? whole
          : `${span(first(from), Math.max(first(from), ...usual))}${between}`,
    )
    .replace(markPattern("({week}) for (two|three|2|3) weeks"), (_, from: string, many: string) =>
      span(first(from), first(from) + (/two|2/i.test(many) ? 1 : 2)),
    )
    .replace(markPattern(`({week}) (?:until|till|up to|through) ({week})`), (whole, all: string, to: string) =>
      marks.key(all).scope === "named" || first(to) < first(all) ? whole : span(first(all), first(to)),
    )
    .replace(markPattern(String.raw`({week}) ?\(({week})\)`), (_, outer: string, inner: string) => {
      const [one, other] = [marks.key(outer), marks.key(inner)];
      if (one.scope !== "named") return inner;
      if (one.ids.length === 1 && other.ids.length === 1 && one.ids[0] !== other.ids[0]) {
        throw new Doubt("Your week number and your date don't match. Which week do you mean? The date alone will do.");
      }
      return one.ids.length >= other.ids.length ? outer : inner;
    });
}

/** Makes one mark of each list of weeks, and of each list of people. */
export function joinLists(text: string, marks: Marks, usual: readonly number[]): string {
  return (["week", "person"] as const).reduce(
    (joined, kind) =>
      joined.replace(
        markPattern(`{${kind}}(?:(?: ?[,/&+] ?| )(?:(?:and|&) )?(?:(?:in|for|the|also|again|on) )*{${kind}})+`),
        (list, at: number) => {
          const [before, after] = [
            joined.slice(Math.max(0, at - 12), at),
            joined.slice(at + list.length, at + list.length + 12),
          ];
          const merge = (part: string): string => {
            const keys = marksIn(part, kind).map((mark) => marks.key(mark));
            const named = keys.filter((key) => key.scope === "named");
            if (named.length === 0) return marksIn(part, kind).at(-1) ?? "";
            return marks.addKey(
              kind,
              named.flatMap((key) => key.ids),
            );
          };
          // In "3,000 in week 1, week 2 2,400" the comma parts two orders.
          const isBetween =
            holds(before, "{amount} (?:(?:in|for|to) )?(?![^])") && holds(after, "^:? ?(?:at |is )?{amount}");
          const cut = isBetween
            ? Math.max(list.lastIndexOf(","), list.includes(",") ? -1 : list.lastIndexOf(" and"))
            : -1;
          return cut < 0 ? merge(list) : `${merge(list.slice(0, cut))}, ${merge(list.slice(cut))}`;
        },
      ),
    joinWeeks(text, marks, usual),
  );
}

/** The stand-in for a person's week that is left out. */
export const EXCEPTED = "excepted";

/** Puts "except Ana in week 2" in a sentence of its own, since it leaves out neither all of Ana's nor all of the week's. */
export function partJointExceptions(text: string, marks: Marks): string {
  const joint = String.raw`(?<={week}[^\n]{0,200})\b${EXCEPT} (?:in )?({person} (?:in|for) {week}|{week} for {person})(?!{plain}{0,12}{amount})`;
  return text.replace(
    markPattern(joint),
    (_, keys: string) => `. ${keys} ${marks.addAmount({ value: 0, standIn: EXCEPTED, label: "" })}`,
  );
}

/** Takes "except X" out of the list before it. X stays in the text only if it is given an amount of its own. */
export function applyExceptions(
  sentence: string,
  marks: Marks,
  kind: KeyKind,
  all: readonly (string | number)[],
): string {
  const phrase = String.raw`(?:\b${EXCEPT}|(?<={${kind}},? |\ball )but) (?:(?:in|for|the) )*({${kind}})(,? (?:which|when|where|who|that'?s?)\b[a-z' ]{0,20}|:? ?(?:at |with |is |on )?-? ?)({amount})?`;
  const match = markPattern(phrase, "i").exec(sentence);
  if (!match) return sentence;
  const [whole, excepted = "", link = "", amount = ""] = match;
  const [before, after] = [sentence.slice(0, match.index), sentence.slice(match.index + whole.length)];
  const list = marksIn(before, kind).at(-1);
  const ids = (list ? marks.key(list).ids : all.map(String)).filter((id) => !marks.key(excepted).ids.includes(id));
  const left = marks.addKey(kind, ids, "all");
  const own = amount && (holds(before, "{amount}") || /wh/i.test(link)) ? `, ${excepted} ${amount}` : amount;
  return `${list ? before.replace(list, left) : `${before}${left}`} ${own} ${applyExceptions(after, marks, kind, all)}`;
}
