import { InputError, printableText } from "@legwork/core";

export function oneLine(text: string): string {
  return printableText(text)
    .trim()
    .replace(/\s*\n\s*/g, " ");
}

/** What went wrong, in one line. A failed query's own message is its SQL and values, so its cause speaks for it. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return oneLine(String(error));
  if (error.cause && error.message.startsWith("Failed query:")) return causeOf(error.cause);
  return oneLine(error.message || error.name);
}

/** Prints why a command stopped, and gives its exit code. */
export function tellFailure(error: unknown): 1 | 2 {
  const isInput = error instanceof InputError;
  if (process.env.LEGWORK_DEBUG) console.error(error);
  else console.error(isInput ? causeOf(error) : `Failed: ${causeOf(error)} (LEGWORK_DEBUG=1 shows where.)`);
  return isInput ? 2 : 1;
}
