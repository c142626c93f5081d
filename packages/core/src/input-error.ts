import { distance } from "fastest-levenshtein";

/** A mistake by whoever gave the input. Its message is one line, with the cause and the fix. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** The known name that was most likely meant, if any is close. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const wanted = typed.toLowerCase().slice(0, 200);
  const ranked = known
    .map((name) => {
      const lower = name.toLowerCase();
      const isPart = wanted.length >= 3 && lower.includes(wanted);
      return { name, edits: Math.min(distance(wanted, lower), isPart ? 2 : Number.POSITIVE_INFINITY) };
    })
    .sort((a, b) => a.edits - b.edits);
  const best = ranked[0];
  return best && best.edits <= Math.max(2, Math.floor(wanted.length / 3)) ? best.name : undefined;
}

/** Quotes someone's text so that it stays on one short line. */
export function quote(text: string, maxLength = 80): string {
  return JSON.stringify(text.length > maxLength ? `${text.slice(0, maxLength)}…` : text);
}

export function unknownName(kind: string, typed: string, known: readonly string[]): InputError {
  const guess = nearest(typed, known);
  const fix = guess ? `Did you mean ${quote(guess)}?` : `Choose from: ${known.join(", ") || "(there are none)"}.`;
  return new InputError(`Unknown ${kind} ${quote(typed)}. ${fix}`);
}
