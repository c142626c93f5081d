import { InputError, listInWords, quote, unknownName } from "@legwork/core";
import { wordsOf } from "../phone/contact.ts";

/** An own account or a payee. `alias` is what the phone calls them. */
export interface Party {
  id: string;
  name: string;
  number: string;
  alias?: string;
}

const NUMBER_LABELS = ["account", "acc", "acct", "a", "c", "no", "number"];

function namesOf({ id, name, alias }: Party): string[][] {
  return [id, name, alias ?? name].map(wordsOf);
}

/** Any words beside the digits must be true of the account: the right number at another bank is someone else's. */
function hasNumber(party: Party, typed: string): boolean {
  const digits = typed.replace(/\D/g, "");
  if (!digits || digits !== party.number.replace(/\D/g, "")) return false;
  const fitting = [...wordsOf(party.number), ...namesOf(party).flat(), ...NUMBER_LABELS];
  return wordsOf(typed.replace(/\d/g, " ")).every((word) => fitting.includes(word));
}

/** By id, name or number. Part of a name will do if it fits one alone. */
export function findParty<Known extends Party>(parties: readonly Known[], typed: string, kind: string): Known {
  const words = wordsOf(typed);
  const tests: ((party: Party) => boolean)[] = [
    ({ id }) => id === typed,
    (party) => hasNumber(party, typed) || namesOf(party).some((name) => name.join(" ") === words.join(" ")),
    (party) => words.length > 0 && words.every((word) => namesOf(party).some((name) => name.includes(word))),
  ];
  const idsOf = (some: readonly Party[]): string[] => some.map(({ id }) => id);
  for (const test of tests) {
    const fitting = parties.filter(test);
    if (fitting.length > 1) throw new InputError(`${quote(typed)} fits ${listInWords(idsOf(fitting))}. Give one id.`);
    if (fitting[0]) return fitting[0];
  }
  throw unknownName(kind, typed, idsOf(parties));
}
