import { InputError, quote, unknownName } from "@legwork/core";

export function limitIn(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  if (/^\d+$/.test(typed) && Number(typed) >= 1) return Number(typed);
  throw new InputError(`The value of --limit is ${quote(typed)}. Give a whole number from 1 up.`);
}

/** The questions that `--question` names, or all that are known. */
export function questionsIn(typed: string | undefined, known: readonly string[]): string[] {
  const wanted = typed?.split(",").map((id) => id.trim()) ?? [...known];
  const unknown = wanted.find((id) => !known.includes(id));
  if (unknown !== undefined) throw unknownName("question", unknown, [...new Set(known)]);
  return wanted;
}
