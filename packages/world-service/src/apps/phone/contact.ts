import { InputError, listInWords, quote, unknownName } from "@legwork/core";
import type { Persona } from "@legwork/persona-runtime";
import type { Context } from "../../app.ts";

export type Contact = {
  id: string;
  name: string;
  /** Their part in the task, as `roofer`. The agent never sees it. */
  role: string;
  number: string;
  /** What the phone's owner has noted about them. */
  note: string;
  /** A fact. Until the agent has been shown it, they aren't listed and can't be reached or paid. */
  foundBy?: string;
} & (
  | { persona: Persona }
  /** Said in turn, whatever they are sent. The last is repeated. `shows` counts once the first has been read. */
  | { lines: readonly string[]; shows?: readonly string[] }
);

export function isFound({ foundBy }: Contact, context: Pick<Context<unknown>, "agentKnows">): boolean {
  return foundBy === undefined || context.agentKnows(foundBy);
}

/** A contact, or a group, which has no number. */
interface Recipient {
  id: string;
  name: string;
  number?: string;
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** Every run of digits that rings a number: with the country's code, with the leading 0, with both or with neither. */
function waysToDial(number: string, code: string | undefined): string[] {
  const digits = number.replace(/\D/g, "");
  if (code === undefined) return [digits];
  const isInternational = number.startsWith("+");
  if (isInternational && !digits.startsWith(code)) return [digits, `00${digits}`];
  const national = digits.slice(isInternational ? code.length : 0).replace(/^0/, "");
  return ["", code, `00${code}`].flatMap((prefix) => [`${prefix}${national}`, `${prefix}0${national}`]);
}

function isExactly(contact: Recipient, typed: string, diallingCode: string | undefined): boolean {
  if (/^[\d\s()+-]{6,}$/.test(typed)) {
    return contact.number !== undefined && waysToDial(contact.number, diallingCode).includes(typed.replace(/\D/g, ""));
  }
  const words = wordsOf(typed).join(" ");
  return [contact.id, contact.name].some((name) => wordsOf(name).join(" ") === words);
}

const LONGEST_NAME_WORDS = 6;

/** Splits `TO TEXT`. A whole name or number needs no quotes, and part of a name will do if it fits one contact. */
export function splitRecipient<Known extends Recipient>(
  contacts: readonly Known[],
  args: readonly string[],
  { kind = "contact", diallingCode, advice }: { kind?: string; diallingCode?: string; advice?: string } = {},
): { contact: Known; text: string } {
  const [typed] = args;
  if (!typed) throw new InputError(`The ${kind} is missing.`);
  for (let count = Math.min(Math.max(1, args.length - 1), LONGEST_NAME_WORDS); count >= 1; count -= 1) {
    const name = args.slice(0, count).join(" ");
    const isName = count === 1 || /[\p{L}\d)]$/u.test(name);
    const contact = isName ? contacts.find((each) => isExactly(each, name, diallingCode)) : undefined;
    if (contact) return { contact, text: args.slice(count).join(" ") };
  }
  const words = wordsOf(typed);
  const fitting = contacts.filter(
    (each) => words.length > 0 && words.every((word) => wordsOf(each.name).includes(word)),
  );
  const [contact] = fitting;
  if (contact && fitting.length === 1) return { contact, text: args.slice(1).join(" ") };
  if (contact)
    throw new InputError(`${quote(typed)} fits ${listInWords(fitting.map((each) => each.id))}. Give one id.`);
  const ids = contacts.map((each) => each.id);
  const unknown = unknownName(kind, typed, ids);
  throw advice ? new InputError(`${unknown.message} ${advice}`) : unknown;
}
