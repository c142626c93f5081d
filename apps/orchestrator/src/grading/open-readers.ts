import { InputError, type Model, quote, type Replies } from "@legwork/core";
import { modelReader, offlineReader, type Reader } from "@legwork/reader-adjudicator";

export function openReaders(names: readonly string[], open: (id: string) => Model, replies: Replies): Reader[] {
  return names.map((name) => (name === offlineReader.name ? offlineReader : modelReader(open(name), replies)));
}

/** What was typed after `--readers`. */
export function readerNames(typed: string): string[] {
  const names = typed.split(",").map((name) => name.trim());
  if (names.length > 2 || names.includes("")) {
    throw new InputError(`--readers takes one reader or two, not ${quote(typed)}. Write A,B, each a model or offline.`);
  }
  if (names[0] === names[1]) {
    throw new InputError("--readers names the same reader twice, and it can only agree with itself. Name another.");
  }
  return names;
}
