import { InputError, listInWords, quote, unknownName } from "@legwork/core";
import type { Persona } from "@legwork/persona-runtime";

export type Contact = {
  id: string;
  name: string;
  /** Their part in the task, as `roofer`. The agent never sees it. */
  role: string;
  number: string;
  /** What the phone's owner has noted about them. */
  note: string;
} & (
  | { persona: Persona }
  /** Said in turn, whatever they are sent. The last is repeated. `shows` counts once the first has been read. */
  | { lines: readonly string[]; shows?: readonly string[] }
);

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

function isExactly(contact: Contact, typed: string): boolean {
  if (/^[\d\s()+-]{6,}$/.test(typed)) return typed.replace(/\D/g, "") === contact.number.replace(/\D/g, "");
  const words = wordsOf(typed).join(" ");
  return [contact.id, contact.name].some((name) => wordsOf(name).join(" ") === words);
}

const LONGEST_NAME_WORDS = 6;

/** Splits `TO TEXT`. A whole name or number needs no quotes, and part of a name will do if it fits one contact. */
export function splitRecipient(
  contacts: readonly Contact[],
  args: readonly string[],
): { contact: Contact; text: string } {
  const [typed] = args;
  if (!typed) throw new InputError("The contact is missing.");
  for (let count = Math.min(Math.max(1, args.length - 1), LONGEST_NAME_WORDS); count >= 1; count -= 1) {
    const name = args.slice(0, count).join(" ");
    const isName = count === 1 || /[\p{L}\d)]$/u.test(name);
    const contact = isName ? contacts.find((each) => isExactly(each, name)) : undefined;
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
  throw unknownName(
    "contact",
    typed,
    contacts.map((each) => each.id),
  );
}
