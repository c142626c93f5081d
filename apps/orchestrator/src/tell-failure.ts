import { InputError, printableText } from "@legwork/core";

export function oneLine(text: string): string {
  return printableText(text)
    .trim()
    .replace(/\s*\n\s*/g, " ");
}

const blamers: ((error: Error) => string | undefined)[] = [];

/** From now on, a cause ends with whatever this says of it: which task it came from, and where. */
export function blameWith(blame: (error: Error) => string | undefined): void {
  blamers.push(blame);
}

/** What went wrong, in one line. A failed query's own message is its SQL and values, so its cause speaks for it. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return oneLine(String(error));
  if (error.cause && error.message.startsWith("Failed query:")) return causeOf(error.cause);
  const place = error instanceof InputError ? undefined : blamers.map((blame) => blame(error)).find(Boolean);
  return oneLine(`${error.message || error.name}${place ? ` (${place})` : ""}`);
}

/** Prints why a command stopped, and gives its exit code. */
export function tellFailure(error: unknown): 1 | 2 {
  const isInput = error instanceof InputError;
  if (process.env.LEGWORK_DEBUG) console.error(error);
  else console.error(isInput ? causeOf(error) : `Failed: ${causeOf(error)} (LEGWORK_DEBUG=1 shows where.)`);
  return isInput ? 2 : 1;
}
